package core_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/disk"
	"github.com/project/2048/internal/keep/format"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/solver"
)

// sitting is an app with a clock and a queue of work that the test controls.
type sitting struct {
	*core.App
	t    *testing.T
	now  time.Time
	work core.Queue
}

func storeAt(dir string) *store.Store { return store.New(disk.At(dir)) }

func sit(t *testing.T, config core.Config, start core.Start) *sitting {
	s := &sitting{t: t, now: time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)}
	if config.Store == nil {
		config.Store = storeAt(t.TempDir())
	}
	if start.Rules == (game.Rules{}) {
		start.Rules = kit.Rules("2x3")
	}
	config.Now = func() time.Time { return s.now }
	config.Solver = kit.Must(solver.New(solver.Options{}))
	config.Context = t.Context()
	config.Speed = core.FullSpeed
	s.App = core.New(config)
	s.Attach(&s.work)
	kit.Must(s.Begin(start))
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func (s *sitting) wait() { kit.Check(s.work.Drain(s.t.Context())) }

// step makes the first legal move, after a thought that is no whole number of milliseconds.
func (s *sitting) step() core.Reply {
	s.now = s.now.Add(100_900 * time.Microsecond)
	for m := range s.Game().Board().Moves() {
		return s.Move(m.Direction)
	}
	s.t.Fatal("the game is over")
	return core.Reply{}
}

func TestAHintMarksTheGameAndGoesWithItsPosition(t *testing.T) {
	s := sit(t, core.Config{}, core.Start{})
	s.Hint()
	if !s.Advice().Thinking || s.Game().Class() != game.Assisted {
		t.Fatalf("the advice is %+v, and the game %s", s.Advice(), s.Game().Class())
	}
	s.step()
	s.wait()
	if s.Advice().Hint != nil {
		t.Error("the hint outlived its position")
	}
	s.Hint()
	s.wait()
	if advice := s.Advice(); advice.Hint == nil || advice.Thinking {
		t.Errorf("the advice is %+v", advice)
	}
}

func TestNoCoachedMoveCountsAsUnaided(t *testing.T) {
	s := sit(t, core.Config{}, core.Start{})
	s.step()
	s.SetCoaching(true)
	s.step()
	if results := s.Game().Results(); len(results) != 2 || results[0].Moves != 1 {
		t.Errorf("the results are %+v", results)
	}
	daily := sit(t, core.Config{Coach: true}, core.Start{Daily: true})
	if daily.Game().Class() != game.Unaided {
		t.Error("looking at the daily game cost its one unaided attempt")
	}
}

func TestStrictPlayRefusesAllHelp(t *testing.T) {
	s := sit(t, core.Config{Strict: true, Coach: true}, core.Start{})
	s.step()
	for name, help := range map[string]func() core.Reply{"undo": s.Undo, "hint": s.Hint, "autoplay": s.StartAutoplay} {
		reply := help()
		s.wait()
		if reply.Notice.Kind != core.HelpIsOff || s.Game().Class() != game.Unaided || s.Game().Len() != 1 {
			t.Errorf("%s: got %+v, and the game is %s", name, reply, s.Game().Class())
		}
	}
}

func TestAutoplayStopsAtItsTileAndWhenThePlayerMoves(t *testing.T) {
	s := sit(t, core.Config{StopAt: 4}, core.Start{Seed: new(uint64(1))})
	s.StartAutoplay()
	s.step()
	s.wait()
	if s.Game().Len() != 1 || s.Game().Class() == game.Machine {
		t.Errorf("the program moved after the player took over: %d moves", s.Game().Len())
	}
	s.StartAutoplay()
	s.wait()
	if s.Game().Board().Max() != 4 || s.Game().Class() != game.Machine || s.Autoplay().On {
		t.Errorf("it stopped at %s", s.Game().Board())
	}
}

func TestLeavingAGameThatIsNotStoredAsksFirst(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	kit.Check(os.WriteFile(file, nil, 0o600))
	s := sit(t, core.Config{Store: storeAt(filepath.Join(file, "data"))}, core.Start{})
	s.step()
	for name, leave := range map[string]func() core.Reply{
		"quit": s.Quit, "daily": s.Daily,
		"new":       func() core.Reply { return s.NewGame(kit.Rules("4")) },
		"speedrun":  func() core.Reply { return s.StartSpeedrun(5) },
		"take over": func() core.Reply { return s.TakeOver(kit.Played("4", 1, 5), 3) },
	} {
		question := leave().Question
		if question == nil || question.Answer(false) != (core.Reply{}) || s.Game().Len() != 1 {
			t.Errorf("%s: the question is %v, and the game has %d moves", name, question, s.Game().Len())
		}
	}
	if !s.Quit().Question.Answer(true).Quit {
		t.Error("a yes did not quit")
	}
}

func TestASaveIsReplacedOnlyOnAYes(t *testing.T) {
	s := sit(t, core.Config{}, core.Start{})
	path := filepath.Join(t.TempDir(), "my game")
	s.SaveFile(`"` + path + `"`)
	s.step()
	for saved, yes := range []bool{false, true} {
		s.SaveFile(path).Question.Answer(yes)
		if got := kit.Must(format.ReadFile(path)).Len(); got != saved {
			t.Errorf("after the answer %v, the file has %d moves", yes, got)
		}
	}
}

func TestWhichGameASittingBeginsWith(t *testing.T) {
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
		config := core.Config{Store: storeAt(t.TempDir())}
		last := sit(t, config, core.Start{})
		last.step()
		kit.Check(last.Close())
		if resumed := sit(t, config, c.start).Game().Info.ID == last.Game().Info.ID; resumed != c.resumes {
			t.Errorf("%s: resumed is %v", name, resumed)
		}
	}
}

func TestOnlyTheFirstAttemptAtAChallengeIsUnaided(t *testing.T) {
	s := sit(t, core.Config{}, core.Start{Challenge: new("Ｐizza  night")})
	first := s.Game()
	for !s.Game().Over() {
		s.step()
	}
	s.Challenge("pizza night")
	// Everyone must get this game for this text, in every version.
	const seed = 13416256806607953200
	if first.Class() != game.Unaided || s.Game().Class() != game.Assisted || first.Seed() != seed || s.Game().Seed() != seed {
		t.Errorf("the attempts are %s with the seed %d, and %s with %d", first.Class(), first.Seed(), s.Game().Class(), s.Game().Seed())
	}
}

func TestASpeedrunsClockRunsFromTheFirstMoveToTheGoal(t *testing.T) {
	s := sit(t, core.Config{}, core.Start{Rules: kit.Rules("5"), Speedrun: 6})
	s.now = s.now.Add(time.Minute)
	if run, _ := s.Speedrun(); run.Running || run.Clock != 0 {
		t.Fatalf("before a move: %+v", run)
	}
	s.step()
	started := s.now
	for done := false; !done; {
		done = s.step().Moment == core.SpeedrunDone
	}
	took := s.now.Sub(started).Truncate(time.Millisecond)
	s.step()
	if run, _ := s.Speedrun(); !run.Done || run.Running || run.Clock != took {
		t.Errorf("it took %v, and the run is %+v", took, run)
	}
	s.Retry()
	if run, _ := s.Speedrun(); run.Best != took || run.Done || s.Game().Class() != game.Unaided {
		t.Errorf("the next run is %+v", run)
	}
}

func TestAfterAWinTheGoalMovesOn(t *testing.T) {
	s := sit(t, core.Config{}, core.Start{Loaded: kit.At("1024,1024,0,0/1024,1024,0,0/0,0,0,0/0,0,0,0")})
	if got := s.Move(board.Left).Moment; got != core.Win || s.Goal() != 12 {
		t.Errorf("the moment is %d, and the goal %s", got, s.Goal())
	}
	if got := s.Move(board.Up).Moment; got != core.NewLargestTile || s.Goal() != 13 {
		t.Errorf("the moment is %d, and the goal %s", got, s.Goal())
	}
}
