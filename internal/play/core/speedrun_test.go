package core_test

import (
	"testing"
	"time"

	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/stats"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/play/words"
)

func (p *player) race() {
	for !p.top().Offered(view.Continue) {
		p.step()
	}
}

func TestASpeedrunsClockRunsFromTheFirstMoveToTheGoal(t *testing.T) {
	p := playing(t, core.Config{}, core.Start{Rules: kit.Rules("5"), Speedrun: 6})
	p.now = p.now.Add(time.Minute)
	p.wait()
	if v := p.top(); v.Busy || v.Figures[0].Value != "0:00.0" {
		t.Fatalf("before a move: %+v", v)
	}
	p.step()
	started := p.now
	p.race()
	took := words.Stopwatch(p.now.Sub(started))
	p.do(view.Continue)
	p.step()
	if v := p.top(); v.Busy || v.Figures[0].Value != took {
		t.Errorf("it took %v, and the figures are %+v", took, v.Figures)
	}
	p.do(view.Retry)
	p.wantClass(game.Unaided)
	if v := p.top(); v.Figures[1].Value != took {
		t.Errorf("the next run's figures are %+v", v.Figures)
	}
}

func TestTimeAwayFromASpeedrunCounts(t *testing.T) {
	p := playing(t, core.Config{}, core.Start{Rules: kit.Rules("4"), Speedrun: 9})
	p.steps(5)
	p.do(view.New, view.Load)
	p.now = time.Now().Add(time.Minute)
	p.do(view.Choose)
	running := p.top().Busy
	p.step()
	if elapsed := p.Game().Position().Elapsed; !running || p.Game().Len() != 6 || elapsed < time.Minute {
		t.Errorf("running is %v, and %d moves took %v", running, p.Game().Len(), elapsed)
	}
}

func TestScriptedMovesSetNoBestTime(t *testing.T) {
	config := core.Config{Store: newStore()}
	p := playing(t, config, core.Start{Rules: kit.Rules("4"), Speedrun: 4})
	for !p.top().Offered(view.Continue) {
		move := p.legalMove()
		move.Scripted = true
		p.act(move)
	}
	if times := stats.Times(kit.Must(config.Store.Summaries()), stats.Filter{}); len(times) != 0 || p.heard("best time") {
		t.Errorf("the best times are %+v", times)
	}
}

func TestASpeedrunOnASmallerBoardGetsAGoalThatFits(t *testing.T) {
	p := playing(t, core.Config{}, core.Start{Rules: kit.Rules("4"), Speedrun: 11})
	p.send(view.Open, "2,0/0,2")
	p.do(view.New, view.Retry)
	if g := p.Game(); g.Rules() != kit.Rules("2") || g.Info.Speedrun != g.Rules().Goal || !p.heard("Race to") {
		t.Errorf("it is a race to %s on %s, after %+v", g.Info.Speedrun, g.Rules().Size, p.events)
	}
}
