package game

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"time"
)

// A record is text: a header, then a line for each event. docs/internals/storage.md
// describes it in full.
const (
	recordMagic   = "2048 record"
	newestVersion = 2
	headerEnd     = "play"
	undoLine      = "undo"
	redoLine      = "redo"
	forkLine      = "fork"
	markWord      = "mark"
)

// Write writes the game as a complete record, from which Read gets the same
// history and the same Results. The header counts the events, so Read can tell
// if the record is later cut short.
func (g *Game) Write(w io.Writer) error { return g.write(w, true) }

func (g *Game) write(w io.Writer, counted bool) error {
	out := bufio.NewWriter(w)
	field := func(name string, value any, present bool) {
		if present {
			_, _ = fmt.Fprintln(out, name, value) // Flush reports any error
		}
	}
	start := g.At(0)
	info := g.Info
	field(recordMagic, newestVersion, true)
	field("id", strconv.Quote(info.ID), info.ID != "")
	field("name", strconv.Quote(info.Name), info.Name != "")
	field("started", info.Started.Format(time.RFC3339), !info.Started.IsZero())
	field("daily", strconv.Quote(info.Daily), info.Daily != "")
	field("challenge", strconv.Quote(info.Challenge), info.Challenge != "")
	field("speedrun", info.Speedrun, info.Speedrun != 0)
	field("imported", info.Imported, info.Imported)
	field("goal", g.rules.Goal, true)
	field("four-chance", g.rules.FourChance, true)
	field("opening", g.rules.Opening, true)
	field("seed", g.seed, true)
	field("class", g.log.firstClass, true)
	field("start", start.Board, true)
	field("start-score", start.Score, start.Score != 0)
	field("start-moves", start.Moves, start.Moves != 0)
	field("events", len(g.log.events)+g.log.pending, counted)
	_, _ = out.WriteString(headerEnd + "\n")
	for _, e := range g.log.events {
		_, _ = out.Write(e.appendTo(out.AvailableBuffer()))
	}
	for _, s := range g.pendingSteps() {
		_, _ = out.Write(appendMove(out.AvailableBuffer(), s.move()))
	}
	return out.Flush()
}

func (e event) appendTo(line []byte) []byte {
	switch e.kind {
	case undoEvent:
		return append(line, undoLine+"\n"...)
	case redoEvent:
		return append(line, redoLine+"\n"...)
	case forkEvent:
		return append(line, forkLine+"\n"...)
	case markEvent:
		return append(line, markWord+" "+e.class.String()+"\n"...)
	}
	return appendMove(line, e.step.move())
}

// appendMove writes a line such as "left 2 r1c4 250ms". It ends in a unit so
// that no part of a line is itself a line.
func appendMove(line []byte, m Move) []byte {
	line = append(append(line, m.Direction.String()...), ' ')
	line = append(strconv.AppendInt(line, m.Spawn.Tile.Value(), 10), " r"...)
	line = append(strconv.AppendInt(line, int64(m.Spawn.Cell.Row+1), 10), 'c')
	line = append(strconv.AppendInt(line, int64(m.Spawn.Cell.Col+1), 10), ' ')
	return append(strconv.AppendInt(line, m.Took.Milliseconds(), 10), "ms\n"...)
}

// Journal appends to an open-ended record, one Write for each event, so that
// saving a move costs the same however long the game is. The caller tells it
// of each change that it has made to the game.
type Journal struct{ w io.Writer }

// StartJournal writes the game so far to w, and returns a journal that goes on from there.
func StartJournal(w io.Writer, g *Game) (*Journal, error) {
	if err := g.write(w, false); err != nil {
		return nil, err
	}
	return &Journal{w}, nil
}

// ResumeJournal returns a journal for a w that already holds the game so far.
func ResumeJournal(w io.Writer) *Journal { return &Journal{w} }

// Move records a move.
func (j *Journal) Move(m Move) error { return j.write(appendMove(nil, m)) }

// Undo records an undo.
func (j *Journal) Undo() error { return j.write(event{kind: undoEvent}.appendTo(nil)) }

// Redo records a redo.
func (j *Journal) Redo() error { return j.write(event{kind: redoEvent}.appendTo(nil)) }

// Mark records a rise in class.
func (j *Journal) Mark(c Class) error { return j.write(event{kind: markEvent, class: c}.appendTo(nil)) }

func (j *Journal) write(line []byte) error {
	_, err := j.w.Write(line)
	return err
}
