package review

import (
	"slices"
	"testing"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
)

func TestAReasonIsTrueOfTheMovePlayedAndNotOfTheBest(t *testing.T) {
	for _, c := range []struct {
		position     string
		played, best board.Direction
		want         []Reason
	}{
		{"64,8,0/2,0,0/0,0,2", board.Right, board.Up, []Reason{{Kind: LeftCorner, Tile: 64}}},
		{"64,8,0/2,0,0/0,0,2", board.Right, board.Down, nil},
		{"64,0,0/2,0,0/0,4,0", board.Right, board.Left, nil}, // to another corner
		{"2,4,2/16,16,8/0,8,0", board.Down, board.Left, []Reason{{Kind: MissedMerge, Tile: 32}}},
		{"2,4,2/16,16,0/2,4,0", board.Down, board.Left, nil},   // the pair is still there
		{"2,512,2/16,16,8/0,8,0", board.Down, board.Left, nil}, // it is too small to be the cause
		{"2,4,2/16,16,0/2,4,0", board.Right, board.Left, nil},
		// After left only a new 4 can merge, and after down only a new 2.
		{"8,2,4/0,16,8", board.Left, board.Down, []Reason{{Kind: RiskedLoss, Chance: 0.9, BestChance: 0.1}}},
	} {
		b := kit.Board(c.position)
		v := Verdict{Played: c.played, Best: c.best, Share: 0.2}
		v.giveReasons(b, 10)
		got := v.Reasons
		if !slices.Equal(got, c.want) {
			t.Errorf("%s, %s for %s: got %v, want %v", b, c.played, c.best, got, c.want)
		}
	}
}
