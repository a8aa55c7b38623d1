package cli

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/output"
	"github.com/project/2048/internal/think/ntuple"
	"github.com/project/2048/internal/think/train"
)

type trainFlags struct {
	shape                ntuple.Shape
	config               train.Config
	fourChance, start    float64
	method, kernel       string
	games                int
	duration, checkpoint time.Duration
	output, resume       string
	packMegabytes        float64
	force                bool
}

type trainResult struct {
	Games          int64        `json:"games"`
	Moves          int64        `json:"moves"`
	MovesPerSecond float64      `json:"moves_per_second"`
	Curve          []curvePoint `json:"curve"`
	File           string       `json:"file"`
}

func (a *app) trainCommand() *cobra.Command {
	f := &trainFlags{
		shape:  ntuple.Shape{Size: board.Size{Rows: 4, Cols: 4}},
		config: train.Config{Lambda: 0.5}, fourChance: 10, method: "td", checkpoint: 5 * time.Minute,
	}
	cmd := &cobra.Command{
		Use: "train", Short: a.T("Teach a network by self-play"), Args: noArgs,
		Example: "  2048 train --for 10m -o my.net\n  2048 train --resume my.net --method tc --for 10m",
		RunE:    func(cmd *cobra.Command, _ []string) error { return a.train(cmd, f) },
	}
	flags := cmd.Flags()
	flags.StringVar(&f.shape.Tuples, "tuples", "012345 456789 012456 45689a", a.T("the `TUPLES` of cells, 0 to f; one that ends in + has a table for each stage"))
	flags.Var(parsed(&f.shape.StagesFrom, wholeBetween(0, 32768)), "stages-from", a.T("the smallest `TILE` that marks a stage (default: no stages)"))
	flags.Var(parsed(&f.shape.Size, board.ParseSize), "size", a.T("the board's `SIZE`, up to 4x4"))
	a.fourChanceFlag(cmd, &f.fourChance)
	flags.Var(parsed(&f.start, numberUpTo(1e6)), "start-value", a.T("the `POINTS` that a new network expects of every board"))
	choiceFlag(cmd, &f.method, "method", a.T("the learning `METHOD`"), "td", "tc")
	flags.Var(parsed(&f.config.Rate, numberUpTo(1)), "rate", a.T("the `SHARE` of each error to correct (default 0.1 for td, 1 for tc)"))
	flags.Var(parsed(&f.config.Lambda, numberUpTo(1)), "lambda", a.T("the `SHARE` that is learned from moves beyond the next"))
	flags.Var(parsed(&f.config.Restarts, wholeBetween(0, 100)), "restarts", a.T("try a lost game again from its middle, up to `N` times"))
	flags.Var(parsed(&f.config.Rehearsals, wholeBetween(0, 1000)), "rehearsals", a.T("after a good game, practise making 32768 `N` times"))
	flags.Var(parsed(&f.config.CornerBonus, wholeBetween(0, 1e6)), "corner-bonus", a.T("favour by so many `POINTS` the moves that keep the largest tile in a corner"))
	flags.Var(parsed(&f.config.Seed, parseSeed), "seed", a.T("the `SEED` of the training games"))
	flags.Var(parsed(&f.games, wholeBetween(1, 1e9)), "games", a.T("stop after `N` games"))
	flags.Var(parsed(&f.duration, parseTime), "for", a.T("stop after this `TIME` (default 10m, unless --games is given)"))
	flags.Var(parsed(&f.checkpoint, parseTime), "checkpoint", a.T("write the file each time this `TIME` has passed"))
	flags.StringVarP(&f.output, "output", "o", "", a.T("write the network to `FILE` (default: the one resumed)"))
	switchFlag(flags, &f.force, "force", a.T("let -o replace a network"))
	flags.StringVar(&f.resume, "resume", "", a.T("go on training the network in `FILE`"))
	flags.Var(parsed(&f.packMegabytes, numberUpTo(1000)), "pack", a.T("learn nothing; round the weights that matter least, to fit in this many `MB`"))
	a.kernelFlag(cmd, &f.kernel)
	a.threadsFlag(cmd, &f.config.Threads)
	a.jsonFlag(cmd)
	return cmd
}

func (a *app) train(cmd *cobra.Command, f *trainFlags) error {
	net, err := f.network(cmd)
	if err != nil {
		return err
	}
	if f.output == "" {
		a.note(a.T("there is no -o FILE, so the network will not be kept"))
	}
	trainer := train.New(net, f.config)
	started := time.Now()
	stopWatching := a.watchTraining(trainer, f, started)
	var file []byte
	var elapsed time.Duration
	if f.packMegabytes > 0 {
		file, err = f.pack(cmd.Context(), trainer, net)
		elapsed = time.Since(started)
	} else {
		elapsed = a.learn(cmd.Context(), f, trainer, net)
		if f.output != "" {
			file = net.Encode()
		}
	}
	curve := stopWatching()
	if err == nil && f.output != "" {
		err = f.keep(file)
	}
	if err != nil {
		return err
	}
	total := trainer.Tally()
	r := trainResult{total.Games, total.Moves, math.Round(float64(total.Moves) / elapsed.Seconds()), curve, f.output}
	return a.result(r, func() []string { return a.describeTraining(r) })
}

// network checks the flags, completes them, and returns the network to train.
func (f *trainFlags) network(cmd *cobra.Command) (net *ntuple.Network, err error) {
	if err := exclusive(cmd, "resume", "stages-from", "size", "four-chance", "start-value"); err != nil {
		return nil, err
	}
	if f.packMegabytes > 0 && (f.resume == "" || f.output == "" || output.SameFile(f.output, f.resume)) {
		return nil, usagef("--pack needs --resume FILE, and another file for -o")
	}
	f.output = cmp.Or(f.output, f.resume)
	if f.output == "" && f.games == 0 && f.duration == 0 {
		return nil, usagef("train needs -o FILE to keep the network, or --for or --games for a trial")
	}
	if err := f.checkOutput(); err != nil {
		return nil, err
	}
	if f.resume == "" {
		net, err = ntuple.New(f.shape, f.fourChance, f.start)
	} else {
		net, err = ntuple.LoadCheckpoint(f.resume)
	}
	if err != nil {
		return nil, err
	}
	if cmd.Flags().Changed("tuples") && !slices.Equal(strings.Fields(net.Tuples), strings.Fields(f.shape.Tuples)) {
		return nil, usagef("--tuples differs from those in %s: '%s'", f.resume, net.Tuples)
	}
	coherent := f.method == "tc" || !cmd.Flags().Changed("method") && net.Coherent()
	f.config.Portable = f.kernel == "portable"
	// More threads than cores would only keep Ctrl-C waiting.
	f.config.Threads = min(f.config.Threads, runtime.GOMAXPROCS(0))
	switch {
	case cmd.Flags().Changed("rate"):
	case coherent:
		f.config.Rate = 1
	default:
		f.config.Rate = 0.1
	}
	if f.games == 0 {
		f.games = math.MaxInt
		f.duration = cmp.Or(f.duration, 10*time.Minute)
	}
	if f.duration == 0 {
		f.duration = math.MaxInt64
	}
	return net, net.SetCoherence(coherent)
}

func (f *trainFlags) outputFile() output.File {
	return output.File{Path: f.output, Kind: output.Kind{Recognises: ntuple.Recognises}}
}

// checkOutput spares a network, which may hold hours of work, unless it is the one resumed.
func (f *trainFlags) checkOutput() error {
	if f.output == "" {
		return nil
	}
	replaces, err := f.outputFile().Check()
	if replaces && !f.force && !output.SameFile(f.output, f.resume) {
		return errs.Errorf("%s is a trained network: --resume goes on training it, and --force replaces it", f.output)
	}
	return err
}

// keep writes the network's file. A signal ends the training, so it must not stop this.
func (f *trainFlags) keep(file []byte) error { return f.outputFile().Write(context.Background(), file) }

// learn trains until the limit or a signal, with a checkpoint between rounds.
// It returns the time spent learning.
func (a *app) learn(ctx context.Context, f *trainFlags, trainer *train.Trainer, net *ntuple.Network) (elapsed time.Duration) {
	for {
		round, cancel := context.WithTimeout(ctx, min(f.checkpoint, f.duration-elapsed))
		start := time.Now()
		trainer.Run(round, int64(f.games)-trainer.Tally().Games)
		cancel()
		elapsed += time.Since(start)
		if ctx.Err() != nil || elapsed >= f.duration || trainer.Tally().Games >= int64(f.games) {
			return elapsed
		}
		if f.output != "" {
			if err := f.keep(net.Encode()); err != nil {
				a.note(a.T("Could not save: %v", err)) // the next one may succeed
			}
		}
	}
}

func (f *trainFlags) pack(ctx context.Context, trainer *train.Trainer, net *ntuple.Network) ([]byte, error) {
	timed, cancel := context.WithTimeout(ctx, f.duration)
	defer cancel()
	usage := trainer.CountUsage(timed, int64(f.games))
	return net.Pack(ctx, usage, int(f.packMegabytes*1e6))
}
