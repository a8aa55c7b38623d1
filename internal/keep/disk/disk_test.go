package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"

	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/files"
	"github.com/project/2048/internal/keep/store"
)

// noLock is a lock on a file system that has none.
type noLock struct{ fileLock }

func (noLock) TryLock() (bool, error) { return false, &fs.PathError{Op: "flock", Err: syscall.ENOLCK} }

func TestAFileSystemWithoutLocksStoresEverything(t *testing.T) {
	dir := &Dir{t.TempDir(), func(string) fileLock { return noLock{} }}
	s := store.New(dir)
	always := func(*game.Game) bool { return true }
	g := kit.Played("4", 1, 20)
	g.Info.ID = store.NewID()
	open := kit.Must(s.Create(g))
	kit.Must(s.Summaries())
	if _, err := s.Resume(g.Info.ID, always); !errors.Is(err, store.ErrBusy) {
		t.Errorf("a second copy got %v", err)
	}
	kit.Check(open.Close(g))
	kit.Check(s.Remember("theme", "dark"))

	// A copy that was killed leaves the id of a process that is not there.
	killed := fmt.Appendf(nil, signatureFormat, 1<<30, kit.Must(os.Hostname()))
	kit.Check(dir.Write("open/"+g.Info.ID, killed, files.Options{}))
	resumed := kit.Must(s.Resume(g.Info.ID, always))
	kit.Check(resumed.Autosave.Close(resumed.Game))
	if resumed.Game.Len() != 20 || kit.Must(s.Summaries())[0].Results[0].Moves != 20 {
		t.Errorf("got %v", resumed.Game.Position())
	}
}

func TestAnInvalidFunctionMeansNoLocksOnlyOnWindows(t *testing.T) {
	err := &fs.PathError{Op: "LockFileEx", Err: syscall.Errno(1)}
	if !lacksLocks(err, "windows") || runtime.GOOS != "windows" && lacksLocks(err, runtime.GOOS) {
		t.Error("the error is misread")
	}
}

func TestANewDirectoryIsPrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes")
	}
	dir := At(filepath.Join(t.TempDir(), "new"))
	kit.Check(dir.Write("games/x", nil, files.Options{}))
	if mode := kit.Must(os.Stat(dir.Path("."))).Mode().Perm(); mode != 0o700 {
		t.Errorf("the mode is %o", mode)
	}
}
