package core_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/think/weights"
	"github.com/project/2048/solver"
)

// serveWeights stands in for the site's worker. The very first request fails.
func serveWeights() (requests map[string]int) {
	requests = map[string]int{}
	weights.Load = func(name string) ([]byte, error) {
		requests[name]++
		if len(requests) == 1 && requests[name] == 1 {
			return nil, errors.New("offline")
		}
		return os.ReadFile(filepath.Join(kit.Root(), "internal", "think", "weights", "files", name))
	}
	return requests
}

func TestInABrowserPlayFetchesNothingAndAFailedFetchIsTriedAgain(t *testing.T) {
	requests := serveWeights()
	p := playing(t, core.Config{}, core.Start{Rules: kit.Rules("4")})
	p.steps(20)
	if len(requests) != 0 {
		t.Errorf("plain play fetched %v", requests)
	}
	p.do(view.Hint)
	if !p.heard("offline") {
		t.Errorf("a failed fetch brought %+v", p.events)
	}
	p.do(view.Hint)
	if p.top().Hint == nil {
		t.Fatalf("there is no hint after %v", requests)
	}

	// WebAssembly has one thread, so the timer fires only if the review yields.
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	config := core.Config{Store: newStore(), Solver: kit.Must(solver.New(solver.Options{}))}
	timer := sync.OnceFunc(func() { time.AfterFunc(time.Millisecond, cancel) })
	if _, err := config.Review(ctx, kit.Played("4", 1, 1000), func(int) { timer() }); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled review gave %v", err)
	}
}
