package core

import (
	"sync/atomic"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/keep/format"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/endgame"
	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/think/formation"
)

const (
	// watchSpeed is in moves a second: slow enough to follow.
	watchSpeed = 2
	// maxPositionLength has room for a board as any program writes it.
	maxPositionLength = 1000
)

// driller controls the screen of an endgame drill. While the drill has no table, drilltable.go does.
type driller struct {
	*App
	drill   *endgame.Drill
	hinting bool
	// helped says that the attempt has had a hint, an undo or the table's own moves. best compares one that had none with those before.
	helped bool
	best   string
	// watching says that the table is playing, at pace.
	watching bool
	pace     pace
	timer    task

	build        task
	builtPercent atomic.Int32
	buildFailure error
}

// OpenDrill opens on a drill, whose mistakes go to practice. The zero Board is the clean start.
func (a *App) OpenDrill(choice endgame.Choice, start board.Board, seed uint64) error {
	drill, err := endgame.New(endgame.Config{
		Choice: choice, CacheDir: a.config.CacheDir, Threads: a.config.Limits.Threads, Start: start, Seed: seed, Remember: a.rememberMistake,
	})
	if err == nil {
		a.open(&driller{App: a, drill: drill, pace: newPace(watchSpeed)})
	}
	return err
}

func (a *App) rememberMistake(choice endgame.Choice, mistake endgame.GradedMove) error {
	return practice.KeepEndgame(a.config.Store, practice.EndgameMistake{
		Board: mistake.Before, FourChance: formation.FourChance,
		Formation: choice.Formation, Goal: choice.Goal, Chances: mistake.Evaluation.Chances(),
	})
}

func (d *driller) close() {
	d.stopWatching()
	d.build.stop()
	d.drill.Close()
}

func (d *driller) act(action view.Action) {
	if offer := d.drill.Offer(); offer != nil {
		d.answerOffer(offer, action)
		return
	}
	if d.watching && d.steerWatch(action) {
		return
	}
	switch action.Name {
	case view.Back:
		d.back()
	case view.Move:
		made, err := d.drill.Move(action.Direction)
		d.followMove(made, err, action.Direction)
	case view.Undo:
		d.undo()
	case view.Retry:
		d.restarted(d.drill.Retry())
	case view.New:
		d.restarted(d.drill.StartAtRandom())
	case view.Open, view.Paste:
		if err := d.startAt(action.Text); err != nil {
			d.couldNotLoad(err)
		}
	case view.Load:
		d.askText(d.T("Type or paste a position in this formation:"), maxPositionLength, d.startAt)
	case view.Hint:
		d.hinting = true
		d.helped = true
	case view.Auto:
		d.helped = true
		d.watching = d.drill.State() == endgame.Playing
		d.pace.paused = false
		d.keepPace()
	}
}

func (d *driller) undo() {
	undone, err := d.drill.Undo()
	d.hinting = false
	switch {
	case err != nil:
		d.fail(err)
	case undone:
		d.helped = true
		d.best = ""
		d.changed()
	default:
		d.tell(d.T("Nothing to undo."))
	}
}

// startAt begins an attempt at a position that was typed or pasted. The table's values of it are help.
func (d *driller) startAt(text string) error {
	reading, err := format.Parse(text, format.Options{})
	if err != nil {
		return err
	}
	if err := d.drill.Fits(reading.Game.Board()); err != nil {
		return err
	}
	if err := d.markHelped(reading.Game); err != nil {
		return err
	}
	d.restarted(d.drill.StartAt(reading.Game.Board()))
	return nil
}

func (d *driller) restarted(err error) {
	if err != nil {
		d.fail(err)
		return
	}
	d.hinting = false
	d.helped = false
	d.best = ""
	d.emit(view.Event{Kind: view.Started})
}

func (d *driller) followMove(made bool, err error, direction board.Direction) {
	switch {
	case !made && d.drill.State() != endgame.Playing:
		d.announce(view.Blocked, d.EndgameProblem(err, direction))
		return
	case !made:
		d.tell(d.EndgameProblem(err, direction))
		return
	case err != nil:
		d.fail(err)
	}
	d.hinting = false
	step, _ := d.drill.Last()
	slide := slideOf(step.Before, step.Move)
	slide.Hurried = d.watching && d.pace.hurried()
	// Locked tiles never merge, so the true rules may slide another way.
	if slid, _ := step.Before.Slide(step.Direction); step.Wins || slid.With(step.Spawn.Cell, step.Spawn.Tile) != step.After {
		slide.Spawn = nil
	}
	if d.drill.State() != endgame.Playing {
		d.keepAttempt()
	}
	d.moved(slide, d.EndgameMove(step))
}

func (d *driller) keepAttempt() {
	summary, choice := d.drill.Summary(), d.drill.Choice()
	if d.helped || d.drill.Offer() != nil || summary.Moves < practice.FewestDrillMoves {
		return
	}
	attempt := store.Drill{
		Formation: choice.Formation, Goal: choice.Goal.Value(), Ended: d.config.Now().UTC(),
		Moves: summary.Moves, Won: d.drill.State() == endgame.Won, Kept: summary.ShareKept,
	}
	before, err := practice.KeepDrill(d.config.Store, attempt)
	if err != nil {
		d.couldNotSave(err)
	}
	d.best = d.DrillBest(attempt, before)
}

// steerWatch reports whether it has used up an action. Any action of the drill takes over.
func (d *driller) steerWatch(action view.Action) bool {
	if d.pace.steer(action) {
		d.keepPace()
		return true
	}
	d.stopWatching()
	return action.Name == view.Auto || action.Name == view.Back
}

func (d *driller) stopWatching() {
	d.watching = false
	d.timer.stop()
}

func (d *driller) keepPace() {
	d.timer.stop()
	if !d.watching || d.pace.paused {
		return
	}
	d.startTimer(&d.timer, d.pace.interval(), func() {
		made, err := d.drill.MovePerfectly()
		d.followMove(made, err, 0)
		d.watching = d.drill.State() == endgame.Playing
		d.keepPace()
	})
}

func (d *driller) explain() {
	d.openHelp(d.T("Endgames"), d.T("The locked tiles must keep their formation, in which most cannot move at all. Make the goal tile, on a marked cell if there is one. After each move you see the chance that it kept, from an exact table."))
}
