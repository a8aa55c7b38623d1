//go:build unix

package main

import (
	"fmt"
	"testing"

	kit "github.com/project/2048/internal/dev/testkit"
)

func TestTheMenuShowsTheBestTimes(t *testing.T) {
	u := newUser(t)
	run := kit.Played("4", 1, 30)
	run.Info.Speedrun = 4
	u.write("data/2048/games/speedrun.2048", kit.Record(run))
	millis := run.Splits()[2].Elapsed.Milliseconds()
	row := fmt.Sprintf(`1 +0:%02d\.%d .* speedrun`, millis/1000, millis%1000/100)
	u.open().choose("Scores and statistics").press(enter+right+right, "Speedruns to 16", row)
}
