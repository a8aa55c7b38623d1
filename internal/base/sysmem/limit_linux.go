package sysmem

import (
	"fmt"
	"io/fs"
	"math"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

func processLimit() int64 {
	return min(cgroupLimit(os.DirFS("/")), resourceLimit(unix.RLIMIT_DATA), max(1, resourceLimit(unix.RLIMIT_AS)-reservedSpace()))
}

func resourceLimit(resource int) int64 {
	var limit unix.Rlimit
	if unix.Getrlimit(resource, &limit) != nil {
		return math.MaxInt64
	}
	return int64(min(limit.Cur, math.MaxInt64))
}

// reservedSpace returns the address space that holds no memory. Go's runtime
// reserves about a gigabyte, and each thread yet to start may take some more.
func reservedSpace() int64 {
	const forThreads = 256 << 20
	var pages, resident int64
	sizes, _ := os.ReadFile("/proc/self/statm")
	_, _ = fmt.Sscan(string(sizes), &pages, &resident) // without them, only the threads count
	return (pages-resident)*int64(os.Getpagesize()) + forThreads
}

// cgroupLimit returns the limit on the process's control group, of either version.
func cgroupLimit(root fs.FS) int64 {
	least := int64(math.MaxInt64)
	groups, _ := fs.ReadFile(root, "proc/self/cgroup")
	for line := range strings.Lines(string(groups)) {
		fields := strings.SplitN(strings.TrimSpace(line), ":", 3)
		switch {
		case len(fields) < 3:
		case fields[1] == "":
			least = min(least, inheritedLimit(root, "sys/fs/cgroup", fields[2], "memory.max"))
		case slices.Contains(strings.Split(fields[1], ","), "memory"):
			least = min(least, inheritedLimit(root, "sys/fs/cgroup/memory", fields[2], "memory.limit_in_bytes"))
		}
	}
	return least
}

// inheritedLimit returns the least limit on a group and on those above it. A
// container may see its own group as the top one.
func inheritedLimit(root fs.FS, mount, group, file string) int64 {
	least := int64(math.MaxInt64)
	for group = path.Join("/", group); ; group = path.Dir(group) {
		text, _ := fs.ReadFile(root, path.Join(mount, group, file))
		if limit, err := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64); err == nil {
			least = min(least, limit)
		}
		if group == "/" {
			return least
		}
	}
}
