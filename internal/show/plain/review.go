package plain

import (
	"context"

	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/practice"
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
		if p.Core.IsPlayers(p.Core.Game()) {
			// Any fault in storing has just been told.
			p.Core.Habits(func(profile practice.Profile, _ error) { p.say(p.Habits(profile)...) })
		}
	})
	return p.work.Drain(ctx)
}
