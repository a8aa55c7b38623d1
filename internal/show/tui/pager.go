package tui

import (
	"slices"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/show/present"
)

const pageWidth = 76

// pager shows pages of text that scroll: help, or details.
type pager struct {
	*app
	top int
}

func (p *pager) press(k key, _ *view.View) bool {
	// draw keeps top within the page.
	scrolls := map[string]int{"up": -1, "down": 1, "pgup": -15, "pgdn": 15, "home": -p.top, "end": 1 << 20}
	step, scrolling := scrolls[k.nav()]
	p.top += step
	return scrolling
}

func (p *pager) draw(c *canvas, v *view.View) {
	width := min(pageWidth, c.w-4)
	title, texts := p.contents(v, width)
	var lines []string
	for _, text := range texts {
		lines = append(lines, locale.Wrap(text, max(1, width))...)
	}
	room := p.drawBox(c, title, width, len(lines))
	p.top = max(0, min(p.top, len(lines)-max(1, room.h)))
	c.writeLines(room, plainLines(lines[p.top:min(len(lines), p.top+max(0, room.h))]))
	var keys []keyHint
	if len(lines) > room.h {
		keys = append(keys, keyHint{p.upAndDown(), p.T("scroll")})
	}
	p.drawKeys(c, append(keys, p.hints(v)...))
}

func (p *pager) contents(v *view.View, width int) (title string, lines []string) {
	if v.Chart != nil {
		const chartHeight = 5
		return v.Title, slices.Concat([]string{v.Chart.Title}, p.LayOut(v.Chart, width, chartHeight).Lines(), p.Sections(v.Sections, width))
	}
	if v.Sections != nil {
		return v.Title, p.Sections(v.Sections, width)
	}
	var blocks [][]string
	for _, note := range v.Notes {
		blocks = append(blocks, []string{note.Text})
	}
	// The keys come early, where a short window still shows them.
	const paragraphsBeforeKeys = 2
	explained := slices.IndexFunc(p.views, func(other view.View) bool { return other.ID == v.ID }) - 1
	if keys := p.keyGuide(&p.views[explained]); keys != nil {
		blocks = slices.Insert(blocks, min(paragraphsBeforeKeys, len(blocks)), present.Table("ll", keys))
	}
	for _, block := range blocks {
		lines = slices.Concat(lines, []string{""}, block)
	}
	return v.Title, lines[1:]
}
