// Package core is the game with no terminal. It takes a player's actions, and
// says what to show. The full screen, plain mode and auto only read input and
// draw, so they cannot disagree about hints, the coach, autoplay, leaving a
// game or which game to start.
//
// An App belongs to one goroutine. Slow work goes to a Scheduler.
package core

import (
	"context"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/keep/format"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/arena"
	"github.com/project/2048/internal/play/endgame"
	"github.com/project/2048/solver"
)

// Config is what the command line and the settings have decided.
type Config struct {
	Store *store.Store
	// Context ends any reading of a file.
	Context context.Context
	Now     func() time.Time
	// CacheDir holds the tables of endgames.
	CacheDir string
	// Name is the player's, for the score table.
	Name string

	Solver *solver.Solver
	Limits solver.Limits
	// Coach turns the live coach on, and CoachLevel says how much it speaks.
	Coach      bool
	CoachLevel CoachLevel
	// ReviewGoal is the tile that a review judges by, or 0 for the one after the game's largest.
	ReviewGoal board.Tile
	// Strict refuses all help, so that no stray key costs a game its class.
	Strict bool

	// Reading says how to read pasted text.
	Reading format.Options

	// Player plays in autoplay, or if it is nil the solver does. It stops at
	// the tile StopAt, unless that is 0.
	Player arena.Player
	StopAt board.Tile
	// Speed is autoplay's, in moves a second, or 0 for the usual one.
	Speed int

	// Repeatable makes the same seed and actions give the same replies: no
	// search is timed, and after a seeded game comes the next seed's.
	Repeatable bool
}

// App is one sitting of one player. It has no game until Begin.
type App struct {
	config    Config
	scheduler Scheduler
	session   *session
	// seeded says that the sitting began with a chosen seed.
	seeded bool
	// loaded says that the game in hand was loaded in this sitting.
	loaded   bool
	advice   advice
	goal     goalMemo
	autoplay autoplay
	endgame  *endgame.Drill
}

// New returns an app. Attach must be called before any action that needs the solver.
func New(config Config) *App {
	a := &App{config: config, session: newSession(config.Store, config.Name, config.Now)}
	a.autoplay.Pace = NewPace(config.Speed)
	return a
}

// Attach gives the app the front end's way to run slow work.
func (a *App) Attach(s Scheduler) { a.scheduler = s }

// Close puts the game in hand away. An error means that some of it is not stored.
func (a *App) Close() error {
	a.closeEndgame()
	return a.session.Close()
}

// Game returns the game in hand, to read, or nil before Begin.
func (a *App) Game() *game.Game { return a.session.Game() }

// Snapshot returns a copy of the game in hand, which background work may read.
func (a *App) Snapshot() *game.Game { return a.Game().Clone() }

// Best returns the score to beat, or the game's own once that is higher.
func (a *App) Best() int64 { return a.session.Best() }

// SaveError returns why the game in hand is not being stored, or nil if it is.
func (a *App) SaveError() error { return a.session.SaveError() }

// Rename changes the name that later games are played under.
func (a *App) Rename(name string) Reply {
	a.session.Rename(name)
	return a.Remember("name", name)
}

// Remember keeps a setting for later sittings.
func (a *App) Remember(setting string, value any) Reply {
	if err := a.config.Store.Remember(setting, value); err != nil {
		return failure(SaveFailed, err)
	}
	return Reply{}
}
