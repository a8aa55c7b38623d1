// Package plain is the game as lines of text, for pipes, dumb terminals and
// screen readers. It only ever appends, and the same seed and input give the
// same output.
package plain

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/lines"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/show/present"
)

// Streams are the two ends of a conversation.
type Streams struct {
	In  io.Reader
	Out io.Writer
	// Errs takes errors and warnings, which would make the output differ from run to run.
	Errs io.Writer
	// Typed says that a person types the input, and Echoes that a terminal shows it, and so ends the prompt's line.
	Typed, Echoes bool
}

type console struct {
	present.Style
	Streams
	in  *lines.Reader
	out *bufio.Writer
}

func (c *console) say(lines ...string) {
	for _, line := range lines {
		_, _ = c.out.WriteString(line + "\n") // ask reports any failure
	}
}

func (c *console) warn(text string) {
	_ = c.out.Flush() // keeps the order on a terminal
	_, _ = io.WriteString(c.Errs, locale.Printable(text)+"\n")
}

// ask returns the next line, or io.EOF.
func (c *console) ask(prompt string) (string, error) {
	for {
		_, _ = c.out.WriteString(prompt)
		if err := c.out.Flush(); err != nil {
			return "", err
		}
		line, err := c.in.Next()
		if err != nil || !c.Echoes {
			c.say("")
		}
		if !errors.Is(err, lines.ErrTooLong) {
			return string(line), err
		}
		c.say(c.Sentences(c.T("Invalid move."), c.T("The line is past the limit of 1 MiB.")))
	}
}

// askCommand returns the next line, without the spaces round it. It takes quit for the end of the input.
func (c *console) askCommand(prompt string) (string, error) {
	line, err := c.ask(prompt)
	if err == nil && isQuit(line) {
		err = io.EOF
	}
	return strings.TrimSpace(line), err
}

func isQuit(line string) bool {
	word := fold(strings.TrimSpace(line))
	return word == "quit" || word == "q"
}

func (c *console) confirm(question string) (bool, error) {
	answer, err := c.ask(question + " (y/n): ")
	return fold(answer) == "y" || fold(answer) == "yes", err
}

// fold makes a word the same in either case and in full-width letters.
func fold(word string) string { return strings.ToLower(width.Fold.String(word)) }

// splitCommand returns a line's first word, folded, and the rest of it as typed.
func splitCommand(line string) (word, argument string) {
	i := strings.IndexFunc(line, unicode.IsSpace)
	if i < 0 {
		return fold(line), ""
	}
	return fold(line[:i]), strings.TrimSpace(line[i:])
}

var letters = map[rune]board.Direction{
	'w': board.Up, 'a': board.Left, 's': board.Down, 'd': board.Right,
	'k': board.Up, 'h': board.Left, 'j': board.Down, 'l': board.Right,
}

// parseMoves reads directions' names and runs of their letters. It returns
// none if anything else is on the line.
func parseMoves(line string) []board.Direction {
	var moves []board.Direction
	for word := range strings.FieldsSeq(fold(line)) {
		if d, err := board.ParseDirection(word); err == nil {
			moves = append(moves, d)
			continue
		}
		for _, letter := range word {
			d, ok := letters[letter]
			if !ok {
				return nil
			}
			moves = append(moves, d)
		}
	}
	return moves
}
