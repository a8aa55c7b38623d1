package cli

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/arena"
	"github.com/project/2048/internal/show/present"
	"github.com/project/2048/solver"
)

const (
	maxGames = 10_000_000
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
	// Versus is the second player, and Difference how much more the first scored.
	Versus     *benchResult `json:"versus,omitempty"`
	Difference *difference  `json:"difference,omitempty"`

	games arena.Result
}

type difference struct {
	Mean float64 `json:"mean"`
	CI95 float64 `json:"ci95"`
}

func (a *app) benchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "bench", Short: a.T("Measure a player over many games"), Args: noArgs,
		Example: "  2048 bench --depth 1 --games 1000\n  2048 bench --bot 'python3 bot.py' --versus corner",
	}
	rules, who := a.ruleFlags(cmd), a.playerFlags(cmd)
	bench := arena.Bench{Games: 100, Seed: 1}
	rival := &playerFlags{search: new(solverFlags)}
	flags := cmd.Flags()
	flags.Var(parsed(&bench.Games, wholeBetween(1, maxGames)), "games", a.T("play `N` games"))
	flags.Var(parsed(&bench.Seed, parseSeed), "seed", a.T("the first game's `SEED`; each next game's is one more"))
	choiceFlag(cmd, &rival.name, "versus", a.T("compare with this `PLAYER` on the same seeds"), arena.Names()...)
	flags.StringVar(&rival.bot, "versus-bot", "", a.T("compare with this shell `COMMAND`"))
	flags.Var(parsed(&rival.search.Depth, wholeBetween(1, solver.MaxDepth)), "versus-depth", a.T("compare with the solver at depth `N`"))
	flags.StringVar(&rival.search.network, "versus-net", "", a.T("compare with the solver on the network in `FILE`"))
	a.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		bench.Rules, err = rules.rules()
		if err = cmp.Or(err, who.check(cmd), exclusive(cmd, "versus-bot", "versus", "versus-depth", "versus-net")); err != nil {
			return err
		}
		bench.StopAt, bench.Threads = who.stopAt, who.search.Threads
		if who.search.tables && who.search.Time == 0 {
			who.search.Effort = cmp.Or(who.search.Effort, solver.Quick)
		}
		if who.search.Depth == 0 && who.search.Time == 0 && who.search.Effort == "" {
			who.search.Depth = benchDepth
		}
		if bench.StopAt == 0 && bench.Rules.Size.Cells() > 20 && who.isSolver() {
			a.note(a.T("good play on this board hardly ever ends: --stop-at TILE ends it sooner"))
		}
		result, err := a.bench(cmd.Context(), bench, who)
		if err == nil && rival.becomeRivalOf(who) {
			if result.Versus, err = a.bench(cmd.Context(), bench, rival); err == nil {
				result.Difference = new(difference)
				result.Difference.Mean, result.Difference.CI95 = arena.Estimate(result.games.Differences(result.Versus.games))
			}
		}
		if err != nil {
			return err
		}
		return a.result(result, func() []string { return a.describeBench(result) })
	}
	return cmd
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
	f.name, f.botTimeout, f.search.kernel = cmp.Or(f.name, arena.SolverName), first.botTimeout, first.search.kernel
	return true
}

func (f *playerFlags) describe() string {
	switch {
	case !f.isSolver():
		return cmp.Or(f.bot, f.name)
	case f.search.Effort != "":
		return strings.TrimSpace(fmt.Sprint("solver --effort ", f.search.Effort, " ", f.search.network))
	case f.search.Time > 0:
		return strings.TrimSpace(fmt.Sprint("solver --time ", f.search.Time, " ", f.search.network))
	}
	return strings.TrimSpace(fmt.Sprint("solver --depth ", f.search.Depth, " ", f.search.network))
}

func (a *app) bench(ctx context.Context, bench arena.Bench, who *playerFlags) (*benchResult, error) {
	s, err := a.newSolver(who.search)
	if err != nil {
		return nil, err
	}
	defer s.Close()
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
	r.MeanScore, r.CI95 = arena.Estimate(games.Scores())
	r.MovesPerSecond = math.Round(float64(r.Moves) / max(1e-9, games.Elapsed.Seconds()))
	for tile := int64(4); tile <= bench.Rules.Goal.Value(); tile *= 2 {
		r.Reached[tile] += 0 // scripts may look the goal up, even if no game made it
	}
	return r, nil
}

func (a *app) describeBench(r *benchResult) []string {
	estimate := func(mean, margin float64) string {
		if r.Games == 1 {
			return present.Points(mean)
		}
		return a.T("%s %s %s (95%% interval)", present.Points(mean), a.Glyph("±", "+/-"), present.Points(margin))
	}
	// Of the tiles that every game made, only the largest is of interest.
	reached := maps.Clone(r.Reached)
	maps.DeleteFunc(reached, func(tile int64, share float64) bool { return share == 0 || r.Reached[2*tile] == 1 })
	lines := slices.Concat([]string{
		a.T("Player: %s", locale.Printable(r.Player)),
		a.T("Mean score: %s", estimate(r.MeanScore, r.CI95)),
		a.T("Games: %s  Moves: %s  Moves a second: %s", locale.Number(r.Games), locale.Number(r.Moves), present.Points(r.MovesPerSecond)),
		a.T("Kernel: %s  Signature: %s", r.Kernel, r.Signature), "", a.T("Games that made each tile"),
	}, a.TileShares(reached), []string{"", a.T("Scores")}, a.Histogram(r.games.Scores()))
	if r.Versus == nil {
		return lines
	}
	verdict := a.T("These games cannot tell the two apart.")
	if math.Abs(r.Difference.Mean) > r.Difference.CI95 && r.Games > 1 {
		verdict = a.T("The stronger is %s.", locale.Printable(map[bool]string{true: r.Player, false: r.Versus.Player}[r.Difference.Mean > 0]))
	}
	return slices.Concat(lines, []string{""}, a.describeBench(r.Versus), []string{"",
		a.T("First minus second, on the same seeds: %s", estimate(r.Difference.Mean, r.Difference.CI95)), verdict})
}
