package cli

import (
	"strings"

	"github.com/spf13/cobra"
)

// translateHelp puts cobra's own words into the player's language.
func (a *app) translateHelp(root *cobra.Command) {
	english := root.UsageFunc()
	root.SetUsageFunc(func(cmd *cobra.Command) error {
		var usage strings.Builder
		out := cmd.OutOrStderr()
		cmd.SetOut(&usage)
		defer cmd.SetOut(out)
		if err := english(cmd); err != nil {
			return err
		}
		_, err := strings.NewReplacer(
			"Usage:", a.T("Usage:"), "Examples:", a.T("Examples:"), "Aliases:", a.T("Aliases:"),
			"Available Commands:", a.T("Commands:"), "Additional Commands:", a.T("Other commands:"), "Global Flags:", a.T("Flags of every command:"), "Flags:", a.T("Flags:"),
			"(default ", "("+a.T("default")+" ", "help for "+cmd.Name(), a.T("show this help"), "version for 2048", a.T("show the version"),
			"Generate the autocompletion script for the specified shell", a.T("Print a shell's completions"),
			"Help about any command", a.T("Explain a command"),
			`Use "2048 [command] --help" for more information about a command.`, a.T("2048 COMMAND --help explains a command."),
		).WriteString(out, usage.String())
		return err
	})
}
