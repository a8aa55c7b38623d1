// Trainrisk trains the risk network, and packs it for the binary. docs/internals/solver.md has the recipe.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"sync"
	"syscall"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/atomicfile"
	"github.com/project/2048/internal/keep/disk"
	"github.com/project/2048/internal/think/book"
	"github.com/project/2048/internal/think/formation"
	"github.com/project/2048/internal/think/ntuple"
	"github.com/project/2048/internal/think/train"
)

const (
	// movesPerStretch is how many moves add 512 to the sum of the tiles.
	movesPerStretch = 512 / 2.2
	// firstOdds is a low risk, which makes a new network try what it has not seen.
	firstOdds = -3 * ntuple.OddsUnit
)

var (
	tuples   = flag.String("tuples", "012345 456789 012456 45689a 0123 0145 1256 0123+ 4567+", "the tuples of a new network")
	resume   = flag.String("resume", "", "the checkpoint to go on from")
	output   = flag.String("o", "", "the checkpoint to write at the end, or on Ctrl-C; each round writes its weights beside it")
	rounds   = flag.Int("rounds", 1, "the number of rounds")
	millions = flag.Int64("moves", 30, "the millions of moves in a round")
	threads  = flag.Int("threads", 1, "the threads that learn together")
	coherent = flag.Bool("tc", true, "learn by temporal coherence")
	stage    = flag.Bool("stage", false, "give the big tuples a table for each stage from here on")
	guided   = flag.Bool("guided", false, "learn the formations from their tables, which must be built")
	pack     = flag.Float64("pack", 0, "learn nothing, and fit the network into this many MB")
)

func main() {
	var config train.RiskConfig
	flag.Float64Var(&config.Rate, "rate", 1, "the share of each error to correct")
	flag.Float64Var(&config.Lambda, "lambda", 0.7, "the share that is learned from moves beyond the next")
	flag.Float64Var(&config.Haste, "haste", 0.003, "a further discount on each move")
	flag.Uint64Var(&config.Seed, "seed", 1, "the seed of the episodes")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, config)
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, config train.RiskConfig) error {
	if *output == "" {
		return errors.New("name a file with -o")
	}
	net, err := network()
	if err == nil && *stage {
		net, err = net.Staged()
	}
	if err == nil && *guided {
		config.Guides, err = openGuides()
	}
	if err != nil {
		return err
	}
	if *pack > 0 {
		return packNetwork(ctx, net, config)
	}
	if err := net.SetCoherence(*coherent); err != nil {
		return err
	}
	return learn(ctx, net, config)
}

func network() (*ntuple.Network, error) {
	if *resume != "" {
		return ntuple.LoadCheckpoint(*resume)
	}
	return ntuple.New(ntuple.Shape{Size: board.Size{Rows: 4, Cols: 4}, Tuples: *tuples, Risk: true}, formation.FourChance, firstOdds)
}

func openGuides() (tables []*formation.Table, err error) {
	for _, e := range book.Endgames() {
		table, err := formation.Cache{Dir: disk.CacheDir()}.Open(e)
		if err != nil {
			return nil, err
		}
		tables = append(tables, table)
	}
	return tables, nil
}

func packNetwork(ctx context.Context, net *ntuple.Network, config train.RiskConfig) error {
	trainer := train.NewRiskTrainer(net, config)
	trainer.Usage = net.NewUsage()
	trainer.Run(ctx, *millions*1e6)
	file, err := net.Pack(ctx, trainer.Usage, int(*pack*1e6))
	if err != nil {
		return err
	}
	return atomicfile.Write(*output, file)
}

func learn(ctx context.Context, net *ntuple.Network, config train.RiskConfig) error {
	trainers := make([]*train.RiskTrainer, *threads)
	for i := range trainers {
		config.Seed++
		trainers[i] = train.NewRiskTrainer(net, config)
	}
	for round := 0; round < *rounds && ctx.Err() == nil; round++ {
		var running sync.WaitGroup
		moves := make([]int64, len(trainers))
		for i, trainer := range trainers {
			trainer.Tally = train.RiskTally{}
			running.Go(func() { moves[i] = trainer.Run(ctx, *millions*1e6/int64(len(trainers))) })
		}
		running.Wait()
		for _, made := range moves {
			net.Moves += made
		}
		report(net, trainers[0].Tally)
		// A whole checkpoint takes ten times as long to write.
		if err := atomicfile.Write(*output+".weights", net.EncodeWeights()); err != nil {
			return err
		}
	}
	return atomicfile.Write(*output, net.Encode())
}

func report(net *ntuple.Network, tally train.RiskTally) {
	fmt.Printf("%5d million moves; losses in a stretch, by large tiles:", net.Moves/1e6)
	for large, moves := range tally.Moves {
		if moves > 0 {
			fmt.Printf("  %d: %.4f", large, tally.Losses[large]/moves*movesPerStretch)
		}
	}
	fmt.Println()
}
