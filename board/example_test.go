package board_test

import (
	"fmt"

	"github.com/project/2048/board"
)

func ExampleBoard_Slide() {
	b, _ := board.Parse("2,2,2,2/0,4,4,8")
	after, gained := b.Slide(board.Left)
	fmt.Println(after, gained)
	// Output: 4,4,0,0/8,8,0,0 16
}

func ExampleBoard_Trace() {
	b, _ := board.Parse("2,0,2/0,0,0")
	for _, m := range b.Trace(board.Right) {
		fmt.Println(m.Tile, m.From, m.To, m.Merged)
	}
	// Output:
	// 2 {0 2} {0 2} false
	// 2 {0 0} {0 2} true
}
