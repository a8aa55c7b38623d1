package cli

import (
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/project/2048/internal/base/errs"
)

// translateHelp puts cobra's own words into the player's language.
func (a *app) translateHelp(root *cobra.Command) {
	english := root.UsageFunc()
	root.SetUsageFunc(func(cmd *cobra.Command) error {
		var usage strings.Builder
		out := cmd.OutOrStderr()
		cmd.SetOut(&usage)
		defer cmd.SetOut(out)
		apart := setSolverFlagsApart(cmd)
		if cmd == root {
			apart = new(pflag.FlagSet)
			keepEverydayFlags(root)
		}
		if err := english(cmd); err != nil {
			return err
		}
		text := usage.String()
		if apart.HasFlags() {
			before, after, _ := strings.Cut(text, "\nFlags:\n")
			own, rest, _ := strings.Cut(after, "\n\n")
			text = before + "\nFlags:\n" + own + "\n\n" + a.T("Flags for tuning the solver:") + "\n" + apart.FlagUsages() + "\n" + rest
		}
		_, err := strings.NewReplacer(
			"Usage:", a.T("Usage:"), "Examples:", a.T("Examples:"), "Aliases:", a.T("Aliases:"),
			"Available Commands:", a.T("Commands:"), "Additional Commands:", a.T("Other commands:"), "Global Flags:", a.T("Flags of every command:"), "Flags:", a.T("Flags:"),
			"(default ", "("+a.T("default")+" ", "help for "+cmd.Name(), a.T("show this help"), "version for 2048", a.T("show the version"),
			"Generate the autocompletion script for the specified shell", a.T("Print a shell's completions"),
			"Help about any command", a.T("Explain a command"),
			`Use "2048 [command] --help" for more information about a command.`, a.T("2048 COMMAND --help explains a command, and 2048 play --help has all of a game's flags."),
		).WriteString(out, text)
		return err
	})
}

// keepEverydayFlags shortens the first help that a player reads.
func keepEverydayFlags(root *cobra.Command) {
	everyday := []string{"coach", "daily", "help", "lang", "new", "plain", "size", "theme", "version"}
	root.Flags().VisitAll(func(flag *pflag.Flag) { flag.Hidden = !slices.Contains(everyday, flag.Name) })
}

// setSolverFlagsApart takes the solver's flags out of the help of a command for players, and returns them.
func setSolverFlagsApart(cmd *cobra.Command) *pflag.FlagSet {
	apart := pflag.NewFlagSet("solver", pflag.ContinueOnError)
	for _, name := range []string{"depth", "effort", "kernel", "net", "tables", "threads", "time"} {
		if flag := cmd.Flags().Lookup(name); flag != nil && cmd.GroupID != solverGroup {
			listed := *flag
			apart.AddFlag(&listed)
			flag.Hidden = true
		}
	}
	return apart
}

// refuseUnknownTopics makes wrong usage of what cobra would answer with help, and success.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Args = func(_ *cobra.Command, args []string) error {
		if _, rest, _ := root.Find(args); len(rest) > 0 {
			return errs.Errorf("%q is not a command: 2048 --help lists them", rest[0])
		}
		return nil
	}
	completion, _, _ := root.Find([]string{"completion"})
	completion.Args = func(_ *cobra.Command, args []string) error {
		if len(args) > 0 {
			return errs.Errorf("%q is not a shell: use bash, zsh, fish or powershell", args[0])
		}
		return nil
	}
	completion.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
}

// completeForPowerShell makes that shell's script complete 2048.exe, since PowerShell reads 2048 as a number.
func completeForPowerShell(root *cobra.Command) {
	cmd, _, _ := root.Find([]string{"completion", "powershell"})
	cmd.Long = strings.ReplaceAll(cmd.Long, "2048 completion", "2048.exe completion")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		generate := root.GenPowerShellCompletionWithDesc
		if plain, _ := cmd.Flags().GetBool("no-descriptions"); plain {
			generate = root.GenPowerShellCompletion
		}
		var script strings.Builder
		if err := generate(&script); err != nil {
			return err
		}
		_, err := io.WriteString(os.Stdout, strings.Replace(script.String(), "-CommandName '2048'", "-Native -CommandName '2048.exe', '2048'", 1))
		return err
	}
}
