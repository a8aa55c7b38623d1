package atomicfile

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	kit "github.com/project/2048/internal/dev/testkit"
)

func contents(path string) string { return string(kit.Must(os.ReadFile(path))) }

func names(dir string) (all []string) {
	for _, entry := range kit.Must(os.ReadDir(dir)) {
		all = append(all, entry.Name())
	}
	return all
}

// heldFor returns a rename that fails so many times, as it does while another program holds a file.
func heldFor(times int) func(from, to string) error {
	return func(from, to string) error {
		times--
		if times >= 0 {
			return &os.LinkError{Op: "rename", Old: from, New: to, Err: fs.ErrPermission}
		}
		return os.Rename(from, to)
	}
}

func TestARenameIsTriedAgain(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "my.net")
	kit.Check(writer{rename: heldFor(3), patience: time.Minute}.write(path, join([]byte("new"))))
	if contents(path) != "new" || len(names(dir)) != 1 {
		t.Errorf("got %q among %v", contents(path), names(dir))
	}
}

func TestFinishedWorkIsKeptAndNamed(t *testing.T) {
	for held, failures := range map[string]int{"the old file": 1, "the new file": 2} {
		dir := t.TempDir()
		path := filepath.Join(dir, "my.net")
		kit.Check(Write(path, []byte("old")))
		err := writer{rename: heldFor(failures), durable: true}.write(path, join([]byte("hours "), []byte("of work")))
		kit.WantError(t, err, path, "permission denied")
		_, kept, _ := strings.Cut(err.Error(), "kept as ")
		RemoveStale(path, -time.Hour)
		if contents(kept) != "hours of work" || contents(path) != "old" || len(names(dir)) != 2 {
			t.Errorf("%s is held: got %v", held, names(dir))
		}
	}
}

func TestALaterWriteClearsWhatKilledWritersLeft(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "[1].net")
	others := []string{".[1].net.tmp", ".other.net.1x2y.tmp", "[1].net.1x2y.tmp"}
	longAgo := time.Now().Add(-2 * time.Hour)
	for _, name := range append(others, ".[1].net.1x2y.tmp") {
		kit.Check(os.WriteFile(filepath.Join(dir, name), nil, 0o600))
		kit.Check(os.Chtimes(filepath.Join(dir, name), longAgo, longAgo))
	}
	living := kit.Must(createBeside(path))
	kit.Check(living.Close())
	kit.Check(Write(path, nil))
	want := slices.Concat(others, []string{"[1].net", filepath.Base(living.Name())})
	slices.Sort(want)
	if !slices.Equal(names(dir), want) {
		t.Errorf("got %v, want %v", names(dir), want)
	}
}

func TestTheLongestNameCanBeWritten(t *testing.T) {
	path := filepath.Join(t.TempDir(), strings.Repeat("名", 85))
	kit.Check(Write(path, []byte("new")))
	if contents(path) != "new" {
		t.Errorf("got %q", contents(path))
	}
}
