package core

import "context"

// Work is something slow. It runs on any goroutine, so it must not touch the
// App; the function that it returns runs on the App's own, and may.
type Work func(ctx context.Context) (then func())

// Scheduler runs slow work. Once that is cancelled, its then is not called.
type Scheduler interface {
	Schedule(work Work) (cancel func())
}

// Queue is the Scheduler of a front end that waits for its answers.
type Queue struct{ waiting []*Work }

// Schedule implements Scheduler.
func (q *Queue) Schedule(work Work) (cancel func()) {
	q.waiting = append(q.waiting, &work)
	return func() { work = nil }
}

// Drain does the work that is waiting, and all that it leads to.
func (q *Queue) Drain(ctx context.Context) error {
	for len(q.waiting) > 0 {
		work := *q.waiting[0]
		q.waiting = q.waiting[1:]
		if work == nil {
			continue
		}
		then := work(ctx)
		if err := ctx.Err(); err != nil {
			return err
		}
		then()
	}
	return nil
}
