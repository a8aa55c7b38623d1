// Package cli is the command line: it reads flags and settings, wires the other
// packages together, and turns their errors into exit codes.
package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/keep/disk"
	"github.com/project/2048/internal/keep/source"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/words"
	"github.com/project/2048/internal/show/present"
	"github.com/project/2048/internal/think/cached"
)

// version is set by release builds. Others take it from the module.
var version string

const (
	exitFailure = 1
	exitUsage   = 2
)

// usageError is a fault in the command line itself.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func usagef(format string, args ...any) error { return usageError{errs.Errorf(format, args...)} }

// app is what every command shares.
type app struct {
	present.Style
	streams
	env     locale.Environment
	store   *store.Store
	look    look
	sources source.Reader
	// ctx ends when the program is interrupted.
	ctx     context.Context
	dataDir string
	json    bool
	// started says that the command line was accepted, so a later error is no usage error.
	started bool
}

// Main runs the program and returns its exit code.
func Main() int {
	ctx, stop := untilSignalled()
	defer stop()
	env := locale.Detect()
	a := &app{Style: present.Style{Style: words.Style{Lang: env.Lang, ASCII: !env.UTF8}}, ctx: ctx, env: env, streams: newStreams(ctx, env)}
	err := a.root(os.Args[1:]).ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	if ctx.Err() != nil && errors.Is(err, context.Canceled) {
		err = errs.New(a.T("interrupted"))
	}
	a.note(a.ErrorText(err))
	if _, isUsage := errors.AsType[usageError](err); isUsage || !a.started {
		return exitUsage
	}
	return exitFailure
}

// untilSignalled returns a context that ends at the first signal.
func untilSignalled() (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	// A program that is stuck on a pipe dies at a later signal. The wait is for
	// a double tap, which must not cut a last write short.
	context.AfterFunc(ctx, func() { time.AfterFunc(2*time.Second, stop) })
	return ctx, stop
}

func (a *app) root(args []string) *cobra.Command {
	a.Lang = a.earlyLang(args)
	cobra.MousetrapHelpText = "" // a double click on Windows should start a game
	cobra.EnableCommandSorting = false
	root := a.playCommand()
	root.Use, root.Version = "2048", buildVersion()
	root.Short = a.T("The sliding-tile game, with a solver and a coach")
	root.Long = a.T("Slide the tiles, merge equal ones, and make 2048.\nWith no command, it resumes your last game or starts one.")
	root.SilenceErrors, root.SilenceUsage = true, true
	root.PersistentPreRunE = a.prepare
	root.SetArgs(args)
	root.SetOut(a.out)
	root.SetErr(a.errs)
	root.SetFlagErrorFunc(explainFlagError)
	flags := root.PersistentFlags()
	flags.StringVar(&a.dataDir, "data-dir", "", a.T("keep games and settings in `DIR`, not in the platform's own place"))
	flags.Var(parsed(&a.Lang, locale.ParseLang), "lang", a.T("speak `en|zh`, whatever the locale"))
	completeFlag(root, "lang", string(locale.English), string(locale.Chinese))
	switchFlag(flags, &a.ASCII, "ascii", a.T("draw with ASCII characters only"))
	switchFlag(flags, &a.sources.Exponents, "exponents", a.T("read a board's numbers as exponents: 1 is a 2, and 11 a 2048"))
	a.addCommands(root)
	a.translateHelp(root)
	refuseUnknownTopics(root)
	completeForPowerShell(root)
	root.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return nil
		}
		if source.Exists(args[0]) {
			return errs.Errorf("%q is a file, not a command: put --load, replay or review before it", args[0])
		}
		var names []string
		for _, c := range cmd.Commands() {
			if !c.Hidden {
				names = append(names, c.Name())
			}
		}
		return errs.Errorf("%q is not a command: use %s", args[0], strings.Join(names, ", "))
	}
	return root
}

// earlyLang returns the language of the flag, the settings or the locale. Help
// is built, and a bad flag reported, before the flags and settings are read.
func (a *app) earlyLang(args []string) locale.Lang {
	wish := peekFlag(args, "lang")
	if wish == "" {
		settings, _ := store.New(disk.At(peekFlag(args, "data-dir"))).Settings() // prepare reports any fault
		wish = settings.Values["lang"]
	}
	lang, err := locale.ParseLang(wish)
	if err != nil {
		return a.env.Lang
	}
	return lang
}

// peekFlag returns the last value that the command line gives a flag.
func peekFlag(args []string, name string) (value string) {
	for i, arg := range args {
		if given, found := strings.CutPrefix(arg, "--"+name+"="); found {
			value = given
		} else if arg == "--"+name && i+1 < len(args) {
			value = args[i+1]
		}
	}
	return value
}

func (a *app) prepare(cmd *cobra.Command, _ []string) error {
	a.started = true
	if needsNoData(cmd) {
		return nil
	}
	a.store = store.New(disk.At(a.dataDir))
	a.store.Restore()
	cached.Sweep(disk.CacheDir())
	a.sources.Store = a.store
	return a.applySettings(cmd)
}

// needsNoData reports whether a command only describes the program, and so must work whatever state the settings are in.
func needsNoData(cmd *cobra.Command) bool {
	for cmd.HasParent() && cmd.Parent().HasParent() {
		cmd = cmd.Parent()
	}
	return slices.Contains([]string{"man", "help", "completion", cobra.ShellCompRequestCmd}, cmd.Name())
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return cmp.Or(version, "development")
}

// noArgs and atMostOneSource say what is accepted, which cobra's own checks do not.
func noArgs(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return errs.Errorf("%s takes only flags, not %q", cmd.Name(), args[0])
	}
	return nil
}

func atMostOneSource(cmd *cobra.Command, args []string) error {
	if len(args) > 1 {
		return errs.Errorf("%s takes one SOURCE, not %d: put quotes round a position that has spaces", cmd.Name(), len(args))
	}
	return nil
}
