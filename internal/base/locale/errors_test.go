package locale

import (
	"errors"
	"io/fs"
	"syscall"
	"testing"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
)

func TestEachLayerOfAnErrorIsTranslated(t *testing.T) {
	missing := &fs.PathError{Op: "open", Path: "a/b", Err: syscall.ENOSPC}
	for want, err := range map[string]error{
		"无法打开 a/b：磁盘已满":           missing,
		"a.txt：第 3 行：这样滑动不会有任何变化": errs.Errorf("%s: %w", "a.txt", &game.LineError{Line: 3, Err: game.ErrBlocked}),
		"无法打开 a/b：磁盘已满\n100% new": errors.Join(missing, errors.New("100% new")),
		// A name that reads as a message is still a name.
		"line 3: permission denied：磁盘已满": errs.Errorf("%s: %w", "line 3: permission denied", syscall.ENOSPC),
	} {
		if got := Chinese.ErrorText(err); got != want || English.ErrorText(err) != err.Error() {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
