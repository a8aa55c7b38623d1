package cli

import (
	"context"
	"math"
	"sync"
	"time"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/words"
	"github.com/project/2048/internal/think/train"
)

// curvePoints is the number of lines in a run's learning curve.
const curvePoints = 20

// curvePoint is the mean score of the games since the point before.
type curvePoint struct {
	Games     int64   `json:"games"`
	MeanScore float64 `json:"mean_score"`
}

// watchTraining draws the progress and the learning curve until stop is called.
func (a *app) watchTraining(trainer *train.Trainer, f *trainFlags, started time.Time) (stop func() []curvePoint) {
	bar := a.progress(a.T("Training"))
	curve := []curvePoint{}
	var plotted train.Tally
	plot := func(now train.Tally) {
		if recent := now.Since(plotted); recent.Games > 0 {
			plotted = now
			curve = append(curve, curvePoint{now.Games, math.Round(recent.MeanScore())})
			bar.log(a.T("%8s  games %10s  mean %8s  2048 %6s  16384 %6s  32768 %6s", locale.Clock(time.Since(started)), locale.Number(now.Games),
				words.Points(recent.MeanScore()), words.Percent(recent.Reached(11)), words.Percent(recent.Reached(14)), words.Percent(recent.Reached(15))))
		}
	}
	ctx, cancel := context.WithCancel(context.Background())
	var watcher sync.WaitGroup
	watcher.Go(func() {
		for tick := time.Tick(100 * time.Millisecond); ; {
			select {
			case <-ctx.Done():
				return
			case <-tick:
			}
			now := trainer.Tally()
			done := max(float64(now.Games)/float64(f.games), float64(time.Since(started))/float64(f.duration))
			if int(done*curvePoints) > len(curve) && len(curve) < curvePoints-1 {
				plot(now)
			}
			bar.show(done)
		}
	})
	return func() []curvePoint {
		cancel()
		watcher.Wait()
		plot(trainer.Tally())
		bar.done()
		return curve
	}
}

func (a *app) describeTraining(r trainResult) []string {
	lines := []string{a.T("Games: %s  Moves: %s  Moves a second: %s", locale.Number(r.Games), locale.Number(r.Moves), words.Points(r.MovesPerSecond))}
	if len(r.Curve) > 1 {
		scores := make([]float64, len(r.Curve))
		for i, point := range r.Curve {
			scores[i] = point.MeanScore
		}
		lines = append(append(lines, a.T("Mean score as it learned")), a.Series(scores, curvePoints, 6)...)
	}
	if r.File != "" {
		lines = append(lines, a.T("Saved as %s.", locale.Printable(r.File)))
	}
	return lines
}
