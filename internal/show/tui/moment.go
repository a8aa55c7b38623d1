package tui

import (
	"slices"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/bigdigits"
	"github.com/project/2048/internal/play/view"
)

const (
	// The frame glows so many times, each for glowTime.
	glows, glowTime = 2, 250 * time.Millisecond
	// gold is 2048, whose colour stands for the game itself and for a best score.
	gold board.Tile = 11
)

func (a *app) showMoment(s *scene, m *view.Moment) {
	age := time.Since(a.celebrated)
	if beat := int(age / glowTime); a.look.Animate && beat < 2*glows-1 {
		a.frameIn(glowTime - age%glowTime)
		if beat%2 == 0 {
			s.glow = m.Tile
		}
	}
	if m.Holds {
		s.card = m
	} else {
		s.badge = m
	}
}

// drawCard leaves out a card that does not fit, since the message says the same.
func (a *app) drawCard(c *canvas, over rect, news *view.Moment) {
	style := a.colors.tile(news.Tile)
	width := over.w - 2 // the whole board, so that no tile is left with part of its number
	number := []line{{{news.Tile.String(), style}}}
	if face := bigdigits.Fitting(len(news.Tile.String()), width, 7); face != nil && !a.ASCII {
		number = nil
		for _, text := range face.Draw(news.Tile.String(), width, 5) {
			number = append(number, line{{text, style}})
		}
	}
	lines := slices.Concat(number, []line{{{news.Title, style}}, nil}, paragraphs(max(1, width-2), style.Bold(false), news.Lines...))
	if width < 20 || len(lines)+2 > over.h {
		return
	}
	box := over.centre(width+2, len(lines)+2)
	c.fill(box, " ", style)
	a.drawFrame(c, box, 1, 1, style)
	for y, l := range lines {
		c.writeCentred(box.inset(1, 1).row(y), l)
	}
}
