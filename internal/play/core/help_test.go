package core_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/project/2048/internal/keep/disk"
	"github.com/project/2048/internal/keep/store"

	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/stats"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/view"
)

func unaided(t *testing.T, config core.Config) *player {
	p := playing(t, config, core.Start{Rules: kit.Rules("4")})
	p.steps(10)
	return p
}

// helps lists every way to learn what the moves of the current game are worth.
var helps = map[string]func(p *player){
	"undo":     func(p *player) { p.do(view.Undo) },
	"hint":     func(p *player) { p.do(view.Hint) },
	"analysis": func(p *player) { p.choose("Analyse this") },
	"coach": func(p *player) {
		p.choose("Live coach")
		p.do(view.Back, view.Back)
		p.step()
	},
	"analysis of a replay": func(p *player) {
		p.choose("Replay")
		p.do(view.Analyze)
	},
	"analysis of a save": func(p *player) {
		p.do(view.Save)
		p.send(view.Answer, "mine")
		p.choose("Analyse another")
		p.send(view.Open, "mine")
	},
	"analysis of a save, from another game": func(p *player) {
		id := p.Game().Info.ID
		p.do(view.Save)
		p.send(view.Answer, "mine")
		p.do(view.New)
		p.choose("Analyse another")
		p.send(view.Open, "mine")
		hint := p.top().Hint
		kit.Check(p.Play(core.Start{Resume: &id}))
		p.wait()
		p.views[0].Hint = hint
	},
	"analysis of a pasted board": func(p *player) {
		p.choose("Analyse another")
		p.send(view.Paste, p.Game().Board().String())
	},
}

func TestAllHelpMarksTheGameOrIsRefusedInStrictPlay(t *testing.T) {
	for name, help := range helps {
		t.Run(name, func(t *testing.T) {
			p := unaided(t, core.Config{})
			help(p)
			p.wantClass(game.Assisted)
			if results := p.Game().Results(); results[0].Class != game.Unaided || results[0].Moves != 10 {
				t.Errorf("the results are %+v", results)
			}
			p = unaided(t, core.Config{Strict: true})
			help(p)
			p.wantClass(game.Unaided)
			if v := p.top(); v.Hint != nil || v.Comment != nil || p.Game().Len() < 10 {
				t.Errorf("strict play gave %+v", v)
			}
		})
	}
}

func TestLookingAtTheDailyGameWithTheCoachOnCostsNothing(t *testing.T) {
	playing(t, core.Config{Coach: true}, core.Start{Daily: true}).wantClass(game.Unaided)
}

func TestAnUnaidedGameAsksBeforeAutoplay(t *testing.T) {
	p := unaided(t, core.Config{StopAt: 6})
	p.do(view.Auto, view.Auto, view.No)
	p.wantClass(game.Unaided)
	p.do(view.Auto, view.Yes)
	p.wantClass(game.Machine)
	p = unaided(t, core.Config{Strict: true})
	p.do(view.Auto, view.Yes)
	p.wantClass(game.Unaided)
}

func TestAStrictGameIsReviewedOnlyOnceItIsOver(t *testing.T) {
	config := core.Config{Store: newStore(), Strict: true}
	p := playing(t, config, core.Start{})
	p.steps(3)
	p.do(view.Review)
	if len(p.views) != 1 || !p.heard("until the game is over") || core.CheckReview(config.Store, p.Game(), true) == nil {
		t.Errorf("a live game was reviewed: %+v", p.events)
	}
	p.choose("Replay")
	p.do(view.Review)
	if p.top().Screen != view.ReplayScreen {
		t.Error("a live game was reviewed from its replay")
	}
	p.do(view.Back)
	p.playToTheEnd()
	p.do(view.Review)
	if p.top().Chart == nil || core.CheckReview(config.Store, p.Game(), true) != nil {
		t.Errorf("a finished game was not reviewed: %+v", p.events)
	}
}

func TestACopyOfALiveGameGetsOtherTilesAndCountsOnce(t *testing.T) {
	for name, copyGame := range map[string]func(p *player, config core.Config) *player{
		"take over": func(p *player, _ core.Config) *player {
			p.choose("Replay")
			p.act(view.Action{Name: view.Seek, Index: 10})
			p.do(view.PlayOn)
			return p
		},
		"load in the game": func(p *player, _ core.Config) *player {
			p.send(view.Open, p.Game().Info.ID)
			return p
		},
		"load in another window": func(p *player, config core.Config) *player {
			return playing(t, config, core.Start{Loaded: p.Game().Clone()})
		},
	} {
		config := core.Config{Store: newStore(), Strict: true}
		p := unaided(t, config)
		original := p.Game().Clone()
		p = copyGame(p, config)
		if p.Game().Position() != original.Position() {
			t.Fatalf("%s: the copy is at %v", name, p.Game().Position())
		}
		same := 0
		for range 12 {
			p.step()
			made := p.Game().MoveAt(p.Game().Len() - 1)
			if m, err := original.Move(made.Direction, 0); err == nil && m.Spawn == made.Spawn {
				same++
			}
		}
		games := stats.Compute(kit.Must(config.Store.Summaries()), nil, stats.Filter{}).Games
		if same == 12 || games != 1 {
			t.Errorf("%s: %d tiles were the same, and there are %d games", name, same, games)
		}
	}
}

func TestACopyOfAnAssistedGameKeepsItsTiles(t *testing.T) {
	p := playing(t, core.Config{}, core.Start{Seed: new(uint64(7))})
	p.step()
	p.send(view.Open, p.Game().Info.ID)
	if p.Game().Seed() != 7 {
		t.Errorf("the seed is %d", p.Game().Seed())
	}
}

func TestAHintFromAnotherWindowMarksTheOpenGame(t *testing.T) {
	for name, goOn := range map[string]func(*player){"a move": (*player).step, "quitting": func(p *player) { kit.Check(p.Close()) }} {
		config := core.Config{Store: newStore()}
		p := unaided(t, config)
		if _, err := core.MarkHelped(config.Store, p.Game(), true); err == nil {
			t.Error("strict play gave a hint")
		}
		kit.Must(core.MarkHelped(config.Store, p.Game(), false))
		goOn(p)
		stored := kit.Must(config.Store.Read(p.Game().Info.ID)).Game
		if stored.Class() != game.Assisted || stored.Results()[0].Moves != 10 {
			t.Errorf("after %s, the results are %+v", name, stored.Results())
		}
	}
}

func TestASecondWindowDoesNotCopyTheFirstAttempt(t *testing.T) {
	config := core.Config{Store: newStore()}
	first := playing(t, config, core.Start{Daily: true})
	first.step()
	kit.WantError(t, newPlayer(t, config).Play(core.Start{Daily: true}), "first attempt", "open in another window")
	first.playToTheEnd()
	playing(t, config, core.Start{Daily: true}).wantClass(game.Assisted)
}

func TestOnlyTheFirstAttemptAtAChallengeIsUnaided(t *testing.T) {
	p := playing(t, core.Config{}, core.Start{Challenge: new("Ｐizza  night")})
	first := p.Game()
	p.playToTheEnd()
	p.choose("Challenge")
	p.send(view.Answer, "pizza night")
	p.wantClass(game.Assisted)
	// Everyone must get this game for this text, in every version.
	const seed = 13416256806607953200
	if first.Class() != game.Unaided || first.Seed() != seed || p.Game().Seed() != seed {
		t.Errorf("the first attempt is %s with the seed %d, and the second has %d", first.Class(), first.Seed(), p.Game().Seed())
	}
}

func TestHelpWithACopyAtTheSameBoardMarksTheOriginal(t *testing.T) {
	for name, help := range map[string]func(p *player){
		"hint": helps["hint"], "coach": helps["coach"], "analysis": helps["analysis"], "autoplay": func(p *player) { p.do(view.Auto) },
	} {
		for _, moved := range []bool{false, true} {
			p := unaided(t, core.Config{StopAt: 5})
			id := p.Game().Info.ID
			p.send(view.Open, id)
			if moved {
				p.step()
			}
			help(p)
			kit.Check(p.Play(core.Start{Resume: &id}))
			if unaided := p.Game().Class() == game.Unaided; unaided != moved {
				t.Errorf("after the %s on a copy that has moved (%t), the original is %s", name, moved, p.Game().Class())
			}
		}
	}
}

func TestStrictPlayRefusesToReviewACopyOfALiveGame(t *testing.T) {
	p := unaided(t, core.Config{Strict: true})
	p.send(view.Open, p.Game().Info.ID)
	p.step()
	p.do(view.Review)
	if len(p.views) != 1 || !p.heard("until the game is over") {
		t.Errorf("the copy was reviewed: %+v", p.events)
	}
}

func TestAGameOfOnesOwnIsGuardedAfterWatchingAProgram(t *testing.T) {
	for _, strict := range []bool{false, true} {
		p := newPlayer(t, core.Config{Strict: strict, StopAt: 4})
		kit.Check(p.Watch(core.Start{Rules: kit.Rules("4")}))
		p.wait()
		p.choose("Daily")
		p.do(view.Auto)
		p.wantClass(game.Unaided)
		if asked := p.top().Screen == view.QuestionScreen; asked == strict {
			t.Errorf("with strict %t, the screen is %s", strict, p.top().Screen)
		}
	}
}

func TestACopyOfAFriendsDailyGameIsNoFirstAttempt(t *testing.T) {
	friend := playing(t, core.Config{}, core.Start{Daily: true})
	friend.steps(10)
	p := playing(t, core.Config{}, core.Start{Loaded: friend.Game()})
	p.step()
	p.choose("Daily")
	p.wantClass(game.Unaided)
	if p.Game().Len() != 0 {
		t.Errorf("the daily game opened at move %d", p.Game().Len())
	}
}

func TestDamageDoesNotMakeAnAssistedGameUnaided(t *testing.T) {
	dir := t.TempDir()
	config := core.Config{Store: store.New(disk.At(dir))}
	p := unaided(t, config)
	p.do(view.Hint)
	p.steps(3)
	kit.Check(p.Close())
	path := filepath.Join(dir, "games", p.Game().Info.ID+".2048")
	record := kit.Must(os.ReadFile(path))
	before, _, _ := bytes.Cut(record, []byte("mark assisted"))
	clear(record[len(before):][:20])
	kit.Check(os.WriteFile(path, record, 0o600))
	playing(t, config, core.Start{}).wantClass(game.Assisted)
}

func TestWorkThatOutlivesItsScreenShowsOnNoOther(t *testing.T) {
	p := missed(t, newStore())
	p.do(view.Review)
	p.Do(view.Action{Name: view.Hint})
	p.Events()
	p.do(view.Back)
	if len(p.events) > 0 {
		t.Errorf("the game heard %+v", p.events)
	}
}
