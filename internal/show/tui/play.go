package tui

import (
	"errors"
	"slices"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/session"
)

// playView is the game itself.
type playView struct {
	*app
	anim   animation
	gained int64
	// celebrating holds the game at a win until the player has seen it.
	celebrating bool
	advice      advice
	auto        autoplay
}

func newPlayView(a *app) *playView { return &playView{app: a, auto: autoplay{pace: newPace(a.Speed)}} }

// greet returns the view of a game just taken in hand. If that is over, its ending is the news.
func (a *app) greet(notice string) view {
	if !a.Session.Game().Over() {
		a.notice = notice
	}
	return newPlayView(a)
}

func (a *app) welcome() string {
	if g := a.Session.Game(); g.Len() == 0 {
		return a.T("Slide with the arrow keys. Join equal tiles to make %s!", g.Rules().Goal)
	}
	return a.T("Welcome back. Your game is as you left it.")
}

func (p *playView) press(k key) {
	if p.auto.on && p.steerAuto(k) {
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
		p.travel(p.Session.Undo(), p.T("Nothing to undo."))
	case actionRedo:
		p.travel(p.Session.Redo(), p.T("Nothing to redo."))
	case actionNew:
		p.startNew(p.Session.Game().Rules())
	case actionHelp:
		p.push(newHelp(p.app))
	case actionHint:
		p.askHint()
	case actionAuto:
		p.startAuto()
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
	turn, err := p.Session.Move(d)
	if errors.Is(err, game.ErrTooLong) {
		p.notice = p.T("This game has reached the limit of 10 million moves.")
	}
	if err != nil {
		return
	}
	p.moved(turn)
	p.celebrating = turn.Won && !p.Session.Game().Over()
	if p.Coach {
		p.consultCoach(turn)
	}
}

func (p *playView) moved(turn session.Turn) {
	p.dropAdvice()
	p.anim, p.gained, p.celebrating = p.animate(turn.Before, turn.Move), turn.Gained, false
}

func (p *playView) travel(moved bool, otherwise string) {
	if !moved {
		p.notice = otherwise
		return
	}
	p.dropAdvice()
	p.anim, p.gained, p.celebrating = animation{}, 0, false
}

func (p *playView) startNew(rules game.Rules) {
	notice := p.T("New game.")
	if g := p.Session.Game(); g.Len() > 0 && !g.Over() && p.Session.Trouble() == nil {
		notice = p.T("New game. The last one is kept: %s goes back to it.", p.Bindings.label(actionLoad))
	}
	p.switchGame(notice, func() error { return p.Session.Start(rules) })
}

// study opens a review or a replay of the game so far.
func (p *playView) study(open func(*game.Game) Screen) {
	g := p.Session.Game()
	if g.Len() == 0 {
		p.notice = p.T("There are no moves to look at yet. %s gives a hint.", p.Bindings.label(actionHint))
		return
	}
	// The view gets a copy, since it reads in the background and may outlive this game.
	snapshot := g.Fork(g.Len())
	snapshot.Info = g.Info
	p.push(open(snapshot)(p.app))
}

func (p *playView) draw(c *canvas) {
	g := p.Session.Game()
	now := g.Position()
	s := scene{
		title: p.Join(p.Size(g.Rules().Size), p.Class(g.Class())), board: now.Board, anim: p.anim,
		figures: []figure{
			{p.T("Score"), locale.Number(now.Score)}, {p.T("Best"), locale.Number(p.Session.Best())},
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
	p.showAuto(&s)
	p.showEnding(&s)
	p.showAdvice(&s)
	if p.notice != "" && !p.celebrating {
		s.message, s.messageStyle = p.notice, normal
	}
	if trouble := p.Session.Trouble(); trouble != nil {
		s.message, s.messageStyle = strings.TrimSpace(s.message+" "+p.Unsaved(trouble)), p.colors.warn
	}
	p.drawScene(c, s)
}

func (p *playView) showEnding(s *scene) {
	g := p.Session.Game()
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
		if score := g.Position().Score; score > 0 && score == p.Session.Best() {
			s.aside = paragraphs(panelWidth, bold, p.T("That is your best score!"), "")
		}
		s.aside = append(s.aside, paragraphs(panelWidth, normal, p.T("Press %s to see where the game was lost.", p.Bindings.label(actionReview)))...)
		s.keys = slices.Concat([]keyHint{p.hint(actionNew, p.T("new")), p.hint(actionReview, p.T("review")), s.keys[1]}, s.keys[4:])
	}
}
