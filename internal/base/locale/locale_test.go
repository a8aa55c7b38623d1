package locale

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"testing"

	kit "github.com/project/2048/internal/dev/testkit"
)

func TestTheChineseTableMatchesTheSource(t *testing.T) {
	used := map[string]bool{}
	for _, path := range slices.Concat(kit.Must(filepath.Glob("../../*/*.go")), kit.Must(filepath.Glob("../../*/*/*.go"))) {
		ast.Inspect(kit.Must(parser.ParseFile(token.NewFileSet(), path, nil, 0)), func(node ast.Node) bool {
			if call, ok := node.(*ast.CallExpr); ok {
				if method, ok := call.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "T" {
					used[kit.Must(strconv.Unquote(call.Args[0].(*ast.BasicLit).Value))] = true
				}
			}
			return true
		})
	}
	slots := regexp.MustCompile("%[-.0-9]*[a-z%]|`[^`]+`")
	for english := range used {
		if translated, ok := chinese()[english]; !ok || !slices.Equal(slots.FindAllString(english, -1), slots.FindAllString(translated, -1)) {
			t.Errorf("%q is translated as %q", english, translated)
		}
	}
	for english := range chinese() {
		if !used[english] {
			t.Errorf("%q is never used", english)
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
		"de_DE.UTF-8@euro": {English, true, false},
	} {
		t.Setenv("LANG", locale)
		if env := Detect(); [3]any{env.Lang, env.UTF8, env.Legacy != nil} != want {
			t.Errorf("%q: got %+v", locale, env)
		}
	}
}

func TestText(t *testing.T) {
	for got, want := range map[string]string{
		Number(1234567): "1,234,567", Number(-123456): "-123,456", Clock(59e9): "0:59", Clock(3723e9): "1:02:03",
		Printable("a\x1b[2J\n\u202e小"): `a\x1b[2J\n\u202e小`,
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
