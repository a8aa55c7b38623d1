package game_test

import (
	"fmt"
	"os"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
)

func Example() {
	g, _ := game.New(game.DefaultRules(board.Size{Rows: 4, Cols: 4}), 7)
	for !g.Over() {
		for _, d := range board.Directions() {
			if _, err := g.Move(d, 0); err == nil {
				break
			}
		}
	}
	fmt.Println(g.Position().Score, "points in", g.Len(), "moves")
	// Output: 3044 points in 256 moves
}

func ExampleGame_Write() {
	g, _ := game.New(game.DefaultRules(board.Size{Rows: 2, Cols: 3}), 7)
	_, _ = g.Move(board.Down, 250*time.Millisecond)
	_ = g.Write(os.Stdout)
	// Output:
	// 2048 record 2
	// goal 64
	// four-chance 10
	// opening twos
	// seed 7
	// class unaided
	// start 0,2,0/2,0,0
	// events 1
	// play
	// down 4 r2c3 250ms
}
