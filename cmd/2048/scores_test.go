//go:build unix

package main

import (
	"fmt"
	"testing"

	kit "github.com/project/2048/internal/dev/testkit"
)

func TestYourGamesShowsASpeedrunsTime(t *testing.T) {
	u := newUser(t)
	run := kit.Played("4", 1, 30)
	run.Info.Speedrun = 4
	u.write("data/2048/games/speedrun.2048", kit.Record(run))
	millis := run.Splits()[2].Elapsed.Milliseconds()
	row := fmt.Sprintf(`16 in 0:%02d\.%d`, millis/1000, millis%1000/100)
	u.open("--new").choose("Your games").press(enter, "Speedrun", row)
}
