//go:build unix

package bot_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/play/arena"
	"github.com/project/2048/internal/play/bot"
)

func runBot(t *testing.T, command string, timeout time.Duration) error {
	t.Helper()
	_, err := bench("4", 1).Run(t.Context(), func() (arena.Player, error) { return bot.Start(command, timeout, io.Discard) })
	return err
}

func TestAFaultyBotIsReportedByGameAndMove(t *testing.T) {
	for command, fault := range map[string]string{
		"read x; echo broke >&2; exit 3":         "move 1: the bot ended without an answer (exit status 3): broke",
		"no-such-program":                        "not found",
		"read x; echo sideways":                  `move 1: the bot answered "sideways"`,
		"while read x; do echo left; done":       "the bot played left, an illegal move on",
		"yes left":                               "floods",
		"while :; do printf xxxxxxxxxxxxx; done": "past the limit of 4 KiB",
	} {
		kit.WantError(t, runBot(t, command, time.Minute), "game 1 (seed 1), move ", fault)
	}
}

func TestABotThatHangsIsEndedWithItsChildren(t *testing.T) {
	// The bot's child holds a pipe open for as long as it lives.
	pipe := filepath.Join(t.TempDir(), "pipe")
	kit.Check(syscall.Mkfifo(pipe, 0o600))
	closed := make(chan []byte)
	go func() { closed <- kit.Must(os.ReadFile(pipe)) }()
	kit.WantError(t, runBot(t, "exec 3>"+pipe+"; trap '' TERM HUP; sleep 1000 & wait", time.Second), "move 1", "no answer in 1s")
	<-closed
}

func TestABotSeesThePositionAndNoSeed(t *testing.T) {
	seen := filepath.Join(t.TempDir(), "seen")
	kit.WantError(t, runBot(t, "head -n 1 >"+seen, time.Minute), "ended")
	if line := string(kit.Must(os.ReadFile(seen))); !strings.Contains(line, `"slides":{"`) || strings.Contains(line, "seed") {
		t.Errorf("it saw %s", line)
	}
}

func TestOnlyABotThatAsksSeesTheFinalPositions(t *testing.T) {
	// It plays the last legal move that it is shown.
	const script = `while read -r line; do
		case $line in *'"final":true'*) echo "$line" >>%s; continue;; esac
		for d in up right down left; do case $line in *\"$d\"*) move=$d;; esac; done
		echo '{"dir":"'$move'"%s}'
	done`
	for wish, finals := range map[string]int{`,"show_final":true`: 2, `,"note":"show_final"`: 0} {
		seen := filepath.Join(t.TempDir(), "seen")
		b := bench("2", 2)
		b.Threads = 1
		kit.Must(b.Run(t.Context(), func() (arena.Player, error) {
			return bot.Start(fmt.Sprintf(script, seen, wish), time.Minute, io.Discard)
		}))
		text, _ := os.ReadFile(seen)
		if strings.Count(string(text), `"over":true`) != finals {
			t.Errorf("%s: it saw %s", wish, text)
		}
	}
}

func bench(size string, games int) arena.Bench {
	return arena.Bench{Rules: kit.Rules(size), Seed: 1, Games: games, Threads: 2, Progress: func(int) {}}
}
