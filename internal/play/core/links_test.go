package core_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/link"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/view"
)

func inBrowser(t *testing.T, name string) *player {
	return playing(t, core.Config{Browser: true, Name: "login", Signature: name}, core.Start{Rules: kit.Rules("4")})
}

// link returns the address of what the top screen shows.
func (p *player) link() string {
	p.do(view.Link)
	defer p.do(view.Back)
	return p.top().Share[0]
}

func TestNoLinkReplacesTheGameInPlay(t *testing.T) {
	sender := inBrowser(t, "Ann")
	sender.steps(10)
	links := map[view.Screen]string{view.ReplayScreen: sender.link()}
	sender.choose("Analyse this")
	links[view.AnalysisScreen] = sender.link()
	sender.do(view.Back, view.Puzzles)
	links[view.PracticeScreen] = sender.link()
	sender.do(view.Back)
	sender.choose("Daily")
	sender.steps(3)
	links[view.QuestionScreen] = sender.link()
	if invitation := kit.Must(link.Parse(links[view.QuestionScreen])).Game; invitation.Len() != 0 || invitation.Info.Daily == "" {
		t.Errorf("a daily game in play gave %s", links[view.QuestionScreen])
	}

	p := inBrowser(t, "")
	p.steps(4)
	own := p.Game()
	for want, address := range links {
		if p.send(view.FollowLink, address); p.top().Screen != want {
			t.Errorf("%s opened %+v", address, p.top())
		}
		if p.do(view.Back); p.Game() != own || p.top().Screen != view.PlayScreen {
			t.Errorf("%s replaced the game", address)
		}
	}
	p.wantClass(game.Unaided)
}

func TestALinkToOnesOwnPositionIsHelp(t *testing.T) {
	p := inBrowser(t, "")
	p.steps(4)
	p.send(view.FollowLink, kit.Must(link.Link{Game: kit.At(p.Game().Board().String())}.At("")))
	p.wantClass(game.Assisted)
}

func TestTheEndingComparesAFriendsResultButNotOnesOwn(t *testing.T) {
	finish := func(p *player, skip int) string {
		for range skip {
			p.act(view.Action{Name: view.Move, Direction: 3})
		}
		p.playToTheEnd()
		return p.top().Share[len(p.top().Share)-1]
	}
	ann, p := inBrowser(t, "Ann"), inBrowser(t, "")
	ann.choose("Daily")
	p.send(view.FollowLink, finish(ann, 2))
	if p.top().Board != nil || !strings.HasPrefix(p.top().Message.Text, "Ann scored") {
		t.Fatalf("before playing, the player sees %+v", p.top())
	}
	p.do(view.Yes)
	own := finish(p, 0)
	if p.wantClass(game.Unaided); strings.Contains(own, "name") {
		t.Errorf("%s gives a name that the player did not choose", own)
	}
	p.send(view.FollowLink, own)
	p.do(view.Back)
	if note := p.top().Notes[0]; !strings.HasPrefix(note.Text, "Ann scored") {
		t.Errorf("the ending says %+v", note)
	}
	if p.do(view.Details); strings.Join(p.top().Sections[0].Table.Head, ",") != ",You,Ann" {
		t.Errorf("the results are %+v", p.top().Sections[0].Table)
	}
}

func TestAnOldDailyGameFromALinkMendsNoStreak(t *testing.T) {
	stored := newStore()
	p := playing(t, core.Config{Store: stored}, core.Start{})
	p.Follow(link.Link{Game: kit.Must(link.SharedGame(game.Info{Daily: "2026-01-01"}))})
	p.do(view.Yes)
	if p.steps(2); p.Game().Info.Daily != "2026-01-01" || stored.PlayedDaily("2026-01-01") {
		t.Errorf("the game is %+v", p.Game().Info)
	}
}

func TestMovesThatWereJudgedAheadGiveTheSameReview(t *testing.T) {
	var reviews [2][]view.View
	for i := range reviews {
		config := core.Config{JudgeAhead: func() bool { return i == 1 }}
		p := playing(t, config, core.Start{Rules: kit.Rules("4"), Seed: new(uint64(3))})
		p.steps(20)
		p.do(view.Undo, view.Undo)
		p.playToTheEnd()
		for range 2 { // the first must leave the kept moves as they were
			p.do(view.Review, view.Details)
			reviews[i] = append(reviews[i], p.views...)
			p.do(view.Back, view.Back)
		}
	}
	if !reflect.DeepEqual(reviews[0], reviews[1]) {
		t.Errorf("got\n%+v\nnot\n%+v", reviews[1], reviews[0])
	}
}

func TestNoLinkGivesHelpOrTilesToAnUnaidedGame(t *testing.T) {
	stored := newStore()
	p := playing(t, core.Config{Browser: true, Store: stored}, core.Start{Rules: kit.Rules("4")})
	p.steps(30)
	id := p.Game().Info.ID
	p.send(view.FollowLink, p.link())
	p.act(view.Action{Name: view.Seek, Index: 30})
	p.do(view.PlayOn, view.Hint)
	if kit.Must(stored.Read(id)).Game.Class() != game.Assisted {
		t.Error("a hint came through a link to the game itself")
	}

	friends := kit.Must(link.SharedGame(game.Info{Challenge: "pizza"}))
	if rehearsal := playing(t, core.Config{}, core.Start{Loaded: friends}).Game(); rehearsal.Seed() == friends.Seed() {
		t.Error("a challenge can be rehearsed")
	}

	p.Follow(link.Link{Game: kit.Must(link.SharedGame(game.Info{Daily: "2999-01-01"}))})
	if p.do(view.Yes); p.Game().Info.Daily != "" {
		t.Error("a daily game was begun early")
	}
}
