// Package errs makes errors that keep their format and arguments, so that
// package locale can show them in another language.
package errs

import (
	"errors"
	"fmt"
)

// Translatable is an error whose message is an English format, filled in as fmt.Errorf does.
type Translatable interface {
	error
	Phrase() (format string, args []any)
}

type formatted struct {
	english error
	format  string
	args    []any
}

func (e *formatted) Error() string           { return e.english.Error() }
func (e *formatted) Unwrap() error           { return e.english }
func (e *formatted) Phrase() (string, []any) { return e.format, e.args }

// New is errors.New for a Translatable error.
func New(text string) error { return &formatted{english: errors.New(text), format: text} }

// Errorf is fmt.Errorf for a Translatable error.
func Errorf(format string, args ...any) error {
	return &formatted{english: fmt.Errorf(format, args...), format: format, args: args}
}
