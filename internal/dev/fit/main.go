// Command fit makes the coach's model of a person and its chance networks, and
// measures the coach. docs/internals/coach.md gives the recipe and the results.
//
//	go run ./internal/dev/fit [flags] STEP
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/project/2048/internal/coach/human"
)

var (
	peopleDir  = flag.String("people", "", "the directory of people's games, each named PLAYER-NUMBER.2048")
	weightsDir = flag.String("weights", "internal/think/weights/files", "the directory of the files that are built into the program")
	workDir    = flag.String("work", os.TempDir(), "the directory for the networks' checkpoints")
	onlyGoal   = flag.Int64("goal", 0, "work on this goal alone")
)

var steps = []struct {
	name, does string
	run        func()
}{
	{"style", "fit the model's style to people's games, and check it on each player left out", fitStyle},
	{"levels", "find the skill that makes each goal in half of the games", fitLevels},
	{"train", "train the chance networks for -moves more moves each", train},
	{"pack", "calibrate the networks on -games games each, and write their files", pack},
	{"chances", "compare the stated chances of people's positions with play-outs", checkChances},
	{"grades", "count the mistakes, plans and repeats in people's games", countGrades},
	{"sample", "print what the coach says of 40 of people's mistakes, drawn by -seed", printSample},
	{"mistakes", "compare the grades of people's moves with their costs in play-outs", checkMistakes},
	{"rating", "fit the rating to simulated players", fitRating},
	{"ratings", "compare ratings with the truth, for the players left out of that fit", checkRating},
	{"bot", "let a bot that the judge never saw take back its mistakes", checkTakeBacks},
}

func main() {
	log.SetFlags(0)
	flag.Parse()
	for _, step := range steps {
		if flag.NArg() == 1 && step.name == flag.Arg(0) {
			step.run()
			return
		}
	}
	fmt.Fprintln(os.Stderr, "usage: fit [flags] STEP")
	for _, step := range steps {
		fmt.Fprintf(os.Stderr, "  %-10s %s\n", step.name, step.does)
	}
	flag.PrintDefaults()
	os.Exit(2)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(whole) }

func fittedPath() string { return filepath.Join(*weightsDir, "model.json") }

func readFitted() human.Fitted { return must(human.ParseFitted(must(os.ReadFile(fittedPath())))) }

func writeFitted(f human.Fitted) {
	text := must(json.MarshalIndent(f, "", "\t"))
	check(os.WriteFile(fittedPath(), append(text, '\n'), 0o644))
}
