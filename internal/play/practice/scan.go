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
	// scannedGames of them are scanned without being asked for, and of each at
	// most the last scannedMoves. That bounds the wait, however much was played.
	scannedGames = 10
	scannedMoves = 1200
	// fewestMoves keeps a game that was dropped at once from counting.
	fewestMoves = 40
)

// recentGames returns the latest games that can show habits, from the oldest.
// The current game is among them only once it is over, or has been reviewed.
func recentGames(games []store.Summary, notes store.CoachNotes) (recent []store.Summary) {
	for i, g := range slices.Backward(games) {
		if len(recent) == habitGames {
			break
		}
		if g.Board.Size() != human.Size || !isOwn(g) {
			continue
		}
		_, scanned := notes.Scans[g.ID]
		isCurrent := i == len(games)-1 && !g.Board.Stuck() && !g.Imported
		ownMoves := g.Results[len(g.Results)-1].Moves - g.Origin.Moves
		if scanned || !isCurrent && ownMoves >= fewestMoves {
			recent = append(recent, g)
		}
	}
	slices.Reverse(recent)
	return recent
}

// CatchUp scans and rates the latest games that need it, and adds the results to notes and to the
// store. If only the storing fails, notes is still brought up to date. progress hears the share that is done.
func CatchUp(ctx context.Context, s *store.Store, games []store.Summary, notes *store.CoachNotes, progress func(done float64)) error {
	addScans, err := scanLatest(ctx, s, games, notes, progress)
	if err != nil {
		return err
	}
	ratings, err := rateLatest(ctx, s, games, notes)
	if err != nil || addScans == nil && len(ratings) == 0 {
		return err
	}
	update := func(notes *store.CoachNotes) {
		maps.Copy(notes.Ratings, ratings)
		if addScans != nil {
			addScans(notes)
		}
	}
	update(notes)
	return s.ChangeCoachNotes(update)
}

// scanLatest returns what adds the latest games' habits and puzzles to some notes, or nil if notes has them all.
func scanLatest(ctx context.Context, s *store.Store, games []store.Summary, notes *store.CoachNotes, progress func(done float64)) (func(*store.CoachNotes), error) {
	recent := recentGames(games, *notes)
	var waiting []store.Summary
	for i, g := range recent {
		_, wasScanned := notes.Scans[g.ID]
		isLatest := i >= len(recent)-scannedGames
		if (isLatest || wasScanned) && !isScanned(notes, g.ID, g.Score) {
			waiting = append(waiting, g)
		}
	}
	if len(waiting) == 0 {
		return nil, nil
	}
	scans := map[string]store.Scan{}
	var cards []store.Card
	for i, summary := range waiting {
		progress(float64(i) / float64(len(waiting)))
		scan, mistakes, err := scanStored(ctx, s, games, summary.ID)
		if err != nil {
			return nil, err
		}
		scan.Score = summary.Score
		scans[summary.ID] = scan
		cards = append(cards, mistakes...)
	}
	return func(notes *store.CoachNotes) {
		// The scans of older games are never read again.
		maps.DeleteFunc(notes.Scans, func(id string, _ store.Scan) bool {
			return !slices.ContainsFunc(recent, func(g store.Summary) bool { return g.ID == id })
		})
		maps.Copy(notes.Scans, scans)
		addCards(notes, cards...)
	}, nil
}

// isScanned reports whether a game's scan is up to date. One of no moves is
// made again, since an earlier release stored such in place of the true one.
func isScanned(notes *store.CoachNotes, id string, score int64) bool {
	scan := notes.Scans[id]
	return scan.Moves > 0 && scan.Score == score
}

// keepScan spares a game its scan, if its review judged the same moves by the same goal.
func keepScan(notes *store.CoachNotes, g *game.Game, goal board.Tile, r *review.Review) {
	start, end := scannedMoveRange(g, goal)
	if start == end || r.Goal != review.GoalOn(g.At(0).Board, min(goal, review.MaxPersonGoal)).Value() {
		return
	}
	if !isScanned(notes, g.Info.ID, g.Position().Score) {
		notes.Scans[g.Info.ID] = scanOf(g, r.Moves[start:end])
	}
}

func scanStored(ctx context.Context, s *store.Store, games []store.Summary, id string) (store.Scan, []store.Card, error) {
	g, err := readGame(s, id)
	if err != nil {
		// A record that cannot be read shows no habits, and is no reason to go without the others.
		return store.Scan{}, nil, nil
	}
	goal := goalAmong(s, games, g.Rules(), g.Info)
	part, err := scannedPart(g, goal)
	if err != nil || part.Len() == 0 {
		return store.Scan{}, nil, err
	}
	r, err := review.Reviewer{Goal: min(goal, review.MaxPersonGoal), GradesOnly: true, Threads: runtime.GOMAXPROCS(0)}.Review(ctx, part)
	if err != nil {
		return store.Scan{}, nil, err
	}
	cards, err := cardsOf(r, g.Rules().FourChance)
	return scanOf(g, r.Moves), cards, err
}

// scannedMoveRange gives the last of a game's own moves that can be judged by a person's chance, and so with no solver.
// It stops where the light coach does, unless the game's goal lies beyond: one lucky game must not load the large network.
func scannedMoveRange(g *game.Game, goal board.Tile) (start, end int) {
	highest := human.MaxLightGoal
	if goal > highest {
		highest = review.MaxPersonGoal
	}
	end = g.Len()
	for end > 0 && (!review.IsPersonGoal(review.GoalOn(g.At(end-1).Board, 0)) || g.At(end-1).Board.Max() >= highest) {
		end--
	}
	return min(end, max(inherited(g), end-scannedMoves)), end
}

func scannedPart(g *game.Game, goal board.Tile) (*game.Game, error) {
	start, end := scannedMoveRange(g, goal)
	part, err := game.From(g.Rules(), g.Seed(), g.At(start))
	for n := start; n < end && err == nil; n++ {
		err = part.Play(g.MoveAt(n))
	}
	return part, err
}

// scanOf sums up some judged moves of a 4×4 game.
func scanOf(g *game.Game, moves []review.Move) store.Scan {
	scan := store.Scan{Score: g.Position().Score, RepeatsAside: true, Habits: map[string]store.Tally{}}
	var corners cornerVotes
	for i := range moves {
		m := &moves[i]
		if !m.IsPersonal() {
			continue
		}
		scan.Moves++
		corners[cornerOf(m.Board)]++
		if m.Fault != "" && m.Repeats == 0 {
			fault := string(m.Fault)
			tally := scan.Habits[fault]
			scan.Habits[fault] = store.Tally{Count: tally.Count + 1, Cost: tally.Cost + m.Cost()}
		}
	}
	scan.Corner = corners.winner()
	return scan
}

// cornerOf returns the turn that brings a board's heavy corner to the top left, and its home row to the top.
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
