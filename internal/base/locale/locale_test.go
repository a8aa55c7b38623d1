package locale

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
)

// translatedText returns the literal that a call looks up, or makes an error of.
func translatedText(_ string, call *ast.CallExpr) (string, bool) {
	var text ast.Expr
	switch name := types.ExprString(call.Fun); {
	case strings.HasSuffix(name, ".T"), slices.Contains([]string{"errs.New", "errs.Errorf", "usagef"}, name):
		text = call.Args[0]
	case strings.HasSuffix(name, ".Count") && len(call.Args) == 3:
		text = call.Args[2]
	}
	return literalText(text)
}

func TestNoErrorIsMadeThatCannotBeTranslated(t *testing.T) {
	untranslatable := textsInSource(func(path string, call *ast.CallExpr) (string, bool) {
		name := types.ExprString(call.Fun)
		// The engine's protocol is always in English.
		if strings.Contains(path, "engine") || name != "errors.New" && name != "fmt.Errorf" {
			return "", false
		}
		return literalText(call.Args[0])
	})
	for text := range untranslatable {
		t.Errorf("%q must be made with package errs", text)
	}
}

func literalText(text ast.Expr) (string, bool) {
	literal, ok := text.(*ast.BasicLit)
	if !ok {
		return "", false
	}
	return kit.Must(strconv.Unquote(literal.Value)), true
}

// textsInSource returns what pick finds in the calls of the program's own code.
func textsInSource(pick func(path string, call *ast.CallExpr) (string, bool)) map[string]bool {
	texts := map[string]bool{}
	for _, dir := range []string{"board", "game", "solver", "cmd/site", "internal/cli", "internal/*/*", "internal/*/*/*"} {
		for _, path := range kit.Must(filepath.Glob(filepath.Join(kit.Root(), dir, "*.go"))) {
			if strings.HasSuffix(path, "_test.go") || strings.Contains(filepath.ToSlash(path), "internal/dev/") {
				continue
			}
			for node := range ast.Preorder(kit.Must(parser.ParseFile(token.NewFileSet(), path, nil, 0))) {
				if call, ok := node.(*ast.CallExpr); ok {
					if text, ok := pick(path, call); ok {
						texts[text] = true
					}
				}
			}
		}
	}
	return texts
}

func TestTheChineseTableMatchesTheSource(t *testing.T) {
	used := textsInSource(translatedText)
	lineFormat, _ := new(game.LineError).Phrase()
	used[lineFormat] = true
	for english := range chineseSystem() {
		used[english] = true
	}
	slots := regexp.MustCompile("%[-+#.0-9]*[a-z%]|`[^`]+`")
	// A translation may take its arguments in another order, as in %[2]s.
	slotsOf := func(text string) []string {
		text = regexp.MustCompile(`\[\d\]`).ReplaceAllString(text, "")
		text = strings.ReplaceAll(text, "%w", "%v")
		return slices.Sorted(slices.Values(slots.FindAllString(text, -1)))
	}
	for english := range used {
		if translated, ok := chinese()[english]; !ok || !slices.Equal(slotsOf(english), slotsOf(translated)) {
			t.Errorf("%q is translated as %q", english, translated)
		}
	}
	for english := range chinese() {
		if !used[english] {
			t.Errorf("%q is never used", english)
		}
	}
}

func TestNoPhraseIsTranslatedTwice(t *testing.T) {
	seen := map[string]bool{}
	for _, topic := range chineseTopics {
		for english := range topic() {
			if seen[english] {
				t.Errorf("%q is in two tables", english)
			}
			seen[english] = true
		}
	}
}

func TestDetect(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no locale variables")
	}
	for _, name := range []string{"LC_ALL", "LC_CTYPE", "LC_MESSAGES", "LANGUAGE"} {
		t.Setenv(name, "")
	}
	for locale, want := range map[string][3]any{
		"": {English, false, false}, "C": {English, false, false}, "C.utf8": {English, true, false},
		"zh_CN.UTF-8": {Chinese, true, false}, "zh_CN.GBK": {Chinese, false, true}, "zh_TW.Big5": {English, false, false},
		"zh_CN": {Chinese, false, false}, "de_DE.UTF-8@euro": {English, true, false},
		"en_IN": {English, true, false}, "sr_RS@latin": {English, true, false}, "en_US": {English, false, false},
	} {
		t.Setenv("LANG", locale)
		if env := Detect(); [3]any{env.Lang, env.UTF8, env.Legacy != nil} != want {
			t.Errorf("%q: got %+v", locale, env)
		}
	}
	t.Setenv("LANG", "en_US.UTF-8")
	for languages, want := range map[string]Lang{"ja:zh_CN": Chinese, "ja:en:zh": English, "ja": English} {
		t.Setenv("LANGUAGE", languages)
		if got := Detect().Lang; got != want {
			t.Errorf("LANGUAGE=%s: got %s", languages, got)
		}
	}
	t.Setenv("LANGUAGE", "zh_CN")
	t.Setenv("LC_MESSAGES", "POSIX")
	if got := Detect().Lang; got != English {
		t.Errorf("LC_MESSAGES=POSIX: got %s", got)
	}
}

func TestText(t *testing.T) {
	for got, want := range map[string]string{
		Number(1234567): "1,234,567", Number(-123456): "-123,456", Clock(59e9): "0:59", Clock(3723e9): "1:02:03",
		English.Count(1, "%s move", "%s moves"): "1 move", English.Count(1000, "%s move", "%s moves"): "1,000 moves",
		Chinese.Count(1, "%s move", "%s moves"): "1 步",
		Printable("a\x1b[2J\n\u202e小"):          `a\x1b[2J\n\u202e小`,
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	for text, want := range map[string][]string{
		"one two three": {"one two", "three"}, "abcdefghij": {"abcdefgh", "ij"}, "合并相同，方块": {"合并相", "同，方块"}, "": {""},
	} {
		if got := Wrap(text, 8); !slices.Equal(got, want) {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

// docs/glossary.md has the words that stand in their place.
func TestEachIdeaHasOneName(t *testing.T) {
	retired := regexp.MustCompile(`(?i)points? of chance|\b(odds|wall|chain|slip|big tile)s?\b|take \w* ?back|机会|成功率|收回|合出|链条|方块链|毛病|阵形|精确表|独立|求解器|墙`)
	var texts []string
	for english, translated := range chinese() {
		texts = append(texts, english, translated)
	}
	for _, path := range kit.Must(filepath.Glob(filepath.Join(kit.Root(), "internal", "coach", "lesson", "lessons", "*.toml"))) {
		texts = append(texts, regexp.MustCompile(`\.(en|zh) = .*`).FindAllString(string(kit.Must(os.ReadFile(path))), -1)...)
	}
	for _, text := range texts {
		if word := retired.FindString(text); word != "" {
			t.Errorf("%q is in %q", word, text)
		}
	}
}
