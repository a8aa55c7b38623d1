package core

import (
	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/keep/link"
	"github.com/project/2048/internal/play/view"
)

// Start says which game a run begins with. With only Rules, it is the last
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

// isUsual reports whether the player asked for no particular game, and so has time for a reminder.
func (s Start) isUsual() bool {
	return s.Seed == nil && !s.Daily && s.Challenge == nil && s.Speedrun == 0 && s.Loaded == nil
}

// Play opens on the game that start asks for.
func (a *App) Play(start Start) error {
	a.seeded = start.Seed != nil
	a.session.speedrun = start.Speedrun
	var notResumed error
	begin := a.beginning(start)
	if begin == nil {
		var resumed bool
		resumed, notResumed = a.session.ResumeLast(func(rules game.Rules) bool { return start.override(rules) == rules })
		if !resumed {
			begin = func() error { return a.session.Start(start.Rules) }
		}
	}
	if begin != nil {
		if err := begin(); err != nil {
			return err
		}
	}
	a.showGame(start.Loaded != nil)
	if notResumed != nil {
		a.announce(view.Failed, a.Unresumed(notResumed))
		return nil
	}
	a.greet(view.Started, a.greeting(start))
	if start.isUsual() && !a.session.watching && a.session.damagedCopy == "" {
		a.top().(*play).remind()
	}
	return nil
}

// beginning returns what gives the session its game, or nil if start leaves that to the last game.
func (a *App) beginning(start Start) func() error {
	switch {
	case start.Daily:
		return a.session.Daily
	case start.Challenge != nil:
		return func() error { return a.session.Challenge(*start.Challenge) }
	case start.Resume != nil:
		return func() error { return a.session.Resume(*start.Resume) }
	case start.Loaded != nil:
		return func() error { return a.playLoaded(start) }
	case start.Seed != nil:
		return func() error { return a.session.StartSeeded(start.Rules, *start.Seed) }
	case start.Fresh:
		return func() error { return a.session.Start(start.Rules) }
	}
	return nil
}

// playLoaded plays on from a loaded game, under any rules and seed that the player asked for.
func (a *App) playLoaded(start Start) error {
	g := a.forkOf(start.Loaded, start.Loaded.Len())
	if err := g.SetRules(start.override(g.Rules())); err != nil {
		return err
	}
	if start.Seed != nil {
		g.SetSeed(*start.Seed)
	}
	a.session.Adopt(g)
	return nil
}

func (a *App) greeting(start Start) view.Note {
	g := a.Game()
	switch {
	case g.Len() == 0 && start.Speedrun != 0:
		return a.speedrunGreeting()
	case g.Len() == 0 && start.Challenge != nil:
		return a.challengeGreeting()
	case start.Daily && a.attemptWarning() != "":
		return a.dailyGreeting()
	case g.Len() == 0:
		return view.Note{Text: a.T("Join equal tiles to make %s!", nextGoal(g)), Next: offer(view.Move, "")}
	case start.Loaded != nil:
		return view.Note{Text: a.T("Loaded %s.", a.sourceName(start.Source))}
	}
	return a.welcomeBack()
}

func (a *App) speedrunGreeting() view.Note {
	return view.Note{Text: a.T("Race to %s. The clock starts at your first move.", a.Game().Info.Speedrun)}
}

func (a *App) challengeGreeting() view.Note {
	shared := a.T("Everyone who gives \"%s\" gets these tiles.", locale.Printable(a.Game().Info.Challenge))
	note := view.Note{Text: a.Sentences(shared, a.attemptWarning())}
	if a.config.Browser {
		note.Next = offer(view.Link, a.T("invite"))
	}
	return note
}

func (a *App) welcomeBack() view.Note {
	if isRacing(a.Game()) {
		return view.Note{Text: a.T("Welcome back. A speedrun's clock does not stop.")}
	}
	return view.Note{Text: a.T("Welcome back. Your game is as you left it.")}
}

// showGame puts the session's game in place of every screen.
func (a *App) showGame(loaded bool) {
	a.closeAll()
	a.config.memo = new(review.Memo)
	a.open(&play{App: a, loaded: loaded})
	a.noteChosenGoal()
	// A game that cannot be started again is spared until its first coached move.
	if g := a.Game(); a.coaching() && g.Len() == 0 && !link.IsShared(g) {
		a.session.Assist()
	}
}

// greet follows showGame.
func (a *App) greet(kind view.Kind, note view.Note) {
	a.emit(view.Event{Kind: kind, Note: note})
	if path := a.session.damagedCopy; path != "" {
		a.announce(view.Failed, a.T("The end of this game's record is damaged, so it goes on from move %s. The whole file is kept as %s",
			locale.Number(a.Game().Position().Moves), locale.Printable(path)))
	}
}
