package words

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/base/sysmem"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/endgame"
	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/play/view"
)

// DamagedTable says that a formation's table will be built again.
func (s Style) DamagedTable(path string) string {
	return s.T("%s is damaged, or is not this version's table, so it must be built again", locale.Printable(path))
}

// Chance writes a table's chance, always to one place.
func Chance(chance float64) string { return fmt.Sprintf("%.1f%%", 100*chance) }

// FormationName says in a word or two what a formation looks like.
func (s Style) FormationName(formation string) string {
	names := map[string]string{
		"44": s.T("two full rows"), "441": s.T("a long snake"), "4311": s.T("a tall block"), "442": s.T("the snake"),
		"L3": s.T("the block"), "L3i": s.T("the inner block"), "L3f": s.T("the free block"), "t": s.T("the split block"),
	}
	return cmp.Or(names[formation], formation)
}

// EndgameOffer says what building a drill's table takes, or why it cannot be built.
func (s Style) EndgameOffer(o *endgame.Offer) []string {
	var lines []string
	if o.Damaged != "" {
		lines = append(lines, s.DamagedTable(o.Damaged))
	}
	if o.Quick {
		return append(lines, s.T("The drill needs the table %s. It takes a second or two to build, and %s of disk.", o.Choice, sysmem.Format(o.Disk)))
	}
	return append(lines, s.T("The drill needs the table %s. It can take minutes to build, with %s of memory and %s of disk.", o.Choice, sysmem.Format(o.Memory), sysmem.Format(o.Disk)))
}

// EndgameTask says what an attempt is to do.
func (s Style) EndgameTask(d *endgame.Drill) string {
	var places []string
	for _, c := range d.GoalCells() {
		places = append(places, s.T("row %d, column %d", c.Row+1, c.Col+1))
	}
	goal, where, locked := d.Choice().Goal, strings.Join(places, s.T(" or ")), len(d.Locked())
	switch {
	case len(places) == 0:
		return s.T("Make %s anywhere. The %d largest tiles may shift a little.", goal, locked)
	case d.Shifts():
		return s.T("Make %s in %s. The %d largest tiles may shift a little.", goal, where, locked)
	}
	return s.T("Make %s in %s, without moving the %d largest tiles.", goal, where, locked)
}

// EndgameMove gives the chance that a move kept, and the best one.
func (s Style) EndgameMove(step endgame.GradedMove) string {
	played, best := s.Direction(step.Direction), s.Direction(*step.Evaluation.Best)
	if step.Perfect() {
		return s.T("Sliding %s kept %s, and the best was %s. Perfect.", played, Chance(step.Chance), Chance(step.Evaluation.Chance))
	}
	text := s.T("Sliding %s kept %s, and the best was %s, sliding %s.", played, Chance(step.Chance), Chance(step.Evaluation.Chance), best)
	if step.Remembered {
		return s.Sentences(text, s.T("It will come back in practice."))
	}
	return text
}

// EndgameEnd says how an attempt ended, if it has, and what share of its chance it kept.
func (s Style) EndgameEnd(d *endgame.Drill) []string {
	var sentences []string
	switch state := d.State(); {
	case state == endgame.Won:
		sentences = append(sentences, s.T("%s is made!", d.Choice().Goal))
	case state == endgame.Lost && d.Evaluation().Best == nil:
		sentences = append(sentences, s.T("No move keeps the formation."))
	case state == endgame.Lost:
		sentences = append(sentences, s.T("There is no way left to make %s.", d.Choice().Goal))
	}
	summary := d.Summary()
	if summary.Moves == 0 {
		return sentences
	}
	sentences = append(sentences, s.T("The attempt kept %s of its chance over %s.", Chance(summary.ShareKept), s.Count(summary.Moves, "%s move", "%s moves")))
	if d.State() == endgame.Lost && summary.ShareKept > 0.95 {
		sentences = append(sentences, s.T("That was bad luck, not bad play."))
	}
	return sentences
}

// DrillBest compares an attempt that has ended with the best before it, if there was one.
func (s Style) DrillBest(attempt store.Drill, before practice.DrillRecord) string {
	switch {
	case before.Won == 0:
		return ""
	case attempt.Won && attempt.Kept > before.Best:
		return s.T("That is your best yet.")
	}
	return s.T("Your best is %s.", Chance(before.Best))
}

// EndgameProblem says why a move was refused, or what else went wrong.
func (s Style) EndgameProblem(err error, d board.Direction) string {
	switch {
	case errors.Is(err, endgame.ErrBlocked):
		return s.T("Nothing can slide %s.", s.Direction(d))
	case errors.Is(err, endgame.ErrBreaks):
		return s.T("Sliding %s would take a locked tile out of the formation.", s.Direction(d))
	case errors.Is(err, endgame.ErrOver):
		return s.T("The attempt is over.")
	}
	return s.ErrorText(err)
}

// FormationHint puts a table's answer into words. Some move must keep the formation.
func (s Style) FormationHint(choice endgame.Choice, evaluation endgame.Evaluation) *view.Advice {
	return &view.Advice{
		Suggestion: s.T("Best move: %s (exact, in formation %s)", s.Direction(*evaluation.Best), choice.Formation),
		Ranking:    s.FormationRanking(evaluation),
		Legend:     s.T("The figures are the chance of making %s with perfect play.", choice.Goal),
	}
}

// FormationRanking lists the moves, the best first.
func (s Style) FormationRanking(evaluation endgame.Evaluation) view.Table {
	rank := func(o endgame.Option) float64 {
		switch {
		case o.Breaks:
			return -1
		case evaluation.Best != nil && o.Direction == *evaluation.Best:
			return 2
		}
		return o.Chance
	}
	options := slices.Clone(evaluation.Options)
	slices.SortStableFunc(options, func(x, y endgame.Option) int { return cmp.Compare(rank(y), rank(x)) })
	var rows [][]string
	for _, o := range options {
		chance := fmt.Sprintf("%.2f%%", 100*o.Chance)
		if o.Breaks {
			chance = s.T("breaks it")
		}
		rows = append(rows, []string{s.Arrow(o.Direction) + " " + s.Direction(o.Direction), chance})
	}
	return view.Table{Align: "lr", Rows: rows}
}
