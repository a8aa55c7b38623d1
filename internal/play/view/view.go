// Package view is all that passes between the core and a front end: actions
// one way, views and events the other. It is plain data, the same as JSON.
// Its sentences are finished, and name no key.
package view

import (
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/locale"
)

// View is one screen. It has only the parts that the screen needs.
type View struct {
	// ID stays the same for as long as the screen is open.
	ID     int    `json:"id"`
	Screen Screen `json:"screen"`
	// Overlay says that the screen below should still show.
	Overlay bool   `json:"overlay,omitempty"`
	Title   string `json:"title,omitempty"`
	// Busy says that the view changes by itself, as a clock or a progress bar does, and is worth asking for again.
	Busy bool `json:"busy,omitempty"`

	Board *Board `json:"board,omitempty"`
	// Figures has the most important first.
	Figures []Figure `json:"figures,omitempty"`
	// Task says what the player is to do on the board, and Summary how that has gone.
	Task    string   `json:"task,omitempty"`
	Summary []string `json:"summary,omitempty"`
	// Message is the one thing to read now. Warning must be shown beside it, and is never replaced by a notice.
	Message Note   `json:"message,omitzero"`
	Warning string `json:"warning,omitempty"`
	// Notes are paragraphs. Beside a board, Brief stands in for them where there is no room.
	Notes []Note `json:"notes,omitempty"`
	Brief string `json:"brief,omitempty"`

	Hint     *Advice   `json:"hint,omitempty"`
	Comment  *Comment  `json:"comment,omitempty"`
	Moment   *Moment   `json:"moment,omitempty"`
	Speedrun *Speedrun `json:"speedrun,omitempty"`
	Timeline *Timeline `json:"timeline,omitempty"`
	Lesson   *Lesson   `json:"lesson,omitempty"`
	List     *List     `json:"list,omitempty"`
	Sections []Section `json:"sections,omitempty"`
	Chart    *Chart    `json:"chart,omitempty"`
	// Share is a result to copy, and paste to friends.
	Share    []string  `json:"share,omitempty"`
	Progress *Progress `json:"progress,omitempty"`
	// Limit is the most characters that a prompt takes.
	Limit int `json:"limit,omitempty"`

	Offers []Offer `json:"offers,omitempty"`
}

// Offered reports whether an action is open.
func (v View) Offered(name Name) bool {
	return slices.ContainsFunc(v.Offers, func(o Offer) bool { return o.Name == name })
}

// Screen is a kind of view.
type Screen string

// The screens.
const (
	PlayScreen     Screen = "play"
	MenuScreen     Screen = "menu"
	QuestionScreen Screen = "question"
	PromptScreen   Screen = "prompt"
	HelpScreen     Screen = "help"
	// LinkScreen has an address in Share.
	LinkScreen Screen = "link"
	// DetailsScreen is only read.
	DetailsScreen  Screen = "details"
	ProgressScreen Screen = "progress"
	GamesScreen    Screen = "games"
	ReplayScreen   Screen = "replay"
	ReviewScreen   Screen = "review"
	// StagesScreen is where the review of a long game opens.
	StagesScreen Screen = "stages"
	// MovesScreen steps through a review.
	MovesScreen    Screen = "moves"
	AnalysisScreen Screen = "analysis"
	CourseScreen   Screen = "course"
	LessonScreen   Screen = "lesson"
	PracticeScreen Screen = "practice"
	EndgamesScreen Screen = "endgames"
	// TableScreen offers to build the table that a drill needs, and shows the build.
	TableScreen Screen = "table"
	DrillScreen Screen = "drill"
)

// Look is what the player has chosen for every screen.
type Look struct {
	Lang    locale.Lang `json:"lang"`
	Theme   string      `json:"theme"`
	Animate bool        `json:"animate"`
}

// Themes lists the themes' names, the usual one first.
func Themes() []string { return []string{"classic", "dark", "colorblind"} }

// Note is some sentences.
type Note struct {
	Text string `json:"text,omitempty"`
	Tone Tone   `json:"tone,omitempty"`
	// Next is what the player may do about it. Its label ends a sentence such as "Press u to ...".
	Next Offer `json:"next,omitzero"`
}

// Tone is how something should strike the eye. The zero Tone is plain.
type Tone string

// The tones.
const (
	Strong Tone = "strong"
	Faint  Tone = "faint"
	Calm   Tone = "calm"
	Good   Tone = "good"
	Warn   Tone = "warn"
	Bad    Tone = "bad"
)

// Figure is a labelled number.
type Figure struct {
	Label string `json:"label"`
	Value string `json:"value"`
	// Record says that the figure is being beaten.
	Record bool `json:"record,omitempty"`
}

// Board is a position, with what is marked on it.
type Board struct {
	Tiles board.Board `json:"tiles"`
	Score int64       `json:"score"`
	Moves int         `json:"moves"`
	// Over says that it takes no more moves, and Won that its aim was met.
	Over bool `json:"over,omitempty"`
	Won  bool `json:"won,omitempty"`
	// Editing and Placing say that the analysis board waits for tiles to be set, or for the new one.
	Editing bool `json:"editing,omitempty"`
	Placing bool `json:"placing,omitempty"`

	Arrow *Arrow `json:"arrow,omitempty"`
	// Marked are the cells to look at, Locked those whose tiles must keep their formation, and Targets those where Goal wins.
	Marked  []board.Cell `json:"marked,omitempty"`
	Locked  []board.Cell `json:"locked,omitempty"`
	Targets []board.Cell `json:"targets,omitempty"`
	Goal    board.Tile   `json:"goal,omitempty"`
}

// Arrow is a move to make.
type Arrow struct {
	Direction board.Direction `json:"direction"`
	Tone      Tone            `json:"tone"`
}

// Progress is how much of something is done.
type Progress struct {
	// Done runs from 0 to 1.
	Done  float64 `json:"done"`
	Label string  `json:"label,omitempty"`
}
