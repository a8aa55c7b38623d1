package core

import "github.com/project/2048/internal/play/practice"

// Practice returns a new sitting of practice.
func (a *App) Practice() *practice.Drill { return practice.NewDrill(a.config.Storage, a.config.Solver) }
