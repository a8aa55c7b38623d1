package format

import (
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/textfile"
)

// BackupName is the value of "format" in a backup.
const BackupName = "2048 backup"

var backupStart = textfile.Pattern(`(?s)^\s*\{.*?"format"\s*:\s*"` + BackupName + `"`)

// BackupError says that the input is all of a player's data, and not one game.
// It has the text, since an input such as a pipe cannot be read again.
type BackupError struct{ Text string }

func (e *BackupError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the message, for translation.
func (*BackupError) Unwrap() error {
	return errs.New("this is a backup of many games: add them with 2048 import")
}

// IsBackup reports whether a file with these first bytes is a backup.
func IsBackup(head []byte) bool { return isBackup(textfile.Decode(head)) }

func isBackup(text string) bool { return backupStart().MatchString(text[:min(len(text), headSize)]) }

func readBackup(in input) (Reading, error) { return Reading{}, &BackupError{in.text} }
