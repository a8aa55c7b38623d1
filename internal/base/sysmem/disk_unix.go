//go:build linux || darwin || freebsd

package sysmem

import "golang.org/x/sys/unix"

func freeDisk(dir string) (int64, bool) {
	var stat unix.Statfs_t
	if unix.Statfs(dir, &stat) != nil || stat.Blocks == 0 {
		return 0, false
	}
	return int64(stat.Bavail) * int64(stat.Bsize), true //nolint:unconvert // the fields' types differ by system
}
