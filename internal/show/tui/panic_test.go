//go:build unix

package tui_test

import (
	"context"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/dev/termtest"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/disk"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/arena"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/show/tui"
)

type brokenPlayer struct{ arena.Solver }

func (brokenPlayer) Choose(context.Context, game.Position, game.Rules) (board.Direction, error) {
	panic("a fault in the background")
}

func TestAPanicRestoresTheTerminal(t *testing.T) {
	if dir := os.Getenv("PANIC_IN"); dir != "" { // this is the child process
		work := core.NewBackground(t.Context())
		app := core.New(core.Config{Store: store.New(disk.At(dir)), Scheduler: work, Now: time.Now, Player: brokenPlayer{}})
		kit.Check(app.Watch(core.Start{Rules: kit.Rules("4")}))
		kit.Check(tui.Run(t.Context(), tui.Config{Core: app, Work: work}))
		return
	}
	cmd := exec.Command(os.Args[0], "-test.run", t.Name())
	cmd.Env = append(os.Environ(), "PANIC_IN="+t.TempDir(), "TERM=xterm")
	terminal := kit.Must(termtest.Start(cmd, 120, 200))
	defer terminal.Close()
	kit.Check(terminal.Until(func() bool {
		return terminal.Exited() && terminal.Restored() && strings.Contains(terminal.Text(), "a fault in the background")
	}))
	if terminal.Frames() == 0 {
		t.Error("the game never took the terminal")
	}
}
