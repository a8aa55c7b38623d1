package train

import (
	"context"

	"github.com/project/2048/internal/think/ntuple"
)

// Survey plays as Run does but learns nothing, and counts the weights that are read.
func (t *Trainer) Survey(ctx context.Context, games int64) ntuple.Usage {
	usage := t.net.NewUsage()
	t.play(ctx, games, func() student { return surveyor{usage} })
	return usage
}

// surveyor counts every slide considered, since knowing a bad move to be bad
// matters as much as knowing a good one.
type surveyor struct{ usage ntuple.Usage }

func (s surveyor) consider(slides *ntuple.Evaluator) { s.usage.Add(slides) }

func (surveyor) played(*ntuple.Evaluator, int, int32, int32) {}

func (surveyor) stopped(int32) {}
