package core_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/disk"
	"github.com/project/2048/internal/keep/format"
	"github.com/project/2048/internal/keep/memfiles"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/arena"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/view"
)

func TestAHintMarksTheGameAndGoesWithItsPosition(t *testing.T) {
	p := playing(t, core.Config{}, core.Start{})
	p.Do(view.Action{Name: view.Hint})
	p.wantClass(game.Assisted)
	p.step()
	if p.top().Hint != nil {
		t.Error("the hint outlived its position")
	}
	p.do(view.Hint)
	if v := p.top(); v.Hint == nil || v.Board.Arrow == nil {
		t.Errorf("the view is %+v", v)
	}
}

func TestAChosenGoalIsTheHintsEvenIfItIsTheUsualOne(t *testing.T) {
	stored := newStore()
	for range 3 {
		weak := playing(t, core.Config{Store: stored}, core.Start{Rules: kit.Rules("4"), Fresh: true})
		weak.playToTheEnd()
		kit.Check(weak.Close())
	}
	for goal, want := range map[board.Tile]string{0: "chance of 512", 11: "chance of 2048"} {
		p := playing(t, core.Config{Store: stored, Goal: goal}, core.Start{Rules: kit.Rules("4"), Fresh: true})
		p.do(view.Hint)
		if got := p.top().Hint.Basis; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAutoplayStopsAtItsTileAndWhenThePlayerMoves(t *testing.T) {
	p := playing(t, core.Config{StopAt: 4}, core.Start{Seed: new(uint64(1))})
	p.Do(view.Action{Name: view.Auto})
	p.step()
	if p.Game().Len() != 1 {
		t.Errorf("the program moved after the player took over: %d moves", p.Game().Len())
	}
	p.do(view.Auto)
	p.wantClass(game.Machine)
	if v := p.top(); v.Board.Tiles.Max() != 4 || v.Offered(view.Pause) {
		t.Errorf("it stopped at %s", v.Board.Tiles)
	}
}

func TestLeavingAGameThatIsNotStoredAsksFirst(t *testing.T) {
	broken := &memfiles.System{Fault: func(string, string) error { return errInjected }}
	p := playing(t, core.Config{Store: store.New(broken)}, core.Start{})
	p.step()
	for name, leave := range map[string]func(){
		"quit":     func() { p.do(view.Quit, view.Quit) },
		"new":      func() { p.do(view.New) },
		"daily":    func() { p.choose("Daily") },
		"speedrun": func() { p.choose("Speedrun") },
		"load":     func() { p.send(view.Open, "0,2/2,0") },
	} {
		leave()
		asked := p.top().Screen == view.QuestionScreen
		p.do(view.No)
		if !asked || len(p.views) != 1 || p.Game().Len() != 1 {
			t.Errorf("%s: asked is %v, and the game has %d moves", name, asked, p.Game().Len())
		}
	}
	p.do(view.Quit, view.Yes)
	if len(p.views) != 0 {
		t.Error("a yes did not quit")
	}
}

func TestASaveIsReplacedOnlyOnAYes(t *testing.T) {
	p := playing(t, core.Config{}, core.Start{})
	path := filepath.Join(t.TempDir(), "my game")
	p.send(view.SaveFile, `"`+path+`"`)
	p.step()
	for saved, answer := range []view.Name{view.No, view.Yes} {
		p.send(view.SaveFile, path)
		p.do(answer)
		if got := kit.Must(format.ReadFile(path)).Len(); got != saved {
			t.Errorf("after the answer %s, the file has %d moves", answer, got)
		}
	}
}

func TestWhichGameARunBeginsWith(t *testing.T) {
	otherSize := func(game.Rules) game.Rules { return kit.Rules("4") }
	for name, c := range map[string]struct {
		start   core.Start
		resumes bool
	}{
		"no wishes":   {core.Start{}, true},
		"a new one":   {core.Start{Fresh: true}, false},
		"other rules": {core.Start{Override: otherSize}, false},
		"a seed":      {core.Start{Seed: new(uint64(1))}, false},
		"a speedrun":  {core.Start{Speedrun: 5}, false},
	} {
		config := core.Config{Store: newStore()}
		last := playing(t, config, core.Start{})
		last.step()
		kit.Check(last.Close())
		if resumed := playing(t, config, c.start).Game().Info.ID == last.Game().Info.ID; resumed != c.resumes {
			t.Errorf("%s: resumed is %v", name, resumed)
		}
	}
}

func TestADamagedAutosaveResumesAndSaysSo(t *testing.T) {
	dir := t.TempDir()
	config := core.Config{Store: store.New(disk.At(dir))}
	p := playing(t, config, core.Start{Rules: kit.Rules("4")})
	p.steps(12)
	kit.Check(p.Close())
	path := filepath.Join(dir, "games", p.Game().Info.ID+".2048")
	record := kit.Must(os.ReadFile(path))
	clear(record[len(record)-30 : len(record)-20])
	kit.Check(os.WriteFile(path, record, 0o600))
	p = playing(t, config, core.Start{})
	if n := p.Game().Len(); n < 8 || n > 11 || !p.heard("The whole file is kept as") {
		t.Errorf("%d moves came back, with %+v", n, p.events)
	}
}

func TestAWinHoldsTheGameAndMovesTheGoalOn(t *testing.T) {
	p := playing(t, core.Config{}, core.Start{Loaded: kit.At("1024,1024,0,0/1024,1024,0,0/0,0,0,0/0,0,0,0")})
	p.move(board.Left)
	p.move(board.Up)
	if v := p.top(); !v.Moment.Holds || v.Board.Moves != 1 || v.Figures[4].Value != "4096" {
		t.Errorf("the view is %+v", v)
	}
	p.do(view.Continue)
	p.move(board.Up)
	if v := p.top(); v.Moment.Holds || v.Moment.Tile != 12 || v.Figures[4].Value != "8192" {
		t.Errorf("the view is %+v", v)
	}
}

func TestAWinOnTheLastMoveIsAWinAndTheEnd(t *testing.T) {
	p := playing(t, core.Config{}, core.Start{Loaded: kit.At("1024,1024,8,16/32,64,128,256/8,16,32,64/32,64,128,256")})
	p.move(board.Left)
	if v := p.top(); !p.heard("You win!") || p.heard("play on") || v.Moment != nil || !strings.Contains(v.Message.Text, "it was a win") {
		t.Errorf("the view is %+v, after %+v", v, p.events)
	}
}

// Whatever a front end sends, no controller may panic, and what comes back must survive JSON.
func TestRandomActionsOnEveryScreen(t *testing.T) {
	names := []view.Name{
		view.Move, view.Undo, view.Redo, view.New, view.Retry, view.Hint, view.Auto, view.Review, view.Save, view.Load, view.Open, view.Paste,
		view.Continue, view.PlayOn, view.Analyze, view.Menu, view.Help, view.ShowProgress, view.Details, view.EveryMove, view.Back, view.Select, view.Choose,
		view.Adjust, view.Delete, view.Yes, view.No, view.Answer, view.Pause, view.Faster, view.Slower, view.Seek, view.GoTo,
		view.Edit, view.Set, view.Place, view.Drop, view.ChangeTile, view.Clear, view.Turn, view.Mirror, "nonsense",
	}
	texts := []string{"", "3", "name", "0,2/4,0", "2,4,8,16/0,0,0,2/0,0,0,0/0,0,0,0", strings.Repeat("x", 70)}
	config := core.Config{Store: newStore(), CacheDir: t.TempDir(), Player: kit.Must(arena.Simple("random"))}
	p := playing(t, config, core.Start{Rules: kit.Rules("4"), Seed: new(uint64(1))})
	p.playToTheEnd()
	random := rand.New(rand.NewPCG(1, 2))
	seen := map[view.Screen]bool{}
	for _, first := range []string{
		"Progress", "Review", "Replay", "Your games", "Lessons", "Analyse this", "Analyse another", "Puzzles", "Endgames", "Theme", "Save",
	} {
		p.choose(first)
		for range 400 {
			top := p.top()
			seen[top.Screen] = true
			action := view.Action{
				Name: names[random.IntN(len(names))], Direction: board.Direction(random.IntN(4)), Index: random.IntN(30) - 2,
				Cell: board.Cell{Row: random.IntN(6) - 1, Col: random.IntN(6) - 1}, Tile: board.Tile(random.IntN(4) * random.IntN(30)), Text: texts[random.IntN(len(texts))],
			}
			if random.IntN(2) == 0 {
				action.Name = top.Offers[random.IntN(len(top.Offers))].Name
			}
			if len(p.views) == 1 || top.Screen == view.MenuScreen && action.Name == view.Select {
				continue // the games and the settings have tests of their own
			}
			builds := top.Screen == view.TableScreen
			if action.Name != view.Quit && (!builds || action.Name == view.Back) && (action.Name != view.Back || len(p.views) > 2) {
				p.act(action)
			}
		}
		for len(p.views) > 1 {
			p.do(view.Undo, view.Back)
		}
		kit.Check(p.Play(core.Start{Loaded: kit.Played("4", 1, 60)}))
		p.wait()
	}
	if len(seen) < 15 {
		t.Errorf("only these screens were seen: %v", seen)
	}
}
