package store

import (
	"testing"
	"time"

	kit "github.com/project/2048/internal/dev/testkit"
)

func FuzzSettings(f *testing.F) {
	f.Add("version = 1\ntheme = 'dark'\n[keys]\nup = ['z', 8]\n")
	f.Fuzz(func(t *testing.T, text string) {
		if settings, err := parseSettings(text); err == nil && settings.Values["version"] != "" {
			t.Error("the version was taken for a setting")
		}
	})
}

func FuzzIndexLine(f *testing.F) {
	g := kit.Played("4", 1, 200)
	g.Info.ID = "abcdefgh"
	summary := summarize(g, time.UnixMilli(1e12))
	f.Add(summary.line())
	f.Add("1\tabcdefgh\t1000\t10\t32\t2,4/8,2\t20\tunaided 20 8 6 true\t\"Ada\"\n")
	f.Fuzz(func(t *testing.T, line string) {
		if first, ok := parseSummary(line); ok {
			if second, ok := parseSummary(first.line()); !ok || first.line() != second.line() {
				t.Errorf("%q does not come back as it was written", first.line())
			}
		}
	})
}
