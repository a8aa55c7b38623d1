// Command bot plays the move after which a second move can leave the most
// empty cells. It shows how a bot can use package board to look ahead.
//
//	2048 bench --bot 'go run ./examples/bot' --bot-timeout 1m
package main

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/project/2048/board"
)

func main() {
	turns := json.NewDecoder(os.Stdin)
	for {
		var turn struct{ Board board.Board }
		if turns.Decode(&turn) != nil {
			return
		}
		best, _ := roomiest(turn.Board, 2)
		fmt.Println(best)
	}
}

func roomiest(b board.Board, moves int) (best board.Direction, room int) {
	for m := range b.Moves() {
		empty := m.After.Count(0)
		if moves > 1 {
			_, later := roomiest(m.After, moves-1)
			empty += later
		}
		if empty > room {
			best, room = m.Direction, empty
		}
	}
	return best, room
}
