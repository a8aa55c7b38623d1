package tui

import (
	"slices"

	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/view"
)

const (
	habitsKey   = "t"
	analysisKey = "b"
)

// reviewWidget shows a review's wait, and then its pages. They draw the review
// itself and not a view of it, so they keep their own place in it.
type reviewWidget struct {
	*app
	result *core.Reviewed
	// pages is a stack with the story at the bottom, and beforeEsc is that stack before the last Esc.
	pages, beforeEsc []page
}

type page interface {
	draw(c *canvas)
	press(k key) bool
}

// ready reports whether the review is done, and opens its story the first time that it is.
func (w *reviewWidget) ready(v *view.View) bool {
	w.result = w.Core.Reviewed(v.ID)
	if w.result != nil && w.pages == nil {
		w.push(&reviewView{w, w.result.Game, w.result.Review, cursor(w.result.Review.Decisive())})
	}
	return w.result != nil
}

func (w *reviewWidget) push(p page) { w.pages = append(slices.Clip(w.pages), p) }

func (w *reviewWidget) press(k key, v *view.View) bool {
	if !w.ready(v) {
		return false
	}
	if k.rejoined && w.beforeEsc != nil {
		w.pages = w.beforeEsc
	}
	if k.name != "esc" {
		w.beforeEsc = nil
		return w.pages[len(w.pages)-1].press(k)
	}
	w.beforeEsc = w.pages
	w.pages = w.pages[:max(1, len(w.pages)-1)]
	return len(w.beforeEsc) > 1
}

func (w *reviewWidget) draw(c *canvas, v *view.View) {
	if w.ready(v) {
		w.pages[len(w.pages)-1].draw(c)
	} else {
		w.drawDialogView(c, v)
	}
}

// exits ends a line of keys with the ways out of a page.
func (w *reviewWidget) exits(hints ...keyHint) []keyHint {
	if len(w.pages) > 1 || len(w.views) > 1 {
		hints = append(hints, keyHint{"Esc", w.T("back")})
	}
	return append(hints, keyHint{w.label(view.Quit, w.top()), w.T("quit")})
}
