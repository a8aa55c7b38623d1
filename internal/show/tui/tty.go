package tui

import (
	"io"
	"strings"

	"github.com/gdamore/tcell/v3"
)

// filteredTty is a terminal whose input has been through an inputFilter, and whose output is shortened.
type filteredTty struct {
	tcell.Tty
	filter inputFilter
	// ready has been filtered, and not yet read.
	ready []byte
}

func (t *filteredTty) Read(p []byte) (int, error) {
	if len(t.ready) == 0 {
		n, err := t.Tty.Read(p)
		if err != nil {
			return 0, err
		}
		t.ready = t.filter.clean(p[:n])
	}
	n := copy(p, t.ready)
	t.ready = t.ready[n:]
	return n, nil
}

// shorten makes one sequence of the reset, the colours and the bold that tcell sends for each style.
// It also leaves out tcell's switch to the application keypad, in which the keypad's digits type none.
var shorten = strings.NewReplacer(
	"\x1b[m\x1b[38;", "\x1b[0;38;", "\x1b[m\x1b[48;", "\x1b[0;48;", "\x1b[m\x1b[1m", "\x1b[0;1m", "m\x1b[1m", ";1m",
	"\x1b=", "",
)

func (t *filteredTty) Write(p []byte) (int, error) {
	if _, err := io.WriteString(t.Tty, shorten.Replace(string(p))); err != nil {
		return 0, err
	}
	return len(p), nil
}
