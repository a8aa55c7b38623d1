package core

import (
	"strconv"

	"github.com/project/2048/internal/play/endgame"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/play/words"
)

func (d *driller) view() view.View {
	drill := d.drill
	if offer := drill.Offer(); offer != nil {
		return d.offerView(offer)
	}
	state := drill.State()
	summary := drill.Summary()
	chance := drill.Evaluation().Chance
	if state == endgame.Won {
		chance = 1
	}
	v := view.View{
		Screen: view.DrillScreen, Title: d.Join(d.T("Endgame"), drill.Choice().String()),
		Task: d.EndgameTask(drill), Summary: d.EndgameEnd(drill), Offers: d.offers(),
		Board: &view.Board{
			Tiles: drill.Board(), Moves: summary.Moves, Over: state != endgame.Playing, Won: state == endgame.Won,
			Locked: drill.Locked(), Targets: drill.GoalCells(), Goal: drill.Choice().Goal,
		},
		Figures: []view.Figure{
			figure(d.T("Chance"), words.Chance(chance)),
			figure(d.T("Kept"), words.Chance(summary.ShareKept)),
			figure(d.T("Moves"), strconv.Itoa(summary.Moves)),
		},
	}
	if d.best != "" {
		v.Summary = append(v.Summary, d.best)
	}
	v.Message.Text = v.Task
	d.showMove(&v)
	if v.Board.Over {
		d.showEnd(&v)
	}
	return v
}

func (d *driller) offers() []view.Offer {
	if d.watching {
		return d.exits(d, append(d.paceOffers(d.pace, d.describePace(d.pace)), offer(view.Auto, d.T("take over")), offer(view.Paste, ""))...)
	}
	return d.exits(d,
		offer(view.Undo, d.T("undo")), offer(view.Retry, d.T("retry")), offer(view.New, d.T("random start")), offer(view.Auto, d.T("watch")),
		offer(view.Hint, d.T("hint")), offer(view.Load, d.T("position")), offer(view.Move, ""), offer(view.Paste, ""))
}

// showMove judges the last move, or with a hint the next.
func (d *driller) showMove(v *view.View) {
	if evaluation := d.drill.Evaluation(); d.hinting && !v.Board.Over {
		v.Hint = d.FormationHint(d.drill.Choice(), evaluation)
		v.Board.Arrow = goodArrow(evaluation.Best)
		v.Message.Text = v.Hint.Suggestion
		return
	}
	step, moved := d.drill.Last()
	if !moved {
		return
	}
	v.Comment = &view.Comment{Verdict: d.EndgameMove(step), Ranking: new(d.FormationRanking(step.Evaluation))}
	v.Message.Text = v.Comment.Verdict
	if step.Mistake() {
		v.Message.Tone = view.Warn
	}
}

func (d *driller) showEnd(v *view.View) {
	v.Message = view.Note{Text: d.Sentences(v.Summary...), Tone: view.Warn}
	if step, moved := d.drill.Last(); moved && !step.Perfect() {
		v.Message.Text = d.Sentences(d.EndgameMove(step), v.Message.Text)
	}
	if v.Board.Won {
		v.Message.Tone = view.Good
	}
}
