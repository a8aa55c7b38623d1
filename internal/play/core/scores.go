package core

import "github.com/project/2048/internal/keep/stats"

// Scores returns the score table and the statistics.
func (a *App) Scores() ([]stats.Score, stats.Stats, error) {
	games, err := a.config.Storage.Summaries()
	if err != nil {
		return nil, stats.Stats{}, err
	}
	study, _ := a.config.Storage.Study() // without it, only the accuracy is missing
	return stats.Scores(games, stats.Filter{}), stats.Compute(games, study.Reviews, stats.Filter{}), nil
}
