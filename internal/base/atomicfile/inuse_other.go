//go:build !unix || aix || solaris

package atomicfile

import (
	"errors"
	"io/fs"
	"os"
)

func markInUse(*os.File) {}

// InUse reports whether a living program is writing a temporary file. Windows cannot rename one that is open.
func InUse(path string) bool {
	err := os.Rename(path, path)
	return err != nil && !errors.Is(err, fs.ErrNotExist)
}
