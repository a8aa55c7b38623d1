package words

import (
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/practice"
)

// Puzzle introduces a position to practise.
func (s Style) Puzzle(r practice.Round) string {
	switch {
	case r.Endgame:
		return s.T("From an endgame drill. Find the best move toward the next %d.", r.Goal)
	case r.Own:
		return s.T("From one of your games. Find a good move.")
	}
	return s.T("Made for your level. Find a good move.")
}

// Answer says what came of a round's last move, and what is next.
func (s Style) Answer(r practice.Round) string {
	switch {
	case r.Better != nil:
		return s.T("The move is undone. Slide %s instead, and play on.", s.Direction(*r.Better))
	case r.Phase == practice.Missed && r.Scored:
		return s.T("Not this time. The position will come back.")
	case r.Phase == practice.Missed:
		return s.Objection(r.Verdict.Grade)
	case r.Scored:
		return s.Sentences(s.T("Well played!"), s.roundStanding(r.Phase))
	}
	return s.roundStanding(r.Phase)
}

func (s Style) roundStanding(phase practice.Phase) string {
	switch phase {
	case practice.Safe:
		return s.T("The danger has passed.")
	case practice.Held:
		return s.T("You held the position together.")
	case practice.Lost:
		return s.T("No move is left, but that was bad luck.")
	case practice.Answered:
		return s.T("That keeps the formation's chance.")
	}
	return s.T("Play on until the danger has passed.")
}

// WhyAnswer gives the reasons behind Answer, if the move deserves any.
func (s Style) WhyAnswer(r practice.Round) []string {
	switch {
	case r.Verdict == nil:
		return nil
	case r.Verdict.Grade > review.Good:
		return s.Explain(r.Verdict)
	case r.Endgame:
		return []string{s.Verdict(r.Verdict)}
	case r.Advice == nil:
		return nil
	}
	switch {
	case r.Advice.Move != r.Verdict.Played:
	case r.Advice.Plan() != nil:
		return s.Plan(r.Advice.Plan())
	case r.Advice.Merit.Kind != review.NoMerit:
		return []string{s.merit(r.Advice.Merit, r.Advice.Move)}
	}
	return []string{s.Verdict(r.Verdict)}
}
