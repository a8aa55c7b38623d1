package main

// Every name that the first release exported, with its type. Lines may be added
// for a later release. None may be changed or removed.

import (
	"context"
	"io"
	"iter"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/solver"
)

// Package board.
var (
	_ func([][]board.Tile) (board.Board, error)               = board.FromRows
	_ func(board.Size) (board.Board, error)                   = board.New
	_ func(string) (board.Board, error)                       = board.Parse
	_ func(board.Board) iter.Seq2[board.Cell, board.Tile]     = board.Board.All
	_ func(board.Board, board.Cell) board.Tile                = board.Board.At
	_ func(board.Board, board.Tile) int                       = board.Board.Count
	_ func(board.Board) ([]byte, error)                       = board.Board.MarshalText
	_ func(board.Board) board.Tile                            = board.Board.Max
	_ func(board.Board) board.Size                            = board.Board.Size
	_ func(board.Board, board.Direction) (board.Board, int64) = board.Board.Slide
	_ func(board.Board) string                                = board.Board.String
	_ func(board.Board) bool                                  = board.Board.Stuck
	_ func(board.Board) int64                                 = board.Board.Sum
	_ func(board.Board, board.Direction) []board.Motion       = board.Board.Trace
	_ func(board.Board, board.Symmetry) board.Board           = board.Board.Turn
	_ func(*board.Board, []byte) error                        = (*board.Board).UnmarshalText
	_ func(board.Board, board.Cell, board.Tile) board.Board   = board.Board.With
	_ func() [4]board.Direction                               = board.Directions
	_ func(string) (board.Direction, error)                   = board.ParseDirection
	_ func(board.Direction) ([]byte, error)                   = board.Direction.MarshalText
	_ func(board.Direction) string                            = board.Direction.String
	_ func(board.Direction, board.Symmetry) board.Direction   = board.Direction.Turn
	_ func(*board.Direction, []byte) error                    = (*board.Direction).UnmarshalText
	_ func(string) (board.Size, error)                        = board.ParseSize
	_ func(board.Size) int                                    = board.Size.Cells
	_ func(board.Size, board.Cell) bool                       = board.Size.Contains
	_ func(board.Size) ([]byte, error)                        = board.Size.MarshalText
	_ func(board.Size) string                                 = board.Size.String
	_ func(*board.Size, []byte) error                         = (*board.Size).UnmarshalText
	_ func(board.Size) error                                  = board.Size.Validate
	_ func(string) (board.Tile, error)                        = board.ParseTile
	_ func(int64) (board.Tile, error)                         = board.TileOf
	_ func(board.Tile) string                                 = board.Tile.String
	_ func(board.Tile) int64                                  = board.Tile.Value

	_ *int        = &new(board.Cell).Row
	_ *int        = &new(board.Cell).Col
	_ *board.Cell = &new(board.Motion).From
	_ *board.Cell = &new(board.Motion).To
	_ *board.Tile = &new(board.Motion).Tile
	_ *bool       = &new(board.Motion).Merged
	_ *int        = &new(board.Size).Rows
	_ *int        = &new(board.Size).Cols

	_ *uint8 = (*uint8)(new(board.Direction))
	_ *uint8 = (*uint8)(new(board.Symmetry))
	_ *uint8 = (*uint8)(new(board.Tile))
)

// Package game.
var (
	_ func() uint64                                                       = game.NewSeed
	_ func(string) (game.Class, error)                                    = game.ParseClass
	_ func(game.Class) ([]byte, error)                                    = game.Class.MarshalText
	_ func(game.Class) string                                             = game.Class.String
	_ func(*game.Class, []byte) error                                     = (*game.Class).UnmarshalText
	_ func(game.Rules, uint64, game.Position) (*game.Game, error)         = game.From
	_ func(game.Rules, uint64) (*game.Game, error)                        = game.New
	_ func(io.Reader) (*game.Game, error)                                 = game.Read
	_ func(*game.Game, int) game.Position                                 = (*game.Game).At
	_ func(*game.Game) board.Board                                        = (*game.Game).Board
	_ func(*game.Game) game.Class                                         = (*game.Game).Class
	_ func(*game.Game, int) *game.Game                                    = (*game.Game).Fork
	_ func(*game.Game) iter.Seq2[game.Move, game.Position]                = (*game.Game).History
	_ func(*game.Game) int                                                = (*game.Game).Len
	_ func(*game.Game, game.Class) bool                                   = (*game.Game).Mark
	_ func(*game.Game, board.Direction, time.Duration) (game.Move, error) = (*game.Game).Move
	_ func(*game.Game, int) game.Move                                     = (*game.Game).MoveAt
	_ func(*game.Game) bool                                               = (*game.Game).Over
	_ func(*game.Game, game.Move) error                                   = (*game.Game).Play
	_ func(*game.Game) game.Position                                      = (*game.Game).Position
	_ func(*game.Game) bool                                               = (*game.Game).Redo
	_ func(*game.Game) []game.Result                                      = (*game.Game).Results
	_ func(*game.Game) game.Rules                                         = (*game.Game).Rules
	_ func(*game.Game) uint64                                             = (*game.Game).Seed
	_ func(*game.Game) bool                                               = (*game.Game).Undo
	_ func(*game.Game) int                                                = (*game.Game).Undone
	_ func(*game.Game) bool                                               = (*game.Game).Won
	_ func(*game.Game, io.Writer) error                                   = (*game.Game).Write
	_ func(io.Writer) *game.Journal                                       = game.ResumeJournal
	_ func(io.Writer, *game.Game) (*game.Journal, error)                  = game.StartJournal
	_ func(*game.Journal, game.Class) error                               = (*game.Journal).Mark
	_ func(*game.Journal, game.Move) error                                = (*game.Journal).Move
	_ func(*game.Journal) error                                           = (*game.Journal).Redo
	_ func(*game.Journal) error                                           = (*game.Journal).Undo
	_ func(*game.LineError) string                                        = (*game.LineError).Error
	_ func(*game.LineError) error                                         = (*game.LineError).Unwrap
	_ func(string) (game.Opening, error)                                  = game.ParseOpening
	_ func(game.Opening) ([]byte, error)                                  = game.Opening.MarshalText
	_ func(game.Opening) string                                           = game.Opening.String
	_ func(*game.Opening, []byte) error                                   = (*game.Opening).UnmarshalText
	_ func(board.Size) game.Rules                                         = game.DefaultRules
	_ func(game.Rules) error                                              = game.Rules.Validate

	_ *game.Info       = &new(game.Game).Info
	_ *string          = &new(game.Info).ID
	_ *string          = &new(game.Info).Name
	_ *time.Time       = &new(game.Info).Started
	_ *string          = &new(game.Info).Daily
	_ *int             = &new(game.LineError).Line
	_ *error           = &new(game.LineError).Err
	_ *board.Direction = &new(game.Move).Direction
	_ *game.Spawn      = &new(game.Move).Spawn
	_ *time.Duration   = &new(game.Move).Took
	_ *board.Board     = &new(game.Position).Board
	_ *int64           = &new(game.Position).Score
	_ *int             = &new(game.Position).Moves
	_ *time.Duration   = &new(game.Position).Elapsed
	_ *game.Class      = &new(game.Result).Class
	_ *game.Position   = &new(game.Result).Position
	_ *board.Size      = &new(game.Rules).Size
	_ *board.Tile      = &new(game.Rules).Goal
	_ *float64         = &new(game.Rules).FourChance
	_ *game.Opening    = &new(game.Rules).Opening
	_ *board.Cell      = &new(game.Spawn).Cell
	_ *board.Tile      = &new(game.Spawn).Tile

	_ *uint8 = (*uint8)(new(game.Class))
	_ *uint8 = (*uint8)(new(game.Opening))
)

// Package solver.
var (
	_ func(board.Size) int                                                                                = solver.QuickDepth
	_ func(solver.Analysis) (solver.Move, bool)                                                           = solver.Analysis.Best
	_ func(solver.Options) (*solver.Solver, error)                                                        = solver.New
	_ func(*solver.Solver, context.Context, board.Board, float64, solver.Limits) (solver.Analysis, error) = (*solver.Solver).Analyze
	_ func(*solver.Solver)                                                                                = (*solver.Solver).Close
	_ func(*solver.Solver) string                                                                         = (*solver.Solver).Kernel

	_ *solver.Kind                         = &new(solver.Analysis).Kind
	_ *int                                 = &new(solver.Analysis).Depth
	_ *[]solver.Move                       = &new(solver.Analysis).Moves
	_ *int                                 = &new(solver.Limits).Depth
	_ *time.Duration                       = &new(solver.Limits).Time
	_ *int                                 = &new(solver.Limits).Threads
	_ *board.Direction                     = &new(solver.Move).Direction
	_ *float64                             = &new(solver.Move).Value
	_ *string                              = &new(solver.Options).Network
	_ *bool                                = &new(solver.Options).Portable
	_ *string                              = &new(solver.Options).CacheDir
	_ *func(size board.Size, done float64) = &new(solver.Options).Progress
	_ *func(trouble error)                 = &new(solver.Options).Note

	_ *string = (*string)(new(solver.Kind))
)

// The constants and variables, whose values main prints.
var (
	sides                 = [...]uint8{board.MinSide, board.MaxSide}
	directions            = [...]board.Direction{board.Up, board.Right, board.Down, board.Left}
	symmetries            = [...]board.Symmetry{board.MirrorLeftRight, board.MirrorUpDown, board.Transpose}
	maxInput   board.Tile = board.MaxInput
	maxMoves   uint32     = game.MaxMoves
	classes               = [...]game.Class{game.Unaided, game.Assisted, game.Machine}
	openings              = [...]game.Opening{game.OpenTwos, game.OpenRandom}
	refusals              = [...]error{game.ErrBlocked, game.ErrTooLong}
	kinds                 = [...]solver.Kind{solver.Exact, solver.Learned, solver.Heuristic}

	_ time.Duration = solver.DefaultTime
	_ uint8         = solver.MaxDepth
)

// These types can be compared, and can key a map.
var (
	_ map[board.Board]map[board.Cell]map[board.Size]map[board.Motion]bool
	_ map[game.Info]map[game.Move]map[game.Position]map[game.Result]map[game.Rules]map[game.Spawn]bool
	_ map[solver.Limits]map[solver.Move]bool
)
