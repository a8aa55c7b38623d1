package core

import (
	"errors"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/play/view"
)

// play controls the screen of the current game. There is a new one for each game.
type play struct {
	*App
	// loaded says that the game was loaded in this run, and so can be retried from there.
	loaded bool
	// gained is what the last move scored.
	gained   int64
	moment   moment
	advice   advice
	reminder task
	ahead    ahead
	// puzzlesDue says that the player has been told of some, and has not begun to play instead.
	puzzlesDue bool
}

func (p *play) close() {
	p.autoplay.on = false
	p.advice.drop()
	p.reminder.stop()
	p.ahead.stop()
}

func (p *play) act(action view.Action) {
	if p.autoplay.on && p.steerAutoplay(action) {
		return
	}
	g := p.Game()
	switch action.Name {
	case view.Move:
		p.move(action)
	case view.Continue:
		p.moment = moment{}
	case view.Undo:
		if !p.refusesHelp() {
			p.rewind(p.session.Undo, p.T("Nothing to undo."))
		}
	case view.Redo:
		p.rewind(p.session.Redo, p.T("Nothing to redo."))
	case view.New:
		p.newGame(g.Rules())
	case view.Retry:
		p.retry()
	case view.Hint:
		p.hint()
	case view.Auto:
		p.offerAutoplay()
	case view.Review:
		p.lookBack(p.openReview)
	case view.Save:
		p.askName(p.T("Save this game as:"), func(name string) { p.saveNamed(g, name) })
	case view.SaveFile:
		p.saveFile(g, action.Text)
	case view.Load:
		p.openGames()
	case view.Puzzles:
		p.puzzlesDue = false
		p.OpenPractice(nil)
	case view.ShowProgress:
		p.openProgress()
	case view.EveryMove:
		p.lookBack(p.OpenReplay)
	case view.Drill:
		p.drillFrom(g.Board(), p.advice.endgame())
	case view.Analyze:
		p.analyze(g, g.Len())
	case view.Details:
		p.showDetails()
	case view.Link:
		p.shareGame(g)
	case view.Open:
		if err := p.loadFile(action.Text); err != nil {
			p.couldNotLoad(err)
		}
	case view.Menu:
		p.openMenu()
	}
}

// move has stored the player's move by the time that it returns.
func (p *play) move(action view.Action) {
	g := p.Game()
	if p.moment.holds() {
		return
	}
	if !g.Board().CanSlide(action.Direction) {
		p.announce(view.Blocked, p.cannotSlide(action.Direction))
		return
	}
	// The mark comes first, so that no helped move counts as unaided.
	if p.session.CatchUpWithHelp() {
		p.tellAssisted()
	}
	if p.coaching() {
		p.assist()
	}
	if action.Scripted && g.Info.Speedrun > g.Board().Max() {
		p.session.Assist()
	}
	t, err := p.session.Move(action.Direction)
	if err != nil {
		p.failToMove(err)
		return
	}
	p.follow(t, false)
	p.celebrate(t)
	p.judgeAhead()
	if p.coaching() {
		p.consultCoachSoon(t)
	}
}

// consultCoachSoon lets a page's slide end first, since on a small machine the two would share a core.
func (p *play) consultCoachSoon(t turn) {
	consult := func() { p.consultCoach(&p.advice, t) }
	if p.config.Browser {
		p.startTimer(&p.advice.task, judgeAfter, consult)
	} else {
		consult()
	}
}

func (p *play) failToMove(err error) {
	if errors.Is(err, game.ErrTooLong) {
		p.tell(p.T("This game has reached the limit of 10 million moves."))
		return
	}
	p.fail(err)
}

// follow comes after every move, a program's too.
func (p *play) follow(t turn, hurried bool) {
	p.gained = t.Gained
	p.puzzlesDue = false
	p.advice.drop()
	slide := slideOf(t.Before, t.Move)
	slide.Hurried = hurried
	if hurried { // nobody can read it, and it would slow a program down
		p.moved(slide, "")
		return
	}
	p.moved(slide, p.Narrate(t.Before, t.Move, p.Game().Position().Score))
}

func (p *play) rewind(step func() bool, otherwise string) {
	if !step() {
		p.tell(otherwise)
		return
	}
	p.gained = 0
	p.moment = moment{}
	p.advice.drop()
	p.changed()
}

func (p *play) hint() {
	p.moment = moment{}
	g := p.Game()
	if p.refusesHelp() {
		return
	}
	if g.Over() {
		p.announce(view.Blocked, p.T("No move is left."))
		return
	}
	p.assist()
	p.askHint(&p.advice, g.Board(), g.Rules())
}

// canRetry reports whether the game is a speedrun, or began at a loaded position.
func (p *play) canRetry() bool {
	g := p.Game()
	origin := g.Origin().Board
	isOpening := origin.Count(0) == origin.Size().Cells()-2 && origin.Max() <= 2
	return g.Info.Speedrun != 0 || p.loaded || !isOpening
}

// retry starts again, with other tiles to come: a speedrun from the beginning,
// and a loaded game from where it was loaded.
func (p *play) retry() {
	g := p.Game()
	if !p.canRetry() {
		p.tell(p.T("Only a speedrun or a loaded position can be retried."))
		return
	}
	if g.Info.Speedrun != 0 {
		p.startSpeedrun(g.Info.Speedrun)
		return
	}
	again, err := game.From(g.Rules(), g.Seed()+1, g.Origin())
	if err != nil {
		p.fail(err)
		return
	}
	p.playFrom(again, 0, true, p.T("The same position, with other tiles to come."))
}

// lookBack opens a review or a replay of the game so far.
func (p *play) lookBack(open func(*game.Game)) {
	if p.Game().Len() > 0 {
		open(p.Game().Clone())
		return
	}
	note := view.Note{Text: p.T("There are no moves to look at yet.")}
	if !p.config.Strict {
		note.Next = offer(view.Hint, p.T("get a hint"))
	}
	p.emit(view.Event{Kind: view.Told, Note: note})
}

func (p *play) explain() {
	p.openHelp(p.T("How to play"),
		p.T("Each move slides every tile toward an edge. Two equal tiles that meet merge into one, and you score its number. Then a new tile appears. Make %s to win. The game ends when nothing can move.", p.Game().Rules().Goal),
		p.T("A tip: keep your largest tile in a corner."),
		p.T("Every move is stored, so you can quit at any time. An undo or a hint makes a game assisted; the score up to then still counts as unaided."))
}
