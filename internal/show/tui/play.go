package tui

import (
	"slices"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/session"
)

// playView is the game itself.
type playView struct {
	*app
	anim   animation
	gained int64
	// celebrating holds the game at a win until the player has seen it.
	celebrating bool
	// followed is autoplay as of the last frame.
	followed core.Autoplay
}

func newPlayView(a *app) *playView { return &playView{app: a, followed: a.Core.Autoplay()} }

// greet returns the view of a game just taken in hand. If that is over, its ending is the news.
func (a *app) greet(notice core.Notice) view {
	if !a.Core.Game().Over() {
		a.tell(notice)
	}
	return newPlayView(a)
}

func (p *playView) press(k key) {
	if p.Core.Autoplay().On && p.steerAutoplay(k) {
		return
	}
	switch d, isMove := k.action.direction(); {
	case p.celebrating && (k.name == "enter" || k.name == "esc"):
		p.celebrating = false
	case isMove && !p.celebrating:
		p.move(d)
	case k.name == "esc":
		p.push(newMenu(p))
	default:
		p.do(k.action)
	}
}

func (p *playView) do(act action) {
	switch act {
	case actionUndo:
		p.rewind(p.Core.Undo())
	case actionRedo:
		p.rewind(p.Core.Redo())
	case actionNew:
		p.apply(p.Core.NewGame(p.Core.Game().Rules()))
	case actionHelp:
		p.push(newHelp(p.app))
	case actionHint:
		p.apply(p.Core.Hint())
	case actionAuto:
		p.celebrating = false
		p.apply(p.Core.StartAutoplay())
	case actionReview:
		p.study(Review)
	case actionSave:
		p.askSaveName()
	case actionLoad:
		p.openPicker()
	case actionQuit:
		p.quit()
	}
}

func (p *playView) move(d board.Direction) {
	reply := p.Core.Move(d)
	switch {
	case reply.Turn != nil:
		p.moved(*reply.Turn)
		p.celebrating = reply.Turn.Won && !p.Core.Game().Over()
	case reply.Notice.Kind != core.Blocked: // that shows by itself
		p.apply(reply)
	}
}

func (p *playView) moved(turn session.Turn) {
	p.anim = p.animate(turn.Before, turn.Move)
	p.gained = turn.Gained
	p.celebrating = false
}

func (p *playView) rewind(reply core.Reply) {
	p.apply(reply)
	if reply.Rewound {
		*p = *newPlayView(p.app)
	}
}

// study opens a review or a replay of the game so far.
func (p *playView) study(open func(*game.Game) Screen) {
	g := p.Core.Game()
	if g.Len() == 0 {
		p.notice = p.T("There are no moves to look at yet. %s gives a hint.", p.Bindings.label(actionHint))
		return
	}
	p.push(open(p.Core.Snapshot())(p.app))
}

func (p *playView) draw(c *canvas) {
	p.followAutoplay()
	g := p.Core.Game()
	now := g.Position()
	s := scene{
		title: p.Join(p.Size(g.Rules().Size), p.Class(g.Class())), board: now.Board, anim: p.anim,
		figures: []figure{
			{p.T("Score"), locale.Number(now.Score)}, {p.T("Best"), locale.Number(p.Core.Best())},
			{p.T("Moves"), locale.Number(now.Moves)}, {p.T("Time"), locale.Clock(now.Elapsed)},
			{p.T("Goal"), g.Rules().Goal.String()},
		},
		keys: []keyHint{
			{p.Glyph("←↑↓→", p.T("Arrows")), p.T("move")}, p.hint(actionUndo, p.T("undo")), p.hint(actionNew, p.T("new")),
			p.hint(actionHint, p.T("hint")), {"Esc", p.T("menu")}, p.hint(actionHelp, p.T("help")), p.hint(actionQuit, p.T("quit")),
		},
	}
	if g.Info.Daily != "" {
		s.title = p.Join(p.T("Daily"), p.Class(g.Class()))
	}
	if p.gained > 0 {
		s.aside = []line{{{"+" + locale.Number(p.gained), bold}}}
	}
	p.showAutoplay(&s)
	p.showEnding(&s)
	p.showAdvice(&s)
	if p.notice != "" && !p.celebrating {
		s.message, s.messageStyle = p.notice, normal
	}
	if err := p.Core.SaveError(); err != nil {
		s.message, s.messageStyle = strings.TrimSpace(s.message+" "+p.Unsaved(err)), p.colors.warn
	}
	p.drawScene(c, s)
}

func (p *playView) showEnding(s *scene) {
	g := p.Core.Game()
	switch {
	case p.celebrating:
		s.message, s.messageStyle = p.T("You win! Press Enter to play on."), p.colors.good
		s.aside = paragraphs(panelWidth, bold, p.T("You made %s at move %s.", g.Rules().Goal, locale.Number(g.Position().Moves)))
		s.keys[0] = keyHint{"Enter", p.T("play on")}
	case g.Over():
		s.message, s.messageStyle = p.T("Game over: no move is left."), p.colors.bad
		if g.Won() {
			s.message, s.messageStyle = p.T("You win! No move is left, so the game is over."), p.colors.good
		}
		s.aside = nil
		if score := g.Position().Score; score > 0 && score == p.Core.Best() {
			s.aside = paragraphs(panelWidth, bold, p.T("That is your best score!"), "")
		}
		s.aside = append(s.aside, paragraphs(panelWidth, normal, p.T("Press %s to see where the game was lost.", p.Bindings.label(actionReview)))...)
		s.keys = slices.Concat([]keyHint{p.hint(actionNew, p.T("new")), p.hint(actionReview, p.T("review")), s.keys[1]}, s.keys[4:])
	}
}
