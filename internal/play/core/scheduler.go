package core

import (
	"context"
	"time"
)

// Work is something slow. It runs on any goroutine, so it must not touch the
// App. It returns a function that runs on the App's own goroutine, and may.
type Work func(ctx context.Context) (finish func())

// Scheduler runs slow work and timers. After cancel, the function that would have run on the App's goroutine does not.
type Scheduler interface {
	Schedule(work Work) (cancel func())
	After(wait time.Duration, run func()) (cancel func())
}

// task is work or a timer that may be under way.
type task struct{ cancel func() }

func (t *task) stop() {
	if t.cancel != nil {
		t.cancel()
	}
	t.cancel = nil
}

func (t *task) running() bool { return t.cancel != nil }

// start runs some work in place of any that the task had.
func (a *App) start(t *task, work Work) {
	t.stop()
	t.cancel = a.config.Scheduler.Schedule(func(ctx context.Context) func() {
		finish := work(ctx)
		return func() {
			t.cancel = nil
			finish()
		}
	})
}

// startTimer sets a timer in place of any that the task had.
func (a *App) startTimer(t *task, wait time.Duration, run func()) {
	t.stop()
	t.cancel = a.config.Scheduler.After(wait, func() {
		t.cancel = nil
		run()
	})
}

// Queue is the Scheduler of a front end that waits for its answers. Its timers take no time.
type Queue struct{ waiting []*Work }

// Schedule implements Scheduler.
func (q *Queue) Schedule(work Work) (cancel func()) {
	q.waiting = append(q.waiting, &work)
	return func() { work = nil }
}

// After implements Scheduler.
func (q *Queue) After(_ time.Duration, run func()) (cancel func()) {
	return q.Schedule(func(context.Context) func() { return run })
}

// Drain does the work that is waiting, and all that it leads to. It calls each after every piece.
func (q *Queue) Drain(ctx context.Context, each func()) error {
	for len(q.waiting) > 0 {
		work := *q.waiting[0]
		q.waiting = q.waiting[1:]
		if work == nil {
			continue
		}
		finish := work(ctx)
		if err := ctx.Err(); err != nil {
			return err
		}
		finish()
		each()
	}
	return nil
}
