package review_test

import (
	"testing"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/review"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/think/formation"
	"github.com/project/2048/solver"
)

func TestATableThatIsBuiltJudgesTheMovesThatItKnows(t *testing.T) {
	skipIfRacing(t)
	cache := formation.Cache{Dir: t.TempDir()}
	endgame := kit.Must(formation.New("44", 6))
	kit.Must(cache.Build(t.Context(), endgame, formation.Work{})).Close()
	s := kit.Must(solver.New(solver.Options{CacheDir: cache.Dir}))
	start := endgame.CleanStart()
	table, _ := s.Endgame(start, 10)
	if len(table.Moves) < 2 {
		t.Fatalf("the table says %+v", table)
	}
	for _, move := range table.Moves {
		g := kit.Must(game.From(kit.Rules("4"), 1, game.Position{Board: start}))
		kit.Must(g.Move(move.Direction, 0))
		r := kit.Must(review.Reviewer{Solver: s, Depth: 1}.Review(t.Context(), g))
		m := r.Moves[0]
		switch {
		case move.Breaks:
			if m.Exact != nil || r.ExactMoves != 0 {
				t.Errorf("%s leaves the formation, and is judged by %+v", move.Direction, m.Exact)
			}
		case r.ExactMoves != 1 || m.Exact.Formation != "44" || m.Cost() != table.Chance-move.Chance:
			t.Errorf("%s is judged by %+v, and the table says %+v", move.Direction, m.Exact, table)
		}
	}
}

// An exact table gives up 1.000 here and left 0.786. A search of the points network alone calls up a blunder.
func TestTheSolverKnowsTheLastMerges(t *testing.T) {
	b := kit.Board("0,2,2,8/4,64,128,256/16,512,16384,2048/32,1024,8192,4096")
	if v := kit.Must(judge.Grade(t.Context(), b, board.Up)); v.Grade > review.Good || v.Chance < 0.9 {
		t.Errorf("up is graded %s", v.Grade)
	}
}
