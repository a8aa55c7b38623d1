package game

import "slices"

// eventLog is all that has happened in a game, in order. The history cannot
// stand in for it, since a result may lie on a line that was undone.
type eventLog struct {
	// firstClass is the class before the first event.
	firstClass Class
	events     []event
	// pending counts the moves since the last of events. They are only in the
	// history, so a game with no help keeps each move once.
	pending int
}

// event is a line of the record.
type event struct {
	kind  eventKind
	class Class // of a mark
	step  step  // of a move
}

type eventKind uint8

const (
	moveEvent eventKind = iota
	undoEvent
	redoEvent
	markEvent
	forkEvent
)

// logOf returns the shortest log that leads to a history.
func logOf(h *history, class Class) eventLog {
	log := eventLog{firstClass: class}
	log.addMoves(h.steps)
	for range len(h.steps) - h.cursor {
		log.events = append(log.events, event{kind: undoEvent})
	}
	return log
}

func (l *eventLog) empty() bool { return len(l.events) == 0 && l.pending == 0 }

func (l *eventLog) addMoves(steps []step) {
	for _, s := range steps {
		l.events = append(l.events, event{kind: moveEvent, step: s})
	}
}

func (g *Game) pendingSteps() []step { return g.history.steps[g.Len()-g.log.pending : g.Len()] }

// note logs an event other than a move. It comes before the event changes the history.
func (g *Game) note(e event) {
	g.log.addMoves(g.pendingSteps())
	g.log.pending = 0
	g.log.events = append(g.log.events, e)
}

// firstHelp returns the index of the first undo or mark, or -1.
func (l *eventLog) firstHelp() int {
	return slices.IndexFunc(l.events, func(e event) bool { return e.kind == undoEvent || e.kind == markEvent })
}

// NoteHelp records that the player of an assisted game had help here, and
// reports whether that is the first. A game that began as assisted, with a chosen
// seed for one, has nothing else to show it by.
func (g *Game) NoteHelp() bool {
	if g.class != Assisted || g.log.firstHelp() >= 0 {
		return false
	}
	g.note(event{kind: markEvent, class: Assisted})
	return true
}

// BeforeHelp returns the game as it stood at its first undo or other help. With none, that is g itself.
func (g *Game) BeforeHelp() *Game {
	end := g.log.firstHelp()
	if end < 0 {
		return g
	}
	// All of this has been done once, so it cannot fail.
	before, _ := From(g.rules, g.seed, g.At(0))
	for _, e := range g.log.events[:end] {
		if e.kind == forkEvent {
			before = before.Fork(before.Len())
		} else {
			_ = before.Play(e.step.move())
		}
	}
	return before
}
