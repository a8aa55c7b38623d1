package core

import (
	"slices"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/play/words"
)

// story is a finished review, with what all of its screens have in common.
type story struct {
	*App
	Reviewed
	chart view.Chart
	// isOwn says that the game is the player's, and so has given them puzzles.
	isOwn bool
}

// reviewDetails is the page of all that a review's other screens leave out.
type reviewDetails struct{ pages }

func (d *reviewDetails) explain() { d.explainReview() }

func (d *reviewDetails) view() view.View {
	v := d.contents
	v.Offers = d.exits(d, unlabelled(view.Continue, view.Details)...)
	return v
}

// viewAt returns the parts of a view of the position before a move.
func (s *story) viewAt(screen view.Screen, m *review.Move) view.View {
	chart := s.chart
	chart.At = m.N
	return view.View{
		Screen: screen, Board: boardOf(s.Reviewed.Game.At(m.N - 1)), Chart: &chart,
		Figures: []view.Figure{
			figure(s.T("Score"), locale.Number(s.Reviewed.Game.Position().Score)),
			figure(s.T("Rating"), locale.Number(s.Rating.Score)),
			figure(s.T("Rating range"), words.RatingRange(s.Rating)),
		},
	}
}

// endgameAt returns the one that a move was made in, if the review has looked at the move as an expert would.
func (s *story) endgameAt(m *review.Move) *review.Endgame {
	if !m.IsStrong() && m.Exact == nil {
		return nil
	}
	return review.EndgameOn(m.Board, s.Reviewed.Game.Rules().FourChance)
}

// actAt takes the actions that are open on every screen of a review, at a move.
func (s *story) actAt(m *review.Move, action view.Action, goTo func(n int)) {
	g := s.Reviewed.Game
	switch action.Name {
	case view.Back:
		s.back()
	case view.Details:
		contents := view.View{Screen: view.DetailsScreen, Title: s.T("Review"), Chart: &s.chart, Sections: s.Details(s.Review, s.Rating)}
		s.open(&reviewDetails{pages{s.App, contents}})
	case view.GoTo:
		s.askMoveNumber(1, g.Len(), goTo)
	case view.Analyze:
		s.analyze(g, m.N-1)
	case view.Drill:
		s.drillFrom(m.Board, s.endgameAt(m))
	case view.PlayOn:
		s.playFrom(g, m.N-1, false, s.T("You play on from move %s, in a new game.", locale.Number(m.N)))
	case view.New:
		if current := s.App.Game(); current != nil {
			s.newGame(current.Rules())
		}
	}
}

// decisiveMoments returns the turning points, from the one that decided the game. If none
// of them has a better move to find, the costliest bad move of the game is added.
func (s *story) decisiveMoments(screen controller) *moments {
	r := s.Review
	turns := slices.Clone(r.TurningPoints)
	if len(turns) > 0 {
		decisive := r.Decisive()
		turns = slices.Insert(slices.Delete(turns, decisive, decisive+1), 0, r.TurningPoints[decisive])
	}
	hasBetterMove := func(t review.TurningPoint) bool { return r.Moves[t.Move-1].Grade >= review.Inaccuracy }
	if costliest := r.Costliest(1); len(costliest) > 0 && !slices.ContainsFunc(turns, hasBetterMove) {
		turns = append(turns, r.TurnAt(costliest[0].N))
	}
	return &moments{story: s, screen: screen, turns: turns}
}
