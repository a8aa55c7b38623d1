package locale

import (
	"errors"
	"io/fs"
	"strings"

	"github.com/project/2048/internal/base/errs"
)

// ErrorText returns an error's message in the language. Only formats are
// translated, so a file's name or a quoted line stays as the user wrote it.
func (l Lang) ErrorText(err error) string {
	if l == English {
		return err.Error()
	}
	switch e := err.(type) { //nolint:errorlint // each layer of the error has its own words
	case errs.Translatable:
		format, args := e.Phrase()
		return l.T(format, args...)
	case *fs.PathError:
		return l.T(e.Op+" %s: %w", e.Path, e.Err)
	case interface{ Unwrap() []error }:
		var lines []string
		for _, joined := range e.Unwrap() {
			lines = append(lines, l.ErrorText(joined))
		}
		return strings.Join(lines, "\n")
	}
	if inner := errors.Unwrap(err); inner != nil && inner.Error() == err.Error() {
		return l.ErrorText(inner)
	}
	return l.T(err.Error())
}
