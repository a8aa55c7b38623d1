package core

import (
	"fmt"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/play/words"
)

// firstSplit is 8: a 4 can come by itself.
const firstSplit board.Tile = 3

// speedrun is the state of a game that is timed to a tile.
type speedrun struct {
	// clock is the time so far, which is growing if running, and final if done.
	clock         time.Duration
	running, done bool
	// best is the player's best time to the goal before this game, or 0.
	best   time.Duration
	splits []view.Split
}

// CheckSpeedrun reports a goal that cannot be made under some rules.
func CheckSpeedrun(rules game.Rules, goal board.Tile) error {
	if goal != 0 {
		rules.Goal = goal
	}
	return rules.Validate()
}

// isRacing reports whether a game is a speedrun that has begun and not ended.
func isRacing(g *game.Game) bool {
	return g.Len() > 0 && g.Board().Max() < g.Info.Speedrun && !g.Over()
}

func (p *play) speedrun() speedrun {
	g := p.Game()
	goal := g.Info.Speedrun
	best := map[board.Tile]time.Duration{}
	for _, split := range p.session.Bests().Splits(store.Speedrun{Size: g.Rules().Size, FourChance: g.Rules().FourChance, Goal: goal}) {
		best[split.Tile] = split.Elapsed
	}
	run := speedrun{best: best[goal]}
	for _, split := range g.Splits() {
		if firstSplit <= split.Tile && split.Tile <= goal {
			run.splits = append(run.splits, view.Split{Tile: split.Tile, Time: words.Stopwatch(split.Elapsed), Lead: lead(split.Elapsed, best[split.Tile])})
		}
		if split.Tile == goal {
			run.done = true
			run.clock = split.Elapsed
		}
	}
	switch {
	case run.done:
	case g.Over():
		run.clock = g.Position().Elapsed
	default:
		run.clock, run.running = p.session.Clock()
	}
	return run
}

// lead compares a time with the best one, in seconds. It is empty if there is none.
func lead(elapsed, best time.Duration) view.Note {
	if best == 0 {
		return view.Note{}
	}
	note := view.Note{Text: fmt.Sprintf("%+.1f", (elapsed - best).Seconds()), Tone: view.Good}
	if elapsed > best {
		note.Tone = view.Bad
	}
	return note
}

// showSpeedrun puts the clock first among the figures.
func (p *play) showSpeedrun(v *view.View) {
	g := p.Game()
	run := p.speedrun()
	best := "-"
	if run.best > 0 {
		best = words.Stopwatch(run.best)
	}
	v.Figures = []view.Figure{
		figure(p.T("Time"), words.Stopwatch(run.clock)),
		figure(p.T("Best time"), best),
		figure(p.T("Score"), locale.Number(g.Position().Score)),
		figure(p.T("Moves"), locale.Number(g.Position().Moves)),
		figure(p.T("Goal"), g.Info.Speedrun.String()),
	}
	v.Notes = nil
	v.Speedrun = &view.Speedrun{Splits: run.splits}
	v.Busy = run.running
}

// announceSplit follows a move that made a new largest tile.
func (p *play) announceSplit() {
	run := p.speedrun()
	if len(run.splits) == 0 {
		return
	}
	latest := run.splits[len(run.splits)-1]
	if latest.Tile != p.Game().Board().Max() {
		return
	}
	p.announce(view.Reached, p.Sentences(p.T("Split: %s in %s", latest.Tile, latest.Time), latest.Lead.Text))
	if run.done {
		p.announce(view.Reached, p.finish(run))
	}
}

// finish gives a speedrun's time. Only an unaided one can be a best.
func (p *play) finish(run speedrun) string {
	g := p.Game()
	result := p.T("You made %s in %s.", g.Info.Speedrun, words.Stopwatch(run.clock))
	if g.Class() == game.Unaided && (run.best == 0 || run.clock < run.best) {
		return p.Sentences(result, p.T("That is your best time!"))
	}
	return result
}
