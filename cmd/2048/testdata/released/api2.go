package main

// Every name that the second release added, with its type. Only Limits.Impatient
// has been taken away since, and CHANGELOG.md gives the upgrade step.

import (
	"iter"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/solver"
)

// Package board.
var (
	_ board.Symmetry                                             = board.Clockwise
	_ func(board.Board, board.Direction) bool                    = board.Board.CanSlide
	_ func(board.Board) iter.Seq[board.Move]                     = board.Board.Moves
	_ func(board.Board, float64) iter.Seq2[board.Board, float64] = board.Board.Spawns

	_ = board.Move{Direction: board.Up, After: board.Board{}, Gained: int64(0)}
)

// Package game.
var (
	_ func(*game.Game) game.Position = (*game.Game).Origin
	_ func(*game.Game) []game.Split  = (*game.Game).Splits
	_ func(*game.Game) []game.Split  = (*game.Game).UnaidedSplits

	_ = game.Info{Challenge: "", Speedrun: board.Tile(0), Imported: false}
	_ = game.Split{Tile: board.Tile(0), Elapsed: time.Second}
)

// Package solver.
var (
	_ func() []solver.Effort                                            = solver.Efforts
	_ func(string) (solver.Effort, error)                               = solver.ParseEffort
	_ func(*solver.Solver, board.Board, float64) (solver.Endgame, bool) = (*solver.Solver).Endgame
	_ func(*solver.Solver) solver.Statistics                            = (*solver.Solver).Statistics

	_ = [...]solver.Effort{solver.Quick, solver.Strong, solver.Deep}
	_ = solver.Analysis{Survival: [4]solver.Chance{0.5}, Unsure: false}
	_ = solver.Endgame{Formation: "", Goal: board.Tile(0), Moves: []solver.EndgameMove{}, Best: board.Up, Chance: float64(0)}
	_ = solver.EndgameMove{Direction: board.Up, Chance: float64(0), Breaks: false}
	_ = solver.Limits{Effort: solver.Quick, NoWait: false}
	_ = solver.Options{Tables: false}
	_ = solver.Statistics{Nodes: int64(0), Leaves: int64(0), Hits: int64(0)}
)
