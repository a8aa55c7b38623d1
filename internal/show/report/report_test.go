package report_test

import (
	"strings"
	"testing"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/show/report"
	"github.com/project/2048/solver"
)

const name = `</script><img src=x onerror="alert(1)"> {{script}}`

func page(t *testing.T, lang locale.Lang) ([]byte, *review.Review) {
	t.Helper()
	g := kit.Played("4", 3, 1e6)
	g.Info.Name = name
	r := kit.Must(review.Reviewer{Solver: kit.Must(solver.New(solver.Options{})), Depth: 2, Threads: 2, Progress: func(int) {}}.Review(t.Context(), g))
	return kit.Must(report.Page(lang, g, r)), r
}

func TestThePageStandsAloneAndANameIsNotMarkup(t *testing.T) {
	html, _ := page(t, locale.English)
	for _, text := range []string{"<img", "http:", "https:", "url("} {
		if strings.Contains(string(html), text) {
			t.Errorf("the page has %q", text)
		}
	}
}
