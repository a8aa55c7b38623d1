package plain

import (
	"bufio"
	"context"
	"errors"
	"io"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/lines"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/show/present"
)

// conversation turns lines into the core's actions, and its views and events into lines.
type conversation struct {
	console
	ctx  context.Context
	core *core.App
	work *core.Queue
	// view is the top screen, or nil once the player has quit.
	view *view.View
	// introduced has the IDs of the views that have been shown, and warning is the last one given.
	introduced map[int]bool
	warning    string
	// shown names the moment of a review that was written last.
	shown string
	// hear, if set, is the top screen's part in answering an event.
	hear func(view.Event)
}

// Run converses until the input ends or says quit. The app has a screen open, and work is its scheduler.
func Run(ctx context.Context, app *core.App, work *core.Queue, streams Streams) error {
	c := &conversation{
		console: console{present.Style{Style: app.Style}, streams, lines.NewReader(streams.In), bufio.NewWriter(streams.Out)},
		ctx:     ctx, core: app, work: work, introduced: map[int]bool{},
	}
	err := c.wait()
	for err == nil && c.view != nil {
		c.hear = nil
		isNew := !c.introduced[c.view.ID]
		c.introduced[c.view.ID] = true
		err = c.takeTurn(isNew)
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return errors.Join(err, c.out.Flush())
}

// takeTurn reads and carries out one line on the top screen. It returns an error only to end the conversation.
func (c *conversation) takeTurn(isNew bool) error {
	switch c.view.Screen {
	case view.PlayScreen:
		return c.play(isNew)
	case view.AnalysisScreen:
		return c.analyze(isNew)
	case view.CourseScreen:
		return c.pickLesson(isNew)
	case view.LessonScreen:
		return c.learn(isNew)
	case view.PracticeScreen:
		return c.practise(isNew)
	case view.TableScreen:
		return c.offerTable()
	case view.DrillScreen:
		return c.drill(isNew)
	case view.ReviewScreen:
		return c.review(isNew)
	case view.StagesScreen:
		return c.pickStage(isNew)
	case view.MovesScreen, view.ReplayScreen:
		return c.step()
	case view.GamesScreen:
		return c.pickGame()
	case view.HelpScreen, view.DetailsScreen, view.ProgressScreen:
		return c.read()
	}
	yes, err := c.confirm(c.view.Message.Text)
	if err != nil {
		return err
	}
	return c.answer(yes)
}

func (c *conversation) answer(yes bool) error {
	if yes {
		return c.doNamed(view.Yes)
	}
	return c.doNamed(view.No)
}

func (c *conversation) doNamed(name view.Name) error { return c.do(view.Action{Name: name}) }

// do carries out an action, and waits for the work that it leads to.
func (c *conversation) do(action view.Action) error {
	c.core.Do(action)
	return c.wait()
}

func (c *conversation) wait() error {
	c.catchUp()
	return c.work.Drain(c.ctx, c.catchUp)
}

func (c *conversation) catchUp() {
	c.view = nil
	if views := c.core.Views(); len(views) > 0 {
		c.view = &views[len(views)-1]
	}
	for _, event := range c.core.Events() {
		switch event.Kind {
		case view.Failed:
			c.warn(event.Note.Text)
		case view.Started: // the board will say it
		default:
			c.sayNote(event.Note)
		}
		if c.hear != nil && c.view != nil {
			c.hear(event)
		}
	}
}

// leave goes back from the top screen, or ends the conversation if that is the only one.
func (c *conversation) leave() error {
	if !c.view.Offered(view.Back) {
		return io.EOF
	}
	err := c.doNamed(view.Back)
	if err == nil && c.view.Screen == view.PlayScreen {
		c.sayPosition()
	}
	c.shown = ""
	return err
}

func (c *conversation) sayNotes() {
	for _, note := range c.view.Notes {
		c.sayNote(note)
	}
}

// sayNote writes a note, and names the command for what it suggests.
func (c *conversation) sayNote(note view.Note) {
	text := note.Text
	if note.Next.Name != "" {
		text = c.Sentences(text, c.T("Type %s to %s.", note.Next.Name, note.Next.Label))
	}
	if text != "" {
		c.say(text)
	}
}

// warnOnce gives the top screen's warning, unless it has had one all along.
func (c *conversation) warnOnce() {
	if c.view.Warning != "" && c.warning == "" {
		c.warn(c.view.Warning)
	}
	c.warning = c.view.Warning
}

func (c *conversation) askMove() (string, error) { return c.askCommand(c.T("Enter move (w/a/s/d): ")) }

// accepted says what can be typed, given the words for it.
func (c *conversation) accepted(commands string) string {
	return c.T("Type w, a, s, d or h, j, k, l, alone or in a run, or one of: %s.", "up, down, left, right, "+commands)
}

func (c *conversation) sayGrid() { c.say(present.Grid(c.view.Board.Tiles)...) }

func (c *conversation) sayPosition() {
	b := c.view.Board
	c.say(c.Position(b.Tiles, b.Score, b.Moves)...)
}

func move(d board.Direction) view.Action { return view.Action{Name: view.Move, Direction: d} }
