package words

import (
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
)

// Headline says in a few words how a reviewed game ended. A player who holds no corner is told that first.
func (s Style) Headline(r *review.Review) string {
	largest := r.End.Max()
	ending := s.T("You have made %s so far.", largest)
	if r.Won {
		ending = s.T("You won, and made %s.", largest)
	} else if r.End.Stuck() {
		ending = s.T("You got as far as %s.", largest)
	}
	if r.Manner.Cornerless {
		return s.Sentences(s.T("First, keep your largest tile in one corner."), ending)
	}
	return ending
}

// Moment says what happened at a turning point, and asks for a better move if there was one. It gives none away.
func (s Style) Moment(t review.TurningPoint, m *review.Move) string {
	move, played := locale.Number(m.N), s.Direction(m.Played)
	fall := Cost(&m.Verdict)
	if t.Swing != nil {
		fall = s.change(t.Goal, t.Before, t.After)
	}
	var said string
	switch {
	case t.Kind == review.BadLuck && t.From == t.To:
		said = s.T("The new tile after move %s fell badly: %s.", move, fall)
	case t.Kind == review.BadLuck:
		said = s.T("New tiles fell badly around move %s: %s.", move, fall)
	case t.Kind == review.SlowDecline:
		said = s.T("Small losses added up: %s. At move %s you slid %s.", fall, move, played)
	case m.Grade < review.Inaccuracy:
		said = s.T("At move %s you slid %s.", move, played)
	default:
		said = s.T("At move %s you slid %s: %s.", move, played, fall)
	}
	if t.Lost {
		said = s.Sentences(s.T("This is where %d was lost.", t.Goal), said)
	}
	switch {
	case m.Grade >= review.Inaccuracy:
		return s.Sentences(said, s.T("Find a better move."))
	case t.Kind == review.BadLuck:
		return s.Sentences(said, s.T("Your move was sound."))
	}
	return s.Sentences(said, s.T("Try any move."))
}

// SecondTry gives the verdict on another try at a move. It does not say what is best.
func (s Style) SecondTry(first *review.Move, tried *review.Verdict) string {
	way, worth := s.way(tried.Played), s.worth(tried)
	switch {
	case tried.Grade <= review.Best:
		return s.T("Yes! %s is the best move.", way)
	case tried.Unsure:
		return s.T("%s may be as good as %s%s.", way, s.Direction(tried.Best), worth)
	case tried.Grade == review.Good:
		return s.T("Yes! %s is nearly as good as %s%s.", way, s.Direction(tried.Best), worth)
	case tried.Played == first.Played:
		return s.T("That is what you played%s. Try another move.", worth)
	}
	return s.T("No, not %s%s. Try another move.", s.Direction(tried.Played), worth)
}

func (s Style) worth(v *review.Verdict) string {
	if v.GoalChance == nil || v.Exact != nil {
		return ""
	}
	return s.T(" (%s)", chanceOf(v.Goal, v.Chance))
}

// Answer names the best move of a verdict.
func (s Style) Answer(v *review.Verdict) string { return s.T("%s is the best move.", s.way(v.Best)) }

// Gain says what the best move achieves, or what the move played did wrong, in one sentence. It may be empty.
func (s Style) Gain(v *review.Verdict) string {
	if why := s.Why(v); len(why) > 0 {
		return why[0]
	}
	return ""
}
