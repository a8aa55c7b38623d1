package search

import (
	"context"
	"time"

	"github.com/project/2048/internal/base/parallel"
)

// Stopper lets a search notice the end of its context without asking at every node.
type Stopper struct {
	ctx   context.Context
	calls int
	err   error
}

// NewStopper returns a stopper for one goroutine.
func NewStopper(ctx context.Context) Stopper { return Stopper{ctx: ctx} }

// Stopped reports whether the search should give up.
func (s *Stopper) Stopped() bool {
	s.calls++
	if s.calls%32 == 1 && s.err == nil {
		parallel.Yield()
		s.err = s.ctx.Err()
		// A timer can fire late when the search keeps every core busy.
		deadline, ok := s.ctx.Deadline()
		if ok && s.err == nil && time.Now().After(deadline) {
			s.err = context.DeadlineExceeded
		}
	}
	return s.err != nil
}

// Err returns why the search gave up, or nil.
func (s *Stopper) Err() error { return s.err }
