//go:build linux

package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/store"
)

// These time the real binary through a pseudo-terminal at 80×24.

func (s *screen) awaitFrame(after int) { s.until(func() bool { return s.Frames() > after }) }

// status sums a field over the matching files under the program's /proc directory.
func (s *screen) status(pattern, field string) (sum float64) {
	for _, path := range kit.Must(filepath.Glob(fmt.Sprintf("/proc/%d/%s", s.Cmd.Process.Pid, pattern))) {
		for _, match := range regexp.MustCompile(field+`:\s+(\d+)`).FindAllSubmatch(kit.Must(os.ReadFile(path)), -1) {
			sum += kit.Must(strconv.ParseFloat(string(match[1]), 64))
		}
	}
	return sum
}

func (s *screen) peakMiB() float64 { return s.status("status", "VmHWM") / 1024 }

func timeFirstFrame(b *testing.B, u *user, args ...string) {
	b.Helper()
	var peak float64
	for b.Loop() {
		s := u.start(u.command(program, args...))
		s.until(func() bool { return bytes.Contains(s.Output(), []byte("quit")) })
		b.StopTimer()
		peak = s.peakMiB()
		s.ends("q")
		b.StartTimer()
	}
	b.ReportMetric(peak, "MiB")
}

func BenchmarkFirstFrame(b *testing.B) { timeFirstFrame(b, newUser(b)) }

func BenchmarkResume(b *testing.B) {
	for _, moves := range []int{100_000, 1_000_000} {
		u := newUser(b)
		u.keep(kit.Played("10", 1, moves))
		b.Run(strconv.Itoa(moves), func(b *testing.B) { timeFirstFrame(b, u) })
	}
}

func BenchmarkTenThousandGames(b *testing.B) {
	u := newUser(b)
	for seed := range uint64(10_000) {
		g := kit.Played("4", seed, game.MaxMoves)
		g.Info.ID = store.NewID()
		u.write("data/2048/games/"+g.Info.ID+".2048", kit.Record(g))
	}
	u.open().ends("q")
	b.Run("first frame", func(b *testing.B) { timeFirstFrame(b, u) })
	u.run("stats") // the first surveys the latest games, once
	b.Run("stats", func(b *testing.B) {
		for b.Loop() {
			u.run("stats")
		}
	})
	b.Run("list", func(b *testing.B) {
		s := u.open()
		for b.Loop() {
			s.press(ctrlL, "Your games")
			b.StopTimer()
			s.press(esc, "Moves")
			b.StartTimer()
		}
	})
}

func BenchmarkKeyToFrame(b *testing.B) {
	u := newUser(b)
	var s *screen
	var g *game.Game
	written, peak := 0, 0.0
	for i := 0; b.Loop(); i++ {
		if g == nil || g.Over() {
			b.StopTimer()
			if s != nil {
				peak = max(peak, s.peakMiB())
				s.ends("q")
			}
			s, g = u.open("--no-animation", "--seed", strconv.Itoa(i)), kit.Played("4", uint64(i), 0)
			b.StartTimer()
		}
		// A twin of the game says which keys will move.
		for turn := i; ; turn++ {
			if _, err := g.Move(board.Direction(turn%4), 0); err == nil {
				frames, before := s.Frames(), len(s.Output())
				s.Type("wdsa"[turn%4:][:1])
				s.awaitFrame(frames)
				written += len(s.Output()) - before
				break
			}
		}
	}
	b.ReportMetric(float64(written)/float64(b.N), "bytes/move")
	b.ReportMetric(peak, "MiB")
}

func BenchmarkThousandKeys(b *testing.B) {
	u := newUser(b)
	for b.Loop() {
		b.StopTimer()
		s := u.open("--size", "8", "--seed", "5", "--goal", "65536")
		b.StartTimer()
		s.press(strings.Repeat("wdsa", 250), "Moves +1,000")
		b.StopTimer()
		s.ends("q")
		b.StartTimer()
	}
}

func BenchmarkIdle(b *testing.B) {
	s := newUser(b).openRoomy().press("a", moves(1))
	wakeups := func() float64 { return s.status("task/*/status", "ctxt_switches") }
	time.Sleep(time.Second) // the animation ends, and the runtime settles
	woken, written := wakeups(), len(s.Output())
	for b.Loop() {
		time.Sleep(5 * time.Second)
	}
	b.ReportMetric(wakeups()-woken, "wake-ups")
	b.ReportMetric(float64(len(s.Output())-written), "bytes")
}

func BenchmarkHintInPlay(b *testing.B) {
	for name, earlier := range map[string]string{"first": "", "later": "i"} {
		b.Run(name, func(b *testing.B) {
			u, peak := newUser(b), 0.0
			u.keep(kit.Played("4", 1, 80))
			for b.Loop() {
				b.StopTimer()
				s := u.open("--no-animation")
				keys := "i\t" // the details show when the hint has come
				if earlier != "" {
					keys = "i"
					s.press(earlier+"\t", "chance of").press("u", moves(79)).press("y", moves(80))
				}
				b.StartTimer()
				s.press(keys, "chance of")
				b.StopTimer()
				peak = max(peak, s.peakMiB())
				s.ends("q")
				b.StartTimer()
			}
			b.ReportMetric(peak, "MiB")
		})
	}
}

// BenchmarkReviewOnScreen reviews a game that goes through every goal up to 4096.
func BenchmarkReviewOnScreen(b *testing.B) {
	u, peak := newUser(b), 0.0
	u.run("auto", "--plain", "--seed", "1", "--player", "human-model", "--goal", "4096", "--stop-at", "2048")
	u.run("convert", "--to", "record", "-o", "made.2048")
	u.run("auto", "--plain", "--load", "made.2048", "--player", "corner")
	for b.Loop() {
		s := u.open("review", "--goal", "512").sees("Rating")
		peak = max(peak, s.peakMiB())
		s.ends("q")
	}
	b.ReportMetric(peak, "MiB")
}

func BenchmarkAnalysisEdit(b *testing.B) {
	s := newUser(b).open("analyze", kit.Played("4", 1, 80).Board().String()).sees("Hint").press("e", "Type each")
	for i := 0; b.Loop(); i++ {
		// One frame shows the edit, and the next its values.
		frames := s.Frames()
		s.Type("+-"[i%2:][:1])
		s.until(func() bool { return s.Frames() > frames+1 && strings.Contains(s.Text(), "Hint") })
	}
}

func BenchmarkSolve3x3(b *testing.B) {
	u := newUser(b)
	b.Run("solve", func(b *testing.B) {
		for b.Loop() {
			kit.Check(os.RemoveAll(cacheHome))
			cmd := u.command(program, "solve", "--size", "3")
			kit.Check(cmd.Run())
			b.ReportMetric(float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024, "MiB")
		}
	})
	b.Run("hint", func(b *testing.B) {
		for b.Loop() {
			u.run("hint", "2,4,8/0,16,0/2,0,0")
		}
	})
}

func BenchmarkEngine(b *testing.B) {
	const count = 100_000
	var requests strings.Builder
	for seed, sent := uint64(0), 0; sent < count; seed++ {
		fmt.Fprintf(&requests, "{\"op\":\"new\",\"seed\":\"%d\"}\n", seed)
		for m := range kit.Played("4", seed, count-sent).History() {
			fmt.Fprintf(&requests, "{\"op\":\"move\",\"dir\":%q}\n", m.Direction)
			sent++
		}
	}
	u := newUser(b)
	for b.Loop() {
		u.pipe(requests.String(), "engine")
	}
	b.ReportMetric(count*float64(b.N)/b.Elapsed().Seconds(), "moves/s")
}
