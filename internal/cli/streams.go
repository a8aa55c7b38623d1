package cli

import (
	"context"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
	"golang.org/x/text/encoding"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/base/safejson"
)

// streams are the standard streams. in, out and errs carry text for people,
// in the terminal's own encoding; data goes by rawIn and os.Stdout, as UTF-8.
type streams struct {
	in, rawIn io.Reader
	out, errs io.Writer
}

func newStreams(ctx context.Context, env locale.Environment) streams {
	in := &interruptible{ctx: ctx, r: os.Stdin}
	s := streams{in, in, os.Stdout, os.Stderr}
	if env.Legacy != nil {
		s.in = env.Legacy.NewDecoder().Reader(in)
		s.out = encoding.ReplaceUnsupported(env.Legacy.NewEncoder()).Writer(os.Stdout)
		s.errs = encoding.ReplaceUnsupported(env.Legacy.NewEncoder()).Writer(os.Stderr)
	}
	return s
}

// interruptible lets a signal end a read that is waiting for a person.
type interruptible struct {
	ctx context.Context
	r   io.Reader
	// buffer is ours, because an abandoned read may still write to it.
	buffer []byte
}

func (i *interruptible) Read(p []byte) (int, error) {
	if err := i.ctx.Err(); err != nil {
		return 0, err
	}
	if i.buffer == nil {
		i.buffer = make([]byte, 64<<10)
	}
	var n int
	done := make(chan error, 1)
	go func() {
		var err error
		n, err = i.r.Read(i.buffer[:min(len(p), len(i.buffer))])
		done <- err
	}()
	select {
	case err := <-done:
		return copy(p, i.buffer[:n]), err
	case <-i.ctx.Done():
		return 0, i.ctx.Err()
	}
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// canDraw reports whether f is a terminal that can move its cursor.
func canDraw(f *os.File) bool { return isTerminal(f) && os.Getenv("TERM") != "dumb" }

func (s streams) print(lines ...string) error {
	_, err := io.WriteString(s.out, strings.Join(lines, "\n")+"\n")
	return err
}

// note writes one line to standard error.
func (s streams) note(text string) {
	_, _ = io.WriteString(s.errs, "2048: "+locale.Printable(strings.ReplaceAll(text, "\n", "; "))+"\n")
}

// result prints a command's result: as JSON under --json, or else as lines.
func (a *app) result(value any, lines func() []string) error {
	if !a.json {
		return a.print(lines()...)
	}
	return safejson.NewEncoder(os.Stdout).Encode(value)
}
