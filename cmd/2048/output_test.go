//go:build unix

package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"syscall"
	"testing"

	kit "github.com/project/2048/internal/dev/testkit"
)

func (u *user) namedPipe() string {
	path := filepath.Join(u.home, "pipe")
	kit.Check(syscall.Mkfifo(path, 0o600))
	return path
}

func TestAReviewIsWrittenToANamedPipe(t *testing.T) {
	u := newUser(t)
	u.keep(kit.Played("2", 1, 5))
	pipe := u.namedPipe()
	cmd := u.command(program, "review", "--html", pipe)
	kit.Check(cmd.Start())
	page := kit.Must(os.ReadFile(pipe))
	if err := cmd.Wait(); err != nil || !bytes.HasSuffix(bytes.TrimSpace(page), []byte("</html>")) {
		t.Errorf("got %v and %d bytes", err, len(page))
	}
}

func TestASignalEndsTheWaitForAPipeThatIsNeverRead(t *testing.T) {
	u := newUser(t)
	u.keep(kit.Played("2", 1, 5))
	s := u.start(u.command(program, "review", "--html", u.namedPipe()))
	// The review is remembered just before the page is written.
	s.until(func() bool {
		_, err := os.Stat(filepath.Join(u.home, "data", "2048", "study.json"))
		return err == nil
	})
	kit.Check(s.Cmd.Process.Signal(syscall.SIGTERM))
	s.sees("interrupted").until(s.Exited)
}

func TestTrainingUnderALimitOnAddressSpaceRunsOrIsRefused(t *testing.T) {
	if kit.Racing() || runtime.GOOS != "linux" {
		t.Skip("the limit is for Linux, and the race detector needs terabytes of address space")
	}
	u := newUser(t)
	for limit, says := range map[string]string{"1700000": "too large for memory|Saved as", "8000000": "Saved as"} {
		said, _ := u.command("sh", "-c", "ulimit -v "+limit+"; exec 2048 train --games 20 --force -o my.net").CombinedOutput()
		if !regexp.MustCompile(says).Match(said) {
			t.Errorf("under %s it said %.200s", limit, said)
		}
	}
}
