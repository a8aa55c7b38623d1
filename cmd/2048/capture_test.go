//go:build unix

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/format"
)

func TestACaptureOfTheScreenIsReadAtEverySize(t *testing.T) {
	const position = "1024,128,16,2/4,64,0,0/512,8,0,0/0,256,32,4"
	reads := func(s *screen, score int64) func() bool {
		return func() bool {
			reading, err := format.Parse(s.Text(), format.Options{})
			return err == nil && reading.Game.Board().String() == position && reading.Game.Position().Score == score
		}
	}
	for _, flag := range []string{"--lang=en", "--lang=zh", "--ascii"} {
		for _, size := range [][2]int{{30, 8}, {44, 14}, {80, 24}, {100, 32}, {150, 56}} {
			t.Run(fmt.Sprint(flag, size), func(t *testing.T) {
				u := newUser(t)
				start := u.write("start.txt", "SCORE 12345\n"+position)
				s := u.startSized(u.command(program, "--load", start, "--depth", "1", flag), size[0], size[1])
				s.until(reads(s, 12345))
				if size[0] >= 80 {
					s.press("i", "%") // the hint's arrow hides a wall
					s.until(reads(s, 12345))
				}
			})
		}
	}
	t.Run("analysis", func(t *testing.T) {
		s := newUser(t).open("analyze", position, "--depth", "1").sees("%")
		s.until(reads(s, 0))
	})
}

// The pipes here are never finished with, so only a signal can end the program.
func TestASignalEndsAReadOrAConversion(t *testing.T) {
	u := newUser(t)
	pipe := filepath.Join(u.home, "pipe")
	kit.Check(syscall.Mkfifo(pipe, 0o600))
	output := filepath.Join(u.home, "out.2048")
	long := u.write("long.2048", kit.Record(kit.Played("10", 1, 20_000)))
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		interrupt := func(mode int, args ...string) {
			var complaints strings.Builder
			cmd := u.command(program, args...)
			cmd.Stderr = &complaints
			kit.Check(cmd.Start())
			otherEnd := kit.Must(os.OpenFile(pipe, mode, 0)) // returns once the program has opened it
			defer func() { kit.Check(otherEnd.Close()) }()
			kit.Check(cmd.Process.Signal(signal))
			if exit, ok := errors.AsType[*exec.ExitError](cmd.Wait()); !ok || exit.ExitCode() != 1 || complaints.String() != "2048: interrupted\n" {
				t.Errorf("%v on %v: got %v, %q", args, signal, exit, &complaints)
			}
		}
		interrupt(os.O_WRONLY, "convert", pipe, "--to", "record", "-o", output)
		if _, err := os.Stat(output); err == nil {
			t.Error("an interrupted conversion wrote its file")
		}
		interrupt(os.O_RDONLY, "convert", long, "--to", "record", "-o", pipe)
	}
}
