package locale

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Errors are made in English, by public packages and libraries that know of no
// language. So an error is translated when it is shown, by finding the format
// that its message was made from.

// ErrorText returns an error's message in the language.
func (l Lang) ErrorText(err error) string {
	if l != Chinese {
		return err.Error()
	}
	lines := strings.Split(err.Error(), "\n")
	for i, line := range lines {
		lines[i] = translateMessage(line)
	}
	return strings.Join(lines, "\n")
}

func translateMessage(message string) string {
	for _, format := range errorFormats() {
		if translated, ok := format.translate(message); ok {
			return translated
		}
	}
	// What stands before a cause, such as a file's name, needs no translation.
	if place, cause, found := strings.Cut(message, ": "); found {
		return translateMessage(place) + "：" + translateMessage(cause)
	}
	return message
}

// errorFormat is an English format, as a pattern with a group for each argument.
type errorFormat struct {
	pattern *regexp.Regexp
	// verbs has each argument's letter.
	verbs []byte
	words string
	// weight says how sure a match is.
	weight  int
	chinese string
}

// errorFormats runs from the surest match.
var errorFormats = sync.OnceValue(func() []errorFormat {
	table := chineseErrors()
	maps.Copy(table, chineseErrorParts())
	var formats []errorFormat
	for english, chinese := range table {
		formats = append(formats, compileFormat(english, chinese))
	}
	slices.SortFunc(formats, func(a, b errorFormat) int {
		return cmp.Or(cmp.Compare(b.weight, a.weight), cmp.Compare(a.words, b.words))
	})
	return formats
})

var verbPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`%[-+#.0-9]*[a-z%]`) })

func compileFormat(english, chinese string) errorFormat {
	f := errorFormat{words: verbPattern().ReplaceAllString(english, ""), chinese: chinese}
	f.weight = len(f.words)
	if strings.HasPrefix(english, "%w") {
		f.weight += 1000 // its words must come off the end before its cause is matched
	}
	literals := verbPattern().Split(english, -1)
	var pattern strings.Builder
	pattern.WriteString("^" + regexp.QuoteMeta(literals[0]))
	for i, verb := range verbPattern().FindAllString(english, -1) {
		letter := verb[len(verb)-1]
		if letter != '%' {
			f.verbs = append(f.verbs, letter)
		}
		pattern.WriteString(argumentPattern(letter, i == 0 && literals[0] == "") + regexp.QuoteMeta(literals[i+1]))
	}
	f.pattern = regexp.MustCompile(pattern.String() + "$")
	return f
}

func argumentPattern(verb byte, startsMessage bool) string {
	switch {
	case verb == '%':
		return "%"
	case verb == 'd':
		return `(-?\d+)`
	case verb == 'q':
		return `(".*"|'.*')`
	case verb == 'w':
		return `(.*)`
	case startsMessage:
		return `((?:[^:]|:[^ ])*?)` // it must not swallow the places before it
	}
	return `(.*?)`
}

func (f errorFormat) translate(message string) (string, bool) {
	match := f.pattern.FindStringSubmatch(message)
	if match == nil {
		return "", false
	}
	args := make([]any, len(f.verbs))
	for i, verb := range f.verbs {
		text := match[i+1]
		args[i] = cmp.Or(chineseErrorParts()[text], text)
		if verb == 'w' || verb == 'v' {
			args[i] = translateMessage(text)
		}
	}
	return fmt.Sprintf(f.chinese, args...), true
}
