package core

import "github.com/project/2048/internal/keep/stats"

// Standings is all that the stored games say of the player.
type Standings struct {
	Scores []stats.Score
	Times  []stats.Time
	Stats  stats.Stats
}

// Standings returns the score table, the best times and the statistics.
func (a *App) Standings() (Standings, error) {
	games, err := a.config.Store.Summaries()
	if err != nil {
		return Standings{}, err
	}
	study, _ := a.config.Store.Study() // without it, only the accuracy is missing
	var all stats.Filter
	return Standings{stats.Scores(games, all), stats.Times(games, all), stats.Compute(games, study.Reviews, all)}, nil
}
