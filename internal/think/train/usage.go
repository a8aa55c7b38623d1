package train

import (
	"context"

	"github.com/project/2048/internal/think/ntuple"
)

// CountUsage plays as Run does but learns nothing, and counts the weights that are read.
func (t *Trainer) CountUsage(ctx context.Context, games int64) ntuple.Usage {
	usage := t.net.NewUsage()
	t.play(ctx, games, func() student { return usageCounter{usage} })
	return usage
}

// usageCounter counts every slide considered, since knowing a bad move to be bad
// matters as much as knowing a good one.
type usageCounter struct{ usage ntuple.Usage }

func (s usageCounter) consider(slides *ntuple.Evaluator) { s.usage.Add(slides) }

func (usageCounter) played(*ntuple.Evaluator, int, int32, int32) {}

func (usageCounter) stopped(int32) {}
