package cli

import (
	"maps"
	"os/user"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/show/tui"
)

var (
	lookSettings = []string{"ascii", "coach", "coach-level", "lang", "name", "no-animation", "plain", "strict", "theme"}
	// ruleSettings are for a person's games only: a bench must mean the same on every machine.
	ruleSettings = []string{"four-chance", "opening", "size"}
)

// look is how the game appears.
type look struct {
	plain, noAnimation, coach bool
	strict                    bool
	coachLevel                core.CoachLevel
	theme, name               string
	bindings                  tui.Bindings
}

// gameFlags bear on a game that is played. Any screen can lead to one, so every such command takes them.
var gameFlags = []string{"coach", "coach-level", "name", "strict"}

// lookFlags adds the flags of the commands that have a full screen. Of gameFlags, its help lists only those named.
func (a *app) lookFlags(cmd *cobra.Command, listed ...string) {
	flags := cmd.Flags()
	switchFlag(flags, &a.look.plain, "plain", a.T("use lines of text, not the full screen"))
	switchFlag(flags, &a.look.noAnimation, "no-animation", a.T("move tiles at once"))
	switchFlag(flags, &a.look.coach, "coach", a.T("let the live coach speak as you play"))
	a.strictFlag(cmd)
	a.look.coachLevel = core.CoachMistakes
	flags.Var(parsed(&a.look.coachLevel, core.ParseCoachLevel), "coach-level", a.T("what the live coach speaks of: `blunders|mistakes|all`"))
	choiceFlag(cmd, &a.look.theme, "theme", a.T("the `THEME`"), view.Themes()...)
	flags.Var(parsed(&a.look.name, a.parseName), "name", a.T("your `NAME` in the score table (default: your login name)"))
	for _, name := range gameFlags {
		flags.Lookup(name).Hidden = !slices.Contains(listed, name)
	}
}

func (a *app) strictFlag(cmd *cobra.Command) {
	switchFlag(cmd.Flags(), &a.look.strict, "strict", a.T("turn off undo, hints, the coach and the solver, so that a game stays unaided"))
}

// parseName reads a name from the command line, which is in the terminal's
// encoding, or once that has been accepted from the settings, which are UTF-8.
func (a *app) parseName(name string) (string, error) {
	if !a.started {
		name = a.env.Decode(name)
	}
	return name, store.CheckName(name)
}

func (l *look) playerName() string {
	if l.name == "" {
		if u, err := user.Current(); err == nil && store.CheckName(u.Username) == nil {
			return u.Username[strings.LastIndexByte(u.Username, '\\')+1:] // without a Windows domain
		}
	}
	return l.name
}

// applySettings gives each flag that the command line left alone its value
// from the settings file.
func (a *app) applySettings(cmd *cobra.Command) error {
	settings, err := a.store.Settings()
	if err != nil {
		return err
	}
	if settings.Note != nil {
		a.note(a.ErrorText(settings.Note))
	}
	fault := func(err error) error { return errs.Errorf("%s: %w", a.store.SettingsPath(), err) }
	startsGames := cmd.Flags().Lookup("plain") != nil && cmd.Flags().Lookup("opening") != nil
	for _, name := range slices.Sorted(maps.Keys(settings.Values)) {
		isRule := slices.Contains(ruleSettings, name)
		if !isRule && !slices.Contains(lookSettings, name) {
			return fault(errs.Errorf("%q is not a setting: use %s, or the table [keys]", name, strings.Join(slices.Concat(lookSettings, ruleSettings), ", ")))
		}
		if flag := cmd.Flags().Lookup(name); flag != nil && !flag.Changed && (startsGames || !isRule) {
			if err := flag.Value.Set(settings.Values[name]); err != nil {
				return fault(errs.Errorf("%s = %.70q: %w", name, settings.Values[name], err))
			}
		}
	}
	a.look.bindings, err = tui.NewBindings(settings.Keys)
	if err != nil {
		return fault(err)
	}
	return a.look.settleCoach(cmd.Flags())
}

// settleCoach lets a flag that asks for the coach, or for a level of it, win over the settings.
func (l *look) settleCoach(flags *pflag.FlagSet) error {
	asked := flags.Changed("coach-level")
	if flags.Changed("coach") {
		asked = l.coach
	}
	if !asked {
		return nil
	}
	if l.strict && flags.Changed("strict") {
		return usagef("--%s and --%s cannot be used together", "coach", "strict")
	}
	l.coach = true
	l.strict = false
	return nil
}
