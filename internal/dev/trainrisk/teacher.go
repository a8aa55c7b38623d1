package main

import (
	"context"
	"log"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/formation"
)

// teacher knows perfect play in the block. It leads some episodes, so that the network practises the boards
// that perfect play meets. It gives no values, since its tables know nothing of shifting the large tiles.
type teacher []*formation.Table

// newTeacher opens the tables in a directory, and builds those that are missing. With no directory it knows nothing.
func newTeacher(ctx context.Context, dir string) (t teacher, err error) {
	if dir == "" {
		return nil, nil
	}
	cache := formation.Cache{Dir: dir}
	// The first that fits a board is taken, so the ones that ask the most of it come first.
	for _, named := range []struct {
		formation string
		goal      board.Tile
	}{{"4311", 9}, {"L3i", 9}, {"L3i", 8}} {
		e, _ := formation.New(named.formation, named.goal)
		table, err := cache.Open(e)
		if err != nil {
			log.Printf("building %s", e)
			table, err = cache.Build(ctx, e, formation.Work{})
		}
		if err != nil {
			return nil, err
		}
		table.KeepBlocks()
		t = append(t, table)
	}
	return t, nil
}

// reply returns the place of the best reply to a spawn on a board. It reports false outside its formations,
// and where the goal is made or out of reach, since the tables do not care what comes after.
func (t teacher) reply(after bitboard.Board, replies *bitboard.Replies, spawn int) (best uint8, ok bool) {
	table, locked := t.tableFor(after)
	if table == nil {
		return 0, false
	}
	var most float64
	for _, place := range replies.Places[spawn] {
		if place == bitboard.Illegal || replies.After[place]&locked != after&locked {
			continue
		}
		chance, _, err := table.Stored(replies.After[place])
		if err != nil {
			log.Fatalf("%s: %v", table, err)
		}
		if chance > most {
			best = place
			most = chance
		}
	}
	return best, most > 0 && most < 1
}

// tableFor also returns a mask of the locked cells.
func (t teacher) tableFor(b bitboard.Board) (*formation.Table, bitboard.Board) {
	// With this much more than the goal on the board, the goal was made elsewhere.
	const overdue = 60
	for _, table := range t {
		var locked bitboard.Board
		fits := true
		for _, cell := range table.Locked {
			locked |= 0xf << (4 * cell)
			fits = fits && b.Cell(cell) >= uint8(table.Goal)
		}
		if fits && int64((b&^locked).Sum()) <= table.Goal.Value()+overdue {
			return table, locked
		}
	}
	return nil, 0
}
