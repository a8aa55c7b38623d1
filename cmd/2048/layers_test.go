package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	kit "github.com/project/2048/internal/dev/testkit"
)

const module = "github.com/project/2048/"

// The order is read from the architecture page, so that the page stays true.
func TestAPackageImportsOnlyThoseListedAboveIt(t *testing.T) {
	var order []string
	page := kit.Must(os.ReadFile(filepath.Join(kit.Root(), "docs", "architecture.md")))
	for _, row := range regexp.MustCompile("(?m)^\\| `([a-z0-9/]+)` \\|").FindAllSubmatch(page, -1) {
		order = append(order, string(row[1]))
	}
	listing := kit.Must(exec.Command("go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Deps " "}}`).Output())
	checked := 0
	for line := range strings.Lines(string(listing)) {
		if !strings.HasPrefix(line, module) {
			continue
		}
		checked++
		ours := slices.DeleteFunc(strings.Fields(line), func(path string) bool { return !strings.HasPrefix(path, module) })
		name := strings.TrimPrefix(ours[0], module)
		for _, path := range ours[1:] {
			imported := strings.TrimPrefix(path, module)
			if slices.Index(order, imported) >= slices.Index(order, name) || name == "solver" && imported == "game" {
				t.Errorf("%s must not depend on %s", name, imported)
			}
		}
	}
	if checked != len(order) {
		t.Errorf("the program has %d packages, and the page lists %d", checked, len(order))
	}
}
