package present

import (
	"fmt"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/words"
)

// Notice puts a notice into words. g is the game in hand, and loadKey how to go back to another.
func (s Style) Notice(n core.Notice, g *game.Game, loadKey string) string {
	sentences := []string{s.notice(n, g, loadKey)}
	if n.Reading != nil {
		sentences = append(sentences, s.Unread(*n.Reading)...)
	}
	return s.Sentences(sentences...)
}

func (s Style) notice(n core.Notice, g *game.Game, loadKey string) string {
	name := locale.Printable(n.Name)
	switch n.Kind {
	case core.Welcome:
		return s.T("Slide with the arrow keys. Join equal tiles to make %s!", max(g.Rules().Goal, g.Board().Max()+1))
	case core.WelcomeBack:
		return s.T("Welcome back. Your game is as you left it.")
	case core.NotResumed:
		return s.Unresumed(n.Err)
	case core.NewGame:
		return s.T("New game.")
	case core.NewGameOldKept:
		return s.T("New game. The last one is kept: %s goes back to it.", loadKey)
	case core.DailyGame:
		return s.T("Today's game is the same for everyone.")
	case core.ChallengeGame:
		return s.T("Everyone who gives \"%s\" gets these tiles.", locale.Printable(g.Info.Challenge))
	case core.SpeedrunReady:
		return s.T("Race to %s. The clock starts at your first move.", g.Info.Speedrun)
	case core.Retrying:
		return s.T("The same position, with other tiles to come.")
	case core.NothingToRetry:
		return s.T("Only a speedrun or a loaded position can be retried.")
	case core.Deleted:
		return s.T("Deleted.")
	case core.NowAssisted:
		return s.T("The game counts as assisted from here on.")
	case core.CannotPlace:
		return s.T("A new tile follows a move. It is a 2 or a 4, on an empty cell.")
	case core.EmptyBoard:
		return s.T("The board is empty.")
	case core.TookOver:
		return s.T("You have taken over, in a new game.")
	case core.RetryingMove:
		return s.T("Try move %s again, in a new game.", locale.Number(n.Move))
	case core.Blocked:
		return s.T("Nothing can slide %s.", s.Direction(n.Direction))
	case core.GameTooLong:
		return s.T("This game has reached the limit of 10 million moves.")
	case core.NothingToUndo:
		return s.T("Nothing to undo.")
	case core.NothingToRedo:
		return s.T("Nothing to redo.")
	case core.HelpIsOff:
		return s.T("Strict play is on: no undo, hints, coach or solver.")
	case core.Saved:
		return s.T("Saved as %s.", name)
	case core.SaveFailed:
		return s.T("Could not save: %v", n.Err)
	case core.NotReplaced:
		return s.T("The file is left as it was.")
	case core.Loaded:
		return s.T("Loaded %s.", name)
	case core.LoadFailed:
		return s.T("Could not load: %v", n.Err)
	case core.Failed:
		return s.ErrorText(n.Err)
	}
	return ""
}

// Question puts a question into words.
func (s Style) Question(q *core.Question) string {
	switch q.Kind {
	case core.Replace:
		return s.T("%s exists. Replace it?", locale.Printable(q.Name))
	case core.DeleteSave:
		return s.T("Delete the save %s for good?", locale.Printable(q.Name))
	case core.DeleteGame:
		return s.T("Delete this game and its scores for good?")
	}
	return s.T("This game is not stored. Leave it anyway?")
}

// Lead writes how a split compares with the best one, in seconds. It is empty if there is none.
func Lead(split core.Split) string {
	if split.Best == 0 {
		return ""
	}
	return fmt.Sprintf("%+.1f", (split.Elapsed - split.Best).Seconds())
}

// Finish announces a speedrun's time. Only an unaided one can be a best.
func (s Style) Finish(run core.Speedrun, class game.Class) string {
	result := s.T("You made %s in %s.", run.Goal, words.Stopwatch(run.Clock))
	if class == game.Unaided && (run.Best == 0 || run.Clock < run.Best) {
		return s.Sentences(result, s.T("That is your best time!"))
	}
	return result
}
