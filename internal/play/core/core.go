// Package core is the game with no terminal. It takes a player's actions, and
// gives back views and events, as package view defines them. A front end only
// reads input and draws, so no two can disagree about a rule.
//
// Each screen has a controller, and the App keeps the open ones on a stack.
// An App belongs to one goroutine. Slow work and timers go to its Scheduler.
package core

import (
	"cmp"
	"context"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/keep/format"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/arena"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/play/words"
	"github.com/project/2048/solver"
)

// Config is what the command line and the settings have decided.
type Config struct {
	Store     *store.Store
	Scheduler Scheduler
	// Context ends any reading of a file.
	Context context.Context
	Now     func() time.Time
	// CacheDir holds the tables of endgames. Building, if set, hears how much of one is built, from any goroutine.
	CacheDir string
	Building func(done float64)

	Style   words.Style
	Theme   string
	Animate bool
	// Name is the player's, for the score table. Signature is the same if they chose it, and goes into their links.
	Name, Signature string

	Solver *solver.Solver
	Limits solver.Limits
	// Points asks for the solver's expected points even where the coach judges by chance.
	Points bool
	// Coach turns the live coach on, and CoachLevel says how much it speaks.
	Coach      bool
	CoachLevel CoachLevel
	// Goal, unless 0, is the tile that the player asked to be judged by.
	Goal board.Tile
	// Strict refuses all help, so that no stray key costs a game its class.
	Strict bool
	// Reading says how to read pasted text.
	Reading format.Options

	// Player plays in autoplay, or if it is nil the solver does. It stops at
	// the tile StopAt, unless that is 0.
	Player arena.Player
	StopAt board.Tile
	// Speed is that of autoplay and replays, in moves a second, or 0 for the usual one.
	Speed int
	// Browser says that the front end is a web page. It can name no path, so it
	// uploads and downloads files instead, and it has nothing to quit.
	Browser bool
	// Site is the address that links lead to, if that is not link.Home.
	Site string
	// NoTables says that there is no room to build an endgame's table, or that of 3×3.
	NoTables bool
	// JudgeAhead, if set, says when the moves may be judged as they are played. It is for a
	// machine on which a review would be slow, and which builds no formation's table.
	JudgeAhead func() bool
	// memo has the current game's moves that have been judged so.
	memo *review.Memo
	// Repeatable makes the same seed and actions give the same views: no
	// search is timed, and after a seeded game comes the next seed's.
	Repeatable bool
}

// App is one run of the program, for one player. It shows nothing until Play
// or one of the Open methods has given it a first screen.
type App struct {
	words.Style
	config  Config
	session *session

	stack  []opened
	lastID int
	events []view.Event

	// seeded says that the run began with a chosen seed.
	seeded bool
	// strictOnceOwn says that strict play was asked for, and is off only while a program is watched.
	strictOnceOwn bool
	// detailedHints says that hints in play show every move, and not just the best.
	detailedHints bool
	goal          goalMemo
	autoplay      autoplay
	// rested is the game that Rest closed.
	rested *game.Game
	// streakDays is the daily streak as it stood in the game streakOf.
	streakOf   *game.Game
	streakDays int
	friends    friendsMemo
}

// New returns an app.
func New(config Config) *App {
	config.Theme = cmp.Or(config.Theme, view.Themes()[0])
	a := &App{Style: config.Style, config: config, session: newSession(config.Store, config.Name, config.Now)}
	a.detailedHints = config.Points
	a.autoplay.pace = newPace(config.Speed)
	return a
}

// Close closes every screen, and puts the current game away. An error means that some of it is not stored.
func (a *App) Close() error {
	a.closeAll()
	return a.session.Close()
}

// Game returns the current game, to read, or nil if there is none.
func (a *App) Game() *game.Game { return a.session.Game() }

// Look returns the language, the theme and whether to animate, which the menu may have changed.
func (a *App) Look() view.Look {
	return view.Look{Lang: a.Lang, Theme: a.config.Theme, Animate: a.config.Animate}
}

// remember keeps a setting for later runs.
func (a *App) remember(setting string, value any) {
	if err := a.config.Store.Remember(setting, value); err != nil {
		a.couldNotSave(err)
	}
}
