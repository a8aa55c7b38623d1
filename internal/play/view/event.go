package view

import (
	"github.com/project/2048/board"
	"github.com/project/2048/game"
)

// Event is something that happened, which a front end may animate or read out.
type Event struct {
	Kind Kind `json:"kind"`
	// View is the ID of the view that was on top.
	View  int    `json:"view"`
	Note  Note   `json:"note,omitzero"`
	Slide *Slide `json:"slide,omitempty"`
	File  *File  `json:"file,omitempty"`
}

// File is for a browser to save.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Kind says what an event is about.
type Kind string

// These events have a note that every front end should show.
const (
	Told   Kind = "told"
	Failed Kind = "failed"
	// Started greets a new game, which speaks for itself. Opened says where another game has come from.
	Started Kind = "started"
	Opened  Kind = "opened"
	// Reminded says what is waiting for the player, in place of a greeting.
	Reminded Kind = "reminded"
)

// Exported has a File.
const Exported Kind = "exported"

// These events show in the view too. Their notes are for a player who cannot glance at it.
const (
	// Moved has a Slide.
	Moved Kind = "moved"
	// Blocked is a move that changed nothing.
	Blocked Kind = "blocked"
	// Changed is any other change of position, such as an undo.
	Changed Kind = "changed"
	// Judged is the word on a try in a review or a puzzle.
	Judged Kind = "judged"
	// Reached is a win, or a split of a speedrun.
	Reached Kind = "reached"
	// Celebrated starts the view's Moment.
	Celebrated Kind = "celebrated"
)

// Slide is a move that was made.
type Slide struct {
	Before    board.Board     `json:"before"`
	Direction board.Direction `json:"direction"`
	// Spawn is nil if the move brought no new tile.
	Spawn *game.Spawn `json:"spawn,omitempty"`
	// Hurried says that the next move will come too soon for an animation.
	Hurried bool `json:"hurried,omitempty"`
}
