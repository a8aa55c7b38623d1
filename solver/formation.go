package solver

import (
	"errors"
	"io/fs"
	"sync"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/think/formation"
)

// Endgame is the exact answer for a 4×4 position whose largest tiles stand in
// a formation: the chance of making the tile that merges with the smallest of
// them, without breaking the formation.
type Endgame struct {
	// Formation is its name, such as "L3".
	Formation string
	Goal      board.Tile
	// Moves holds the legal moves in the order up, right, down, left.
	Moves []EndgameMove
	// Best is the move with the highest chance, and Chance is that chance.
	Best   board.Direction
	Chance float64
}

// EndgameMove is a legal move, and the chance of the goal after it under perfect play.
type EndgameMove struct {
	Direction board.Direction
	Chance    float64
	// Breaks says that the move takes a locked tile out of the formation. Its Chance is 0, as the
	// table does not follow it, though the game may well go on.
	Breaks bool
}

// Endgame answers from a formation table that "2048 solve --formation" has
// built in Options.CacheDir. It reports false if none covers the position, or
// if the goal can no longer be made in the formation. It never builds a table.
func (s *Solver) Endgame(b board.Board, fourChance float64) (Endgame, bool) {
	if fourChance != formation.FourChance || s.options.CacheDir == "" {
		return Endgame{}, false
	}
	for _, e := range formation.FreestFirst() {
		position, ok := e.Decides(b)
		if !ok {
			continue
		}
		slides := s.tables.formations.slides(e, position)
		best, _ := slides.Best()
		if slides.Chance() == 0 {
			continue
		}
		answer := Endgame{Formation: e.Name, Goal: e.Goal, Best: best, Chance: slides.Chance()}
		for m := range b.Moves() {
			slide := slides[m.Direction]
			answer.Moves = append(answer.Moves, EndgameMove{m.Direction, slide.Chance, !slide.Allowed})
		}
		return answer, true
	}
	return Endgame{}, false
}

// formationTables opens each built table when a position first calls for it.
type formationTables struct {
	cache formation.Cache
	note  func(error)

	mu   sync.Mutex
	open map[formation.Endgame]*formation.Table
	// unusable holds the tables that failed, which are noted once and then left alone.
	unusable map[formation.Endgame]bool
}

func newFormationTables(options Options) *formationTables {
	return &formationTables{
		cache: formation.Cache{Dir: options.CacheDir}, note: options.Note,
		open: map[formation.Endgame]*formation.Table{}, unusable: map[formation.Endgame]bool{},
	}
}

// slides allows none if there is no answer to be had.
func (f *formationTables) slides(e formation.Endgame, position formation.Position) formation.Slides {
	var slides formation.Slides
	table, err := f.table(e)
	if table != nil {
		slides, err = table.Slides(position)
	}
	if err == nil {
		return slides
	}
	if !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, formation.ErrOffTable) {
		f.giveUp(e, err)
	}
	return formation.Slides{}
}

// table returns nil and no error for a table that was given up.
func (f *formationTables) table(e formation.Endgame) (*formation.Table, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.unusable[e] {
		return nil, nil
	}
	if table := f.open[e]; table != nil {
		return table, nil
	}
	table, err := f.cache.Open(e)
	if err == nil {
		f.open[e] = table
	}
	return table, err
}

func (f *formationTables) giveUp(e formation.Endgame, cause error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.unusable[e] && f.note != nil {
		f.note(errs.Errorf("%s is not used: %w; 2048 solve --formation %s --goal %s builds it again", f.cache.Path(e), cause, e.Name, e.Goal))
	}
	f.unusable[e] = true
}

func (f *formationTables) close() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for e, table := range f.open {
		table.Close()
		f.unusable[e] = true
	}
}
