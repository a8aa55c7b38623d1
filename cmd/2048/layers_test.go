package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	kit "github.com/project/2048/internal/dev/testkit"
)

const module = "github.com/project/2048/"

// mayImport lists, for each group of packages, the others that it may import.
// docs/internals/architecture.md draws the same.
var mayImport = map[string][]string{
	"board":  {"base"},
	"game":   {"base", "board"},
	"base":   {},
	"think":  {"base", "board"},
	"solver": {"base", "board", "think"},
	"coach":  {"base", "board", "game", "think", "solver"},
	"keep":   {"base", "board", "game"},
	"play":   {"base", "board", "game", "think", "solver", "coach", "keep"},
	"show":   {"base", "board", "game", "solver", "coach", "keep", "play"},
	"cli":    {"base", "board", "game", "think", "solver", "coach", "keep", "play", "show"},
	"cmd":    {"cli"},
}

func groupOf(importPath string) string {
	path := strings.TrimPrefix(strings.TrimPrefix(importPath, module), "internal/")
	group, _, _ := strings.Cut(path, "/")
	return group
}

func TestEachGroupImportsOnlyWhatItMay(t *testing.T) {
	listing := kit.Must(exec.Command("go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`).Output())
	seen := map[string]bool{}
	for line := range strings.Lines(string(listing)) {
		if !strings.HasPrefix(line, module) {
			continue
		}
		paths := slices.DeleteFunc(strings.Fields(line), func(path string) bool { return !strings.HasPrefix(path, module) })
		group := groupOf(paths[0])
		seen[group] = true
		for _, imported := range paths[1:] {
			if groupOf(imported) != group && !slices.Contains(mayImport[group], groupOf(imported)) {
				t.Errorf("%s must not import %s", paths[0], imported)
			}
		}
	}
	if len(seen) != len(mayImport) {
		t.Errorf("the program's groups are %v", seen)
	}
}

// frontEndFiles returns the source of the front ends.
func frontEndFiles(t *testing.T) map[string]*ast.File {
	files := map[string]*ast.File{}
	for _, name := range []string{"tui", "plain", "web"} {
		for _, path := range kit.Must(filepath.Glob(filepath.Join(kit.Root(), "internal", "show", name, "*.go"))) {
			if base := filepath.Base(path); !strings.HasSuffix(base, "_test.go") {
				files[name+"/"+base] = kit.Must(parser.ParseFile(token.NewFileSet(), path, nil, 0))
			}
		}
	}
	if len(files) == 0 {
		t.Error("the front ends have moved")
	}
	return files
}

func TestTheFrontEndsImportOnlyTheCoreAndItsViews(t *testing.T) {
	allowed := []string{"board", "game", "internal/play/core", "internal/play/view", "internal/show/present", "internal/show/page"}
	for name, file := range frontEndFiles(t) {
		for _, spec := range file.Imports {
			imported, ours := strings.CutPrefix(kit.Must(strconv.Unquote(spec.Path.Value)), module)
			if ours && groupOf(imported) != "base" && !slices.Contains(allowed, imported) {
				t.Errorf("%s must not import %s", name, imported)
			}
		}
	}
}

func TestTheFrontEndsTimeNothingButTheirOwnOutput(t *testing.T) {
	timers := []string{"After", "AfterFunc", "NewTimer", "NewTicker", "Tick", "Sleep", "Schedule"}
	mayTime := []string{"tui/frames.go", "tui/terminal.go", "web/hub.go", "web/socket.go"}
	for name, file := range frontEndFiles(t) {
		for node := range ast.Preorder(file) {
			selector, ok := node.(*ast.SelectorExpr)
			if ok && slices.Contains(timers, selector.Sel.Name) && !slices.Contains(mayTime, name) {
				t.Errorf("%s uses %s", name, types.ExprString(selector))
			}
		}
	}
}

func TestTheCoreBuildsForABrowserWithNoWeightsInside(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "-f", "{{range .EmbedFiles}}{{$.ImportPath}} {{.}}\n{{end}}", module+"internal/play/core")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	embedded := string(kit.Must(list.Output()))
	for line := range strings.Lines(embedded) {
		if strings.HasPrefix(line, module) && !strings.HasPrefix(line, module+"internal/coach/lesson ") {
			t.Errorf("this is embedded: %s", line)
		}
	}
	if !strings.Contains(embedded, "coach/lesson") {
		t.Error("the listing does not show what is embedded")
	}
}
