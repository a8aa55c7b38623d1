package tui

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/play/arena"
)

// speeds are in moves a second. The last is as fast as the player can go.
var speeds = []int{1, 2, 5, 10, 20, 50, 200, 1_000_000}

// pace is the speed of a game that plays by itself.
type pace struct {
	perSecond int
	paused    bool
}

func newPace(perSecond int) pace { return pace{perSecond: cmp.Or(perSecond, 5)} }

func (p *pace) interval() time.Duration { return time.Second / time.Duration(p.perSecond) }

// animates reports whether a move's animation has time to end before the next move.
func (p *pace) animates() bool { return p.interval() >= slideTime }

// press reports whether the key was one of the pace's.
func (p *pace) press(k key) bool {
	at, exact := slices.BinarySearch(speeds, p.perSecond)
	switch k.name {
	case "space":
		p.paused = !p.paused
	case "+", "=":
		if exact {
			at++
		}
		p.perSecond = speeds[min(at, len(speeds)-1)]
	case "-", "_":
		p.perSecond = speeds[max(at-1, 0)]
	default:
		return false
	}
	return true
}

func (a *app) describePace(p pace) string {
	switch {
	case p.paused:
		return a.T("paused")
	case p.perSecond >= speeds[len(speeds)-1]:
		return a.T("full speed")
	}
	return a.T("%d moves a second", p.perSecond)
}

// autoplay is a program playing the game in hand.
type autoplay struct {
	pace
	on bool
	// busy says that a move is being waited for or chosen. It is never
	// cancelled, since that would end a bot; an answer not wanted is dropped.
	busy bool
}

func (p *playView) startAuto() {
	if p.Session.Game().Over() {
		return
	}
	p.dropAdvice()
	p.auto.on, p.auto.paused, p.celebrating = true, false, false
	p.nextAutoMove()
}

// steerAuto reports whether it has used up the key. A key of the game takes over.
func (p *playView) steerAuto(k key) bool {
	if p.auto.press(k) {
		p.nextAutoMove()
		return true
	}
	p.auto.on = k.action == "" && k.name != "esc"
	return k.action == actionAuto
}

func (p *playView) nextAutoMove() {
	g := p.Session.Game()
	if arena.Finished(g, p.StopAt) {
		p.auto.on, p.StopAt = false, 0 // the next start goes on past the tile
	}
	if !p.auto.on || p.auto.paused || p.auto.busy {
		return
	}
	p.auto.busy = true
	position, rules, due := g.Position(), g.Rules(), time.Now().Add(p.auto.interval())
	p.background(func(ctx context.Context) func() {
		p.choosing.Lock()
		defer p.choosing.Unlock()
		d, err := p.Player.Choose(ctx, position, rules)
		time.Sleep(time.Until(due))
		return func() {
			p.auto.busy = false
			if p.Session.Game() != g {
				return
			}
			if err != nil {
				p.auto.on, p.playerErr = false, fmt.Errorf("game %s, move %d: %w", g.Info.ID, position.Moves+1, err)
				p.notice = p.playerErr.Error()
			}
			if p.auto.on && !p.auto.paused && g.Position() == position {
				p.playAuto(d)
			}
			p.nextAutoMove()
		}
	})
}

func (p *playView) playAuto(d board.Direction) {
	turn, err := p.Session.MachineMove(d)
	if err != nil {
		p.auto.on, p.notice = false, err.Error()
		return
	}
	if p.moved(turn); !p.auto.animates() {
		p.anim = animation{}
	}
}

func (p *playView) showAuto(s *scene) {
	if !p.auto.on {
		return
	}
	s.brief = p.Join(p.T("Autoplay"), p.describePace(p.auto.pace))
	s.aside = []line{{{p.T("Autoplay"), bold}}, plainLine(p.describePace(p.auto.pace))}
	s.keys = p.exits(keyHint{p.T("Space"), p.T("pause")}, keyHint{"+ -", p.T("speed")}, p.hint(actionAuto, p.T("take over")))
}
