// Stretches measures where the solver loses its games, far more cheaply than
// whole games can. It plays each stretch of 512 from the boards on which earlier
// runs left the one before, and multiplies. docs/internals/solver.md shows its use.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math"
	"math/bits"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/solver"
)

const (
	stretch = 512
	// A stretch is left once its merges are made, and no sooner than this much after its sum.
	settling = 100
)

var (
	startsFile = flag.String("starts", "", "the file of boards to start from, one a line (default: new games)")
	keep       = flag.Bool("keep", false, "print each board on which a stretch is left, for -starts")
	from       = flag.String("from", "0", "the sums at which runs start, with commas between")
	losses     = flag.Bool("losses", false, "print each board on which a run is lost")
	length     = flag.Int("stretches", 1, "the stretches in a run")
	runs       = flag.Int("runs", 100, "the runs from each sum")
	opening    = flag.String("first", "", "the direction to play first, to see by play-outs what a move is worth")
	seed       = flag.Uint64("seed", 1, "the seed of the spawns")
	cache      = flag.String("tables", "", "the directory of formation tables to play from")
)

// tally counts the runs that entered each stretch, and those that were lost in it.
type tally struct{ entered, lost map[int64]int }

type runner struct {
	solver *solver.Solver
	limits solver.Limits
	tally
	moves int64
}

func main() {
	r := runner{limits: solver.Limits{Threads: 1}, tally: tally{map[int64]int{}, map[int64]int{}}}
	flag.IntVar(&r.limits.Depth, "depth", 0, "the solver's depth")
	flag.StringVar((*string)(&r.limits.Effort), "effort", "", "the solver's effort")
	flag.Parse()
	if err := r.runAll(); err != nil {
		log.Fatal(err)
	}
	r.report()
}

func (r *runner) runAll() (err error) {
	r.solver, err = solver.New(solver.Options{CacheDir: *cache, Tables: *cache != ""})
	if err != nil {
		return err
	}
	starts, err := readStarts()
	if err != nil {
		return err
	}
	for text := range strings.SplitSeq(*from, ",") {
		sum, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return err
		}
		boards := starts[sum/stretch]
		if len(boards) == 0 {
			return fmt.Errorf("no board starts at %d", sum)
		}
		for i := range *runs {
			random := rand.New(rand.NewPCG(*seed, uint64(sum)<<32+uint64(i)))
			if err := r.run(boards[i%len(boards)], random); err != nil {
				return err
			}
		}
	}
	return nil
}

// readStarts returns the boards by their stretch.
func readStarts() (map[int64][]board.Board, error) {
	text := []byte("2,0,0,0/0,0,0,0/0,0,2,0/0,0,0,0")
	if *startsFile != "" {
		var err error
		text, err = os.ReadFile(*startsFile)
		if err != nil {
			return nil, err
		}
	}
	starts := map[int64][]board.Board{}
	for line := range strings.FieldsSeq(string(text)) {
		b, err := board.Parse(line)
		if err != nil {
			return nil, err
		}
		starts[stretchOf(b)] = append(starts[stretchOf(b)], b)
	}
	return starts, nil
}

func (r *runner) run(b board.Board, random *rand.Rand) error {
	first := stretchOf(b)
	if *opening != "" {
		d, err := board.ParseDirection(*opening)
		if err != nil || !b.CanSlide(d) {
			return fmt.Errorf("%q is not a move on %s", *opening, b)
		}
		after, _ := b.Slide(d)
		b = after.With(after.Spawn(10, random.Float64()))
	}
	for at := first; at < first+int64(*length); at++ {
		r.entered[at]++
		for !settled(b, (at+1)*stretch) {
			a, err := r.solver.Analyze(context.Background(), b, 10, r.limits)
			if err != nil {
				return err
			}
			best, ok := a.Best()
			if !ok {
				if *losses {
					fmt.Println(b)
				}
				r.lost[at]++
				return nil
			}
			after, _ := b.Slide(best.Direction)
			b = after.With(after.Spawn(10, random.Float64()))
			r.moves++
		}
		if *keep {
			fmt.Println(b)
		}
	}
	return nil
}

// settled reports whether a board has the tiles of a sum, all merged.
func settled(b board.Board, sum int64) bool {
	return stretchOf(b)*stretch >= sum && b.Sum() >= sum+settling
}

// stretchOf counts the 512s that a board has made and merged.
func stretchOf(b board.Board) int64 {
	var large int64
	for _, t := range b.All() {
		if t.Value() >= stretch {
			large |= t.Value()
		}
	}
	return large / stretch
}

// report writes to standard error, by the number of tiles from 512 up that a stretch carries.
func (r *runner) report() {
	var entered, lost [12]int
	through, variance := 1.0, 0.0
	for at, runs := range r.entered {
		large := bits.OnesCount64(uint64(at))
		entered[large] += runs
		lost[large] += r.lost[at]
		survived := float64(runs - r.lost[at])
		through *= survived / float64(runs)
		variance += float64(r.lost[at]) / float64(runs) / max(1, survived)
	}
	log.SetFlags(0)
	var parts []string
	for large, runs := range entered {
		if runs > 0 {
			parts = append(parts, fmt.Sprintf("%d large: %d of %d", large, lost[large], runs))
		}
	}
	log.Printf("lost with %s", strings.Join(parts, "; "))
	log.Printf("through them all: %.1f%% ± %.1f; leaves a move: %d", 100*through, 196*through*math.Sqrt(variance), r.solver.Statistics().Leaves/max(1, r.moves))
}
