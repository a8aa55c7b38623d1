package tui

import (
	"cmp"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/show/present"
)

// menuSizes are the sizes on offer. --size takes any other.
var menuSizes = [][2]int{
	{2, 2}, {2, 3}, {2, 4}, {3, 3}, {3, 4}, {4, 4}, {4, 5}, {5, 5}, {5, 6}, {6, 6}, {7, 7}, {8, 8}, {9, 9}, {10, 10},
}

// menu reaches everything by arrows and Enter.
type menu struct {
	*app
	play *playView
	at   cursor
	// size is the one chosen for the next game.
	size board.Size
}

type menuItem struct {
	// verb says what Enter does, where the label does not.
	label, detail, verb string
	// choose answers Enter, once the menu has closed.
	choose func()
	// change answers left and right, and Enter too if there is no choose.
	change func(step int)
}

func newMenu(p *playView) *menu {
	return &menu{app: p.app, play: p, size: p.Core.Game().Rules().Size}
}

func (*menu) overlays() {}

func (m *menu) items() []menuItem {
	command := func(label string, act action) menuItem {
		item := menuItem{label: label, choose: func() { m.play.do(act) }}
		if len(m.Bindings[act]) > 0 {
			item.detail = m.Bindings.label(act)
		}
		return item
	}
	toggle := func(label string, on bool, set func(on bool)) menuItem {
		item := menuItem{label: label, detail: m.T("off"), change: func(int) { set(!on) }}
		if on {
			item.detail = m.T("on")
		}
		return item
	}
	themeNames := map[string]string{"classic": m.T("classic"), "dark": m.T("dark"), "colorblind": m.T("colour-blind safe")}
	return []menuItem{
		{label: m.T("Back to the game"), detail: "Esc", choose: func() {}},
		command(m.T("New game"), actionNew),
		{label: m.T("Board size"), detail: m.Size(m.size), verb: m.T("start a %s game", m.Size(m.size)), choose: m.startSized, change: m.changeSize},
		{label: m.T("Theme"), detail: cmp.Or(themeNames[m.Theme], m.Theme), change: m.changeTheme},
		{label: m.T("Language"), detail: m.T("English"), change: m.changeLanguage},
		toggle(m.T("Animation"), m.Animate, m.setAnimation),
		toggle(m.T("Live coach"), m.Core.Coaching(), func(on bool) { m.apply(m.Core.SetCoaching(on)) }),
		{label: m.T("Your name"), choose: m.askName},
		command(m.T("Undo"), actionUndo), command(m.T("Redo"), actionRedo),
		command(m.T("Hint"), actionHint), command(m.T("Autoplay"), actionAuto),
		command(m.T("Review this game"), actionReview),
		{label: m.T("Replay this game"), choose: func() { m.play.study(Replay) }},
		{label: m.T("Practise"), choose: func() { m.push(newPracticeView(m.app)) }},
		{label: m.T("Daily game"), choose: func() { m.apply(m.Core.Daily()) }},
		command(m.T("Save"), actionSave), command(m.T("Load a game"), actionLoad),
		{label: m.T("Scores and statistics"), choose: m.openScores},
		command(m.T("Help"), actionHelp), command(m.T("Quit"), actionQuit),
	}
}

func (m *menu) press(k key) {
	items := m.items()
	switch item := items[m.at]; {
	case m.at.press(k.name, len(items)):
	case k.name == "esc":
		m.back()
	case k.name == "enter" && item.choose != nil:
		m.back()
		item.choose()
	case k.name == "left" || k.name == "right" || k.name == "enter":
		if item.change != nil {
			item.change(map[string]int{"left": -1, "right": 1, "enter": 1}[k.name])
		}
	case k.action != "":
		// A key of the game goes to the game, so a stray Esc costs nothing.
		m.back()
		m.play.press(k)
	}
}

func (m *menu) draw(c *canvas) {
	items := m.items()
	rows := make([][]string, len(items))
	for i, item := range items {
		if rows[i] = []string{item.label, item.detail}; item.change != nil {
			rows[i][1] = m.Glyph("‹ ", "< ") + item.detail + m.Glyph(" ›", " >")
		}
	}
	table := present.Table("lr", rows)
	// The menu keeps to the right, so that a change of theme can be seen on the board.
	width := locale.Width(table[0]) + 3
	left := max(0, min(c.w/2, c.w-width-4))
	drawList(c, m.drawBoxIn(c, rect{left, 0, c.w - left, c.h - 1}, m.T("Menu"), width, len(rows)), table, m.at)
	m.drawKeys(c, []keyHint{{m.upAndDown(), m.T("choose")}, {m.sideways(), m.T("change")}, {"Enter", cmp.Or(items[m.at].verb, m.T("do it"))}, {"Esc", m.T("back")}})
}

// stepAround returns the item that is step places from current, round the list.
func stepAround[T comparable](list []T, current T, step int) T {
	return list[(max(0, slices.Index(list, current))+step+len(list))%len(list)]
}

func (m *menu) changeSize(step int) {
	next := stepAround(menuSizes, [2]int{m.size.Rows, m.size.Cols}, step)
	m.size = board.Size{Rows: next[0], Cols: next[1]}
}

func (m *menu) startSized() {
	rules := m.Core.Game().Rules()
	if rules.Size != m.size {
		rules.Size, rules.Goal = m.size, game.DefaultRules(m.size).Goal
	}
	m.apply(m.Core.NewGame(rules))
	m.remember("size", m.size.String())
}

func (m *menu) changeTheme(step int) {
	m.setTheme(stepAround(Themes(), m.Theme, step))
	m.remember("theme", m.Theme)
}

func (m *menu) changeLanguage(step int) {
	m.Lang = stepAround([]locale.Lang{locale.English, locale.Chinese}, m.Lang, step)
	m.remember("lang", string(m.Lang))
}

func (m *menu) askName() {
	m.push(&prompt{app: m.app, label: m.T("Your name, for the score table from the next game on:"), limit: store.MaxNameLength, accept: func(name string) error {
		m.apply(m.Core.Rename(name))
		return nil
	}})
}

func (m *menu) setAnimation(on bool) {
	m.Animate = on
	m.remember("no-animation", !on)
}

func (m *menu) remember(setting string, value any) { m.apply(m.Core.Remember(setting, value)) }
