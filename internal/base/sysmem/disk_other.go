//go:build !(linux || darwin || freebsd || windows)

package sysmem

func freeDisk(string) (int64, bool) { return 0, false }
