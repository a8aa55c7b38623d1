package report_test

import (
	"context"
	"errors"
	"fmt"
	"html"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/play/arena"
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

// longGame repeats a real review's moves, which is all that the page reads of them.
func longGame(t *testing.T, size string, length int) (*game.Game, *review.Review) {
	t.Helper()
	g := kit.Played(size, 1, 40)
	r := reviewOf(t, g)
	for len(r.Moves) < length {
		m := r.Moves[len(r.Moves)%40]
		m.N = len(r.Moves) + 1
		m.Grade = review.Good
		if m.N%500 == 0 {
			m.Grade = review.Blunder
		}
		r.Moves = append(r.Moves, m)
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

func page(t *testing.T, lang locale.Lang, g *game.Game, r *review.Review) string {
	t.Helper()
	var text strings.Builder
	kit.Check(report.Write(t.Context(), &text, lang, g, r, practice.Rating{Score: 4200, Low: 2300, High: 7600}))
	return text.String()
}

func TestThePageStandsAloneAndANameIsNotMarkup(t *testing.T) {
	g, r := lostGame(t)
	text := page(t, locale.English, g, r)
	for _, unwanted := range []string{"<img", "http:", "https:", "url(", "ZgotmplZ"} {
		if strings.Contains(text, unwanted) {
			t.Errorf("the page has %q", unwanted)
		}
	}
}

func TestWithNoScriptTheStoryAndEveryMistakeRead(t *testing.T) {
	g, r := lostGame(t)
	for _, lang := range []locale.Lang{locale.English, locale.Chinese} {
		s := words.Style{Lang: lang}
		markup, _, _ := strings.Cut(page(t, lang, g, r), "<script>")
		text := html.UnescapeString(markup)
		wanted := []string{s.WorkOn(r), s.HowItEnded(r), s.Figures(r)[1].Meaning, s.Turn(r, r.TurningPoints[0]).Name}
		for _, n := range mistakes(r) {
			wanted = append(wanted, fmt.Sprintf(`id="mistake-%d"`, n), s.Verdict(&r.Moves[n-1].Verdict))
		}
		for _, words := range wanted {
			if words == "" || !strings.Contains(text, words) {
				t.Errorf("in %s the markup lacks %q", lang, words)
			}
		}
	}
}

// heapWatcher notes the most memory that is live while a page is written.
type heapWatcher struct {
	written, looked int
	most            uint64
}

func liveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func (w *heapWatcher) Write(p []byte) (int, error) {
	w.written += len(p)
	if w.written-w.looked > 1<<20 {
		w.looked = w.written
		w.most = max(w.most, liveHeap())
	}
	return len(p), nil
}

func TestALongPageIsNeverWholeInMemory(t *testing.T) {
	g, r := longGame(t, "10", 8000)
	before := liveHeap()
	var w heapWatcher
	kit.Check(report.Write(t.Context(), &w, locale.English, g, r, practice.Rating{Score: 4200, Low: 2300, High: 7600}))
	if w.most == 0 || w.most > before+uint64(w.written)/5 {
		t.Errorf("writing %d bytes took the heap from %d to %d", w.written, before, w.most)
	}
}

func TestWritingStopsWhenCancelled(t *testing.T) {
	g, r := longGame(t, "4", 100)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := report.Write(ctx, io.Discard, locale.English, g, r, practice.Rating{Score: 4200, Low: 2300, High: 7600}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
