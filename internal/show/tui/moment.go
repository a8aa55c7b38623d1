package tui

import (
	"slices"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/bigdigits"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/core"
)

const (
	// badgeTime is how long a badge outlasts the moves that follow it.
	badgeTime = 2 * time.Second
	// The frame glows so many times, each for glowTime.
	glows, glowTime = 2, 250 * time.Millisecond
	// gold is 2048, whose colour stands for a win and a best score.
	gold board.Tile = 11
)

// moment is a celebration. It is only drawn, so no key waits for it.
type moment struct {
	kind    core.Moment
	tile    board.Tile
	started time.Time
}

// holdsGame reports whether moves wait for Enter, so that mashed keys do not dismiss a win unseen.
func (m moment) holdsGame() bool { return m.kind >= core.Win }

// celebrate follows each of the player's moves.
func (p *playView) celebrate(kind core.Moment) {
	g := p.Core.Game()
	switch {
	case g.Over():
		p.moment = moment{} // the ending says it all
	case kind == core.NewBestScore:
		p.moment = moment{kind, gold, time.Now()}
	case kind != core.NoMoment:
		p.moment = moment{kind, g.Board().Max(), time.Now()}
	case time.Since(p.moment.started) > badgeTime:
		p.moment = moment{}
	}
}

func (p *playView) showMoment(s *scene) {
	m := p.moment
	if m.kind == core.NoMoment {
		return
	}
	if beat := int(time.Since(m.started) / glowTime); p.Animate && beat < 2*glows-1 {
		p.frameIn(glowTime - time.Since(m.started)%glowTime)
		if beat%2 == 0 {
			s.glow = m.tile
		}
	}
	switch m.kind {
	case core.NewLargestTile:
		p.showBadge(s, p.T("You made %s!", m.tile))
	case core.NewBestScore:
		p.showBadge(s, p.T("A new best score!"))
	case core.Win:
		end := p.Core.Game().Position()
		p.showCard(s, p.T("You win!"), p.T("You made %s at move %s.", m.tile, locale.Number(end.Moves)), p.T("Next goal: %s", p.Core.Goal()))
	case core.SpeedrunDone:
		run, _ := p.Core.Speedrun()
		p.showCard(s, p.T("Finished!"), p.Finish(run, p.Core.Game().Class()))
	}
}

func (p *playView) showBadge(s *scene, text string) {
	s.brief = text
	s.badge = &badge{text, p.moment.tile}
}

func (p *playView) showCard(s *scene, title string, texts ...string) {
	s.card = &card{p.moment.tile, title, texts}
	s.message = p.Sentences(title, p.T("Press Enter to play on."))
	s.messageStyle = p.colors.good
	s.keys[0] = keyHint{"Enter", p.T("play on")}
}

// badge is a short piece of good news, in the colours of a tile.
type badge struct {
	text string
	tile board.Tile
}

// card is great news, which is laid over the board.
type card struct {
	tile  board.Tile
	title string
	texts []string
}

// drawCard leaves out a card that does not fit, since the message says the same.
func (a *app) drawCard(c *canvas, over rect, news *card) {
	style := a.colors.tile(news.tile)
	width := over.w - 2 // the whole board, so that no tile is left with part of its number
	number := []line{{{news.tile.String(), style}}}
	if face := bigdigits.Fitting(len(news.tile.String()), width, 7); face != nil && !a.ASCII {
		number = nil
		for _, text := range face.Draw(news.tile.String(), width, 5) {
			number = append(number, line{{text, style}})
		}
	}
	lines := slices.Concat(number, []line{{{news.title, style}}, nil}, paragraphs(max(1, width-2), style.Bold(false), news.texts...))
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
