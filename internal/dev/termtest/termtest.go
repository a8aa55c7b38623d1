//go:build unix

// Package termtest runs a program on a pseudo-terminal with an emulated screen,
// for tests, benchmarks and the pictures in the docs.
package termtest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// patience is how long a wait may take before it is a failure.
const patience = 60 * time.Second

// frameEnd is what tcell writes after each whole frame.
const frameEnd = "\x1b[?2026l"

// Terminal is a running program and its screen.
type Terminal struct {
	Cmd *exec.Cmd
	// Pty is our end of the terminal, and tty the program's.
	Pty, tty *os.File
	before   *term.State
	exited   chan struct{}

	mu     sync.Mutex
	screen *vt.Emulator
	output []byte
	// shown is how much of the output the screen has had. It is fed on demand,
	// so that a benchmark does not time the emulator.
	shown int
	// frames is the number of frames in the output's first counted bytes.
	frames, counted int
	changed         chan struct{}
}

// Start runs cmd on a new terminal.
func Start(cmd *exec.Cmd, cols, rows int) (*Terminal, error) {
	master, tty, err := pty.Open()
	if err != nil {
		return nil, err
	}
	t := &Terminal{Cmd: cmd, Pty: master, tty: tty, exited: make(chan struct{}), changed: make(chan struct{}, 1), screen: vt.NewEmulator(cols, rows)}
	t.before, err = term.GetState(int(master.Fd()))
	cmd.Stdin, cmd.Stdout, cmd.Stderr = tty, tty, tty
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if err := errors.Join(err, t.Resize(cols, rows), cmd.Start()); err != nil {
		return nil, err
	}
	go func() { _, _ = io.Copy(io.Discard, t.screen) }() // its answers to queries
	go func() { _, _ = io.Copy(recorder{t}, master) }()
	go func() {
		_ = cmd.Wait()
		close(t.exited)
	}()
	return t, nil
}

type recorder struct{ *Terminal }

func (r recorder) Write(p []byte) (int, error) {
	r.mu.Lock()
	r.output = append(r.output, p...)
	r.mu.Unlock()
	select {
	case r.changed <- struct{}{}:
	default:
	}
	return len(p), nil
}

// Close ends the program if it still runs, and frees the terminal.
func (t *Terminal) Close() {
	_ = t.Cmd.Process.Kill()
	<-t.exited
	_, _ = t.tty.Close(), t.Pty.Close()
	if answers, ok := t.screen.InputPipe().(io.Closer); ok {
		_ = answers.Close()
	}
}

// Type sends keys.
func (t *Terminal) Type(keys string) { _, _ = t.Pty.WriteString(keys) }

// Resize changes the window's size.
func (t *Terminal) Resize(cols, rows int) error {
	t.Look(func(screen *vt.Emulator) { screen.Resize(cols, rows) })
	return pty.Setsize(t.Pty, &pty.Winsize{Cols: uint16(cols), Rows: uint16(rows)})
}

// Output returns all that the program has written.
func (t *Terminal) Output() []byte {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.output
}

// Frames returns how many whole frames the program has drawn.
func (t *Terminal) Frames() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.frames += bytes.Count(t.output[max(0, t.counted-len(frameEnd)+1):], []byte(frameEnd))
	t.counted = len(t.output)
	return t.frames
}

// Look shows the screen to a function. It never sees half a frame.
func (t *Terminal) Look(look func(screen *vt.Emulator)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	fresh := t.output[t.shown:]
	if begun := bytes.LastIndex(fresh, []byte("\x1b[?2026h")); begun > bytes.LastIndex(fresh, []byte(frameEnd)) {
		fresh = fresh[:begun]
	}
	_, _ = t.screen.Write(fresh)
	t.shown += len(fresh)
	look(t.screen)
}

// Text returns the screen as text, with no spaces at the ends of its lines.
func (t *Terminal) Text() (text string) {
	t.Look(func(screen *vt.Emulator) {
		for line := range strings.SplitSeq(screen.String(), "\n") {
			text += strings.TrimRight(line, " ") + "\n"
		}
	})
	return text
}

// Until waits for a condition, which it tries whenever the program writes.
func (t *Terminal) Until(met func() bool) error {
	deadline := time.After(patience)
	for !met() {
		select {
		case <-t.changed:
		case <-time.After(20 * time.Millisecond): // for conditions that bring no output
		case <-deadline:
			return fmt.Errorf("gave up waiting; the screen is:\n%s", t.Text())
		}
	}
	return nil
}

// Exited reports whether the program has ended.
func (t *Terminal) Exited() bool {
	select {
	case <-t.exited:
		return true
	default:
		return false
	}
}

// Restored reports whether echo, the cursor and the scrollback are as before the program ran.
func (t *Terminal) Restored() (restored bool) {
	now, err := term.GetState(int(t.Pty.Fd()))
	t.Look(func(screen *vt.Emulator) { restored = !screen.IsAltScreen() && !screen.CursorHidden() })
	output := t.Output()
	mouseOff := bytes.LastIndex(output, []byte("\x1b[?1000l")) >= bytes.LastIndex(output, []byte("\x1b[?1000h"))
	return restored && mouseOff && err == nil && *now == *t.before
}
