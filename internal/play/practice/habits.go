package practice

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/keep/store"
)

const (
	// mostHabits is how many a player is told of.
	mostHabits = 3
	// EnoughGames is the fewest games that can show a habit, a course over time or a spread of tiles.
	EnoughGames = 3
	// trendGames is the fewest games that can show a trend.
	trendGames = 4
	// courseCorner is the bottom left, which the lessons use.
	courseCorner = board.MirrorUpDown
)

// Profile is what the recent games say of the player.
type Profile struct {
	// Games counts those that Habits comes from.
	Games int `json:"habit_games"`
	// Habits has the costliest first.
	Habits []Habit `json:"habits"`
	// Rating is zero until a game has been rated. Ratings has it after each such game, from the oldest.
	Rating
	Ratings []int64 `json:"ratings"`
	// LargestTiles gives the share of the latest WholeGames that ended with each.
	LargestTiles map[int64]float64 `json:"-"`
	WholeGames   int               `json:"-"`
	// Drills has the endgame that was drilled last first.
	Drills []DrillRecord `json:"drills,omitempty"`

	// goal is the player's level, and corner a turn as cornerOf gives.
	goal   board.Tile
	corner board.Symmetry
}

// Habit is the faults that one lesson cures.
type Habit struct {
	Lesson *lesson.Lesson `json:"-"`
	// ID is the lesson's.
	ID string `json:"habit"`
	// Moves counts the inaccuracies and worse that it caused, and Cost is the
	// chance that they gave up, from 0 up. Both are means over the games.
	Moves float64 `json:"moves_per_game"`
	Cost  float64 `json:"cost_per_game"`
	// Share is its part of the cost of all the habits.
	Share float64 `json:"share"`
	Trend Trend   `json:"trend"`
}

// Trend compares how often a habit shows in the later half of the games with the earlier.
type Trend string

// The trends.
const (
	TooFewGames Trend = "unknown"
	Better      Trend = "better"
	Steady      Trend = "steady"
	Worse       Trend = "worse"
)

// LoadProfile catches up with the stored games, and returns the profile. That
// holds what could be found even if there is an error.
func LoadProfile(ctx context.Context, s *store.Store, progress func(done float64)) (Profile, error) {
	games, err := s.Summaries()
	if err != nil {
		return ProfileOf(nil, store.CoachNotes{}), err
	}
	notes, err := s.CoachNotes()
	if err == nil {
		err = CatchUp(ctx, s, games, &notes, progress)
	}
	return ProfileOf(games, notes), err
}

// ProfileOf reads a profile from the scans that there are.
func ProfileOf(games []store.Summary, notes store.CoachNotes) Profile {
	var (
		scans   []store.Scan
		corners cornerVotes
	)
	corners[courseCorner] = 1
	for _, g := range recentGames(games, notes) {
		if scan := notes.Scans[g.ID]; scan.Moves > 0 {
			scans = append(scans, scan)
			corners[int(scan.Corner)%len(corners)] += scan.Moves
		}
	}
	// An earlier release counted every repeat, and its counts would swamp the later ones.
	if later := slices.DeleteFunc(slices.Clone(scans), func(s store.Scan) bool { return !s.RepeatsAside }); len(later) >= EnoughGames {
		scans = later
	}
	p := Profile{Games: len(scans), Habits: costliestHabits(scans), goal: min(Level(games), human.MaxGoal), corner: corners.winner()}
	p.Drills = drillRecords(notes.Drills)
	p.addRatings(games, notes)
	p.LargestTiles, p.WholeGames = largestTiles(games)
	return p
}

func costliestHabits(scans []store.Scan) []Habit {
	habits := []Habit{}
	if len(scans) == 0 {
		return habits // and no lesson is read
	}
	games := float64(len(scans))
	total := 0.0
	for _, l := range lesson.Habits() {
		tally, _ := sum(scans, l)
		if tally.Cost > 0 {
			habit := Habit{Lesson: l, ID: l.ID, Moves: float64(tally.Count) / games, Cost: tally.Cost / games, Trend: trendOf(scans, l)}
			habits = append(habits, habit)
			total += habit.Cost
		}
	}
	for i := range habits {
		habits[i].Share = habits[i].Cost / total
	}
	slices.SortStableFunc(habits, func(a, b Habit) int { return cmp.Compare(b.Cost, a.Cost) })
	return habits[:min(mostHabits, len(habits))]
}

// sum adds up a lesson's faults in some games, and the moves of those games.
func sum(scans []store.Scan, l *lesson.Lesson) (total store.Tally, moves int) {
	for _, scan := range scans {
		moves += scan.Moves
		for _, fault := range l.Faults {
			total.Count += scan.Habits[string(fault)].Count
			total.Cost += scan.Habits[string(fault)].Cost
		}
	}
	return total, moves
}

// trendOf goes by faults per move, so that longer games do not make a habit look worse.
func trendOf(scans []store.Scan, l *lesson.Lesson) Trend {
	// Counts that take in repeats cannot be compared with those that do not.
	latest := scans[len(scans)-1]
	scans = slices.DeleteFunc(slices.Clone(scans), func(s store.Scan) bool { return s.RepeatsAside != latest.RepeatsAside })
	if len(scans) < trendGames {
		return TooFewGames
	}
	all, moves := sum(scans, l)
	half := len(scans) / 2
	later, laterMoves := sum(scans[half:], l)
	share := float64(laterMoves) / float64(moves)
	expected := share * float64(all.Count)
	freedom := float64(len(scans) - 2)
	clustering := (scatter(scans[:half], l) + scatter(scans[half:], l)) / freedom
	change := (float64(later.Count) - expected) / math.Sqrt(max(1, clustering)*expected*(1-share))
	// This is close to the 5% point of Student's t, which asks more of fewer games.
	clearChange := 2 + 4/freedom
	switch {
	case change <= -clearChange:
		return Better
	case change >= clearChange:
		return Worse
	}
	return Steady
}

// scatter is Pearson's statistic for how unevenly a lesson's faults fall among
// some games. Faults come in runs, so one bad game must not pass for a trend.
func scatter(scans []store.Scan, l *lesson.Lesson) (total float64) {
	all, moves := sum(scans, l)
	if all.Count == 0 {
		return 0
	}
	for i, scan := range scans {
		found, _ := sum(scans[i:i+1], l)
		expected := float64(all.Count*scan.Moves) / float64(moves)
		excess := float64(found.Count) - expected
		total += excess * excess / expected
	}
	return total
}
