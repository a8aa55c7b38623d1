package main

import (
	"debug/buildinfo"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	kit "github.com/project/2048/internal/dev/testkit"
)

func projectFile(path string) string {
	return string(kit.Must(os.ReadFile(filepath.Join(kit.Root(), path))))
}

func TestEveryLinkedModulesLicenceIsShipped(t *testing.T) {
	kit.Slow(t)
	if kit.Racing() {
		t.Skip("this runs none of the program")
	}
	t.Parallel()
	licenses := string(kit.Must(exec.Command("go", "run", "../../internal/dev/licenses").Output()))
	if own := "==== 2048: LICENSE\n\n" + strings.TrimSpace(projectFile("LICENSE")); !strings.HasPrefix(licenses, own) {
		t.Errorf("the program's own licence is not first: %.100s", licenses)
	}
	// The linker's own list is the judge. Mousetrap is linked only on Windows,
	// and xxhash has its own licence inside another module.
	wanted := []string{"==== Go: LICENSE", "==== github.com/inconshreveable/mousetrap ", "zstd/internal/xxhash/LICENSE", "Apache License"}
	for _, linked := range kit.Must(buildinfo.ReadFile(program)).Deps {
		wanted = append(wanted, "==== "+linked.Path+" "+linked.Version+": ")
	}
	for _, text := range wanted {
		if !strings.Contains(licenses, text) {
			t.Errorf("the licences lack %q", text)
		}
	}
}

// Given go.mod, setup-go would install its exact patch, which is the oldest that builds.
func TestTheWorkflowsUseTheNewestPatchOfOurGo(t *testing.T) {
	minor := regexp.MustCompile(`(?m)^go (\d+\.\d+)`).FindStringSubmatch(projectFile("go.mod"))[1]
	newest := regexp.MustCompile(`go-version: ` + minor + `\.x\s+check-latest: true`)
	for _, name := range []string{"release.yml", "test.yml"} {
		workflow := projectFile(".github/workflows/" + name)
		if setups := strings.Count(workflow, "actions/setup-go"); setups == 0 || len(newest.FindAllString(workflow, -1)) != setups {
			t.Errorf("%s does not always ask for the newest Go %s", name, minor)
		}
	}
}

func TestThePackageHasACompressedManPage(t *testing.T) {
	if !strings.Contains(projectFile(".goreleaser.yaml"), "dst: /usr/share/man/man6/2048.6.gz") || !strings.Contains(projectFile("Makefile"), "> build/2048.6.gz") {
		t.Error("Debian's policy asks for a compressed man page")
	}
}

func TestNoWorkflowUsesAnActionThatNeedsNode20(t *testing.T) {
	old := regexp.MustCompile(`goreleaser-action@v[1-6]\b|golangci-lint-action@v[1-8]\b|checkout@v[1-4]\b|setup-go@v[1-5]\b`)
	if found := old.FindString(projectFile(".github/workflows/release.yml") + projectFile(".github/workflows/test.yml")); found != "" {
		t.Errorf("a workflow uses %s", found)
	}
}
