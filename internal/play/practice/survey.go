package practice

import (
	"context"
	"maps"
	"runtime"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/think/bitboard"
)

const (
	// habitGames is how many of the latest games show the player's habits.
	habitGames = 20
	// surveyedGames of them are surveyed without being asked for, and of each at
	// most the last surveyedMoves. That bounds the wait, however much was played.
	surveyedGames = 10
	surveyedMoves = 1200
	// fewestMoves keeps a game that was dropped at once from counting.
	fewestMoves = 40
)

// recentGames returns the latest games that can show habits, from the oldest.
// The game in hand is among them only once it is over, or has been reviewed.
func recentGames(games []store.Summary, study store.Study) (recent []store.Summary) {
	for i, g := range slices.Backward(games) {
		if len(recent) == habitGames {
			break
		}
		if g.Board.Size() != human.Size || !isOwn(g) {
			continue
		}
		_, surveyed := study.Surveys[g.ID]
		inHand := i == len(games)-1 && !g.Board.Stuck() && !g.Imported
		ownMoves := g.Results[len(g.Results)-1].Moves - g.Origin.Moves
		if surveyed || !inHand && ownMoves >= fewestMoves {
			recent = append(recent, g)
		}
	}
	slices.Reverse(recent)
	return recent
}

// CatchUp surveys the latest games that have had no survey, and adds the results
// and their mistakes to study and to the storage. If only the storing fails,
// study is still brought up to date. progress hears the share that is done.
func CatchUp(ctx context.Context, s *store.Store, games []store.Summary, study *store.Study, progress func(done float64)) error {
	recent := recentGames(games, *study)
	var waiting []store.Summary
	for i, g := range recent {
		_, wasSurveyed := study.Surveys[g.ID]
		isLatest := i >= len(recent)-surveyedGames
		if (isLatest || wasSurveyed) && !isSurveyed(study, g.ID, g.Score) {
			waiting = append(waiting, g)
		}
	}
	if len(waiting) == 0 {
		return nil
	}
	surveys := map[string]store.Survey{}
	var cards []store.Card
	for i, summary := range waiting {
		progress(float64(i) / float64(len(waiting)))
		survey, mistakes, err := surveyStored(ctx, s, summary.ID)
		if err != nil {
			return err
		}
		survey.Score = summary.Score
		surveys[summary.ID] = survey
		cards = append(cards, mistakes...)
	}
	update := func(study *store.Study) {
		// The surveys of older games are never read again.
		maps.DeleteFunc(study.Surveys, func(id string, _ store.Survey) bool {
			return !slices.ContainsFunc(recent, func(g store.Summary) bool { return g.ID == id })
		})
		maps.Copy(study.Surveys, surveys)
		addCards(study, cards...)
	}
	update(study)
	return s.ChangeStudy(update)
}

// isSurveyed reports whether a game's survey is up to date. One of no moves is
// made again, since an earlier release stored such in place of the true one.
func isSurveyed(study *store.Study, id string, score int64) bool {
	survey := study.Surveys[id]
	return survey.Moves > 0 && survey.Score == score
}

// keepSurvey spares a game its survey, if its review judged the same moves by the same goal.
func keepSurvey(study *store.Study, g *game.Game, r *review.Review) {
	start, end := surveyedMoveRange(g)
	if start == end || r.Moves[start].Odds == nil || r.Moves[start].Goal != surveyGoal(g.At(end).Board).Value() {
		return
	}
	if !isSurveyed(study, g.Info.ID, g.Position().Score) {
		study.Surveys[g.Info.ID] = surveyOf(g, r.Moves[start:end])
	}
}

func surveyGoal(last board.Board) board.Tile {
	return min(max(last.Max()+1, review.MinGoal), review.MaxGoal)
}

func surveyStored(ctx context.Context, s *store.Store, id string) (store.Survey, []store.Card, error) {
	g, err := readGame(s, id)
	if err != nil {
		// A record that cannot be read shows no habits, and is no reason to go without the others.
		return store.Survey{}, nil, nil
	}
	part, err := surveyedPart(g)
	if err != nil || part.Len() == 0 {
		return store.Survey{}, nil, err
	}
	r, err := review.Reviewer{Goal: surveyGoal(part.Board()), ChancesOnly: true, Threads: runtime.GOMAXPROCS(0)}.Review(ctx, part)
	if err != nil {
		return store.Survey{}, nil, err
	}
	return surveyOf(g, r.Moves), cardsOf(r, g.Rules().FourChance), nil
}

// surveyedMoveRange gives the last of a game's own moves that can be judged by chance, and so with no solver.
func surveyedMoveRange(g *game.Game) (start, end int) {
	end = g.Len()
	for end > 0 && review.GoalOn(g.At(end-1).Board, 0) == 0 {
		end--
	}
	return min(end, max(inherited(g), end-surveyedMoves)), end
}

func surveyedPart(g *game.Game) (*game.Game, error) {
	start, end := surveyedMoveRange(g)
	part, err := game.From(g.Rules(), g.Seed(), g.At(start))
	for n := start; n < end && err == nil; n++ {
		err = part.Play(g.MoveAt(n))
	}
	return part, err
}

// surveyOf sums up some judged moves of a 4×4 game.
func surveyOf(g *game.Game, moves []review.Move) store.Survey {
	survey := store.Survey{Score: g.Position().Score, Habits: map[string]store.Tally{}}
	var corners cornerVotes
	for i := range moves {
		m := &moves[i]
		if m.Odds == nil {
			continue
		}
		survey.Moves++
		corners[cornerOf(m.Board)]++
		if len(m.Reasons) > 0 {
			fault := string(m.Reasons[0].Kind)
			tally := survey.Habits[fault]
			survey.Habits[fault] = store.Tally{Count: tally.Count + 1, Cost: tally.Cost + m.Cost()}
		}
	}
	survey.Corner = corners.winner()
	return survey
}

// cornerOf returns the turn that brings a board's heavy corner to the top left, and its heavy wall to the top.
func cornerOf(b board.Board) board.Symmetry {
	packed, _ := bitboard.Pack(b)
	_, turn := human.Frame(packed)
	return turn
}

// cornerVotes counts moves by the turn that cornerOf gives.
type cornerVotes [8]int

func (v cornerVotes) winner() board.Symmetry {
	return board.Symmetry(slices.Index(v[:], slices.Max(v[:])))
}
