package sysmem

import (
	"math"
	"path/filepath"
	"runtime/debug"
	"testing"
	"testing/fstest"
)

func TestAContainersLimitIsFound(t *testing.T) {
	for _, c := range []struct {
		name  string
		files map[string]string
		want  int64
	}{
		{"no groups", nil, math.MaxInt64},
		{"no limit", map[string]string{"proc/self/cgroup": "0::/\n", "sys/fs/cgroup/memory.max": "max\n"}, math.MaxInt64},
		{"a parent's limit", map[string]string{
			"proc/self/cgroup":             "0::/a/b\n",
			"sys/fs/cgroup/a/memory.max":   "1000\n",
			"sys/fs/cgroup/a/b/memory.max": "2000\n",
		}, 1000},
		{"version 1, mounted at its own group", map[string]string{
			"proc/self/cgroup":                           "5:cpu:/docker/1\n4:memory:/docker/1\n",
			"sys/fs/cgroup/memory/memory.limit_in_bytes": "3000\n",
		}, 3000},
	} {
		root := fstest.MapFS{}
		for name, text := range c.files {
			root[name] = &fstest.MapFile{Data: []byte(text)}
		}
		if got := cgroupLimit(root); got != c.want {
			t.Errorf("%s: got %d, want %d", c.name, got, c.want)
		}
	}
}

func TestMemoryKeepsToTheRuntimesLimit(t *testing.T) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(50 << 20))
	if got := Memory(); got != 50<<20 {
		t.Errorf("got %d", got)
	}
}

func TestADirectoryThatIsNotThereYetHasItsParentsDisk(t *testing.T) {
	if free, ok := FreeDisk(filepath.Join(t.TempDir(), "not", "yet")); !ok || free <= 0 {
		t.Errorf("got %d, %v", free, ok)
	}
}
