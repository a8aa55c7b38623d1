// Package parallel shares numbered jobs among goroutines.
package parallel

import (
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// For calls do for each job from 0 to jobs-1, on up to the given number of
// workers, which are numbered from 0 so that each can keep state of its own.
// It hands out no more jobs after an error, and returns the first.
//
// A panic in a worker is raised again in the caller, whose deferred calls can
// then save the game and restore the terminal.
func For(jobs, workers int, do func(worker, job int) error) error {
	var (
		next    atomic.Int64
		failure atomic.Pointer[error]
		crash   atomic.Pointer[string]
		group   sync.WaitGroup
	)
	work := func(worker int) {
		defer func() {
			if cause := recover(); cause != nil {
				crash.Store(new(fmt.Sprintf("%v\n\n%s", cause, debug.Stack())))
			}
		}()
		for failure.Load() == nil && crash.Load() == nil {
			Yield()
			job := next.Add(1) - 1
			if job >= int64(jobs) {
				return
			}
			if err := do(worker, int(job)); err != nil {
				failure.CompareAndSwap(nil, new(err))
			}
		}
	}
	for worker := 1; worker < min(workers, jobs); worker++ {
		group.Go(func() { work(worker) })
	}
	work(0)
	group.Wait()
	if cause := crash.Load(); cause != nil {
		panic(*cause)
	}
	if err := failure.Load(); err != nil {
		return *err
	}
	return nil
}
