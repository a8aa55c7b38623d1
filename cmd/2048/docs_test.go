//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
)

// shrinks make the long commands small, in order.
var shrinks = [][2]string{
	{`--games \d+`, "--games 2"},
	{`--for \w+`, "--games 2"},
	{`--tuples '[^']*'`, "--tuples '0123 0145'"},
	{`3x3( --goal \d+)?`, "2x3"},
	{`^2048 (bench|auto) .*`, "$0 --stop-at 64"},
	{`^2048 web.*`, "$0 --help"},
	{`^2048 train .*`, "$0 --threads 1"},
	{`-moves \d+`, "-moves 300"},
	{`^(SLOW_TESTS=1 )?go test (-race )?\./\.\.\.$`, "go test ./board"},
	{`^(SLOW_TESTS=1 )?go test .*-(bench|fuzz|run|update).*`, "$0 -list ."},
	{`^goreleaser release.*`, "goreleaser check"},
}

func docs() (pages []string) {
	for _, dir := range []string{".", "docs", "docs/internals"} {
		pages = append(pages, kit.Must(filepath.Glob(filepath.Join(kit.Root(), dir, "*.md")))...)
	}
	return pages
}

func blocks(page, language string) (found []string) {
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllSubmatch(kit.Must(os.ReadFile(page)), -1) {
		found = append(found, string(match[1]))
	}
	return found
}

func TestEveryCommandInTheDocsRuns(t *testing.T) {
	if kit.Racing() {
		t.Skip("the other tests run these commands under the race detector")
	}
	for _, page := range docs() {
		t.Run(filepath.Base(page), func(t *testing.T) {
			u := newUser(t)
			u.keep(kit.Played("4", 3, game.MaxMoves))
			u.run("convert", "--to", "verse", "-o", "game.vrs")
			kit.Check(os.Symlink(filepath.Join(kit.Root(), "examples"), filepath.Join(u.home, "examples")))
			for line := range strings.Lines(strings.ReplaceAll(strings.Join(blocks(page, "sh"), ""), "\\\n", "")) {
				line, _, _ = strings.Cut(line, "#")
				u.try(strings.TrimSpace(line))
			}
		})
	}
}

func (u *user) try(line string) {
	for _, shrink := range shrinks {
		line = regexp.MustCompile(shrink[0]).ReplaceAllString(line, shrink[1])
	}
	cmd := u.command("sh", "-c", line)
	if tool := regexp.MustCompile(`\b(go|make|goreleaser|python3) `).FindStringSubmatch(line); tool != nil {
		if _, err := exec.LookPath(tool[1]); err != nil || os.Getenv("SLOW_TESTS") == "" {
			u.Logf("left out: %s", line)
			return
		}
		// These need the real home, for their caches, and all but a bot the checkout.
		cmd.Args[2] = strings.ReplaceAll(line, "$HOME", u.home)
		cmd.Env = slices.Concat(os.Environ(), []string{"GOBIN=" + u.home, "GOFLAGS=-buildvcs=false"}, slices.DeleteFunc(slices.Clone(u.env), func(setting string) bool {
			return strings.HasPrefix(setting, "HOME=") || strings.HasPrefix(setting, "XDG_CACHE_HOME=")
		}))
		cmd.Dir = kit.Root()
	}
	if output, err := cmd.CombinedOutput(); err != nil {
		u.Errorf("%s: %v\n%s", line, err, output)
	}
}

func TestTheDocsSamplesAreTrue(t *testing.T) {
	u := newUser(t)
	page := func(name string) string { return filepath.Join(kit.Root(), "docs", name) }
	u.write("data/2048/settings.toml", blocks(page("playing.md"), "toml")[0])
	shown := u.pipe(blocks(page("internals/storage.md"), "text")[0], "show", "-") + u.pipe(blocks(page("formats.md"), "text")[0], "show", "-")
	if !regexp.MustCompile(`(?s)得分.4 .*得分.1156`).MatchString(shown) {
		t.Errorf("got %s", shown)
	}
	turn := blocks(page("bots.md"), "json")[0]
	if got := u.run("show", "0,2/2,0", "--json"); got != turn {
		t.Errorf("a bot's turn is %s", got)
	}
	if bot := kit.Must(os.ReadFile(filepath.Join(kit.Root(), "examples", "bot.py"))); !strings.HasSuffix(string(bot), blocks(page("bots.md"), "python")[0]) {
		t.Error("the guide's bot is not the example")
	}
}

func TestEveryLinkInTheDocsLeadsSomewhere(t *testing.T) {
	for _, page := range docs() {
		for _, link := range regexp.MustCompile(`\]\(([^):#]*)#?([^):]*)\)`).FindAllStringSubmatch(string(kit.Must(os.ReadFile(page))), -1) {
			target := page
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			text, err := os.ReadFile(target)
			if err != nil || link[2] != "" && !slices.Contains(anchors(string(text)), link[2]) {
				t.Errorf("%s: %s leads nowhere", page, link[0])
			}
		}
	}
}

// anchors returns the names that GitHub gives to a page's headings.
func anchors(page string) (names []string) {
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(page, -1) {
		words := regexp.MustCompile(`[^\w -]`).ReplaceAllString(strings.ToLower(heading[1]), "")
		names = append(names, strings.ReplaceAll(words, " ", "-"))
	}
	return names
}
