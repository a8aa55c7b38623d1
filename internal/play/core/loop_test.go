package core_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/view"
)

// missed returns a player whose game has one mistake: left, where down makes 64 in three moves.
func missed(t *testing.T, stored *store.Store) *player {
	p := playing(t, core.Config{Store: stored}, core.Start{Loaded: kit.At("0,0,4,8/0,8,16,8/4,64,128,32/1024,512,256,2")})
	p.move(board.Left)
	return p
}

func (p *player) wantMessage(text string) {
	p.t.Helper()
	if got := p.top().Message.Text; !strings.Contains(got, text) {
		p.t.Fatalf("the message is %q, want %q", got, text)
	}
}

func TestASecondTryGetsAVerdictAndThePlanAndStoresNothing(t *testing.T) {
	stored := newStore()
	p := missed(t, stored)
	before := kit.Record(p.Game())
	p.do(view.Review)
	p.wantMessage("At move 1 you slid left")
	if v := p.top(); v.Board.Marked != nil || v.Board.Arrow != nil || strings.Contains(v.Task+v.Notes[0].Text, "64") {
		t.Errorf("the first view gives the answer away: %+v", v)
	}
	p.move(board.Left)
	p.wantMessage("That is what you played")
	p.move(board.Up)
	p.wantMessage("No, not up")
	p.move(board.Down)
	p.wantMessage("Down makes 64 in three moves.")
	end := p.top().Board
	if len(end.Marked) != 1 || end.Tiles.At(end.Marked[0]).Value() != 64 || len(p.events) != 4 {
		t.Errorf("the plan ends on %+v, after %+v", end, p.events)
	}
	p.do(view.Continue, view.Continue)
	p.wantMessage("Make 64 in three moves.")
	p.do(view.Back, view.Back)
	if games := kit.Must(stored.Summaries()); len(games) != 1 || kit.Record(p.Game()) != before {
		t.Errorf("the stored games are %+v", games)
	}
}

func TestTheRestOfAReviewIsOneActionAway(t *testing.T) {
	for name, want := range map[view.Name]view.Screen{
		view.EveryMove: view.MovesScreen, view.Details: view.DetailsScreen, view.GoTo: view.PromptScreen, view.Analyze: view.AnalysisScreen, view.PlayOn: view.PlayScreen,
	} {
		p := missed(t, newStore())
		p.do(view.Review)
		if !p.top().Offered(name) {
			t.Errorf("%s is not offered", name)
		}
		if p.do(name); p.top().Screen != want {
			t.Errorf("%s leads to %s", name, p.top().Screen)
		}
	}
}

func TestAPuzzleIsPlayedToItsEnd(t *testing.T) {
	p := missed(t, newStore())
	p.do(view.Review, view.Back)
	p.choose("Puzzles")
	p.move(board.Left)
	p.wantMessage("After left, it cannot be done.")
	p.do(view.Retry)
	p.move(board.Down)
	p.wantMessage("Good. Make 64 in two moves.")
	for !p.top().Board.Over {
		p.do(view.Hint)
		p.move(p.top().Board.Arrow.Direction)
	}
	if v := p.top(); !v.Board.Won || v.Board.Tiles.Count(6) != 2 || v.Figures[0].Value != "0/1" {
		t.Errorf("it ends on %+v, with %v", v.Board, v.Figures)
	}
}

func TestOnlyAPlayerWhoHasUsedTheCoachIsReminded(t *testing.T) {
	stored := newStore()
	reminder := func() string {
		p := playing(t, core.Config{Store: stored}, core.Start{Fresh: true})
		defer func() { kit.Check(p.Close()) }()
		if i := slices.IndexFunc(p.events, func(e view.Event) bool { return e.Kind == view.Reminded }); i >= 0 {
			return p.events[i].Note.Text
		}
		return ""
	}
	p := missed(t, stored)
	if said := reminder(); said != "" {
		t.Errorf("someone who only plays is told %q", said)
	}
	p.do(view.Review)
	if said := reminder(); said != "1 puzzle is due." {
		t.Errorf("after a review, they are told %q", said)
	}
}

func TestTheDailyGameHasAStreakAndAResultToShare(t *testing.T) {
	stored := newStore()
	onDay := func(day int, start core.Start) *player {
		p := newPlayer(t, core.Config{Store: stored})
		p.now = time.Date(2030, 1, day, 20, 0, 0, 0, time.Local)
		start.Rules = kit.Rules("4")
		kit.Check(p.Play(start))
		p.wait()
		return p
	}
	for day, moves := range []int{1, 0, 1, 1} {
		p := onDay(day+1, core.Start{Daily: true})
		p.steps(moves)
		kit.Check(p.Close())
	}
	p := onDay(5, core.Start{Fresh: true})
	if !p.heard("Daily streak: 2 days") {
		t.Errorf("the next day begins with %+v", p.events)
	}
	p.choose("Daily")
	p.playToTheEnd()
	if share := p.top().Share; len(share) != 5 || share[0] != "2048 daily 2030-01-05" || share[3] != "Daily streak: 3 days" {
		t.Errorf("the result is %q", share)
	}
	if onDay(7, core.Start{Fresh: true}).heard("streak") {
		t.Error("a broken streak is told of")
	}
}

func TestARowOfYourGamesResumesReviewsReplaysAndDeletes(t *testing.T) {
	p := playing(t, core.Config{}, core.Start{})
	p.playToTheEnd()
	p.do(view.New)
	p.steps(2)
	unfinished := p.Game().Info.ID
	p.do(view.New, view.Load)
	if list := p.top().List; list.Len() != 2 || !strings.Contains(list.Rows[0].Cells[3], "unfinished") {
		t.Fatalf("the list is %+v", list)
	}
	p.act(view.Action{Name: view.Select, Index: 1})
	for name, want := range map[view.Name]view.Screen{view.Choose: view.ReviewScreen, view.Review: view.ReviewScreen, view.EveryMove: view.ReplayScreen} {
		if p.do(name); p.top().Screen != want {
			t.Errorf("%s opens %s", name, p.top().Screen)
		}
		p.do(view.Back)
	}
	p.do(view.Delete, view.Yes)
	if list := p.top().List; list.Len() != 1 {
		t.Fatalf("after a deletion the list is %+v", list)
	}
	if p.do(view.Choose); p.Game().Info.ID != unfinished || p.Game().Class() != game.Unaided {
		t.Errorf("the game is %+v", p.Game().Info)
	}
}

func TestASecondTryHasTheReviewsOwnFigures(t *testing.T) {
	p := missed(t, newStore())
	p.do(view.Review)
	_, after, _ := strings.Cut(p.top().Message.Text, "→ ")
	after, _, _ = strings.Cut(after, ".")
	p.move(board.Left)
	p.wantMessage("That is what you played (" + after + ")")
	if p.do(view.Details, view.Help); p.top().Screen != view.HelpScreen {
		t.Errorf("help with the details opens %s", p.top().Screen)
	}
}

func TestByScoreAGameKeepsItsScoreBeforeHelp(t *testing.T) {
	p := playing(t, core.Config{}, core.Start{Rules: kit.Rules("4")})
	p.steps(30)
	if p.top().Offered(view.Analyze) {
		t.Error("one key would make an unaided game assisted")
	}
	unaided := p.top().Figures[0].Value
	p.do(view.Hint)
	p.steps(10)
	p.do(view.New, view.Load, view.Details)
	if rows := p.top().List.Rows; len(rows) != 2 || rows[0].Cells[1] != unaided || rows[0].Cells[3] != "before help" {
		t.Errorf("the rows are %v, and the unaided score is %s", rows, unaided)
	}
}

func TestADailyGameSaysWhyItWillNotBeUnaided(t *testing.T) {
	p := playing(t, core.Config{Coach: true}, core.Start{})
	if p.choose("Daily"); !p.heard("The live coach is on") {
		t.Errorf("the first attempt begins with %+v", p.events)
	}
	p.playToTheEnd()
	if p.choose("Daily"); !p.heard("played it before") {
		t.Errorf("the second begins with %+v", p.events)
	}
}

func TestAfterARestTheSameGameOpensWhateverWasAskedForAtFirst(t *testing.T) {
	start := core.Start{Rules: kit.Rules("5"), Override: func(game.Rules) game.Rules { return kit.Rules("5") }}
	p := playing(t, core.Config{}, start)
	p.choose("Daily")
	p.steps(3)
	if p.do(view.EveryMove); p.Rest(false) {
		t.Fatal("a replay was closed")
	}
	p.Do(view.Action{Name: view.Step, Index: 1})
	if p.act(view.Action{Name: view.Step, Index: 1}); p.top().Timeline.At != 2 {
		t.Errorf("two steps lead to %d", p.top().Timeline.At)
	}
	if p.do(view.Back); !p.Rest(false) || !kit.Must(p.Wake(start)) || p.Game().Info.Daily == "" {
		t.Errorf("the game is %+v", p.Game().Info)
	}
}

func TestAnotherKindOfGameEndsASeriesOfSpeedruns(t *testing.T) {
	for _, other := range []string{"Daily", "Board size"} {
		p := playing(t, core.Config{}, core.Start{Rules: kit.Rules("4"), Speedrun: 7})
		p.choose(other)
		timed := p.Game().Info.Speedrun
		if p.do(view.New); timed != 0 || p.Game().Info.Speedrun != 0 {
			t.Errorf("%s led to a speedrun", other)
		}
	}
}
