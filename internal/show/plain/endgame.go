package plain

import (
	"cmp"
	"context"
	"io"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/play/endgame"
	"github.com/project/2048/internal/play/words"
	"github.com/project/2048/internal/show/present"
)

type endgameDrill struct {
	*Console
	drill *endgame.Drill
	build func(context.Context, *endgame.Offer) error
}

// Endgame runs a drill until the input ends or says quit. build builds an offer that was accepted.
func (c *Console) Endgame(ctx context.Context, drill *endgame.Drill, build func(context.Context, *endgame.Offer) error) error {
	e := endgameDrill{c, drill, build}
	err := e.offer(ctx)
	if err == nil {
		e.begin()
	}
	for err == nil {
		err = e.turn(ctx)
	}
	e.leave()
	return c.finish(err)
}

// offer returns nil once the table is there.
func (e endgameDrill) offer(ctx context.Context) error {
	offer := e.drill.Offer()
	if offer == nil {
		return nil
	}
	e.say(e.EndgameOffer(offer)...)
	if offer.Refusal != nil {
		return offer.Refusal
	}
	yes, err := e.confirm(e.T("Build it now?"))
	if err != nil || !yes {
		e.say(e.T("Nothing was built. This builds it later: 2048 solve --formation %s --goal %s", offer.Formation, offer.Goal))
		return cmp.Or(err, io.EOF)
	}
	if err := e.build(ctx, offer); err != nil {
		return err
	}
	return e.drill.Resume()
}

func (e endgameDrill) begin() {
	e.say(e.EndgameTask(e.drill))
	e.show()
}

func (e endgameDrill) show() {
	e.say(present.Grid(e.drill.Board())...)
	switch {
	case e.drill.Offer() != nil:
	case e.drill.State() == endgame.Playing:
		e.say(e.T("Chance with perfect play: %s", words.Chance(e.drill.Odds().Chance)))
	default:
		e.say(e.EndgameEnd(e.drill)...)
		e.say(e.T("Type undo, retry, new or quit."))
	}
}

// leave sums up an attempt that is given up halfway.
func (e endgameDrill) leave() {
	if e.drill.State() == endgame.Playing {
		e.say(e.EndgameEnd(e.drill)...)
	}
}

func (e endgameDrill) turn(ctx context.Context) error {
	line, err := e.ask(e.T("Enter move (w/a/s/d): "))
	if err != nil {
		return err
	}
	switch word, argument := splitCommand(strings.TrimSpace(line)); word {
	case "quit", "q":
		return io.EOF
	case "help":
		e.say(e.EndgameTask(e.drill), e.accepted())
	case "hint":
		e.say(e.FormationOdds(e.drill.Odds())...)
	case "undo":
		e.undo()
	case "retry", "r":
		e.restart(e.drill.Retry)
	case "new", "random":
		e.restart(e.drill.StartAtRandom)
	case "load":
		e.restart(func() error { return e.drill.StartAtText(argument) })
	case "watch":
		e.watch(ctx)
	default:
		e.move(line)
	}
	return e.offer(ctx)
}

func (e endgameDrill) accepted() string {
	return e.T("Type w, a, s, d or h, j, k, l, alone or in a run, or one of: %s.",
		"up, down, left, right, undo, retry, new, load POSITION, hint, watch, help, quit")
}

func (e endgameDrill) undo() {
	undone, err := e.drill.Undo()
	switch {
	case err != nil:
		e.warn(e.ErrorText(err))
	case undone:
		e.show()
	default:
		e.say(e.T("Nothing to undo."))
	}
}

func (e endgameDrill) restart(start func() error) {
	if err := start(); err != nil {
		e.warn(e.ErrorText(err))
		return
	}
	e.begin()
}

func (e endgameDrill) watch(ctx context.Context) {
	for ctx.Err() == nil {
		made, err := e.drill.MovePerfectly()
		e.report(made, err, 0)
		if e.drill.State() != endgame.Playing {
			return
		}
	}
}

func (e endgameDrill) move(line string) {
	moves := parseMoves(line)
	if len(moves) == 0 {
		e.say(e.Sentences(e.T("Invalid move."), e.accepted()))
	}
	for _, d := range moves {
		made, err := e.drill.Move(d)
		e.report(made, err, d)
		if e.drill.State() != endgame.Playing {
			return
		}
	}
}

func (e endgameDrill) report(made bool, err error, d board.Direction) {
	if !made {
		e.say(e.EndgameProblem(err, d))
		return
	}
	if err != nil {
		e.warn(e.ErrorText(err))
	}
	step, _ := e.drill.Last()
	e.say(e.EndgameStep(step))
	e.show()
}
