package locale

import (
	"errors"
	"fmt"
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// errorText returns the format of a call that makes an error, if that has words in it.
func errorText(path string, call *ast.CallExpr) (string, bool) {
	isProtocol := strings.Contains(path, "engine")
	if isProtocol || !slices.Contains([]string{"errors.New", "fmt.Errorf", "usagef"}, types.ExprString(call.Fun)) {
		return "", false
	}
	text, ok := literalText(call.Args[0])
	return text, ok && regexp.MustCompile(`[a-z]{2}`).MatchString(verbPattern().ReplaceAllString(text, ""))
}

func TestEveryErrorIsTranslated(t *testing.T) {
	made := textsInSource(errorText)
	table := chineseErrors()
	for english := range table {
		if !made[english] {
			t.Errorf("%q is never made", english)
		}
	}
	for english := range made {
		// The message of this format, with a sample of each argument, must come out as its translation.
		var args []any
		message := verbPattern().ReplaceAllStringFunc(english, func(verb string) string {
			if verb == "%%" {
				return "%"
			}
			sample := fmt.Sprint(101 + len(args))
			if strings.HasSuffix(verb, "q") {
				sample = `"` + sample + `"`
			}
			args = append(args, sample)
			return sample
		})
		want := "a.txt：第 3 行：" + fmt.Sprintf(table[english], args...)
		if got := Chinese.ErrorText(errors.New("a.txt: line 3: " + message)); got != want || strings.Contains(got, "%!") {
			t.Errorf("%q gives %q, want %q", english, got, want)
		}
	}
}

func TestErrorsOfLibrariesAndTheSystem(t *testing.T) {
	for english, want := range map[string]string{
		`invalid argument "x" for "--seed" flag: use a whole number from 0 to 2^64-1`: `"--seed" 的值 "x" 无效：请用 0 到 2^64-1 的整数`,
		"unknown flag: --sede: '2048 --help' lists the flags":                         "没有 --sede 这个参数：用 '2048 --help' 可以查看所有参数",
		"open a/b: no such file or directory":                                         "无法打开 a/b：没有这个文件或目录",
		"unknown shorthand flag: 'z' in -z: '2048 --help' lists the flags":            "-z 中的 'z' 不是参数：用 '2048 --help' 可以查看所有参数",
		"something new": "something new",
	} {
		err := errors.New(english)
		if got := Chinese.T("Could not load: %v", err); got != "载入失败："+want || English.ErrorText(err) != english {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
