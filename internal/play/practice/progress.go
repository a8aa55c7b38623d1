package practice

import (
	"context"
	"slices"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/coach/rating"
	"github.com/project/2048/internal/keep/store"
)

const (
	// ratedGames is how many of the latest games are rated without being asked for. It bounds the wait.
	ratedGames = 100
	// ratingGames is how many games a player's rating comes from.
	ratingGames = 10
)

// Rating is a typical score, with its range.
type Rating struct {
	Score int64 `json:"rating,omitempty"`
	Low   int64 `json:"rating_low,omitempty"`
	High  int64 `json:"rating_high,omitempty"`
}

func ratingOf(r rating.Rating) Rating { return Rating{r.Score(), r.Low(), r.High()} }

// RateGame rates all the moves of any game, for its review.
func RateGame(ctx context.Context, g *game.Game) (Rating, error) {
	r, err := rating.Of(ctx, g, 0)
	return ratingOf(r), err
}

// rateOwnMoves goes by the moves that the player made before any hint or undo.
func rateOwnMoves(ctx context.Context, g *game.Game) (store.Rated, error) {
	rated := store.Rated{Score: g.Position().Score}
	own := g.BeforeHelp()
	if own.Len()-inherited(own) < fewestMoves {
		return rated, nil
	}
	r, err := rating.Of(ctx, own, inherited(own))
	rated.Doublings = r.Doublings
	rated.Spread = r.Spread
	return rated, err
}

// ratableGames returns the 4×4 games that the player began, from the oldest. The current game is among them once it is over.
func ratableGames(games []store.Summary) (ratable []store.Summary) {
	for i, g := range games {
		isCurrent := i == len(games)-1 && !g.Board.Stuck() && !g.Imported
		if g.Board.Size() == human.Size && len(g.Results) > 0 && g.Results[0].Class != game.Machine && !isCurrent {
			ratable = append(ratable, g)
		}
	}
	return ratable
}

// rateLatest returns the ratings that the latest games lack.
func rateLatest(ctx context.Context, s *store.Store, games []store.Summary, notes *store.CoachNotes) (map[string]store.Rated, error) {
	found := map[string]store.Rated{}
	ratable := ratableGames(games)
	for _, summary := range ratable[max(0, len(ratable)-ratedGames):] {
		if known, isRated := notes.Ratings[summary.ID]; isRated && known.Score == summary.Score {
			continue
		}
		g, err := readGame(s, summary.ID)
		if err != nil {
			continue // it is no reason to go without the others
		}
		found[summary.ID], err = rateOwnMoves(ctx, g)
		if err != nil {
			return nil, err
		}
	}
	return found, nil
}

// addRatings gives a profile the player's rating as it stood after each game.
func (p *Profile) addRatings(games []store.Summary, notes store.CoachNotes) {
	var all []rating.Rating
	p.Ratings = []int64{}
	for _, g := range ratableGames(games) {
		if rated := notes.Ratings[g.ID]; rated.Spread > 0 {
			all = append(all, rating.Rating{Doublings: rated.Doublings, Spread: rated.Spread})
			p.Rating = ratingOf(rating.Combine(all[max(0, len(all)-ratingGames):]))
			p.Ratings = append(p.Ratings, p.Score)
		}
	}
}

// largestTiles returns the share of the player's latest whole games that ended with each largest tile, and their number.
func largestTiles(games []store.Summary) (shares map[int64]float64, count int) {
	whole := slices.DeleteFunc(slices.Clone(games), func(g store.Summary) bool { return !isWholeGame(g) })
	whole = whole[max(0, len(whole)-habitGames):]
	shares = map[int64]float64{}
	for _, g := range whole {
		shares[g.Board.Max().Value()] += 1 / float64(len(whole))
	}
	return shares, len(whole)
}
