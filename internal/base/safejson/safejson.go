// Package safejson writes JSON that a terminal only shows. encoding/json leaves
// raw the C1 controls, such as U+009B, and the marks that reorder text, such as U+202E.
package safejson

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode"
	"unicode/utf8"
)

// NewEncoder returns an encoder that escapes those characters, and leaves <, > and & alone.
func NewEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(escaper{w})
	encoder.SetEscapeHTML(false)
	return encoder
}

// escaper relies on an encoder's writing each value whole. Outside its strings, JSON is ASCII.
type escaper struct{ w io.Writer }

func (e escaper) Write(text []byte) (int, error) {
	var escaped []byte
	rest := text
	for {
		i := bytes.IndexFunc(rest, isUnsafe)
		if i < 0 {
			break
		}
		r, size := utf8.DecodeRune(rest[i:])
		escaped = fmt.Appendf(escaped, `%s\u%04x`, rest[:i], r)
		rest = rest[i+size:]
	}
	if escaped != nil {
		rest = append(escaped, rest...)
	}
	if _, err := e.w.Write(rest); err != nil {
		return 0, err
	}
	return len(text), nil
}

func isUnsafe(r rune) bool { return r > '~' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) }
