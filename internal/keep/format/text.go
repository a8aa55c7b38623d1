package format

import (
	"bytes"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// DecodeText returns a text file as UTF-8 with plain newlines, however an
// editor saved it: with a byte-order mark, as UTF-16 or Latin-1, with CR or CRLF.
func DecodeText(data []byte) string {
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
	case !utf8.Valid(data):
		return charmap.Windows1252
	}
	return nil
}

// withoutFence empties the two lines of a Markdown code fence round the whole text.
func withoutFence(text string) string {
	inside, opens := strings.CutPrefix(strings.TrimLeft(text, " \n"), "```")
	inside, closes := strings.CutSuffix(strings.TrimRight(inside, " \n"), "\n```")
	language, inside, _ := strings.Cut(inside, "\n")
	if !opens || !closes || hasDigit(language) {
		return text
	}
	return strings.Repeat("\n", lineAt(text, strings.Index(text, "```"))) + inside
}

// lineAt returns the number of the line that holds text[offset].
func lineAt(text string, offset int) int {
	return 1 + strings.Count(text[:min(offset, len(text))], "\n")
}

// lastLine returns the number of the last line that is not blank.
func lastLine(text string) int { return lineAt(text, len(strings.TrimRight(text, " \t\n"))) }

// pattern compiles on first use, to keep the work out of the program's start.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
