package stats

import (
	"slices"

	"github.com/project/2048/internal/keep/store"
)

// family is what a player would call one game: a record, and those that
// carried it on from a save, a replay or a review.
type family struct {
	first *store.Summary
	// lines holds the records whose results count: the first, and each later
	// one until the game was lost. Any after that are only retries.
	lines []*store.Summary
	// fingerprints holds those of all its records.
	fingerprints []uint64
}

// families groups the records. It keeps their order.
func families(games []store.Summary) []*family {
	all := make([]*family, len(games))
	byLineage := make(map[uint64][]*family, len(games))
	startFamily := func(i int) {
		g := &games[i]
		all[i] = &family{first: g, lines: []*store.Summary{g}, fingerprints: []uint64{g.Origin.Fingerprint}}
		byLineage[g.Origin.Lineage()] = append(byLineage[g.Origin.Lineage()], all[i])
	}
	for i := range games {
		if games[i].Origin.Inherited == 0 {
			startFamily(i)
		}
	}
	for i := range games {
		g := &games[i]
		if g.Origin.Inherited == 0 {
			continue
		}
		parent := parentAmong(byLineage[g.Origin.Lineage()], g)
		if parent == nil {
			startFamily(i)
			continue
		}
		parent.fingerprints = append(parent.fingerprints, g.Origin.Fingerprint)
		if !parent.lost() {
			parent.lines = append(parent.lines, g)
		}
	}
	return slices.DeleteFunc(all, func(f *family) bool { return f == nil })
}

// parentAmong returns the latest family of g's lineage that g can have come from, or nil.
func parentAmong(candidates []*family, g *store.Summary) *family {
	// A game that was forked early has its own moves in its fingerprint.
	early := g.Origin.Inherited < store.FingerprintMoves
	for _, f := range slices.Backward(candidates) {
		sameRules := f.first.Board.Size() == g.Board.Size() && f.first.FourChance == g.FourChance
		if sameRules && (early || slices.Contains(f.fingerprints, g.Origin.Fingerprint)) {
			return f
		}
	}
	return nil
}

func (f *family) lost() bool {
	last := f.lines[len(f.lines)-1]
	return last.Board.Stuck() || slices.ContainsFunc(last.Results, func(r store.Result) bool { return r.Over })
}

// highest returns the highest result that the filter allows and the record that has it, or nil.
func (f *family) highest(filter Filter) (line *store.Summary, highest store.Result) {
	for _, g := range f.lines {
		for _, r := range g.Results {
			if filter.allows(g.Category(r)) && (line == nil || r.Score > highest.Score) {
				line = g
				highest = r
			}
		}
	}
	return line, highest
}

// work is what the player did in one game.
type work struct {
	points int64
	moves  int
	// whole says that the game was played from its opening.
	whole bool
	// playedOut says that it was whole, and won or lost rather than abandoned.
	playedOut               bool
	finished, won, imported bool
}

// workIn leaves out of a line's result whatever the family was given at its start.
func (f *family) workIn(line *store.Summary, r store.Result) work {
	origin := f.first.Origin
	w := work{
		points:   max(0, r.Score-origin.Score),
		moves:    max(0, r.Moves-origin.Moves),
		whole:    !origin.Loaded,
		finished: r.Over || line.Board.Stuck(),
		won:      origin.Largest < f.first.Goal && r.Largest >= f.first.Goal,
		imported: line.Imported,
	}
	lostThere := r.Over || line.Board.Stuck() && r.Score >= line.Score
	// A speedrun stops at its goal, however small that is.
	w.playedOut = w.whole && (lostThere || w.won && f.first.Speedrun == 0)
	return w
}
