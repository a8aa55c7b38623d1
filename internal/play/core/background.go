package core

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"
)

// Background is the Scheduler of a front end that never waits for slow work.
type Background struct {
	ctx   context.Context
	ready chan func()
}

// NewBackground returns a scheduler whose work ends with ctx.
func NewBackground(ctx context.Context) *Background {
	return &Background{ctx: ctx, ready: make(chan func())}
}

// Ready delivers the functions that the App's goroutine must run.
func (b *Background) Ready() <-chan func() { return b.ready }

// Schedule implements Scheduler.
func (b *Background) Schedule(work Work) (cancel func()) {
	ctx, cancel := context.WithCancel(b.ctx)
	go func() {
		defer b.passOnPanic()
		b.post(ctx, cancel, work(ctx))
	}()
	return cancel
}

// After implements Scheduler.
func (b *Background) After(wait time.Duration, run func()) (cancel func()) {
	ctx, cancel := context.WithCancel(b.ctx)
	time.AfterFunc(wait, func() { b.post(ctx, cancel, run) })
	return cancel
}

func (b *Background) post(ctx context.Context, release, run func()) {
	unlessCancelled := func() {
		defer release()
		if ctx.Err() == nil {
			run()
		}
	}
	select {
	case b.ready <- unlessCancelled:
	case <-ctx.Done():
	}
}

// passOnPanic moves a panic to the App's goroutine, where the front end can tidy up after it.
func (b *Background) passOnPanic() {
	if cause := recover(); cause != nil {
		report := fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
		b.post(b.ctx, func() {}, func() { panic(report) })
	}
}
