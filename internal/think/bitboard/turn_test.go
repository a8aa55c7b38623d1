package bitboard_test

import (
	"testing"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/think/bitboard"
)

func TestAPackedBoardTurnsAsAWholeOneDoes(t *testing.T) {
	whole := kit.Board("0123456789abcdef")
	packed, _ := bitboard.Pack(whole)
	for s := range board.Symmetry(8) {
		want, _ := bitboard.Pack(whole.Turn(s))
		if got := packed.Turn(s); got != want {
			t.Errorf("symmetry %d gives %x, want %x", s, got, want)
		}
	}
}
