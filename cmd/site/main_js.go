// Command site is the game's core for the static site. It runs as WebAssembly in
// a worker, and web/src/worker/worker.ts is its other half. "make site" builds it.
package main

import (
	"context"
	"runtime/debug"
	"time"

	"github.com/project/2048/internal/keep/memfiles"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/think/weights"
	"github.com/project/2048/solver"
)

// WebAssembly never gives memory back, so garbage is collected early.
const garbagePercent = 50

func main() {
	debug.SetGCPercent(garbagePercent)
	w := theWorker()
	weights.Load = w.weights
	files := memfiles.From(w.storedFiles())
	work := core.NewBackground(context.Background())
	config := core.Config{
		Store: store.New(files), Scheduler: work, Context: context.Background(), Now: time.Now,
		Browser: true, Site: w.site(), NoTables: true, JudgeAhead: w.hasCoach,
	}
	config.Solver, _ = solver.New(solver.Options{Frugal: true}) // it fails only for a network's file
	start := applySettings(&config, w.languages())
	l := &loop{app: core.New(config), work: work, worker: w, files: files}
	if err := l.app.Play(start); err != nil {
		panic(err) // the rules have been checked
	}
	l.run()
}
