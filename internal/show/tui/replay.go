package tui

import (
	"strconv"

	"github.com/project/2048/internal/play/view"
)

type replayWidget struct{ *app }

func (r replayWidget) press(k key, v *view.View) bool { return r.pressTimeline(k, v.Timeline) }

// pressTimeline reports whether a key was one that goes to a place in a game.
func (a *app) pressTimeline(k key, t *view.Timeline) bool {
	targets := map[string]int{
		"left": t.At - 1, "right": t.At + 1, "up": t.NextMilestone(), "down": t.PreviousMilestone(),
		"pgup": t.At - 100, "pgdn": t.At + 100, "home": 0, "end": t.Length,
	}
	for tenth := range 10 {
		targets[strconv.Itoa(tenth)] = t.Length * tenth / 10
	}
	target, seeks := targets[k.name]
	if !seeks {
		target, seeks = targets[k.nav()]
	}
	if seeks {
		a.do(view.Action{Name: view.Seek, Index: target})
	}
	return seeks
}

func (r replayWidget) draw(c *canvas, v *view.View) {
	s := r.sceneOf(v)
	s.brief = r.Bar(float64(v.Timeline.At)/float64(max(1, v.Timeline.Length)), min(c.w, panelWidth))
	s.aside = []line{plainLine(s.brief)}
	r.showNotice(&s, v)
	r.drawScene(c, s)
}
