// Trainrisk trains the risk network, and packs it for the binary. docs/internals/solver.md has the recipe.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/project/2048/internal/base/atomicfile"
	"github.com/project/2048/internal/base/sysmem"
)

var (
	resume   = flag.String("resume", "", "the checkpoint to go on from")
	output   = flag.String("o", "", "the file to write: a checkpoint, after each report and on Ctrl-C, or the packed network")
	millions = flag.Float64("samples", 100, "the millions of boards to learn from")
	reports  = flag.Int("reports", 10, "the number of reports")
	seed     = flag.Uint64("seed", 1, "the seed of the episodes")
	tables   = flag.String("tables", "", "the directory of the formation tables that teach; any that is missing is built")
	pack     = flag.Float64("pack", 0, "learn nothing, and fit the network into this many MB")

	firstPace  = flag.Float64("from", 1, "the pace of learning at the start")
	lastPace   = flag.Float64("to", 1, "the pace of learning at the end")
	quantile   = flag.Float64("quantile", 0.2, "the share of boards that are better than a typical one")
	slack      = flag.Float64("slack", 0.5, "the share of a typical board's risk that is taken as par")
	ledShare   = flag.Float64("led", 0.3, "the share of episodes in which the tables choose the moves")
	snakeShare = flag.Float64("snake", 0.1, "the share of episodes that start in a snake")
	wildShare  = flag.Float64("wild", 0.3, "the share of episodes that start after an accident")
)

func main() {
	flag.Parse()
	useAssembly()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx)
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	if *output == "" {
		return errors.New("name a file with -o")
	}
	c := &sysmem.Allocate[checkpoint](1)[0]
	if *resume == "" {
		c.start(rand.New(rand.NewPCG(*seed, 0)))
	} else if err := c.read(*resume); err != nil {
		return err
	}
	if *pack == 0 {
		return train(ctx, c)
	}
	file := c.pack(int(*pack * 1e6))
	if file == nil {
		return errors.New("the network cannot be made so small")
	}
	return atomicfile.Write(*output, file)
}

func train(ctx context.Context, c *checkpoint) error {
	teacher, err := newTeacher(ctx, *tables)
	if err != nil {
		return err
	}
	t := newTrainer(c, teacher, *seed)
	began, first := time.Now(), c.Samples
	done := func() float64 { return float64(c.Samples-first) / (*millions * 1e6) }
	for report := 1; report <= *reports && ctx.Err() == nil; report++ {
		for done() < float64(report)/float64(*reports) && ctx.Err() == nil {
			t.round(*firstPace + done()*(*lastPace-*firstPace))
		}
		fmt.Printf("%5d million boards, %5.0f s; stretches lost, by large tiles: %s\n", c.Samples/1e6, time.Since(began).Seconds(), t.player.exam())
		if err := c.write(*output); err != nil {
			return err
		}
	}
	return nil
}
