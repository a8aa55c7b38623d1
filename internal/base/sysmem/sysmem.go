// Package sysmem says how much memory and disk the program may use, so that
// large work can be refused before it starts.
package sysmem

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/pbnjay/memory"
)

// Memory returns the most bytes that this process may hold: the least of the
// machine's memory, its container's limit, its own resource limits and GOMEMLIMIT.
func Memory() int64 {
	least := min(debug.SetMemoryLimit(-1), processLimit())
	if total := int64(memory.TotalMemory()); total > 0 {
		least = min(least, total)
	}
	return least
}

// FreeDisk returns the bytes that can still be written in a directory, which
// need not exist yet. It reports false if the system does not say.
func FreeDisk(dir string) (int64, bool) {
	for {
		_, err := os.Stat(dir)
		if err == nil || dir == filepath.Dir(dir) {
			return freeDisk(dir)
		}
		dir = filepath.Dir(dir)
	}
}

// Format writes a number of bytes for people, such as "856 MiB".
func Format(bytes int64) string {
	amount := float64(bytes)
	for _, unit := range []string{"B", "KiB", "MiB", "GiB"} {
		switch {
		case amount < 9.95 && amount != math.Trunc(amount):
			return fmt.Sprintf("%.1f %s", amount, unit)
		case amount < 999.5:
			return fmt.Sprintf("%.0f %s", amount, unit)
		}
		amount /= 1024
	}
	return fmt.Sprintf("%.1f TiB", amount)
}
