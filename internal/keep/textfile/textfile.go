// Package textfile decodes text files, and places faults in them.
package textfile

import (
	"bytes"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
)

// ErrNotUTF8 is the note on a text that Decode could not read whole.
var ErrNotUTF8 = errs.New("some of the text is not UTF-8, and was not read: save the file as UTF-8")

// Decode returns a text file with plain newlines, whether an editor saved it as
// UTF-8 or UTF-16, with a byte-order mark, or with CR or CRLF. Bytes of any other
// encoding are left as they are, since a guess at it would misread them in silence.
func Decode(data []byte) string {
	if from := detectEncoding(data); from != nil {
		data, _ = from.NewDecoder().Bytes(data) // these decoders replace what they cannot read
	}
	text := strings.TrimLeft(string(data), "\ufeff")
	text = strings.TrimRight(text, "\x1a") // the end-of-file mark of DOS
	return strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(text, "\r\r\n", "\n"), "\r\n", "\n"), "\r", "\n")
}

func detectEncoding(data []byte) encoding.Encoding {
	switch wide := len(data) >= 4; {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), wide && data[0] != 0 && data[1] == 0 && data[3] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), wide && data[1] != 0 && data[0] == 0 && data[2] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// LineAt returns the number of the line that holds text[offset].
func LineAt(text string, offset int) int {
	return 1 + strings.Count(text[:min(offset, len(text))], "\n")
}

// LastLine returns the number of the last line that is not blank.
func LastLine(text string) int { return LineAt(text, len(strings.TrimRight(text, " \t\n"))) }

// Pattern compiles on first use, to keep the work out of the program's start.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// AtLine places an error, if there is one.
func AtLine(line int, err error) error {
	if err == nil {
		return nil
	}
	return &game.LineError{Line: line, Err: err}
}
