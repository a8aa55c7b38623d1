package bitboard_test

import (
	"math/rand/v2"
	"testing"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/think/bitboard"
)

func TestRepliesFollowTheTrueRules(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	var r bitboard.Replies
	for range 2000 {
		size := board.Size{Rows: 2 + random.IntN(3), Cols: 2 + random.IntN(3)}
		after := kit.RandomBoard(random, size, 1+random.IntN(14))
		grid := bitboard.NewGrid(size)
		packed, _ := bitboard.Pack(after)
		grid.Replies(packed, grid.Empty(packed), &r)
		spawn := 0
		for b := range after.Spawns(10) {
			for d, place := range r.Places[spawn] {
				slid, gained := b.Slide(board.Direction(d))
				want, _ := bitboard.Pack(slid)
				if (place == bitboard.Illegal) != (slid == b) {
					t.Fatalf("%s %s: the place is %d", b, board.Direction(d), place)
				}
				if slid != b && (r.Boards()[place] != want || int64(r.Gained[place]) != gained) {
					t.Fatalf("%s %s: got %x for %d points", b, board.Direction(d), r.After[place], r.Gained[place])
				}
			}
			spawn++
		}
		if spawn != r.Spawns {
			t.Fatalf("%s has %d spawns, not %d", after, spawn, r.Spawns)
		}
	}
}
