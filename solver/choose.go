package solver

import (
	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/book"
	"github.com/project/2048/internal/think/exact"
	"github.com/project/2048/internal/think/formation"
	"github.com/project/2048/internal/think/ntuple"
	"github.com/project/2048/internal/think/search"
)

// evaluation says what values the boards at which a search stops. It keys the pools.
type evaluation struct {
	net *ntuple.Network
	// With a book or a table, exact chances in the endgame come before the network's estimates.
	endgame formation.Endgame
	book    *book.Book
	table   *formation.Table
}

func (e evaluation) evaluator(portable bool) search.Evaluator {
	estimate := search.Network(e.net, portable)
	switch {
	case e.table != nil:
		return search.Formation(estimate, e.endgame, func(masked bitboard.Board) (float64, bool) {
			chance, err := e.table.After(masked)
			return chance, err == nil
		})
	case e.book != nil:
		return search.Formation(estimate, e.endgame, e.book.After)
	}
	return estimate
}

// evaluationFor chooses how to value what follows b, and how to turn b for that.
// There is no network in it if b's size has none.
func (s *Solver) evaluationFor(b board.Board, fourChance float64, limits Limits) (e evaluation, turn board.Symmetry, err error) {
	e.net = s.customFor(b.Size())
	if e.net != nil {
		return e, turnTo(e.net.Size, b), nil
	}
	if limits.Depth == 0 {
		endgame, position, ok := findEndgame(b)
		if ok && fourChance == formation.FourChance {
			e, err = s.formationEvaluation(endgame, position)
			return e, position.Turn, err
		}
		if largeTilesOf(b).beyondTheSnake() {
			e.net, err = ntuple.BuiltInRisk()
			return e, 0, err
		}
	}
	size := exact.Landscape(b.Size())
	e.net, err = ntuple.BuiltIn(size)
	return e, turnTo(size, b), err
}

func (s *Solver) formationEvaluation(endgame formation.Endgame, position formation.Position) (e evaluation, err error) {
	e.endgame = endgame
	e.net, err = ntuple.BuiltInRisk()
	if err != nil {
		return e, err
	}
	e.table = s.tableFor(endgame, position)
	if e.table == nil {
		e.book, err = book.BuiltIn(endgame)
	}
	return e, err
}

// findEndgame finds a formation, with its goal yet to be made, that there is a book for.
func findEndgame(b board.Board) (formation.Endgame, formation.Position, bool) {
	var census book.Census
	for _, t := range b.All() {
		census[t]++
	}
	goal, ok := census.Goal()
	for _, e := range book.Endgames() {
		if !ok || e.Goal != goal {
			continue
		}
		if position, err := e.Place(b); err == nil {
			return e, position, true
		}
	}
	return formation.Endgame{}, formation.Position{}, false
}

// tableFor returns an endgame's table if it may be played from, is built, and has the position.
func (s *Solver) tableFor(e formation.Endgame, position formation.Position) *formation.Table {
	if !s.options.Tables || s.options.CacheDir == "" || s.tables.formations.slides(e, position).Chance() == 0 {
		return nil
	}
	table, _ := s.tables.formations.table(e) // it has just answered
	return table
}
