package core

import (
	"cmp"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/play/view"
)

// menu controls the menu. menuitems.go has what is in it.
type menu struct {
	*App
	play *play
	// level is the list that is open, and parents has those above it.
	level
	parents []level
	// size and speedrun are those chosen for the next game.
	size     board.Size
	speedrun board.Tile
}

// level is one list of the menu.
type level struct {
	title    func() string
	items    func() []menuItem
	selected selection
}

type menuItem struct {
	view.Row
	// choose is called once the menu has closed, and verb says what it does where the label does not.
	choose func()
	verb   string
	// adjust changes the row's value. It answers Choose too if there is no choose.
	adjust func(step int)
	// submenu is the level that it opens.
	submenu *level
}

func (p *play) openMenu() {
	g := p.Game()
	m := &menu{App: p.App, play: p, size: g.Rules().Size, speedrun: cmp.Or(g.Info.Speedrun, g.Rules().Goal)}
	m.level = level{title: func() string { return m.T("Menu") }, items: m.firstItems}
	p.open(m)
}

func (m *menu) act(action view.Action) {
	items := m.items()
	item := items[m.selected]
	switch name := action.Name; {
	case name == view.Select:
		m.selected.follow(action, len(items))
	case name == "":
	case name == view.Back && len(m.parents) > 0:
		m.level = m.parents[len(m.parents)-1]
		m.parents = m.parents[:len(m.parents)-1]
	case name == view.Back:
		m.back()
	case name == view.Choose && item.submenu != nil:
		m.parents = append(m.parents, m.level)
		m.level = *item.submenu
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
	v := view.View{Screen: view.MenuScreen, Overlay: true, Title: m.title(), List: &view.List{Align: "l", Selected: int(m.selected)}}
	for _, item := range items {
		v.List.Rows = append(v.List.Rows, item.Row)
	}
	item := items[m.selected]
	v.Offers = []view.Offer{offer(view.Select, m.T("choose"))}
	if item.adjust != nil {
		v.Offers = append(v.Offers, offer(view.Adjust, m.T("change")))
	}
	verb := ""
	if item.choose != nil || item.submenu != nil {
		verb = cmp.Or(item.verb, m.T("do it"))
	}
	v.Offers = append(v.Offers, offer(view.Choose, verb), offer(view.Help, m.T("help")), offer(view.Back, m.T("back")))
	return v
}

// explain gives the help of the game below.
func (m *menu) explain() {
	m.back()
	m.play.explain()
}
