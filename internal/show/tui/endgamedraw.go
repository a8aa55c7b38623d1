package tui

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/project/2048/internal/play/endgame"
	"github.com/project/2048/internal/play/words"
)

func (v *endgameView) draw(c *canvas) {
	if offer := v.drill.Offer(); offer != nil {
		v.drawOffer(c, offer)
		return
	}
	drill, summary := v.drill, v.drill.Summary()
	chance := drill.Odds().Chance
	if drill.State() == endgame.Won {
		chance = 1
	}
	s := scene{
		title: v.Join(v.T("Endgame"), drill.Choice().String()), board: drill.Board(), anim: v.anim,
		figures: []figure{
			{v.T("Chance"), words.Chance(chance)},
			{v.T("Kept"), words.Chance(summary.Kept)},
			{v.T("Moves"), strconv.Itoa(summary.Moves)},
		},
		aside:   plainLines(v.EndgameMap(drill)),
		message: v.EndgameTask(drill),
		keys: v.exits(
			v.hint(actionUndo, v.T("undo")), v.hint(actionRetry, v.T("retry")), v.hint(actionNew, v.T("random start")),
			v.hint(actionAuto, v.T("watch")), v.hint(actionHint, v.T("hint")), v.hint(actionLoad, v.T("position")),
		),
	}
	v.showMove(&s)
	if drill.State() != endgame.Playing {
		v.showEnd(&s)
	}
	if v.watching {
		s.keys = v.exits(keyHint{v.T("Space"), v.T("pause")}, keyHint{"+ -", v.describePace(v.pace)}, v.hint(actionAuto, v.T("take over")))
	}
	if v.notice != "" {
		s.message = v.notice
		s.messageStyle = normal
	}
	v.drawScene(c, s)
}

// showMove judges the last move, or with a hint the next.
func (v *endgameView) showMove(s *scene) {
	list := func(heading string, odds endgame.Odds) {
		s.aside = slices.Concat(s.aside, []line{nil, {{heading, faint}}}, plainLines(v.FormationOdds(odds)))
	}
	if odds := v.drill.Odds(); v.hinting && v.drill.State() == endgame.Playing {
		list(v.T("The next move"), odds)
		s.arrow = odds.Best
		s.arrowStyle = v.colors.good
		s.message = v.T("Best move: %s (exact, in formation %s)", v.Direction(*odds.Best), v.drill.Choice().Formation)
		return
	}
	step, moved := v.drill.Last()
	if !moved {
		return
	}
	list(v.T("The last move"), step.Odds)
	s.message = v.EndgameStep(step)
	if step.Mistake() {
		s.messageStyle = v.colors.warn
	}
}

func (v *endgameView) showEnd(s *scene) {
	sentences := v.EndgameEnd(v.drill)
	if step, moved := v.drill.Last(); moved && !step.Perfect() {
		sentences = slices.Insert(sentences, 0, v.EndgameStep(step))
	}
	s.message = v.Sentences(sentences...)
	s.messageStyle = v.colors.warn
	if v.drill.State() == endgame.Won {
		s.messageStyle = v.colors.good
		s.glow = v.drill.Choice().Goal
	}
}

func (v *endgameView) drawOffer(c *canvas, offer *endgame.Offer) {
	if v.stopBuild != nil {
		v.frameIn(buildFrameTime)
		bar := v.Bar(float64(v.builtPercent.Load())/100, max(1, min(dialogWidth, c.w-4)))
		v.drawDialog(c, dialogText(c, v.T("Building the table %s...", offer.Choice), bar), keyHint{"Esc", v.T("cancel")}, v.hint(actionQuit, v.T("quit")))
		return
	}
	texts := v.EndgameOffer(offer)
	if problem := cmp.Or(offer.Refusal, v.failure); problem != nil {
		texts = append(texts, "", v.ErrorText(problem))
	}
	if offer.Refusal != nil {
		v.drawDialog(c, dialogText(c, texts...), v.exits()...)
		return
	}
	texts = append(texts, "", v.T("Build it now?")+" (y/n)")
	v.drawDialog(c, dialogText(c, texts...), keyHint{"y", v.T("yes")}, keyHint{"n", v.T("no")})
}
