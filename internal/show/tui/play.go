package tui

import (
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/core"
)

// playView is the game itself.
type playView struct {
	*app
	anim   animation
	gained int64
	moment moment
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
	case p.moment.holdsGame() && (k.name == "enter" || k.name == "esc"):
		p.moment = moment{}
	case isMove && !p.moment.holdsGame():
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
	case actionRetry:
		p.apply(p.Core.Retry())
	case actionHelp:
		p.push(newHelp(p.app))
	case actionHint:
		p.moment = moment{}
		p.apply(p.Core.Hint())
	case actionAuto:
		p.moment = moment{}
		p.apply(p.Core.StartAutoplay())
	case actionReview:
		p.study(Review)
	case actionSave:
		p.askFor(p.T("Save this game as:"), p.Core.Save)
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
		p.celebrate(reply.Moment)
	case reply.Notice.Kind != core.Blocked: // that shows by itself
		p.apply(reply)
	}
}

func (p *playView) moved(turn core.Turn) {
	p.anim = p.animate(turn.Before, turn.Move)
	p.gained = turn.Gained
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
		title: p.title(), board: now.Board, anim: p.anim, record: p.Core.BeatingBest(), keys: p.keyHints(),
		figures: []figure{
			{p.T("Score"), locale.Number(now.Score)}, {p.T("Best"), locale.Number(p.Core.Best())},
			{p.T("Moves"), locale.Number(now.Moves)}, {p.T("Time"), locale.Clock(now.Elapsed)},
			{p.T("Goal"), p.Core.Goal().String()},
		},
	}
	if p.Core.Strict() && !g.Over() {
		s.figures = append(s.figures, figure{p.T("Strict play"), p.T("on")})
	}
	if p.gained > 0 {
		s.aside = []line{{{"+" + locale.Number(p.gained), bold}}}
	}
	p.showMoment(&s)
	if run, timed := p.Core.Speedrun(); timed {
		s.badge = nil // the split says it
		p.showSpeedrun(&s, run)
	}
	p.showAutoplay(&s)
	if g.Over() {
		p.showEnding(&s)
	}
	if p.Core.Advice().Comment != nil {
		s.badge = nil // the coach needs the room
	}
	p.showAdvice(&s)
	if p.notice != "" && !p.moment.holdsGame() {
		s.message, s.messageStyle = p.notice, normal
	}
	if err := p.Core.SaveError(); err != nil {
		s.message, s.messageStyle = strings.TrimSpace(s.message+" "+p.Unsaved(err)), p.colors.warn
	}
	p.drawScene(c, s)
}

func (p *playView) title() string {
	g := p.Core.Game()
	kind := p.Size(g.Rules().Size)
	switch {
	case g.Info.Daily != "":
		kind = p.T("Daily")
	case g.Info.Challenge != "":
		kind = p.T("Challenge")
	case g.Info.Speedrun != 0:
		kind = p.T("Speedrun")
	}
	return p.Join(kind, p.Class(g.Class()))
}

func (p *playView) keyHints() []keyHint {
	over := p.Core.Game().Over()
	helped := !p.Core.Strict()
	var hints []keyHint
	offer := func(h keyHint, useful bool) {
		if useful && h.key != "Esc" { // an action with no key is in the menu
			hints = append(hints, h)
		}
	}
	offer(keyHint{p.Glyph("←↑↓→", p.T("Arrows")), p.T("move")}, !over)
	offer(p.hint(actionReview, p.T("review")), over)
	offer(p.hint(actionUndo, p.T("undo")), helped)
	offer(p.hint(actionRetry, p.T("retry")), p.Core.CanRetry())
	offer(p.hint(actionNew, p.T("new")), true)
	offer(p.hint(actionHint, p.T("hint")), helped && !over)
	return append(hints, keyHint{"Esc", p.T("menu")}, p.hint(actionHelp, p.T("help")), p.hint(actionQuit, p.T("quit")))
}

// showEnding sums up a game that is over.
func (p *playView) showEnding(s *scene) {
	g := p.Core.Game()
	s.message, s.messageStyle = p.T("Game over: no move is left."), p.colors.bad
	if g.Won() && g.Board().Max() > g.Origin().Board.Max() {
		s.message, s.messageStyle = p.T("Game over, but it was a win: you made %s.", g.Board().Max()), p.colors.box
	}
	if g.Info.Speedrun != 0 {
		return // the splits sum it up
	}
	s.aside = paragraphs(panelWidth, bold, p.Ending(g))
	if score := g.Position().Score; score > g.Origin().Score && score == p.Core.Best() {
		s.aside = append(s.aside, paragraphs(panelWidth, bold, p.T("That is your best score!"))...)
	}
	s.aside = append(s.aside, paragraphs(panelWidth, normal, "", p.T("Press %s to see where the game was lost.", p.Bindings.label(actionReview)))...)
	if !g.Won() {
		s.aside = append(s.aside, paragraphs(panelWidth, faint, p.T("Learn to win: Esc > Lessons"))...)
	}
}
