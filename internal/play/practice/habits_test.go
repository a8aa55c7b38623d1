package practice_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/coach/review"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/disk"
	"github.com/project/2048/internal/keep/memfiles"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/think/bitboard"
)

// A vice says how much a bot with one habit is drawn to a move. It is written
// from the lesson's words and the boards alone, and shares no code with the judge.
// The boards lie with their heavy corner at the top left, and their home row at the top.
type vice func(before, after board.Board) float64

func at(b board.Board, row, col int) board.Tile {
	if c := (board.Cell{Row: row, Col: col}); b.Size().Contains(c) {
		return b.At(c)
	}
	return board.MaxInput // the edge shuts a tile in
}

func around(b board.Board, c board.Cell) []board.Tile {
	return []board.Tile{at(b, c.Row-1, c.Col), at(b, c.Row+1, c.Col), at(b, c.Row, c.Col-1), at(b, c.Row, c.Col+1)}
}

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func risk(after board.Board, of func(board.Board) bool) (chance float64) {
	for b, p := range after.Spawns(10) {
		chance += p * oneIf(of(b))
	}
	return chance
}

// sumOver adds up a measure of the tiles.
func sumOver(b board.Board, measure func(board.Board, board.Cell, board.Tile) float64) (total float64) {
	for c, t := range b.All() {
		if t != 0 {
			total += measure(b, c, t)
		}
	}
	return total
}

// vices has the graver habits first.
var vices = []struct {
	habit string
	draw  vice
}{
	{"corner", func(before, after board.Board) float64 { return oneIf(before.Cornered() && !after.Cornered()) }},
	{"rescue", func(before, after board.Board) float64 { return oneIf(!before.Cornered() && !after.Cornered()) }},
	{"room", func(_, after board.Board) float64 { return risk(after, board.Board.Stuck) }},
	{"forced", func(_, after board.Board) float64 { return risk(after, mustLeaveTheCorner) }},
	{"gaps", func(before, after board.Board) float64 {
		return oneIf(sumOver(before, hasAGapBehind) == 0 && sumOver(after, hasAGapBehind) > 0)
	}},
	{"more gaps", func(_, after board.Board) float64 { return sumOver(after, hasAGapBehind) }},
	{"pairs", func(_, after board.Board) float64 {
		left, _ := after.Slide(board.Left)
		up, _ := after.Slide(board.Up)
		return -max(sumOver(left, merged), sumOver(up, merged))
	}},
	{"snake", func(before, after board.Board) (broken float64) {
		for t := board.Tile(4); t < before.Max(); t++ {
			broken += oneIf(linked(before, t) && !linked(after, t) && after.Count(t) > 0 && after.Count(t+1) > 0)
		}
		return broken
	}},
	{"buried", func(_, after board.Board) float64 { return sumOver(after, isShutIn) }},
}

func mustLeaveTheCorner(b board.Board) bool {
	for m := range b.Moves() {
		if at(m.After, 0, 0) >= b.Max() {
			return false
		}
	}
	return at(b, 0, 0) == b.Max() && !b.Stuck()
}

func hasAGapBehind(b board.Board, c board.Cell, t board.Tile) float64 {
	behind := at(b, 0, c.Col)
	if c.Row == 0 {
		behind = at(b, 0, c.Col-1)
	}
	return oneIf(t >= 4 && behind+3 <= t)
}

// linked reports whether a tile lies beside its double anywhere.
func linked(b board.Board, t board.Tile) bool {
	for c, other := range b.All() {
		if other == t && slices.Contains(around(b, c), t+1) {
			return true
		}
	}
	return false
}

func isShutIn(b board.Board, c board.Cell, t board.Tile) float64 {
	neighbours := slices.Sorted(slices.Values(around(b, c)))
	return oneIf(neighbours[0] > t && neighbours[1] > t+1)
}

// merged is the score that went into making a tile of 16 or more.
func merged(_ board.Board, _ board.Cell, t board.Tile) float64 {
	return float64(t.Value()) * float64(t-1) * oneIf(t >= 4)
}

// shows reports whether a move has more of a habit than the sound move, and no more of a graver one.
func shows(habit string, before, after, sound board.Board) bool {
	if habit != "rescue" && at(before, 0, 0) != before.Max() {
		return false // the other habits are those of a player who has a corner
	}
	for _, v := range vices {
		if v.draw(before, after) > v.draw(before, sound) {
			return v.habit == habit
		}
	}
	return false
}

// botGame goes from 512 toward 1024. The bot plays as a person does, but makes
// no mistake other than those of its habit, and makes all of those.
func botGame(habit string, seed uint64) (g *game.Game, mistakes int) {
	rules := kit.Rules("4")
	rules.Goal = 10
	g = kit.Must(game.From(rules, seed, game.Position{Board: kit.Board("0,512,128,64/0,4,2,0/0,0,0,0/0,0,0,0")}))
	forecast := kit.Must(human.NewForecast(10, 10))
	dice := human.Dice(seed)
	for !g.Over() && g.Board().Max() < forecast.Goal {
		var o human.Options
		packed, _ := bitboard.Pack(g.Board())
		forecast.Weigh(packed, &o)
		before := g.Board().Turn(o.Turn)
		afters := make([]board.Board, o.Len)
		chances := make([]float64, o.Len)
		for i := range o.Len {
			afters[i], _ = before.Slide(o.Direction[i])
			chances[i] = forecast.After(&o, i, review.Glance)
		}
		sound := slices.Index(chances, slices.Max(chances))
		chosen := o.Pick(dice.Roll())
		if chances[sound]-chances[chosen] > review.ChanceScale.Inaccuracy/2 {
			chosen = sound
		}
		for i, after := range afters {
			if chances[sound]-chances[i] > 1.5*review.ChanceScale.Inaccuracy && shows(habit, before, after, afters[sound]) {
				chosen = i
				mistakes++
				break
			}
		}
		kit.Must(g.Move(o.Played(chosen), 0))
	}
	return g, mistakes
}

func profile(t *testing.T, s *store.Store) practice.Profile {
	return kit.Must(practice.LoadProfile(t.Context(), s, func(float64) {}))
}

func TestABotWithOneHabitIsToldThatHabitFirst(t *testing.T) {
	if kit.Racing() {
		t.Skip("it judges too many moves")
	}
	for _, l := range lesson.Habits() {
		t.Run(l.ID, func(t *testing.T) {
			s := store.New(disk.At(t.TempDir()))
			// Some habits seldom have their chance, so the bot plays until its own has shown often enough.
			var planted, games int
			for seed := uint64(0); planted < 40 && games < 10 && seed < 100; seed++ {
				if g, mistakes := botGame(l.ID, seed); mistakes > 0 {
					keep(s, g)
					planted += mistakes
					games++
				}
			}
			habits := profile(t, s).Habits
			if len(habits) == 0 || habits[0].ID != l.ID {
				for _, h := range habits {
					t.Errorf("after %d such mistakes in %d games, it is told %s, with %.0f%% of the cost", planted, games, h.ID, 100*h.Share)
				}
				t.Fail()
			}
		})
	}
}

// scanned returns games of 500 moves, in which the corner was left so many times each.
func scanned(counts ...int) (games []store.Summary, notes store.CoachNotes) {
	notes.Scans = map[string]store.Scan{}
	for i, count := range counts {
		id := fmt.Sprint(i)
		games = append(games, store.Summary{ID: id, Board: kit.Board(calm), Results: []store.Result{{Moves: 500}}})
		notes.Scans[id] = store.Scan{Moves: 500, Habits: map[string]store.Tally{"left-corner": {Count: count, Cost: 0.1 * float64(count)}}}
	}
	return games, notes
}

func TestATrendNeedsAClearChange(t *testing.T) {
	for want, counts := range map[practice.Trend][]int{
		practice.TooFewGames: {9, 9, 0},
		practice.Better:      {7, 6, 8, 1, 2, 0},
		practice.Steady:      {1, 0, 1, 0, 20, 1},
		practice.Worse:       {0, 1, 0, 5, 6, 4},
	} {
		if got := practice.ProfileOf(scanned(counts...)).Habits[0]; got.Trend != want {
			t.Errorf("%v: got %+v", counts, got)
		}
	}
}

func TestOnlyAPersonsRecentGamesCount(t *testing.T) {
	games, notes := scanned(slices.Concat([]int{100}, slices.Repeat([]int{2}, 20), []int{100})...)
	games[21].Results[0].Class = game.Machine
	if p := practice.ProfileOf(games, notes); p.Games != 20 || p.Habits[0].Moves != 2 {
		t.Errorf("got %+v", p)
	}
}

func TestTenGamesAreScannedOnceEvenIfThereAreMore(t *testing.T) {
	system := new(memfiles.System)
	s := store.New(system)
	for seed := range uint64(12) {
		keep(s, kit.Played("4", seed, 45))
	}
	system.Fault = func(operation, _ string) error {
		if operation == "write" {
			return errors.New("the disk is full")
		}
		return nil
	}
	p, err := practice.LoadProfile(t.Context(), s, func(float64) {})
	kit.WantError(t, err, "full")
	if p.Games != 10 {
		t.Errorf("with nowhere to keep them, got %+v", p)
	}
	reads := 0
	system.Fault = func(operation, name string) error {
		if operation == "read" && strings.HasPrefix(name, "games/") {
			reads++
		}
		return nil
	}
	first := profile(t, s)
	second := profile(t, s)
	// Ten are scanned, and all twelve are rated.
	if reads != 10+12 || first.Games != 10 || !slices.Equal(first.Habits, second.Habits) {
		t.Errorf("after %d reads, got %+v and then %+v", reads, first, second)
	}
}

func TestARetryIsNotBlamedForTheMovesThatItTookOver(t *testing.T) {
	s := store.New(disk.At(t.TempDir()))
	retry := kit.Played("4", 1, 60).Fork(60)
	for i := 0; retry.Len() < 65; i++ {
		_, _ = retry.Move(board.Direction(i%4), 0)
	}
	retry.Info.ID = store.NewID()
	kit.Check(kit.Must(s.Create(retry)).Close(retry))
	kit.Check(practice.Remember(s, retry, kit.Must(review.Reviewer{Goal: 11, GradesOnly: true, Threads: 1}.Review(t.Context(), retry))))
	if scan := kit.Must(s.CoachNotes()).Scans[retry.Info.ID]; scan.Moves != 5 {
		t.Errorf("got %+v", scan)
	}
}
