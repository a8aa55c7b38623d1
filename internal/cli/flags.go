package cli

import (
	"errors"
	"fmt"
	"math"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
)

// parsedFlag is a flag whose parser says what is accepted when it refuses.
type parsedFlag[T comparable] struct {
	value *T
	parse func(string) (T, error)
}

func parsed[T comparable](value *T, parse func(string) (T, error)) pflag.Value {
	return parsedFlag[T]{value, parse}
}

func (f parsedFlag[T]) Set(text string) error {
	value, err := f.parse(text)
	if err == nil {
		*f.value = value
	}
	return err
}

func (f parsedFlag[T]) String() string {
	if *f.value == *new(T) {
		return ""
	}
	return fmt.Sprint(*f.value)
}

// Type is "bool" for a switch, so that help shows it with no value.
func (f parsedFlag[T]) Type() string { return fmt.Sprintf("%T", *f.value) }

func switchFlag(flags *pflag.FlagSet, value *bool, name, usage string) {
	flag := flags.VarPF(parsed(value, func(text string) (bool, error) {
		on, err := strconv.ParseBool(text)
		if err != nil {
			return false, errs.New("use true or false")
		}
		return on, nil
	}), name, "", usage)
	flag.NoOptDefVal, flag.DefValue = "true", ""
}

// optional is for a flag whose absence matters.
func optional[T any](parse func(string) (T, error)) func(string) (*T, error) {
	return func(text string) (*T, error) {
		value, err := parse(text)
		return &value, err
	}
}

func wholeBetween(least, most int) func(string) (int, error) {
	return func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < least || n > most {
			return 0, errs.Errorf("use a whole number from %d to %d", least, most)
		}
		return n, nil
	}
}

func numberUpTo(most float64) func(string) (float64, error) {
	return func(text string) (float64, error) {
		x, err := strconv.ParseFloat(text, 64)
		if err != nil || math.IsNaN(x) || x < 0 || x > most {
			return 0, errs.Errorf("use a number from 0 to %.0f", most)
		}
		return math.Abs(x), nil // so that -0 is 0
	}
}

func oneOf(names ...string) func(string) (string, error) {
	return func(text string) (string, error) {
		for _, name := range names {
			if strings.EqualFold(text, name) {
				return name, nil
			}
		}
		return "", errs.Errorf("use one of %s", strings.Join(names, ", "))
	}
}

// choiceFlag adds a flag that takes one of some names, which shells can complete.
func choiceFlag(cmd *cobra.Command, value *string, name, usage string, names ...string) {
	cmd.Flags().Var(parsed(value, oneOf(names...)), name, usage+": "+strings.Join(names, ", "))
	completeFlag(cmd, name, names...)
}

func completeFlag(cmd *cobra.Command, name string, values ...string) {
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, errs.New("use a whole number from 0 to 2^64-1")
	}
	return seed, nil
}

func parseTime(text string) (time.Duration, error) {
	d, err := time.ParseDuration(text)
	if err != nil || d <= 0 {
		return 0, errs.New("use a time above zero, such as 50ms, 10s or 5m")
	}
	return d, nil
}

func parseGoal(text string) (board.Tile, error) {
	t, err := board.ParseTile(text)
	if err != nil || t < 3 {
		return 0, errs.New("use a tile from 8 up, such as 512 or 2048")
	}
	return t, nil
}

func (a *app) jsonFlag(cmd *cobra.Command) {
	switchFlag(cmd.Flags(), &a.json, "json", a.T("print the result as JSON"))
}

func (a *app) threadsFlag(cmd *cobra.Command, threads *int) {
	*threads = runtime.GOMAXPROCS(0)
	cmd.Flags().Var(parsed(threads, wholeBetween(1, 1024)), "threads", a.T("use `N` cores (default: all)"))
	cmd.Flags().Lookup("threads").DefValue = ""
}

// exclusive refuses flags that contradict the named one, if that was given.
func exclusive(cmd *cobra.Command, name string, others ...string) error {
	for _, other := range others {
		if cmd.Flags().Changed(name) && cmd.Flags().Changed(other) {
			return usagef("--%s and --%s cannot be used together", name, other)
		}
	}
	return nil
}

// ruleFlags are the flags that choose a game's rules.
type ruleFlags struct {
	// Rules.Goal is 0 unless it was chosen.
	game.Rules
	flags *pflag.FlagSet
}

func (a *app) ruleFlags(cmd *cobra.Command) *ruleFlags {
	r := &ruleFlags{game.DefaultRules(board.Size{Rows: 4, Cols: 4}), cmd.Flags()}
	r.Goal = 0
	r.flags.Var(parsed(&r.Size, board.ParseSize), "size", a.T("the board's `SIZE`: 5, or rows by columns such as 3x4"))
	r.flags.Var(parsed(&r.Goal, parseGoal), "goal", a.T("the winning `TILE` (default 2048, or less on a small board)"))
	a.fourChanceFlag(cmd, &r.FourChance)
	r.flags.Var(parsed(&r.Opening, game.ParseOpening), "opening", a.T("start with `twos|random`: two 2s (default), or two ordinary spawns"))
	return r
}

// fourChanceFlag adds the chance of a 4, for new games and for any SOURCE that is read.
func (a *app) fourChanceFlag(cmd *cobra.Command, percent *float64) {
	parse := func(text string) (float64, error) {
		chance, err := numberUpTo(100)(text)
		if !a.started { // a value from the settings is for new games only
			a.sources.FourChance = &chance
		}
		return chance, err
	}
	cmd.Flags().Var(parsed(percent, parse), "four-chance", a.T("the `PERCENT` of new tiles that are 4s"))
}

// rules returns the rules for a new game.
func (r *ruleFlags) rules() (game.Rules, error) {
	rules := r.Rules
	if rules.Goal == 0 {
		rules.Goal = game.DefaultRules(rules.Size).Goal
	}
	if err := rules.Validate(); err != nil {
		return rules, usageError{err}
	}
	return rules, nil
}

// over returns rules with whatever the command line asked for in their place.
func (r *ruleFlags) over(rules game.Rules) game.Rules {
	if r.flags.Changed("size") {
		rules.Size = r.Size
	}
	if r.flags.Changed("goal") {
		rules.Goal = r.Goal
	}
	if r.flags.Changed("four-chance") {
		rules.FourChance = r.FourChance
	}
	if r.flags.Changed("opening") {
		rules.Opening = r.Opening
	}
	return rules
}

// overLoaded is over for a game whose board is given, and whose size no flag can change.
func (r *ruleFlags) overLoaded(g *game.Game) (game.Rules, error) {
	rules := r.over(g.Rules())
	if rules.Size != g.Rules().Size {
		return rules, usagef("--size is %s, but the board to load is %s", rules.Size, g.Rules().Size)
	}
	return rules, rules.Validate()
}

// explainFlagError restates an error of pflag's, so that it can be translated.
func explainFlagError(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return errs.Errorf("invalid argument %q for %q flag: %w", invalid.GetValue(), "--"+invalid.GetFlag().Name, invalid.Unwrap())
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "--"
		if unknown.GetSpecifiedShortnames() != "" {
			dashes = "-"
		}
		err = errs.Errorf("unknown flag: %s", dashes+unknown.GetSpecifiedName())
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		err = errs.Errorf("flag needs an argument: %s", "--"+bare.GetFlag().Name)
	}
	if bad, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		err = errs.Errorf("bad flag syntax: %s", bad.GetSpecifiedFlag())
	}
	return errs.Errorf("%w: '%s --help' lists the flags", err, cmd.CommandPath())
}
