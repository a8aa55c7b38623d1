// This program was written against the first release, and uses the public
// packages as a user would. output.txt is what it printed then.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/solver"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	fmt.Printf("%d %d %d %d %d %d %d %s %d\n", sides, directions, symmetries, maxInput, maxMoves, classes, openings, kinds, len(refusals))
	slide()
	record()
	solve()
}

func slide() {
	b := must(board.Parse("2,2,4/0,0,4"))
	after, gained := b.Slide(board.Left)
	fmt.Println(after, gained, b.Trace(board.Left), b.Turn(board.Transpose), b.Max(), b.Sum(), b.Stuck())
}

func record() {
	g := must(game.New(game.DefaultRules(board.Size{Rows: 2, Cols: 3}), 7))
	g.Info = game.Info{Name: "Ada", Started: time.Date(2026, 12, 25, 9, 30, 0, 0, time.UTC)}
	var text bytes.Buffer
	journal := must(game.StartJournal(&text, g))
	for turn := 0; g.Len() < 6; turn++ {
		m, err := g.Move(board.Directions()[turn%4], time.Second)
		if !errors.Is(err, game.ErrBlocked) {
			must(0, journal.Move(must(m, err)))
		}
	}
	g.Undo()
	must(0, journal.Undo())
	fmt.Print(&text)
	read := must(game.Read(&text))
	fmt.Println(string(must(json.Marshal([]any{read.Rules(), read.Position(), read.Results(), read.MoveAt(0), read.Class()}))))
}

func solve() {
	s := must(solver.New(solver.Options{Portable: true}))
	defer s.Close()
	exact := must(s.Analyze(context.Background(), must(board.Parse("2,2/0,4")), 10, solver.Limits{}))
	for _, m := range exact.Moves {
		fmt.Printf("%s %s %.2f\n", exact.Kind, m.Direction, m.Value)
	}
	// A stronger solver may change its estimates, but not that only one move is legal here.
	for _, position := range []string{"2,4,8,16/4,8,16,32/2,4,8,16/0,0,0,0", "2,4,2,4,2/4,2,4,2,4/0,0,0,0,0"} {
		analysis := must(s.Analyze(context.Background(), must(board.Parse(position)), 10, solver.Limits{Depth: 2, Threads: 1, NoWait: true}))
		best, ok := analysis.Best()
		fmt.Println(analysis.Depth, len(analysis.Moves), best.Direction, ok)
	}
}
