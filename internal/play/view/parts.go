package view

import (
	"slices"

	"github.com/project/2048/board"
)

// Advice is a hint on the position shown.
type Advice struct {
	// Brief is all that plain play needs: one line.
	Brief string `json:"brief"`
	// Detailed says that the player has asked for the rest.
	Detailed bool `json:"detailed,omitempty"`
	// Suggestion names the best move, and Basis says in a few words what that goes by.
	Suggestion string `json:"suggestion"`
	Basis      string `json:"basis"`
	// Ranking has the best move first, and Legend says what its figures are.
	Ranking Table  `json:"ranking"`
	Legend  string `json:"legend,omitempty"`
	// Why has the weightiest sentence first, and Line plays out the plan that it tells of.
	Why  []string `json:"why,omitempty"`
	Line *Line    `json:"line,omitempty"`
	// Endgame speaks of the formation that the board is in, if that is worth a word.
	Endgame string `json:"endgame,omitempty"`
}

// Line is one way to play out a plan.
type Line struct {
	// Text gives its moves as arrows.
	Text  string     `json:"text"`
	Steps []LineMove `json:"steps"`
}

// LineMove is a move of a line, and the board that it leads to.
type LineMove struct {
	Direction board.Direction `json:"direction"`
	Board     board.Board     `json:"board"`
}

// Comment is the word on the move that was just made.
type Comment struct {
	// Objection is set if the move was an inaccuracy or worse.
	Objection Note   `json:"objection,omitzero"`
	Verdict   string `json:"verdict"`
	// Why says what the move missed, and Line plays that out from the position before it.
	Why  []string `json:"why,omitempty"`
	Line *Line    `json:"line,omitempty"`
	// Ranking, in a drill, has the moves that there were.
	Ranking *Table `json:"ranking,omitempty"`
}

// Moment is something to celebrate, in the colours of a tile.
type Moment struct {
	Tile  board.Tile `json:"tile"`
	Title string     `json:"title"`
	// Holds says that moves wait for Continue, so that mashed keys do not dismiss a win unseen.
	Holds bool     `json:"holds,omitempty"`
	Lines []string `json:"lines,omitempty"`
}

// Speedrun is how a timed game stands.
type Speedrun struct {
	Splits []Split `json:"splits,omitempty"`
}

// Split is the time to a tile.
type Split struct {
	Tile board.Tile `json:"tile"`
	Time string     `json:"time"`
	// Lead compares the time with the player's best, if there is one.
	Lead Note `json:"lead,omitzero"`
}

// Timeline is a place in a game, in moves.
type Timeline struct {
	At     int `json:"at"`
	Length int `json:"length"`
	// Milestones are the places to jump to: in a replay each new largest tile, and in a review each bad move.
	Milestones []int `json:"milestones,omitempty"`
}

// NextMilestone returns the first after the place, or the end.
func (t *Timeline) NextMilestone() int {
	for _, n := range t.Milestones {
		if n > t.At {
			return n
		}
	}
	return t.Length
}

// PreviousMilestone returns the last before the place, or the start.
func (t *Timeline) PreviousMilestone() int {
	for _, n := range slices.Backward(t.Milestones) {
		if n < t.At {
			return n
		}
	}
	return 0
}

// Chart is a reviewed game's chance, move by move.
type Chart struct {
	Title string `json:"title"`
	// Scale labels its top, middle and bottom.
	Scale [3]string `json:"scale"`
	Moves int       `json:"moves"`
	// Points divides the moves evenly.
	Points []ChartPoint `json:"points"`
	// Goals names each part of a game that has several, and Turns are the moves of its turning points.
	Goals []ChartLabel `json:"goals,omitempty"`
	Turns []int        `json:"turns,omitempty"`
	// Counts says how many moves have each Fault from 1 up, repeats aside.
	Counts [3]string `json:"counts"`
	// At is the move that is shown, or 0.
	At int `json:"at,omitempty"`
}

// ChartPoint stands for one move or more.
type ChartPoint struct {
	// Left is the least that any of them left, and Offered the most that a best move would have. Both run from 0 to 1.
	Left    float64 `json:"left"`
	Offered float64 `json:"offered"`
	// Fault is 1 for an inaccuracy, 2 for a mistake and 3 for a blunder.
	Fault int `json:"fault,omitempty"`
}

// ChartLabel is some words at a move.
type ChartLabel struct {
	Move int    `json:"move"`
	Text string `json:"text"`
	// Title is the chart's while a move from here on is shown.
	Title string `json:"title"`
}

// Lesson is how a lesson stands.
type Lesson struct {
	// Heading gives its number and name.
	Heading string `json:"heading"`
	// Part counts from 1.
	Part  int `json:"part"`
	Parts int `json:"parts"`
	// Guided says that the part is a demonstration, which takes only the arrow's move.
	Guided bool `json:"guided,omitempty"`
	// MovesLeft is 0 if there is no limit.
	MovesLeft int `json:"moves_left,omitempty"`
	// Verdict is the word on a task that has ended.
	Verdict  string `json:"verdict,omitempty"`
	Finished bool   `json:"finished,omitempty"`
}

// Table is text in columns.
type Table struct {
	// Align has an l or an r for each column.
	Align string     `json:"align"`
	Head  []string   `json:"head,omitempty"`
	Rows  [][]string `json:"rows,omitempty"`
}

// List is rows to choose from.
type List struct {
	// Align has an l or an r for each of a row's cells.
	Align string   `json:"align"`
	Head  []string `json:"head,omitempty"`
	Rows  []Row    `json:"rows"`
	// A long list has only the rows near the selected one. Before and After count those that are left out.
	Before int `json:"before,omitempty"`
	After  int `json:"after,omitempty"`
	// Selected counts from the list's very first row, as the action Select does.
	Selected int `json:"selected"`
}

// Len returns the number of rows in the whole list.
func (l *List) Len() int { return l.Before + len(l.Rows) + l.After }

// Row is one choice.
type Row struct {
	Cells []string `json:"cells"`
	// Opens says that choosing it leads to another list.
	Opens bool `json:"opens,omitempty"`
	// Value is set if Adjust can change it.
	Value string `json:"value,omitempty"`
	// Shortcut is an action that does the same from the screen below.
	Shortcut Name `json:"shortcut,omitempty"`
	Done     bool `json:"done,omitempty"`
}

// Section is a part of a report.
type Section struct {
	Title  string   `json:"title,omitempty"`
	Lines  []string `json:"lines,omitempty"`
	Table  *Table   `json:"table,omitempty"`
	Shares []Share  `json:"shares,omitempty"`
	// Series is for a chart, from the oldest value.
	Series []float64 `json:"series,omitempty"`
	Parts  []Section `json:"parts,omitempty"`
}

// Share is one bar of a chart.
type Share struct {
	Label string `json:"label"`
	// Part runs from 0 to 1, and Value puts it in words.
	Part  float64 `json:"part"`
	Value string  `json:"value"`
}
