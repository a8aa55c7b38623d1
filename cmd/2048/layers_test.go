package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	kit "github.com/project/2048/internal/dev/testkit"
)

const module = "github.com/project/2048/"

// mayImport lists, for each group of packages, the others that it may import.
// docs/architecture.md draws the same.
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

// The front ends may use the types and constants of the other groups, but only
// the core may open a file, reach the store or start a search.
func TestTheFrontEndsTakeOnlyPlainData(t *testing.T) {
	working := []string{"store.At", "store.Store", "format.Load", "format.ReadFile", "solver.Solver", "review.Judge", "review.Reviewer", "session.Session"}
	files := 0
	for _, name := range []string{"tui", "plain", "present", "report"} {
		for _, path := range kit.Must(filepath.Glob(filepath.Join(kit.Root(), "internal", "show", name, "*.go"))) {
			if strings.HasSuffix(path, "_test.go") {
				continue
			}
			files++
			for node := range ast.Preorder(kit.Must(parser.ParseFile(token.NewFileSet(), path, nil, 0))) {
				selector, ok := node.(*ast.SelectorExpr)
				if ok && slices.Contains(working, types.ExprString(selector)) {
					t.Errorf("%s uses %s", path, types.ExprString(selector))
				}
			}
		}
	}
	if files == 0 {
		t.Error("the front ends have moved")
	}
}
