package plain

import (
	"context"

	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/core"
)

func (p *Game) hint(ctx context.Context) error {
	reply := p.Core.Hint()
	if reply.Notice.Kind != core.NoNotice {
		return p.apply(reply)
	}
	return p.advise(ctx)
}

// advise waits for the hint or the live coach, and says what it has to say.
func (p *Game) advise(ctx context.Context) error {
	if err := p.work.Drain(ctx); err != nil {
		return err
	}
	return p.sayAdvice(p.Core.Advice())
}

func (p *Game) sayAdvice(advice core.Advice) error {
	if advice.Hint != nil {
		p.say(p.Hint(*advice.Hint)...)
	}
	if v := advice.Comment; v != nil {
		if v.Grade >= review.Inaccuracy {
			p.say(p.Sentences(p.Objection(v.Grade), p.T("Type undo to take it back.")))
		}
		p.say(p.Explain(v)...)
	}
	return advice.Err
}
