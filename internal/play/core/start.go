package core

import (
	"github.com/project/2048/board"
	"github.com/project/2048/game"
)

// Start says which game a sitting begins with. With only Rules, it is the last
// game if that is unfinished, and otherwise a new one.
type Start struct {
	// Rules are those of a new game.
	Rules game.Rules
	// Override, if set, puts the rules that the player asked for in place of a
	// game's own. A last game that it would change is not resumed.
	Override func(game.Rules) game.Rules
	Seed     *uint64
	// Fresh starts a new game even if the last is unfinished.
	Fresh bool
	Daily bool
	// Challenge, if set, is the text that names a shared game.
	Challenge *string
	// Speedrun, unless 0, is the tile that the game is timed to.
	Speedrun board.Tile
	// Resume, if set, is the id of the game to go back to.
	Resume *string
	// Loaded is a game to play on from, and Source its name.
	Loaded *game.Game
	Source string
}

func (s Start) override(rules game.Rules) game.Rules {
	if s.Override == nil {
		return rules
	}
	return s.Override(rules)
}

// Begin takes a game in hand, and returns how to greet the player.
func (a *App) Begin(start Start) (Notice, error) {
	a.seeded = start.Seed != nil
	a.session.SetSpeedrun(start.Speedrun)
	notice, err := a.choose(start)
	if err != nil {
		return Notice{}, err
	}
	a.tookInHand()
	a.loaded = start.Loaded != nil
	switch {
	case notice.Kind != NoNotice:
		return notice, nil
	case a.Game().Len() == 0 && start.Speedrun != 0:
		return Notice{Kind: SpeedrunReady}, nil
	case a.Game().Len() == 0 && start.Challenge != nil:
		return Notice{Kind: ChallengeGame}, nil
	case a.Game().Len() == 0:
		return Notice{Kind: Welcome}, nil
	case start.Loaded != nil:
		return Notice{Kind: Loaded, Name: start.Source}, nil
	}
	return Notice{Kind: WelcomeBack}, nil
}

// choose gives the session its game. The notice, if any, says why that is not the last one.
func (a *App) choose(start Start) (Notice, error) {
	switch {
	case start.Daily:
		return Notice{}, a.session.Daily()
	case start.Challenge != nil:
		return Notice{}, a.session.Challenge(*start.Challenge)
	case start.Resume != nil:
		return Notice{}, a.session.Resume(*start.Resume)
	case start.Loaded != nil:
		return Notice{}, a.playLoaded(start)
	case start.Seed != nil:
		return Notice{}, a.session.StartSeeded(start.Rules, *start.Seed)
	case start.Fresh:
		return Notice{}, a.session.Start(start.Rules)
	}
	resumed, err := a.session.ResumeLast(func(rules game.Rules) bool { return start.override(rules) == rules })
	if resumed {
		return Notice{}, nil
	}
	var notice Notice
	if err != nil {
		notice = Notice{Kind: NotResumed, Err: err}
	}
	return notice, a.session.Start(start.Rules)
}

// playLoaded plays on from a loaded game, under any rules and seed that the player asked for.
func (a *App) playLoaded(start Start) error {
	g := start.Loaded
	rules := start.override(g.Rules())
	seed := g.Seed()
	if start.Seed != nil {
		seed = *start.Seed
	}
	if rules != g.Rules() || seed != g.Seed() {
		var err error
		g, err = replayUnder(g, rules, seed)
		if err != nil {
			return err
		}
	}
	a.session.Load(g, g.Len())
	return nil
}

func replayUnder(g *game.Game, rules game.Rules, seed uint64) (*game.Game, error) {
	changed, err := game.From(rules, seed, g.At(0))
	if err != nil {
		return nil, err
	}
	changed.Mark(g.Class())
	for m := range g.History() {
		if err := changed.Play(m); err != nil {
			return nil, err
		}
	}
	return changed, nil
}

// tookInHand follows every change of game.
func (a *App) tookInHand() {
	a.loaded = false
	a.StopAutoplay()
	a.dropAdvice()
	// A game that cannot be started again is spared until its first coached move.
	if g := a.Game(); a.Coaching() && g.Len() == 0 && !isShared(g) {
		a.session.Assist()
	}
}
