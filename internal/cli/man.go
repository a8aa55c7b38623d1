package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// manCommand makes the man page from the commands themselves, so that it
// cannot fall behind them. It is one page, where cobra/doc would write one a command.
func (a *app) manCommand() *cobra.Command {
	return &cobra.Command{
		Use: "man", Short: a.T("Print the man page"), Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return writeBuffered(os.Stdout, func(out io.Writer) { writeManPage(out, cmd.Root()) })
		},
	}
}

var roffEscaper = strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, "\n", "\n\\&")

func writeManPage(out io.Writer, root *cobra.Command) {
	write := func(format string, texts ...string) {
		escaped := make([]any, len(texts))
		for i, text := range texts {
			escaped[i] = roffEscaper.Replace(text)
		}
		_, _ = fmt.Fprintf(out, format+"\n", escaped...)
	}
	writeFlag := func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		value, usage := pflag.UnquoteUsage(flag)
		if flag.DefValue != "" && flag.DefValue != "false" {
			usage += " (default " + flag.DefValue + ")"
		}
		name := "--" + flag.Name
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", " + name
		}
		write(".TP\n\\fB%s\\fR \\fI%s\\fR\n%s", name, value, usage)
	}
	write(".TH 2048 6 \"\" \"2048 %s\" Games\n.SH NAME\n2048 \\- %s", root.Version, root.Short)
	write(".SH SYNOPSIS\n\\fB2048\\fR [\\fICOMMAND\\fR] [\\fIFLAGS\\fR]\n.SH DESCRIPTION\n%s\nIn the game, \\fB?\\fR lists the keys and \\fBEsc\\fR opens the menu.", root.Long)
	write(".SH FLAGS OF EVERY COMMAND")
	root.PersistentFlags().VisitAll(writeFlag)
	write(".SH COMMANDS")
	for _, cmd := range root.Commands() {
		write(".SS 2048 %s\n%s", cmd.Use, cmp.Or(cmd.Long, cmd.Short))
		cmd.LocalFlags().VisitAll(writeFlag)
	}
	write(".SH FILES\n.TP\n.I $XDG_DATA_HOME/2048\nGames, scores, saves and settings.toml.\n.TP\n.I $XDG_CACHE_HOME/2048\nTables for small boards, which can be built again.")
	write(".SH EXIT STATUS\n0 on success, 1 on a failure, whose cause is named, and 2 on wrong usage.")
}
