package core

import (
	"cmp"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/play/view"
)

// menu controls the menu. menuitems.go has what is in it.
type menu struct {
	*App
	play     *play
	selected selection
	// size and speedrun are those chosen for the next game.
	size     board.Size
	speedrun board.Tile
}

type menuItem struct {
	view.Row
	// choose is called once the menu has closed, and verb says what it does where the label does not.
	choose func()
	verb   string
	// adjust changes the row's value. It answers Choose too if there is no choose.
	adjust func(step int)
}

func (p *play) openMenu() {
	g := p.Game()
	p.open(&menu{App: p.App, play: p, size: g.Rules().Size, speedrun: cmp.Or(g.Info.Speedrun, g.Rules().Goal)})
}

func (m *menu) act(action view.Action) {
	items := m.items()
	item := items[m.selected]
	switch name := action.Name; {
	case name == view.Select:
		m.selected.follow(action, len(items))
	case name == view.Back:
		m.back()
	case name == view.Choose && item.choose != nil:
		m.back()
		item.choose()
	case name == view.Choose || name == view.Adjust:
		m.adjust(item, action.Index)
	default:
		// Any other action goes to the game, so that opening the menu by accident costs nothing.
		m.back()
		m.play.act(action)
	}
}

func (m *menu) adjust(item menuItem, step int) {
	switch {
	case item.adjust == nil:
	case step < 0:
		item.adjust(-1)
	default:
		item.adjust(1)
	}
}

func (m *menu) view() view.View {
	items := m.items()
	v := view.View{Screen: view.MenuScreen, Overlay: true, Title: m.T("Menu"), List: &view.List{Align: "l", Selected: int(m.selected)}}
	for _, item := range items {
		v.List.Rows = append(v.List.Rows, item.Row)
	}
	item := items[m.selected]
	v.Offers = []view.Offer{offer(view.Select, m.T("choose"))}
	if item.adjust != nil {
		v.Offers = append(v.Offers, offer(view.Adjust, m.T("change")))
	}
	verb := ""
	if item.choose != nil {
		verb = cmp.Or(item.verb, m.T("do it"))
	}
	v.Offers = append(v.Offers, offer(view.Choose, verb), offer(view.Back, m.T("back")))
	return v
}
