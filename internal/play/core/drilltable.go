package core

import (
	"cmp"
	"context"

	"github.com/project/2048/internal/play/endgame"
	"github.com/project/2048/internal/play/view"
)

// answerOffer takes the actions of a drill whose table must be built first.
func (d *driller) answerOffer(offer *endgame.Offer, action view.Action) {
	switch name := action.Name; {
	case d.build.running():
		if name == view.Back {
			d.build.stop()
		}
	case name == view.No && len(d.stack) == 1:
		d.tell(d.T("Nothing was built. This builds it later: 2048 solve --formation %s --goal %s", offer.Formation, offer.Goal))
		d.closeAll()
	case name == view.No || name == view.Back:
		d.back()
	case offer.Refusal != nil:
	case name == view.Yes, name == view.Choose && offer.Quick: // one Choose too many must not start a long build
		d.buildTable(offer)
	}
}

func (d *driller) buildTable(offer *endgame.Offer) {
	d.builtPercent.Store(0)
	d.buildFailure = nil
	building := d.config.Building
	progress := func(done float64) {
		d.builtPercent.Store(int32(100 * done))
		if building != nil {
			building(done)
		}
	}
	d.start(&d.build, func(ctx context.Context) func() {
		err := offer.Build(ctx, progress)
		progress(1)
		return func() {
			d.buildFailure = err
			if err == nil {
				d.restarted(d.drill.Resume())
			}
		}
	})
}

func (d *driller) offerView(table *endgame.Offer) view.View {
	v := view.View{Screen: view.TableScreen, Title: d.T("Endgames")}
	if d.build.running() {
		v.Busy = true
		v.Progress = &view.Progress{Done: float64(d.builtPercent.Load()) / 100, Label: d.T("Building the table %s...", table.Choice)}
		v.Offers = d.withQuit(offer(view.Back, d.T("cancel")))
		return v
	}
	v.Notes = notes("", d.EndgameOffer(table)...)
	if problem := cmp.Or(table.Refusal, d.buildFailure); problem != nil {
		v.Warning = d.ErrorText(problem)
	}
	if table.Refusal != nil {
		v.Offers = d.exits(d, offer(view.No, ""))
		return v
	}
	v.Message.Text = d.T("Build it now?")
	v.Offers = append(d.yesOrNo(), offer(view.Choose, ""))
	if len(d.stack) > 1 {
		v.Offers = append(v.Offers, offer(view.Back, ""))
	}
	return v
}
