// Package lesson holds the lessons of the course, and the rules of their tasks.
// The lessons are the files in the directory lessons; docs/internals/lessons.md gives their format.
package lesson

import (
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
)

// Text is the same words in each language.
type Text struct{ En, Zh string }

// In returns the text in a language.
func (t Text) In(lang locale.Lang) string {
	if lang == locale.Chinese {
		return t.Zh
	}
	return t.En
}

// Lesson is one idea, shown and then tried.
type Lesson struct {
	// ID and Number come from the file's name and its place among the others.
	ID     string `toml:"-"`
	Number int    `toml:"-"`

	Title Text
	// Summary is the idea in one line.
	Summary Text
	// Habit names the habit that the lesson cures, and Remedy says what to do instead.
	Habit, Remedy Text
	// Faults lists those that count as the habit. Some are found only in what earlier releases stored.
	Faults []review.Fault
	Steps  []Step `toml:"step"`
}

// Kind says what a step asks of the player.
type Kind string

// The kinds of step. The first two are demonstrations, and the rest tasks.
const (
	// Show leads the player through good moves.
	Show Kind = "show"
	// Warn leads them through a bad move, and what comes of it.
	Warn Kind = "warn"
	// Choose asks for one move that is none of the traps.
	Choose Kind = "choose"
	// Make asks for a merge that makes Tile.
	Make Kind = "make"
	// Grow asks for the first marked cell to hold Tile.
	Grow Kind = "grow"
	// Corner asks for the largest tile to be brought to the bottom left.
	Corner Kind = "corner"
	// Lock asks for a bottom row that is full and has no pair.
	Lock Kind = "lock"
	// Room asks for Empty empty cells, after the new tile.
	Room Kind = "room"
)

// Step is one board, with something to do on it.
type Step struct {
	Kind  Kind
	Board board.Board
	// Seed decides the new tiles, so that every try gets the same.
	Seed uint64
	// Say is shown first, and Then once the step is done.
	Say, Then Text
	// Mark lists the cells to point at, by row and column from 1.
	Mark [][2]int
	// Play is a demonstration's moves, or one way to win a task.
	Play []board.Direction

	// Tile is the number on the tile to make or grow, and Empty the cells to clear.
	Tile  int64
	Empty int
	// Within is the most moves that a task may take.
	Within int
	// Hold lists the tiles that must stay put, from the corner outward. They may grow by merging.
	Hold []int64
	// Tip is the word for a player who runs out of moves, or of safe ones.
	Tip   Text
	Traps []Trap `toml:"trap"`
}

// Trap is a first move that loses a task at once.
type Trap struct {
	Move board.Direction
	Why  Text
}

// IsTask reports whether the player has to find the moves.
func (s *Step) IsTask() bool { return s.Kind != Show && s.Kind != Warn }

// Marked returns the cells to point at.
func (s *Step) Marked() (cells []board.Cell) {
	for _, mark := range s.Mark {
		cells = append(cells, board.Cell{Row: mark[0] - 1, Col: mark[1] - 1})
	}
	return cells
}

// HoldsHomeRow reports whether the tiles to hold are just those of the bottom row.
func (s *Step) HoldsHomeRow() bool {
	size := s.Board.Size()
	aboveHomeRow := func(c board.Cell) bool { return c.Row < size.Rows-1 }
	return len(s.Hold) == size.Cols && !slices.ContainsFunc(s.heldCells(), aboveHomeRow)
}

// heldCells returns where the tiles of Hold start. Of equal tiles, the lowest is meant.
func (s *Step) heldCells() []board.Cell {
	cells := make([]board.Cell, len(s.Hold))
	for c, t := range s.Board.All() {
		for i, value := range s.Hold {
			if t.Value() == value {
				cells[i] = c
			}
		}
	}
	return cells
}
