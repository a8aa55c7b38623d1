package endgame

import (
	"slices"
	"testing"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/think/formation"
)

func TestLockedTilesThatShiftAreFollowedAndDoNotMerge(t *testing.T) {
	b := kit.Board("2048,1024,2,64/256,128,4,64/2,4,8,0/4,8,2,64")
	after, locked := slideAround(b, formation.Cells([]int{0, 1, 3, 4, 5, 7}, 0), board.Down)
	if after != kit.Board("2048,1024,2,0/256,128,4,64/2,4,8,64/4,8,2,64") || !slices.Equal(locked, formation.Cells([]int{0, 1, 4, 5, 7, 11}, 0)) {
		t.Errorf("got %s, with %v locked", after, locked)
	}
}
