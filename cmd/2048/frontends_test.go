//go:build unix

package main

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/disk"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/solver"
)

// spelling is one action, as each front end is given it.
type spelling struct {
	key, line string
	action    view.Action
}

var spellings = []spelling{
	{"w", "up", view.Action{Name: view.Move, Direction: board.Up}},
	{"a", "left", view.Action{Name: view.Move, Direction: board.Left}},
	{"s", "down", view.Action{Name: view.Move, Direction: board.Down}},
	{"d", "right", view.Action{Name: view.Move, Direction: board.Right}},
	{"u", "undo", view.Action{Name: view.Undo}},
	{"y", "redo", view.Action{Name: view.Redo}},
	{"i", "hint", view.Action{Name: view.Hint}},
}

// sendToCore plays a script with no terminal, on a user's data.
func (u *user) sendToCore(flag string, script []spelling) {
	var work core.Queue
	app := core.New(core.Config{
		Store: store.New(disk.At(filepath.Join(u.home, "data", "2048"))), Scheduler: &work, Now: time.Now,
		Solver: kit.Must(solver.New(solver.Options{})), Limits: solver.Limits{Depth: 1},
		Coach: flag == "--coach", Strict: flag == "--strict",
	})
	kit.Check(app.Play(core.Start{}))
	for _, s := range script {
		app.Do(s.action)
		kit.Check(work.Drain(u.Context(), func() {}))
	}
	kit.Check(app.Close())
}

func TestTheCoreAndBothFrontEndsKeepTheSameRecordAndScores(t *testing.T) {
	times := regexp.MustCompile(`\d+ms`)
	for seed, flag := range []string{"--coach=false", "--coach=false", "--coach=false", "--coach", "--strict"} {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(uint64(seed), 1))
			var script []spelling
			var keys, lines string
			for i := range 60 {
				choices := spellings
				if i < 20 {
					choices = spellings[:4] // so that there is an unaided score
				}
				s := choices[random.IntN(len(choices))]
				script = append(script, s)
				keys += s.key
				lines += s.line + "\n"
			}
			outcome := func(play func(*user)) string {
				player := &user{TB: t, home: t.TempDir()}
				player.env = environment(player.home)
				player.keep(kit.Played("3x4", uint64(seed), 0))
				play(player)
				return fmt.Sprint(times.ReplaceAllString(player.run("convert", "--to", "record"), ""), player.scores())
			}
			inCore := outcome(func(p *user) { p.sendToCore(flag, script) })
			onScreen := outcome(func(p *user) { p.open(flag).ends(keys + "q") })
			inLines := outcome(func(p *user) { p.pipe(lines, flag) })
			if onScreen != inCore || inLines != inCore || !strings.Contains(inCore, "testgame tester") {
				t.Errorf("the core kept\n%s\nthe full screen\n%s\nand plain mode\n%s", inCore, onScreen, inLines)
			}
		})
	}
}

func TestMovesPipedIntoASpeedrunSetNoBestTime(t *testing.T) {
	u := newUser(t)
	said := u.pipe(strings.Repeat("a\ns\nd\nw\n", 20), "--speedrun", "16")
	if !strings.Contains(said, "You made 16 in") || strings.Contains(said, "best time") || len(result[[]any](u, "scores", "--speedruns")) != 0 {
		t.Errorf("it said\n%s", said)
	}
}

func TestCommandsGiveNoFreeHelpWithAGameThatIsOpenElsewhere(t *testing.T) {
	u := newUser(t)
	s := u.open().press("wasd", "unaided", `Moves +[234]`)
	for _, command := range []string{"hint", "review", "analyze"} {
		if said, err := u.command(program, command, "--strict").CombinedOutput(); err == nil || !strings.Contains(string(said), "strict play allows no") {
			t.Errorf("%s said %s", command, said)
		}
	}
	u.run("hint", "--depth", "1")
	s.press("wasd", "· assisted")
}
