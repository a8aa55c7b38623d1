// Package bot runs another program as a player.
package bot

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/play/wire"
)

const (
	maxAnswer = 4 << 10
	// maxEcho is how much of a bot's standard error is passed on.
	maxEcho = 1 << 20
	// grace is how long a bot has to end by itself.
	grace = 300 * time.Millisecond
)

// Bot is another program as a player. Each turn it is sent a line of JSON, and
// answers with a line that holds a direction.
type Bot struct {
	cmd      *exec.Cmd
	timeout  time.Duration
	stdin    *os.File
	stdout   *os.File
	answers  *bufio.Reader
	stderr   *errorTail
	exited   chan struct{}
	stopOnce sync.Once
	// wantsFinal is set once an answer has asked for each game's final position.
	wantsFinal atomic.Bool
}

// Start runs a shell command as a bot that has so long for each move. What
// it writes to standard error goes to echo.
func Start(command string, timeout time.Duration, echo io.Writer) (*Bot, error) {
	b := &Bot{cmd: shellCommand(command), timeout: timeout, stderr: &errorTail{echo: echo}, exited: make(chan struct{})}
	// Pipes of our own, since Wait would close those of exec under a last answer.
	botIn, stdin, inErr := os.Pipe()
	stdout, botOut, outErr := os.Pipe()
	b.cmd.Stdin, b.cmd.Stdout, b.cmd.Stderr = botIn, botOut, b.stderr
	b.cmd.WaitDelay = grace
	b.stdin, b.stdout = stdin, stdout
	b.answers = bufio.NewReaderSize(stdout, maxAnswer)
	err := cmp.Or(inErr, outErr)
	if err == nil {
		err = b.cmd.Start()
	}
	_, _ = botIn.Close(), botOut.Close()
	if err != nil {
		_, _ = stdin.Close(), stdout.Close()
		return nil, errs.Errorf("the bot cannot be started: %w", err)
	}
	go func() {
		_ = b.cmd.Wait() // ProcessState tells how it ended
		close(b.exited)
	}()
	return b, nil
}

// Choose implements arena.Player. After an error the bot's process has been ended.
func (b *Bot) Choose(ctx context.Context, p game.Position, rules game.Rules) (board.Direction, error) {
	type reply struct {
		direction board.Direction
		err       error
	}
	replies := make(chan reply, 1)
	go func() {
		d, err := b.ask(wire.ShowOf(p, rules.Goal))
		replies <- reply{d, err}
	}()
	patience := time.NewTimer(b.timeout)
	defer patience.Stop()
	var r reply
	select {
	case r = <-replies:
	case <-patience.C:
		r.err = errs.Errorf("the bot gave no answer in %v: does it flush its output?", b.timeout)
	case <-ctx.Done():
		r.err = ctx.Err()
	}
	if r.err == nil && !p.Board.CanSlide(r.direction) {
		r.err = errs.Errorf("the bot played %s, an illegal move on %s", r.direction, p.Board)
	}
	if r.err == nil {
		return r.direction, nil
	}
	b.Close()
	if errors.Is(r.err, io.EOF) {
		r.err = errs.Errorf("the bot ended without an answer (%s)%s", b.cmd.ProcessState, b.stderr.lastWords())
	}
	return 0, r.err
}

func (b *Bot) ask(position wire.Show) (board.Direction, error) {
	_ = json.NewEncoder(b.stdin).Encode(position) // a bot that has gone shows in the read
	line, err := b.answers.ReadSlice('\n')
	switch {
	case errors.Is(err, bufio.ErrBufferFull):
		return 0, errs.New("the bot floods its output: an answer is past the limit of 4 KiB")
	case err != nil && len(line) == 0:
		return 0, io.EOF
	case b.answers.Buffered() > 0:
		return 0, errs.New("the bot floods its output: it must write one line a turn, and anything else to standard error")
	}
	var wishes struct {
		Final bool `json:"show_final"`
	}
	if json.Unmarshal(line, &wishes) == nil && wishes.Final {
		b.wantsFinal.Store(true)
	}
	return directionIn(string(line))
}

// ShowFinal implements arena.Learner. The line that it sends takes no answer.
func (b *Bot) ShowFinal(position wire.Show) {
	if !b.wantsFinal.Load() {
		return
	}
	_ = json.NewEncoder(b.stdin).Encode(struct { // a bot that has gone shows in its next turn
		wire.Show
		Final bool `json:"final"`
	}{position, true})
}

// directionIn accepts a bare word, a JSON string or an object: any line that
// names one direction.
func directionIn(line string) (board.Direction, error) {
	var named []board.Direction
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if d, err := board.ParseDirection(word); err == nil {
			named = append(named, d)
		}
	}
	if len(named) != 1 {
		return 0, errs.Errorf("the bot answered %.60q, which is not one direction: use up, right, down or left", strings.TrimSpace(line))
	}
	return named[0], nil
}

// Close ends the bot's input, and soon after its process and any that it started.
func (b *Bot) Close() {
	b.stopOnce.Do(func() {
		_ = b.stdin.Close()
		select {
		case <-b.exited:
		case <-time.After(grace):
		}
		killTree(b.cmd.Process)
		<-b.exited
		_ = b.stdout.Close()
	})
}

// errorTail passes on a bot's standard error, and keeps the end of it. It may
// be read once the process has been waited for.
type errorTail struct {
	echo    io.Writer
	written int
	tail    []byte
}

func (t *errorTail) Write(p []byte) (int, error) {
	t.written += len(p)
	if t.written <= maxEcho {
		_, _ = t.echo.Write(p)
	}
	t.tail = append(t.tail, p...)
	t.tail = t.tail[max(0, len(t.tail)-300):]
	return len(p), nil
}

func (t *errorTail) lastWords() string {
	text := strings.TrimSpace(string(t.tail))
	if text == "" {
		return ""
	}
	return ": " + text[strings.LastIndexByte(text, '\n')+1:]
}
