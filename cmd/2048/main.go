// Command 2048 is the sliding-tile game for the terminal, with a solver and a coach.
package main

import (
	"os"

	"github.com/project/2048/internal/cli"
)

func main() { os.Exit(cli.Main()) }
