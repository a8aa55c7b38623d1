package present

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/solver"
)

// Trust says how far an analysis can be trusted.
func (s Style) Trust(a solver.Analysis) string {
	switch a.Kind {
	case solver.Exact:
		return s.T("exact")
	case solver.Learned:
		return s.T("learned, depth %d", a.Depth)
	default:
		return s.T("heuristic, depth %d", a.Depth)
	}
}

// Ranking lists the legal moves from the best down, each with how it compares.
// A heuristic's points are only a scale, so they are left out.
func (s Style) Ranking(a solver.Analysis) []string {
	moves := slices.Clone(a.Moves)
	slices.SortStableFunc(moves, func(x, y solver.Move) int { return cmp.Compare(y.Value, x.Value) })
	rows := make([][]string, len(moves))
	for i, m := range moves {
		standing := s.T("best")
		if m.Value < moves[0].Value*(1-review.TieBelow) {
			standing = "-" + strings.Replace(Percent(1-m.Value/moves[0].Value), "<0.01", "0.00", 1)
		}
		rows[i] = []string{s.Arrow(m.Direction) + " " + s.Direction(m.Direction), standing}
		if a.Kind != solver.Heuristic {
			rows[i] = append(rows[i], Points(m.Value))
		}
	}
	return Table("lrr", rows)
}

// Hint writes the solver's answer in full.
func (s Style) Hint(a solver.Analysis) []string {
	best, ok := a.Best()
	if !ok {
		return []string{s.T("No move is left.")}
	}
	lines := append([]string{s.T("Best move: %s (%s)", s.Direction(best.Direction), s.Trust(a))}, s.Ranking(a)...)
	if a.Kind != solver.Heuristic {
		lines = append(lines, s.T("The figures are the points still to come, on average."))
	}
	return lines
}

// Grade names a grade.
func (s Style) Grade(g review.Grade) string {
	return [...]string{s.T("forced"), s.T("best"), s.T("good"), s.T("inaccuracy"), s.T("mistake"), s.T("blunder")}[g]
}

// GradeMark is the sign that a grade gets under a chart.
func GradeMark(g review.Grade) string { return [...]string{" ", " ", " ", ".", "?", "!"}[g] }

// Verdict says in a sentence how a move compares with the best.
func (s Style) Verdict(v *review.Verdict) string {
	switch played := s.Direction(v.Played); v.Grade {
	case review.Forced:
		return s.T("The only move was %s.", played)
	case review.Best:
		return s.T("The best move was %s, as played.", played)
	default:
		return s.T("Sliding %s cost %s of the points still to come. The best move was %s.", played, Percent(v.Share), s.Direction(v.Best))
	}
}

// Explain gives the verdict and then its reasons.
func (s Style) Explain(v *review.Verdict) []string {
	return append([]string{s.Verdict(v)}, s.Reasons(v)...)
}

// Sentences joins sentences into a paragraph. Chinese puts no space between them.
func (s Style) Sentences(sentences ...string) string {
	return strings.ReplaceAll(strings.TrimSpace(strings.Join(sentences, " ")), "。 ", "。")
}

// Reasons says what was wrong with a move, a sentence for each fact.
func (s Style) Reasons(v *review.Verdict) (lines []string) {
	for _, r := range v.Reasons {
		lines = append(lines, s.reason(r))
	}
	return lines
}

func (s Style) reason(r review.Reason) string {
	switch r.Kind {
	case review.RiskedLoss:
		return s.T("It risked losing on the next tile: a chance of %s, against %s for the best move.", Percent(r.Chance), Percent(r.BestChance))
	case review.LeftCorner:
		return s.T("The largest tile, %d, left its corner.", r.Tile)
	case review.UnlockedRow:
		return s.T("It unlocked the largest tile's row, which can now slide.")
	case review.UnlockedColumn:
		return s.T("It unlocked the largest tile's column, which can now slide.")
	default:
		return s.T("It missed a merge that makes %d.", r.Tile)
	}
}

// Judge says what a review was judged by.
func (s Style) Judge(kind solver.Kind) string {
	switch kind {
	case solver.Exact:
		return s.T("Judged against perfect play.")
	case solver.Learned:
		return s.T("Judged by the trained solver.")
	default:
		return s.T("Judged by a heuristic only: take the grades as rough.")
	}
}

// Luck writes a game's or a move's luck with its sign.
func Luck(percent float64) string { return fmt.Sprintf("%+.1f%%", percent) }

// Tally counts a review's bad moves.
func (s Style) Tally(r *review.Review) string {
	var facts []string
	for _, g := range []review.Grade{review.Blunder, review.Mistake, review.Inaccuracy} {
		facts = append(facts, fmt.Sprintf("%s %s %s", GradeMark(g), s.Grade(g), locale.Number(r.Count(g))))
	}
	return strings.Join(facts, "   ")
}

// Outlook draws a review's chart so many lines high, and a line of marks for its bad moves.
func (s Style) Outlook(chart []review.Stretch, height int) (bars []string, marks string) {
	shares := make([]float64, len(chart))
	for i, stretch := range chart {
		shares[i] = stretch.Outlook
		marks += GradeMark(stretch.Worst)
	}
	return s.Columns(shares, height), marks
}

// Costliest lists some moves, a line for each.
func (s Style) Costliest(moves []*review.Move) []string {
	rows := make([][]string, len(moves))
	for i, m := range moves {
		rows[i] = []string{
			s.T("Move %s", locale.Number(m.N)), s.Grade(m.Grade), "-" + Percent(m.Share),
			s.T("played %s, best %s", s.Direction(m.Played), s.Direction(m.Best)),
		}
	}
	return Table("llrl", rows)
}

// Review writes a whole review's summary, for where there is no full screen.
func (s Style) Review(r *review.Review) []string {
	bars, marks := s.Outlook(r.Chart(72), 5)
	lines := slices.Concat(
		[]string{s.T("Accuracy: %.1f  Luck: %s  Moves: %s", r.Accuracy, Luck(r.Luck), locale.Number(len(r.Moves))), s.Judge(r.Kind), "", s.T("Points still to come, move by move")},
		bars, []string{marks, s.Tally(r)})
	costliest := r.Costliest(5)
	for i, title := range s.Costliest(costliest) {
		lines = slices.Concat(lines, []string{"", title}, Grid(costliest[i].Board), s.Explain(&costliest[i].Verdict))
	}
	return lines
}

// Puzzle introduces a position to practise.
func (s Style) Puzzle(own bool) string {
	if own {
		return s.T("From one of your games. Find a good move.")
	}
	return s.T("Made by the solver. Find the one good move.")
}

// Answer says whether a move solved its puzzle.
func (s Style) Answer(v *review.Verdict) string {
	if v.Grade <= review.Good {
		return s.T("Well played!")
	}
	return s.T("Not this time. The position will come back.")
}
