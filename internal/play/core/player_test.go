package core_test

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/memfiles"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/solver"
)

// player drives an app as a front end would, with a clock and a queue of work that the test controls.
type player struct {
	*core.App
	t    testing.TB
	now  time.Time
	work core.Queue
	// views and events are what came of the last action, as they read back from JSON.
	views  []view.View
	events []view.Event
}

func newStore() *store.Store { return store.New(new(memfiles.System)) }

// newPlayer returns a player with no screen open.
func newPlayer(t testing.TB, config core.Config) *player {
	p := &player{t: t, now: time.Now()}
	if config.Store == nil {
		config.Store = newStore()
	}
	config.Scheduler = &p.work
	config.Now = func() time.Time { return p.now }
	config.Solver = kit.Must(solver.New(solver.Options{}))
	config.Limits = solver.Limits{Depth: 1}
	config.Context = t.Context()
	config.Style.Lang = cmp.Or(config.Style.Lang, locale.English)
	p.App = core.New(config)
	t.Cleanup(func() { _ = p.Close() })
	return p
}

// playing returns a player in a game, which is on a small board unless start says otherwise.
func playing(t testing.TB, config core.Config, start core.Start) *player {
	p := newPlayer(t, config)
	if start.Rules == (game.Rules{}) {
		start.Rules = kit.Rules("2x3")
	}
	kit.Check(p.Play(start))
	p.wait()
	return p
}

func throughJSON[T any](t testing.TB, sent T) (received T) {
	t.Helper()
	kit.Check(json.Unmarshal(kit.Must(json.Marshal(sent)), &received))
	if !reflect.DeepEqual(sent, received) {
		t.Fatalf("JSON made\n%+v\nof\n%+v", received, sent)
	}
	return received
}

func (p *player) wait() {
	p.t.Helper()
	throughJSON(p.t, p.Views())
	kit.Check(p.work.Drain(p.t.Context(), func() {}))
	p.views = throughJSON(p.t, p.Views())
	p.events = throughJSON(p.t, p.Events())
}

func (p *player) act(action view.Action) {
	p.t.Helper()
	p.Do(throughJSON(p.t, action))
	p.wait()
}

func (p *player) do(names ...view.Name) {
	p.t.Helper()
	for _, name := range names {
		p.act(view.Action{Name: name})
	}
}

func (p *player) send(name view.Name, text string) { p.act(view.Action{Name: name, Text: text}) }

func (p *player) move(d board.Direction) { p.act(view.Action{Name: view.Move, Direction: d}) }

func (p *player) top() view.View { return p.views[len(p.views)-1] }

func (p *player) legalMove() view.Action {
	for m := range p.top().Board.Tiles.Moves() {
		return view.Action{Name: view.Move, Direction: m.Direction}
	}
	p.t.Fatal("no move is left")
	return view.Action{}
}

// step makes the first legal move, after a thought that is no whole number of milliseconds.
func (p *player) step() {
	p.now = p.now.Add(100_900 * time.Microsecond)
	p.act(p.legalMove())
}

func (p *player) steps(n int) {
	for range n {
		p.step()
	}
}

func (p *player) playToTheEnd() {
	for !p.Game().Over() {
		p.do(view.Continue)
		p.step()
	}
}

// point selects the row of the top screen's list that starts with some text.
func (p *player) point(label string) {
	p.t.Helper()
	i := slices.IndexFunc(p.top().List.Rows, func(row view.Row) bool { return strings.HasPrefix(row.Cells[0], label) })
	if i < 0 {
		p.t.Fatalf("no row is %q", label)
	}
	p.act(view.Action{Name: view.Select, Index: i})
}

// submenuOf names the lists of the menu that the tests go into, by their items.
var submenuOf = map[string]string{
	"Board size": "Other ways", "Challenge": "Other ways", "Speedrun": "Other ways", "Endgames": "Other ways",
	"Replay": "Tools", "Analyse this": "Tools", "Analyse another": "Tools", "Save": "Tools", "Autoplay": "Tools",
	"Theme": "Settings", "Language": "Settings", "Live coach": "Settings", "Strict": "Settings", "Your name": "Settings",
}

// find opens the menu, and selects one of its items.
func (p *player) find(label string) {
	p.t.Helper()
	p.do(view.Menu)
	if submenu := submenuOf[label]; submenu != "" {
		p.point(submenu)
		p.do(view.Choose)
	}
	p.point(label)
}

// choose picks an item of the menu.
func (p *player) choose(label string) {
	p.t.Helper()
	p.find(label)
	p.do(view.Choose)
}

// heard reports whether the last action brought a note with some text.
func (p *player) heard(text string) bool {
	return slices.ContainsFunc(p.events, func(e view.Event) bool { return strings.Contains(e.Note.Text, text) })
}

func (p *player) wantClass(want game.Class) {
	p.t.Helper()
	if got := p.Game().Class(); got != want {
		p.t.Errorf("the game is %s, not %s, after %+v", got, want, p.events)
	}
}
