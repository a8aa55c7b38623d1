package game

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
)

// LineError is a fault in a file, and the line that it is on, counted from 1.
type LineError struct {
	Line int
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Phrase returns the format and the arguments of the message, for translation.
func (e *LineError) Phrase() (format string, args []any) { return "line %d: %v", []any{e.Line, e.Err} }

func (e *LineError) Unwrap() error { return e.Err }

// Read reads a record and checks every move in it. A fault in the record is a
// *LineError. A journal whose last line was torn off part-way ends at the
// event before it.
func Read(r io.Reader) (*Game, error) {
	lines := &lineReader{in: bufio.NewReaderSize(r, 64<<10)}
	g, err := readRecord(lines)
	switch {
	case lines.err != nil:
		return nil, lines.err
	case err != nil:
		return nil, &LineError{max(1, lines.number), err}
	}
	return g, nil
}

func readRecord(lines *lineReader) (*Game, error) {
	h, err := readHeader(lines)
	if err != nil {
		return nil, err
	}
	g, err := h.game()
	if err != nil {
		return nil, err
	}
	events := 0
	for ; lines.next(); events++ {
		if events == h.events {
			return nil, errs.Errorf("the record goes on past the %d events that its header counts", h.events)
		}
		if err := g.readEvent(lines.text); err != nil {
			if !lines.torn {
				return nil, err
			}
			break
		}
	}
	if events < h.events {
		return nil, errs.Errorf("the record is cut short: it has %d of its %d events", events, h.events)
	}
	return g, nil
}

// lineReader yields the lines that are not blank, trimmed.
type lineReader struct {
	in     *bufio.Reader
	text   []byte
	number int
	// torn says that the input ended before this line did.
	torn bool
	err  error
}

func (l *lineReader) next() bool {
	for !l.torn {
		line, err := l.in.ReadSlice('\n')
		l.torn = errors.Is(err, io.EOF)
		if errors.Is(err, bufio.ErrBufferFull) {
			err = &LineError{l.number + 1, errs.New("the line is past the limit of 64 KiB")}
		}
		if err != nil && !l.torn {
			l.err = err
			return false
		}
		if len(line) > 0 {
			l.number++
		}
		l.text = bytes.TrimSpace(line)
		if len(l.text) > 0 {
			return true
		}
	}
	return false
}

type header struct {
	info  Info
	rules Rules
	seed  uint64
	class Class
	start Position
	// events is -1 in a journal.
	events int
}

func readHeader(lines *lineReader) (*header, error) {
	lines.next()
	version, isRecord := strings.CutPrefix(strings.TrimPrefix(string(lines.text), "\ufeff"), recordMagic+" ")
	if !isRecord {
		return nil, errs.Errorf("not a game record: it does not start with %q and a version", recordMagic)
	}
	if version != "1" && version != "2" {
		return nil, errs.Errorf("record version %.20q is not known here, and may be from a newer 2048: this one reads up to version %d", version, newestVersion)
	}
	h := &header{events: -1}
	seen := map[string]bool{}
	for lines.next() {
		name, value, _ := strings.Cut(string(lines.text), " ")
		if name == headerEnd {
			for _, needed := range []string{"goal", "four-chance", "opening", "seed", "class", "start"} {
				if !seen[needed] {
					return nil, errs.Errorf("the header has no %s", needed)
				}
			}
			return h, nil
		}
		if lines.torn {
			break
		}
		if seen[name] {
			return nil, errs.Errorf("%s appears twice", name)
		}
		seen[name] = true
		if err := h.set(name, strings.TrimSpace(value)); err != nil {
			return nil, errs.Errorf("%.20q: %w", name, err)
		}
	}
	return nil, errs.New("the record is cut short in its header")
}

func (h *header) set(name, value string) (err error) {
	switch name {
	case "id":
		h.info.ID, err = strconv.Unquote(value)
	case "name":
		h.info.Name, err = strconv.Unquote(value)
	case "started":
		h.info.Started, err = time.Parse(time.RFC3339, value)
	case "daily":
		h.info.Daily, err = strconv.Unquote(value)
	case "challenge":
		h.info.Challenge, err = strconv.Unquote(value)
	case "speedrun":
		h.info.Speedrun, err = board.ParseTile(value)
	case "imported":
		h.info.Imported, err = strconv.ParseBool(value)
	case "goal":
		h.rules.Goal, err = board.ParseTile(value)
	case "four-chance":
		h.rules.FourChance, err = strconv.ParseFloat(value, 64)
	case "opening":
		h.rules.Opening, err = ParseOpening(value)
	case "seed":
		h.seed, err = strconv.ParseUint(value, 10, 64)
	case "class":
		h.class, err = ParseClass(value)
	case "start":
		h.start.Board, err = board.Parse(value)
	case "start-score":
		h.start.Score, err = strconv.ParseInt(value, 10, 64)
	case "start-moves":
		h.start.Moves, err = strconv.Atoi(value)
	case "events":
		h.events, err = strconv.Atoi(value)
		if h.events < 0 {
			err = strconv.ErrRange
		}
	default:
		err = errs.New("a record's header has no such field")
	}
	if errors.Is(err, strconv.ErrSyntax) || errors.Is(err, strconv.ErrRange) {
		return errs.Errorf("%.40q is not a value that it can have", value)
	}
	return err
}

func (h *header) game() (*Game, error) {
	h.rules.Size = h.start.Board.Size()
	g, err := begin(h.rules, h.seed, h.start)
	if err != nil {
		return nil, err
	}
	g.Info = h.info
	g.Mark(h.class)
	return g, nil
}

func (g *Game) readEvent(line []byte) error {
	word, rest, _ := bytes.Cut(line, []byte(" "))
	switch {
	case string(line) == undoLine:
		if !g.Undo() {
			return errs.New("there is no move to undo")
		}
	case string(line) == redoLine:
		if !g.Redo() {
			return errs.New("there is no move to redo")
		}
	case string(line) == forkLine:
		g.disown()
	case string(word) == markWord:
		class, err := ParseClass(string(rest))
		if !g.Mark(class) && class == Assisted {
			g.NoteHelp()
		}
		return err
	default:
		m, ok := parseMove(word, rest)
		if !ok {
			return errs.Errorf("%.40q is not an event: a move looks like \"left 2 r1c4 250ms\"", line)
		}
		return g.Play(m)
	}
	return nil
}

// parseMove is written out by hand because it runs for every move of a
// resumed game: it allocates nothing.
func parseMove(direction, rest []byte) (m Move, ok bool) {
	for m.Direction.String() != string(direction) {
		m.Direction++
		if m.Direction > board.Left {
			return m, false
		}
	}
	var numbers [4]int64
	for i, after := range [...]string{" r", "c", " ", "ms"} {
		digits := 0
		for ; digits < min(10, len(rest)) && '0' <= rest[digits] && rest[digits] <= '9'; digits++ {
			numbers[i] = numbers[i]*10 + int64(rest[digits]-'0')
		}
		rest, ok = bytes.CutPrefix(rest[digits:], []byte(after))
		if !ok || digits == 0 {
			return m, false
		}
	}
	tile, err := board.TileOf(numbers[0])
	m.Spawn = Spawn{board.Cell{Row: int(numbers[1]) - 1, Col: int(numbers[2]) - 1}, tile}
	m.Took = time.Duration(numbers[3]) * time.Millisecond
	return m, err == nil && len(rest) == 0
}
