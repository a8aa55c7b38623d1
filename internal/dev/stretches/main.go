// Stretches measures where the solver loses its games, far more cheaply than whole games can.
// It plays stretches of 512 from the boards on which earlier runs left the one before.
// docs/internals/solver.md shows its use.
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/dev/stretch"
	"github.com/project/2048/internal/think/risk"
	"github.com/project/2048/solver"
)

var (
	startsFile = flag.String("starts", "", "the file of boards to start from, one a line (default: new games)")
	large      = flag.String("large", "", "start only from the boards with these numbers of large tiles, with commas between")
	from       = flag.Int64("from", 0, "start only from the boards in the stretch with this sum")
	keep       = flag.Bool("keep", false, "print each board on which a stretch is left, for -starts")
	losses     = flag.Bool("losses", false, "print each board on which a run is lost")
	length     = flag.Int("stretches", 1, "the stretches in a run")
	runs       = flag.Int("runs", 100, "the number of runs, for each number of large tiles")
	opening    = flag.String("first", "", "the direction to play first, to see by play-outs what a move is worth")
	seed       = flag.Uint64("seed", 1, "the seed of the spawns")
	threads    = flag.Int("threads", runtime.GOMAXPROCS(0), "the runs that are played at once")
	cache      = flag.String("tables", "", "the directory of formation tables to play from")
)

func main() {
	p := stretch.Player{Limits: solver.Limits{Threads: 1}}
	flag.IntVar(&p.Limits.Depth, "depth", 0, "the solver's depth")
	flag.StringVar((*string)(&p.Limits.Effort), "effort", "", "the solver's effort")
	flag.Parse()
	log.SetFlags(0)
	if err := measure(p); err != nil {
		log.Fatal(err)
	}
}

func measure(p stretch.Player) (err error) {
	p.Solver, err = solver.New(solver.Options{CacheDir: *cache, Tables: *cache != ""})
	if err != nil {
		return err
	}
	starts, err := chooseStarts()
	if err != nil {
		return err
	}
	played := make([][]stretch.Result, len(starts))
	began := time.Now()
	err = parallel.For(len(starts), *threads, func(_, i int) (err error) {
		played[i], err = run(p, starts[i], rand.New(rand.NewPCG(*seed, uint64(i))))
		return err
	})
	results := slices.Concat(played...)
	for _, r := range results {
		if r.Lost && *losses || !r.Lost && *keep {
			fmt.Println(r.End)
		}
	}
	report(results, time.Since(began))
	return err
}

// chooseStarts goes round the boards of each kind that is asked for, in a random order.
func chooseStarts() (starts []board.Board, err error) {
	boards, err := readBoards()
	if err != nil {
		return nil, err
	}
	rand.New(rand.NewPCG(*seed, 0)).Shuffle(len(boards), func(i, j int) { boards[i], boards[j] = boards[j], boards[i] })
	for kind := range strings.SplitSeq(*large, ",") {
		fitting := slices.DeleteFunc(slices.Clone(boards), func(b board.Board) bool {
			return kind != "" && kind != strconv.Itoa(stretch.Of(b).LargeTiles()) || *from != 0 && stretch.Of(b) != stretch.Stretch(*from/risk.Stretch)
		})
		if len(fitting) == 0 {
			return nil, fmt.Errorf("no board fits -large %q and -from %d", kind, *from)
		}
		for i := range *runs {
			starts = append(starts, fitting[i%len(fitting)])
		}
	}
	return starts, nil
}

func readBoards() ([]board.Board, error) {
	if *startsFile != "" {
		return stretch.ReadBoards(*startsFile)
	}
	opening, err := board.Parse("2,0,0,0/0,0,0,0/0,0,2,0/0,0,0,0")
	return []board.Board{opening}, err
}

func run(p stretch.Player, b board.Board, random *rand.Rand) (results []stretch.Result, err error) {
	first := stretch.Of(b)
	if *opening != "" {
		d, err := board.ParseDirection(*opening)
		if err != nil || !b.CanSlide(d) {
			return nil, fmt.Errorf("%q is not a move on %s", *opening, b)
		}
		b = stretch.Move(b, d, random)
	}
	for s := first; s < first+stretch.Stretch(*length); s++ {
		r, err := p.Play(s, b, random)
		results = append(results, r)
		if err != nil || r.Lost {
			return results, err
		}
		b = r.End
	}
	return results, nil
}
