package cli

import "github.com/spf13/cobra"

// solverGroup is the group of the commands that are about the solver.
const solverGroup = "solver"

// addCommands gives root its commands, in the groups that --help shows.
func (a *app) addCommands(root *cobra.Command) {
	group := func(id, title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: id, Title: title})
		for _, cmd := range commands {
			cmd.GroupID = id
			root.AddCommand(cmd)
		}
	}
	group("play", a.T("Play:"),
		a.playCommand(),
		a.webCommand(),
		a.scoresCommand(),
		a.statsCommand(),
	)
	group("improve", a.T("Get better:"),
		a.learnCommand(),
		a.reviewCommand(),
		a.practiceCommand(),
		a.endgameCommand(),
		a.hintCommand(),
		a.analyzeCommand(),
	)
	group("files", a.T("Games and files:"),
		a.showCommand(),
		a.replayCommand(),
		a.convertCommand(),
		a.importCommand(),
		a.exportCommand(),
	)
	group(solverGroup, a.T("The solver and bots:"),
		a.autoCommand(),
		a.benchCommand(),
		a.solveCommand(),
		a.cacheCommand(),
		a.trainCommand(),
		a.engineCommand(),
	)
	root.AddCommand(a.manCommand())
}
