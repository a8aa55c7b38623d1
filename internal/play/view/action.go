package view

import "github.com/project/2048/board"

// Action is something that a player does. A screen ignores one that means
// nothing on it, and uses only the fields that the action's name asks for.
type Action struct {
	Name      Name            `json:"name"`
	Direction board.Direction `json:"direction"`
	Index     int             `json:"index,omitempty"`
	Cell      board.Cell      `json:"cell,omitzero"`
	Tile      board.Tile      `json:"tile,omitempty"`
	Text      string          `json:"text,omitempty"`
	// Data is the contents of a file.
	Data []byte `json:"data,omitempty"`
	// Scripted marks a move that the player did not make by hand, such as one from a pipe.
	Scripted bool `json:"scripted,omitempty"`
}

// Name says what an action does.
type Name string

// The actions on a board. Those that a key can be bound to have the names that the settings file uses.
const (
	Move   Name = "move" // in Direction
	Undo   Name = "undo"
	Redo   Name = "redo"
	New    Name = "new"
	Retry  Name = "retry"
	Hint   Name = "hint"
	Auto   Name = "auto"
	Review Name = "review"
	// Save and Load ask which save is meant. SaveFile and Open are told, in Text.
	Save     Name = "save"
	Load     Name = "load"
	SaveFile Name = "save-file"
	Open     Name = "open"
	Paste    Name = "paste" // Text
	// Upload opens a file that a browser has read, whose name is Text. Download asks for one to save.
	Upload   Name = "upload"
	Download Name = "download"
	// Export asks for all of the player's data as a file, which Upload takes too.
	Export Name = "export"
	// Link asks for a link to what is shown, and FollowLink opens the one in Text, on any screen.
	Link       Name = "link"
	FollowLink Name = "follow-link"
	// Continue goes on from a win, a part of a lesson, a moment of a review or a puzzle.
	Continue Name = "continue"
	// PlayOn starts a game from the position shown, and Analyze opens that on the analysis board.
	PlayOn  Name = "play-on"
	Analyze Name = "analyze"
	// Drill practises the endgame that it is in.
	Drill Name = "drill"
)

// The actions that lead from screen to screen.
const (
	Menu         Name = "menu"
	Help         Name = "help"
	ShowProgress Name = "progress"
	Puzzles      Name = "puzzles"
	// EveryMove steps through a whole game, and Details shows what a screen leaves out.
	EveryMove Name = "every-move"
	Details   Name = "details"
	Back      Name = "back"
	Quit      Name = "quit"
)

// The actions on a list, a question or a prompt.
const (
	Select Name = "select" // the row at Index
	// Choose, Adjust and Delete act on the selected row. Adjust steps back if Index is negative.
	Choose Name = "choose"
	Adjust Name = "adjust"
	Delete Name = "delete"
	Yes    Name = "yes"
	No     Name = "no"
	Answer Name = "answer" // Text
)

// The actions on a game that plays by itself.
const (
	Pause  Name = "pause"
	Faster Name = "faster"
	Slower Name = "slower"
	Seek   Name = "seek" // to the position after Index moves
	GoTo   Name = "go-to"
	// Step goes on by a move, and Jump to the next milestone. Both go back if Index is negative.
	Step Name = "step"
	Jump Name = "jump"
)

// The actions on the analysis board.
const (
	Edit Name = "edit"
	Set  Name = "set" // Cell to Tile
	// Place puts the new Tile in Cell, and Drop lets it fall by chance.
	Place      Name = "place"
	Drop       Name = "drop"
	ChangeTile Name = "change-tile" // the last new one, to Tile
	Clear      Name = "clear"
	Turn       Name = "turn"
	Mirror     Name = "mirror"
)

// Offer is an action that is open.
type Offer struct {
	Name Name `json:"name"`
	// Label says in a word or two what the action does. An offer with none is open, but is not advertised.
	Label string `json:"label,omitempty"`
}
