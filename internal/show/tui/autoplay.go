package tui

import (
	"github.com/project/2048/internal/play/core"
)

// steer returns a pace as a key changes it, and whether the key was one of the pace's.
func steer(p core.Pace, k key) (core.Pace, bool) {
	switch k.name {
	case "space":
		p.Paused = !p.Paused
		return p, true
	case "+", "=":
		return p.Faster(), true
	case "-", "_":
		return p.Slower(), true
	}
	return p, false
}

// animates reports whether a move's animation has time to end before the next move.
func animates(p core.Pace) bool { return p.Interval() >= slideTime }

func (a *app) describePace(p core.Pace) string {
	switch {
	case p.Paused:
		return a.T("paused")
	case p.PerSecond >= core.FullSpeed:
		return a.T("full speed")
	}
	return a.Count(p.PerSecond, "%s move a second", "%s moves a second")
}

// steerAutoplay reports whether it has used up the key. A key of the game takes over.
func (p *playView) steerAutoplay(k key) bool {
	if pace, steered := steer(p.Core.Autoplay().Pace, k); steered {
		p.Core.SetPace(pace)
		return true
	}
	if k.action != "" || k.name == "esc" {
		p.Core.StopAutoplay()
	}
	return k.action == actionAuto
}

// followAutoplay catches up with what the program has done since the last frame.
func (p *playView) followAutoplay() {
	auto := p.Core.Autoplay()
	if auto.Last != p.followed.Last {
		p.moved(*auto.Last)
		if !animates(auto.Pace) {
			p.anim = animation{}
		}
	}
	if auto.FaultMove != p.followed.FaultMove {
		p.notice = p.ErrorText(auto.Failure())
	}
	p.followed = auto
}

func (p *playView) showAutoplay(s *scene) {
	auto := p.Core.Autoplay()
	if !auto.On {
		return
	}
	s.brief = p.Join(p.T("Autoplay"), p.describePace(auto.Pace))
	s.aside = []line{{{p.T("Autoplay"), bold}}, plainLine(p.describePace(auto.Pace))}
	s.keys = p.exits(keyHint{p.T("Space"), p.T("pause")}, keyHint{"+ -", p.T("speed")}, p.hint(actionAuto, p.T("take over")))
}
