package report_test

import (
	"context"
	"errors"
	"html"
	"io"
	"strings"
	"testing"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/memfiles"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/arena"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/play/words"
	"github.com/project/2048/internal/show/report"
	"github.com/project/2048/solver"
)

const name = `</script><img src=x onerror="alert(1)"> {{.Script}}`

func reviewOf(t *testing.T, g *game.Game) *review.Review {
	t.Helper()
	g.Info.Name = name
	return kit.Must(review.Reviewer{Solver: kit.Must(solver.New(solver.Options{})), Depth: 1, Threads: 2}.Review(t.Context(), g))
}

// lostGame is by a player who keeps to a corner and thinks no further.
func lostGame(t *testing.T) (*game.Game, *review.Review) {
	t.Helper()
	g := kit.Must(game.New(kit.Rules("4"), 3))
	player := kit.Must(arena.Simple("corner"))
	for !g.Over() {
		kit.Must(g.Move(kit.Must(player.Choose(t.Context(), g.Position(), g.Rules())), 0))
	}
	r := reviewOf(t, g)
	if len(mistakes(r)) < 3 {
		t.Fatal("this game has too few mistakes to test the page with")
	}
	return g, r
}

func mistakes(r *review.Review) (numbers []int) {
	for _, m := range r.Moves {
		if m.Counted() >= review.Mistake {
			numbers = append(numbers, m.N)
		}
	}
	return numbers
}

func write(ctx context.Context, w io.Writer, lang locale.Lang, g *game.Game, r *review.Review) error {
	config := core.Config{Store: store.New(new(memfiles.System)), Style: words.Style{Lang: lang}}
	return report.Write(ctx, w, config, core.Reviewed{Game: g, Review: r, Rating: practice.Rating{Score: 4200, Low: 2300, High: 7600}})
}

func page(t *testing.T, lang locale.Lang, g *game.Game, r *review.Review) string {
	t.Helper()
	var text strings.Builder
	kit.Check(write(t.Context(), &text, lang, g, r))
	return text.String()
}

func TestThePageStandsAloneAndANameIsNotMarkup(t *testing.T) {
	g, r := lostGame(t)
	text := page(t, locale.English, g, r)
	for _, unwanted := range []string{"<img", " src=\"", "url(", "ZgotmplZ"} {
		if strings.Contains(text, unwanted) {
			t.Errorf("the page has %q", unwanted)
		}
	}
}

func TestWithNoScriptTheStoryAndEveryMistakeRead(t *testing.T) {
	g, r := lostGame(t)
	for _, lang := range []locale.Lang{locale.English, locale.Chinese} {
		s := words.Style{Lang: lang}
		markup, _, _ := strings.Cut(page(t, lang, g, r), "</noscript>")
		text := html.UnescapeString(markup)
		wanted := []string{s.WorkOn(r), s.HowItEnded(r), s.Figures(r)[1].Meaning, s.Turn(r, r.TurningPoints[0]).Name}
		for _, n := range mistakes(r) {
			wanted = append(wanted, s.Verdict(&r.Moves[n-1].Verdict))
		}
		for _, words := range wanted {
			if words == "" || !strings.Contains(text, words) {
				t.Errorf("in %s the markup lacks %q", lang, words)
			}
		}
	}
}

func TestWritingStopsWhenCancelled(t *testing.T) {
	g, r := lostGame(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := write(ctx, io.Discard, locale.English, g, r); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
