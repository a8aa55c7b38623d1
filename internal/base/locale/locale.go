// Package locale speaks English and Simplified Chinese.
//
// Text is written in English where it is used, and passes through T. A test
// checks that the Chinese table has every such text and no other.
package locale

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/clipperhouse/displaywidth"

	"github.com/project/2048/internal/base/errs"
)

// Lang is a language, by its code.
type Lang string

// The languages.
const (
	English Lang = "en"
	Chinese Lang = "zh"
)

// ParseLang reads a language's code, with or without a region.
func ParseLang(text string) (Lang, error) {
	code, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "-", "_"), "_")
	code, _, _ = strings.Cut(code, ".")
	if l := Lang(code); l == English || l == Chinese {
		return l, nil
	}
	return English, errs.Errorf("%q is not a language: use en or zh", text)
}

// T translates an English text, and fills it in as fmt.Sprintf does. An
// error among the arguments is translated too.
func (l Lang) T(english string, args ...any) string {
	text := english
	if l == Chinese {
		if translated, ok := chinese()[english]; ok {
			text = translated
		}
	}
	if len(args) == 0 {
		return text
	}
	args = slices.Clone(args)
	for i, arg := range args {
		if err, isError := arg.(error); isError {
			args[i] = l.ErrorText(err)
		}
	}
	return fmt.Sprintf(strings.ReplaceAll(text, "%w", "%v"), args...)
}

// Count writes n of something, by texts such as "%s move" and "%s moves".
// Chinese has no plural, so only the second is translated.
func (l Lang) Count(n int, one, many string) string {
	if n == 1 && l != Chinese {
		return fmt.Sprintf(one, "1")
	}
	return l.T(many, Number(n))
}

// Number groups digits by thousands, as both languages do.
func Number[N int | int64](n N) string {
	digits := strconv.FormatInt(int64(n), 10)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Clock writes a duration as m:ss, or h:mm:ss.
func Clock(d time.Duration) string {
	s := int64(d / time.Second)
	if s >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}

// Printable spells out the characters that a terminal would obey rather than
// show, so that a name or a file's contents stay text.
func Printable(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// Widths returns the rules for the widths of characters, which must be tcell's too.
func Widths() displaywidth.Options { return displaywidth.Options{EastAsianWidth: AmbiguousIsWide()} }

// Width returns the number of terminal columns that text takes.
func Width(text string) int { return Widths().String(text) }

// Wrap breaks text into lines of at most width columns, at spaces or between
// Chinese characters, and within a word only if it is too long for a line.
func Wrap(text string, width int) []string {
	var lines []string
	for {
		end, lastBreak, used, afterWide := len(text), 0, 0, false
		for i, r := range text {
			w := Widths().Rune(r)
			if r == ' ' || (w == 2 || afterWide) && !unicode.IsPunct(r) {
				lastBreak = i
			}
			used += w
			if used > width && i > 0 {
				end = cmp.Or(lastBreak, i)
				break
			}
			afterWide = w == 2
		}
		lines = append(lines, strings.TrimRight(text[:end], " "))
		text = strings.TrimLeft(text[end:], " ")
		if text == "" {
			return lines
		}
	}
}
