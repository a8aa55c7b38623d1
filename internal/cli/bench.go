package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/keep/output"
	"github.com/project/2048/internal/play/arena"
	"github.com/project/2048/solver"
)

const (
	maxGames = 10_000_000
	maxKept  = 1000
	// benchDepth keeps a bench with no flags to some seconds.
	benchDepth = 2
)

type benchResult struct {
	Player    string  `json:"player"`
	Games     int     `json:"games"`
	MeanScore float64 `json:"mean_score"`
	// CI95 is half the width of the mean's 95% interval.
	CI95           float64           `json:"ci95"`
	Reached        map[int64]float64 `json:"reached"`
	Moves          int64             `json:"moves"`
	MovesPerSecond float64           `json:"moves_per_second"`
	Kernel         string            `json:"kernel"`
	Signature      string            `json:"signature"`
	Results        []gameResult      `json:"results"`
	// Board is the position that every game started from, if one was loaded.
	Board *board.Board `json:"board,omitempty"`
	// Kept names the files of the worst games.
	Kept []string `json:"kept,omitempty"`
	// Versus is the second player, and Difference how much more the first scored.
	Versus     *benchResult `json:"versus,omitempty"`
	Difference *difference  `json:"difference,omitempty"`

	games arena.Result
}

type gameResult struct {
	Seed    uint64 `json:"seed,string"`
	Score   int64  `json:"score"`
	MaxTile int64  `json:"max_tile"`
	Moves   int    `json:"moves"`
}

type difference struct {
	Mean float64 `json:"mean"`
	CI95 float64 `json:"ci95"`
}

// benchFlags are the flags of bench.
type benchFlags struct {
	bench        arena.Bench
	rules        *ruleFlags
	who, rival   *playerFlags
	load, keepIn string
}

func (a *app) benchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "bench", Short: a.T("Measure a player over many games"), Args: noArgs,
		Example: "  2048 bench --depth 1 --games 1000\n  2048 bench --bot 'python3 bot.py' --versus corner",
	}
	f := &benchFlags{
		bench: arena.Bench{Games: 100, Seed: 1}, rules: a.ruleFlags(cmd),
		who: a.playerFlags(cmd), rival: &playerFlags{search: new(solverFlags)},
	}
	flags := cmd.Flags()
	flags.Var(parsed(&f.bench.Games, wholeBetween(1, maxGames)), "games", a.T("play `N` games"))
	flags.Var(parsed(&f.bench.Seed, parseSeed), "seed", a.T("the first game's `SEED`; each next game's is one more"))
	flags.StringVar(&f.load, "load", "", a.T("start every game from the position of a `SOURCE`"))
	flags.Var(parsed(&f.bench.KeepWorst, wholeBetween(1, maxKept)), "keep-worst", a.T("keep the `N` games with the lowest scores, as records"))
	flags.StringVar(&f.keepIn, "keep-in", ".", a.T("the `DIRECTORY` for those records"))
	choiceFlag(cmd, &f.rival.name, "versus", a.T("compare with this `PLAYER` on the same seeds"), arena.Names()...)
	flags.StringVar(&f.rival.bot, "versus-bot", "", a.T("compare with this shell `COMMAND`"))
	flags.Var(parsed(&f.rival.search.Depth, wholeBetween(1, solver.MaxDepth)), "versus-depth", a.T("compare with the solver at depth `N`"))
	flags.StringVar(&f.rival.search.network, "versus-net", "", a.T("compare with the solver on the network in `FILE`"))
	a.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := a.prepareBench(cmd, f); err != nil {
			return err
		}
		result, err := a.compare(cmd.Context(), f)
		if err != nil {
			return err
		}
		if start := f.bench.Start; start != nil {
			result.Board = &start.Board
		}
		// A record that cannot be written does not cost the figures.
		keepErr := f.keepWorst(cmd.Context(), result)
		return cmp.Or(a.result(result, func() []string { return a.describeBenches(result) }), keepErr)
	}
	return cmd
}

// prepareBench checks the flags, and completes them.
func (a *app) prepareBench(cmd *cobra.Command, f *benchFlags) error {
	err := cmp.Or(f.who.check(cmd), exclusive(cmd, "versus-bot", "versus", "versus-depth", "versus-net"))
	if err != nil {
		return err
	}
	if cmd.Flags().Changed("keep-in") && f.bench.KeepWorst == 0 {
		return usagef("--keep-in needs --keep-worst N")
	}
	if cmd.Flags().Changed("load") {
		err = a.loadBench(f)
	} else {
		f.bench.Rules, err = f.rules.rules()
	}
	if err == nil && f.bench.KeepWorst > 0 {
		err = os.MkdirAll(f.keepIn, 0o750)
	}
	if err != nil {
		return err
	}
	search := f.who.search
	f.bench.StopAt = f.who.stopAt
	f.bench.Threads = search.Threads
	switch {
	case search.Depth != 0 || search.Time != 0 || search.Effort != "":
	case search.tables:
		search.Effort = solver.Quick
	default:
		search.Depth = benchDepth
	}
	if f.bench.StopAt == 0 && f.bench.Rules.Size.Cells() > 20 && f.who.isSolver() {
		a.note(a.T("good play on this board hardly ever ends: --stop-at TILE ends it sooner"))
	}
	return nil
}

func (a *app) loadBench(f *benchFlags) error {
	loaded, err := a.namedSource(f.load)
	if err != nil {
		return err
	}
	f.bench.Start = new(loaded.Position())
	f.bench.Rules = f.rules.over(loaded.Rules())
	if f.bench.Rules.Size != loaded.Rules().Size {
		return usagef("--size is %s, but the board to load is %s", f.rules.Size, loaded.Rules().Size)
	}
	if err := f.bench.Rules.Validate(); err != nil {
		return usageError{err}
	}
	return nil
}

// compare measures the first player, and the second if there is one.
func (a *app) compare(ctx context.Context, f *benchFlags) (*benchResult, error) {
	result, err := a.bench(ctx, f.bench, f.who)
	if err != nil || !f.rival.becomeRivalOf(f.who) {
		return result, err
	}
	second := f.bench
	second.KeepWorst = 0
	result.Versus, err = a.bench(ctx, second, f.rival)
	if err != nil {
		return nil, err
	}
	result.Difference = new(difference)
	result.Difference.Mean, result.Difference.CI95 = arena.Estimate(result.games.Differences(result.Versus.games))
	return result, nil
}

func (f *benchFlags) keepWorst(ctx context.Context, r *benchResult) error {
	for _, g := range r.games.Worst {
		var record bytes.Buffer
		if err := g.Write(&record); err != nil {
			return err
		}
		path := filepath.Join(f.keepIn, fmt.Sprintf("seed-%d-score-%d.2048", g.Seed(), g.Position().Score))
		if err := output.Record(path).Write(ctx, record.Bytes()); err != nil {
			return err
		}
		r.Kept = append(r.Kept, path)
	}
	return nil
}

// becomeRivalOf takes from the first player whatever the versus flags left
// unsaid. It reports false if they said nothing.
func (f *playerFlags) becomeRivalOf(first *playerFlags) bool {
	if f.name == "" && f.bot == "" && *f.search == (solverFlags{}) {
		return false
	}
	if f.search.Depth == 0 {
		f.search.Limits = first.search.Limits
	}
	if f.name == "" { // --versus solver is the built-in one
		f.search.network = cmp.Or(f.search.network, first.search.network)
	}
	f.name = cmp.Or(f.name, arena.SolverName)
	f.botTimeout = first.botTimeout
	f.search.kernel = first.search.kernel
	return true
}

func (f *playerFlags) describe() string {
	if !f.isSolver() {
		return cmp.Or(f.bot, f.name)
	}
	var limit string
	switch {
	case f.search.Effort != "":
		limit = fmt.Sprint("--effort ", f.search.Effort)
	case f.search.Time > 0:
		limit = fmt.Sprint("--time ", f.search.Time)
	default:
		limit = fmt.Sprint("--depth ", f.search.Depth)
	}
	if f.search.tables {
		limit += " --tables"
	}
	return strings.TrimSpace("solver " + limit + " " + f.search.network)
}

func (a *app) bench(ctx context.Context, bench arena.Bench, who *playerFlags) (*benchResult, error) {
	s, err := a.newSolver(who.search)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	// More busy threads than cores would only keep Ctrl-C waiting. Bots may be idle.
	if who.bot == "" {
		bench.Threads = min(bench.Threads, runtime.GOMAXPROCS(0))
	}
	// The threads go to games first, which share no work.
	who.search.Threads = max(1, bench.Threads/bench.Games)
	if who.isSolver() {
		// Loading is kept out of the time.
		empty, _ := board.New(bench.Rules.Size)
		if _, err := s.Analyze(ctx, empty, bench.Rules.FourChance, solver.Limits{Depth: 1}); err != nil {
			return nil, err
		}
	}
	bar := a.progress(a.T("Playing"))
	defer bar.done()
	bench.Progress = func(games int) { bar.show(float64(games) / float64(bench.Games)) }
	games, err := bench.Run(ctx, func() (arena.Player, error) { return who.player(s, a.errs) })
	if err != nil {
		return nil, err
	}
	r := &benchResult{
		Player: who.describe(), Games: bench.Games, Reached: games.Reached(), Moves: games.Moves(),
		Kernel: s.Kernel(), Signature: games.Signature(), games: games,
	}
	for _, o := range games.Outcomes {
		r.Results = append(r.Results, gameResult{o.Seed, o.Score, o.Largest.Value(), o.Moves})
	}
	r.MeanScore, r.CI95 = arena.Estimate(games.Scores())
	r.MovesPerSecond = math.Round(float64(r.Moves) / max(1e-9, games.Elapsed.Seconds()))
	for tile := int64(4); tile <= bench.Rules.Goal.Value(); tile *= 2 {
		r.Reached[tile] += 0 // scripts may look the goal up, even if no game made it
	}
	return r, nil
}
