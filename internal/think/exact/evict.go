package exact

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A table that nobody asked for, but that built itself for a hint, has an empty
// file beside it as a mark. The mark's time is the table's last use. Marks only
// save disk, so no failure with them is reported.
const (
	markExt = ".auto"
	// mostUnpinned is the bytes that marked tables may take together: two of 3×3.
	mostUnpinned = 512 << 20
)

// Pin keeps the table at a path from being dropped to make room.
func Pin(path string) { _ = os.Remove(path + markExt) }

func unpin(path string) { _ = os.WriteFile(path+markExt, nil, 0o600) }

func touch(path string) { _ = os.Chtimes(path+markExt, time.Now(), time.Now()) }

// evict drops the marked tables that were used longest ago, until the rest fit in so many bytes.
func evict(dir string, most int64) {
	entries, _ := os.ReadDir(dir)
	var marks []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasSuffix(entry.Name(), ".table"+markExt) {
			marks = append(marks, info)
		}
	}
	slices.SortFunc(marks, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var total int64
	for _, mark := range marks {
		path := filepath.Join(dir, strings.TrimSuffix(mark.Name(), markExt))
		table, err := os.Stat(path)
		if err == nil {
			total += table.Size()
		}
		if err != nil || total > most && os.Remove(path) == nil {
			_ = os.Remove(path + markExt)
		}
	}
}
