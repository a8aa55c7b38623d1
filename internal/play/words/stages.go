package words

import (
	"cmp"
	"strconv"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/view"
)

// Stages has a row for each stage of a long game. Each cell says what it is, since a phone has no room for headings.
func (s Style) Stages(r *review.Review) view.Table {
	table := view.Table{Align: "rlll"}
	for _, stage := range r.Stages {
		worst := ""
		if stage.Worst != 0 {
			worst = s.T("worst: move %s, %s", locale.Number(stage.Worst), "-"+WholeChance(1-r.Moves[stage.Worst-1].Kept()))
		}
		table.Rows = append(table.Rows, []string{strconv.FormatInt(stage.Tile, 10), s.outcome(r, stage), s.T("kept %s", WholeChance(stage.Kept)), worst})
	}
	return table
}

func (s Style) outcome(r *review.Review, stage review.Stage) string {
	if stage.Made {
		return s.T("made at move %s", locale.Number(stage.To))
	}
	for _, t := range r.TurningPoints {
		if t.Lost && t.Move >= stage.From {
			return s.T("lost at move %s", locale.Number(t.Move))
		}
	}
	return s.T("not made")
}

// StagesMeaning says what the figures of a stage are.
func (s Style) StagesMeaning() string {
	return s.T("A stage is the play for one large tile. What it kept is the share of the chance that its mistakes left, all together. Luck has no part in that.")
}

// lastDrill returns that of the latest stage that has one, or nil. The later a stage, the harder its endgames.
func lastDrill(r *review.Review) (drill *review.Drill) {
	for _, stage := range r.Stages {
		drill = cmp.Or(stage.Drill, drill)
	}
	return drill
}
