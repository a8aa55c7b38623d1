package plain

import (
	"context"

	"github.com/project/2048/internal/play/core"
)

// review says where the game so far went wrong.
func (p *Game) review(ctx context.Context) error {
	p.Core.Review(p.Core.Snapshot(), func(int) {}, func(result core.Reviewed) {
		if result.Err != nil {
			p.warn(p.ErrorText(result.Err))
			return
		}
		p.say(p.Review(result.Review)...)
		p.tell(result.Notice)
	})
	return p.work.Drain(ctx)
}
