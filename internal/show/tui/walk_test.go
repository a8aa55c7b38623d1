package tui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/human"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/memfiles"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/play/words"
	"github.com/project/2048/solver"
)

// walker presses keys at 80×24, and checks that each screen shows all of its view.
type walker struct {
	*app
	t    *testing.T
	work core.Queue
	seen map[view.Screen]bool
}

func personsGame(seed uint64) *game.Game {
	player := kit.Must(kit.Must(human.BuiltIn()).Player(10))
	dice := human.Dice(seed)
	g := kit.Must(game.New(kit.Rules("4"), seed))
	for !g.Over() {
		kit.Must(g.Move(kit.Must(player.Choose(g.Board(), dice.Roll())), time.Minute))
	}
	g.Info = game.Info{ID: store.NewID(), Started: time.Now()}
	return g
}

// hugeGame has the longest figures that a game can show.
func hugeGame() *game.Game {
	start := game.Position{Board: kit.Board("131072,65536,32768,16384/1024,2048,4096,8192/512,256,128,64/0,8,16,32"), Score: 3_860_000, Moves: 120_000}
	g := kit.Must(game.From(kit.Rules("4"), 1, start))
	for i := 0; !g.Over(); i++ {
		_, _ = g.Move(board.Direction(i%4), time.Hour)
	}
	g.Info.ID = store.NewID()
	return g
}

func newWalker(t *testing.T, lang locale.Lang) *walker {
	stored := store.New(new(memfiles.System))
	for _, g := range []*game.Game{personsGame(1), kit.Played("4", 3, game.MaxMoves), personsGame(2), personsGame(3), hugeGame()} {
		g.Info.ID = store.NewID()
		kit.Check(kit.Must(stored.Create(g)).Close(g))
	}
	w := &walker{t: t, seen: map[view.Screen]bool{}}
	config := core.Config{
		Store: stored, Scheduler: &w.work, Context: t.Context(), Now: time.Now, CacheDir: t.TempDir(), Style: words.Style{Lang: lang},
		Solver: kit.Must(solver.New(solver.Options{})), Limits: solver.Limits{Depth: 1}, Coach: true, CoachLevel: core.CoachAll,
	}
	w.app = &app{Config: Config{Core: core.New(config), Bindings: kit.Must(NewBindings(nil))}}
	w.look = w.Core.Look()
	w.Lang = lang
	w.colors = themes[w.look.Theme].palette(256)
	t.Cleanup(func() { _ = w.Core.Close() })
	return w
}

func (w *walker) keys(names string) {
	w.t.Helper()
	for name := range strings.FieldsSeq(names) {
		w.press(key{name: name})
		w.settle()
	}
}

func (w *walker) settle() {
	w.t.Helper()
	kit.Check(w.work.Drain(w.t.Context(), func() {}))
	w.refresh()
	const width, height = 80, 24
	w.canvas = canvas{rect: rect{0, 0, width, height}, cells: slices.Repeat([]cell{{" ", normal}}, width*height)}
	v := w.top()
	w.seen[v.Screen] = true
	w.widgets[v.ID].draw(&w.canvas, v)
	for _, text := range w.wanted(v) {
		if !w.shows(text) {
			w.t.Fatalf("%q is cut off or missing:\n%s", text, w.text(0, "\n"))
		}
	}
}

// wanted lists the parts of a view that must be on the screen, whole.
func (w *walker) wanted(v *view.View) []string {
	texts := []string{v.Title, v.Warning}
	if w.notice == "" {
		texts = append(texts, v.Message.Text)
	}
	for _, f := range v.Figures {
		texts = append(texts, f.Label, f.Value)
	}
	if v.Screen == view.HelpScreen || v.Screen == view.DetailsScreen {
		return texts // these scroll
	}
	for _, note := range v.Notes {
		if !strings.HasPrefix(note.Text, "+") { // the points just gained give way to the coach
			texts = append(texts, note.Text)
		}
	}
	for _, section := range v.Sections {
		texts = append(append(texts, section.Title), section.Lines...)
	}
	if v.Hint != nil && v.Screen == view.PlayScreen && !v.Hint.Detailed {
		texts = append(texts, v.Hint.Brief)
	}
	if v.Comment != nil && v.Comment.Objection.Text != "" {
		texts = append(texts, v.Comment.Objection.Text)
	}
	if v.Chart != nil {
		texts = append(texts, v.Chart.Scale[0], v.Chart.Scale[2], "▲")
	}
	if v.List != nil {
		texts = append(texts, v.List.Rows[v.List.Selected-v.List.Before].Cells...)
	}
	if v.Board != nil && v.Board.Tiles.Size() == human.Size {
		texts = append(texts, v.Board.Tiles.Max().String())
	}
	if v.Screen != view.QuestionScreen && v.Screen != view.PromptScreen && v.Screen != view.TableScreen && !v.Busy {
		texts = append(texts, "? "+w.T("help"))
	}
	return texts
}

func (w *walker) text(fromColumn int, lineEnd string) string {
	var text strings.Builder
	for y := range w.canvas.h {
		for _, c := range w.canvas.cells[y*w.canvas.w:][fromColumn:w.canvas.w] {
			text.WriteString(c.text)
		}
		text.WriteString(lineEnd)
	}
	return text.String()
}

// shows looks from each column on, since a paragraph may be wrapped beside the board.
func (w *walker) shows(text string) bool {
	squeezed := func(text string) string {
		return strings.Map(func(r rune) rune {
			if unicode.IsSpace(r) || r == '│' {
				return -1
			}
			return r
		}, text)
	}
	for column := range w.canvas.w {
		if strings.Contains(squeezed(w.text(column, "")), squeezed(text)) {
			return true
		}
	}
	return false
}

// wordsBesideTheKeys counts the words and figures on the screen, without the tiles and the last line.
func (w *walker) wordsBesideTheKeys() (count int) {
	lines := strings.Split(w.text(0, "\n"), "\n")
	for word := range strings.FieldsSeq(strings.Join(lines[:w.canvas.h-1], " ")) {
		if strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
			count++
		}
	}
	tiles := w.top().Board.Tiles
	return count - (tiles.Size().Cells() - tiles.Count(0))
}

func (w *walker) walkAReview() {
	w.t.Helper()
	if count := w.wordsBesideTheKeys(); w.Lang == locale.English {
		w.t.Logf("the review's first view has %d words", count)
		if count > 50 {
			w.t.Errorf("that is too many:\n%s", w.text(0, "\n"))
		}
	}
	w.keys("? esc tab esc f ? esc home")
	for range w.top().Timeline.Milestones {
		w.keys("up")
	}
	w.keys("r i esc end esc g esc")
	for w.top().Task != "" {
		w.keys("left down right up i enter")
	}
}

func TestEveryScreenShowsAllOfItsViewAt80By24(t *testing.T) {
	if kit.Racing() {
		t.Skip("it reviews too many games")
	}
	for _, lang := range []locale.Lang{locale.English, locale.Chinese} {
		t.Run(fmt.Sprint(lang), func(t *testing.T) {
			w := newWalker(t, lang)
			kit.Check(w.Core.Play(core.Start{Loaded: kit.At("0,0,0,0/2,0,8,4/8,16,64,4/32,128,512,64")}))
			w.settle()
			w.keys("i tab tab down ? esc ctrl-s esc b ? esc esc f ? esc esc ctrl-l ? esc tab tab")
			for range 5 {
				w.keys("down v")
				w.walkAReview()
				w.keys("esc")
			}
			w.keys("x n esc")
			const otherWays, puzzles, lessons, progress, tools, settings = 2, 4, 5, 7, 8, 9
			menu := func(row int) { w.keys("esc" + strings.Repeat(" down", row) + " enter") }
			for _, submenu := range []int{tools, settings} {
				menu(submenu)
				w.keys(strings.Repeat("down ", 9) + "esc esc")
			}
			menu(puzzles)
			w.keys("? esc" + strings.Repeat(" left down right up space r i enter n", 12) + " esc")
			menu(progress)
			w.keys("? esc down up enter ? esc esc esc")
			menu(lessons)
			w.keys("? esc" + strings.Repeat(" down", 12) + " esc")
			menu(otherWays)
			w.keys("down down down enter ? esc enter y ? esc i right esc esc")
			kit.Check(w.Core.Play(core.Start{Loaded: hugeGame()}))
			w.settle()
			const screens = 18
			if len(w.seen) != screens {
				t.Errorf("only these were seen: %v", w.seen)
			}
		})
	}
}
