package core

import (
	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/play/view"
)

func (a *App) emit(event view.Event) {
	event.View = a.TopID()
	a.events = append(a.events, event)
}

func (a *App) announce(kind view.Kind, text string) {
	a.emit(view.Event{Kind: kind, Note: view.Note{Text: text}})
}

func (a *App) tell(text string) { a.announce(view.Told, text) }

func (a *App) fail(err error) { a.announce(view.Failed, a.ErrorText(err)) }

func (a *App) couldNotSave(err error) { a.announce(view.Failed, a.T("Could not save: %v", err)) }

func (a *App) couldNotLoad(err error) { a.announce(view.Failed, a.T("Could not load: %v", err)) }

func (a *App) changed() { a.emit(view.Event{Kind: view.Changed}) }

func (a *App) moved(slide *view.Slide, text string) {
	a.emit(view.Event{Kind: view.Moved, Slide: slide, Note: view.Note{Text: text}})
}

func slideOf(before board.Board, m game.Move) *view.Slide {
	return &view.Slide{Before: before, Direction: m.Direction, Spawn: &m.Spawn}
}

func (a *App) cannotSlide(d board.Direction) string {
	return a.T("Nothing can slide %s.", a.Direction(d))
}

// notes makes a note of each text that is not empty.
func notes(tone view.Tone, texts ...string) (made []view.Note) {
	for _, text := range texts {
		if text != "" {
			made = append(made, view.Note{Text: text, Tone: tone})
		}
	}
	return made
}

func figure(label, value string) view.Figure { return view.Figure{Label: label, Value: value} }

func boardOf(p game.Position) *view.Board {
	return &view.Board{Tiles: p.Board, Score: p.Score, Moves: p.Moves, Over: p.Board.Stuck()}
}

func goodArrow(d *board.Direction) *view.Arrow {
	if d == nil {
		return nil
	}
	return &view.Arrow{Direction: *d, Tone: view.Good}
}
