package core

import (
	"slices"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/view"
)

// stageList controls the first view of a long game's review: a row for each large tile.
type stageList struct {
	*story
	// screen is the controller on the stack that this is a part of.
	screen   controller
	selected selection
}

// stages starts on the stage that decided the game.
func (s *story) stages(screen controller) *stageList {
	r := s.Review
	l := &stageList{story: s, screen: screen, selected: selection(len(r.Stages) - 1)}
	if len(r.TurningPoints) > 0 {
		decisive := r.TurningPoints[r.Decisive()].Move
		l.selected = selection(slices.IndexFunc(r.Stages, func(stage review.Stage) bool { return stage.To >= decisive }))
	}
	return l
}

func (l *stageList) close() {}

func (l *stageList) stage() review.Stage { return l.Review.Stages[l.selected] }

func (l *stageList) act(action view.Action) {
	l.selected.follow(action, len(l.Review.Stages))
	stage := l.stage()
	switch action.Name {
	case view.Choose:
		l.openStage(stage)
	case view.EveryMove:
		l.everyMove(stage.From)
	case view.Drill:
		if stage.Drill != nil {
			l.drillFrom(l.Review.Moves[stage.Drill.Move-1].Board, &stage.Drill.Endgame)
		}
	case view.Back, view.Details, view.GoTo, view.New:
		l.actAt(&l.Review.Moves[stage.From-1], action, l.everyMove)
	}
}

func (l *stageList) everyMove(n int) { l.open(newMoveBrowser(l.story, n)) }

// openStage shows a stage's turning points, or with none its moves.
func (l *stageList) openStage(stage review.Stage) {
	turns := l.Review.TurnsIn(stage.From, stage.To)
	if len(turns) == 0 {
		l.everyMove(stage.From)
		return
	}
	tries := &moments{story: l.story, turns: turns}
	tries.screen = tries
	l.open(tries)
}

func (l *stageList) view() view.View {
	v := view.View{
		Screen: view.StagesScreen, Title: l.T("Review"), Notes: notes(view.Strong, l.Headline(l.Review)),
		List:   l.selected.list(l.Stages(l.Review)),
		Offers: []view.Offer{offer(view.Select, l.T("choose")), offer(view.Choose, l.T("look"))},
	}
	if drill := l.stage().Drill; drill != nil {
		v.Message.Text = l.T("For %d, drill the endgame %s from move %s.", l.stage().Tile, drill.Endgame, locale.Number(drill.Move))
		v.Offers = append(v.Offers, l.drillOffers(&drill.Endgame)...)
	}
	v.Offers = append(v.Offers, offer(view.EveryMove, l.T("every move")), offer(view.Details, l.T("details")), offer(view.GoTo, ""))
	v.Offers = l.exits(l.screen, v.Offers...)
	return v
}
