package core

import (
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/play/view"
)

var (
	// menuSizes are the sizes on offer. --size takes any other.
	menuSizes = [][2]int{
		{2, 2}, {2, 3}, {2, 4}, {3, 3}, {3, 4}, {4, 4}, {4, 5}, {5, 5}, {5, 6}, {6, 6}, {7, 7}, {8, 8}, {9, 9}, {10, 10},
	}
	// menuSpeedruns are no speedrun, and those from 32 to 16384.
	menuSpeedruns = []board.Tile{0, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14}
)

// firstItems returns the menu's first level, which has the way round the loop: play, review, practise, see progress.
func (m *menu) firstItems() []menuItem {
	again := m.T("New game")
	if m.session.speedrun != 0 {
		again = m.T("New speedrun")
	}
	items := []menuItem{
		m.command(again, view.New),
		menuLink(m.T("Daily game"), m.startDaily),
		submenu(func() string { return m.T("Other ways to play") }, m.playItems),
		m.command(m.T("Review this game"), view.Review),
		menuLink(m.T("Puzzles"), func() { m.OpenPractice(nil) }),
		menuLink(m.T("Lessons"), func() { m.OpenCourse(nil) }),
		m.command(m.T("Your games"), view.Load),
		m.command(m.T("Progress"), view.ShowProgress),
		submenu(func() string { return m.T("Tools") }, m.toolItems),
		submenu(func() string { return m.T("Settings") }, m.settingItems),
	}
	if m.config.Browser {
		return append(items, m.command(m.T("How to play"), view.Help))
	}
	return append(items, m.command(m.T("Quit"), view.Quit))
}

func (m *menu) playItems() []menuItem {
	return []menuItem{
		m.sizeItem(),
		menuLink(m.T("Challenge a friend"), m.askChallenge),
		m.speedrunItem(),
		menuLink(m.T("Endgames"), m.OpenEndgames),
	}
}

func (m *menu) toolItems() []menuItem {
	items := []menuItem{
		m.command(m.T("Undo"), view.Undo),
		m.command(m.T("Redo"), view.Redo),
		m.command(m.T("Hint"), view.Hint),
		m.command(m.T("Autoplay"), view.Auto),
		m.command(m.T("Save"), view.Save),
		m.command(m.T("Replay this game"), view.EveryMove),
		m.command(m.T("Analyse this position"), view.Analyze),
		menuLink(m.T("Analyse another board"), func() { m.OpenEmptyAnalysis(m.Game().Rules()) }),
	}
	if g := m.Game(); m.config.Browser {
		items = append(items,
			m.command(m.T("Share this game"), view.Link),
			menuLink(m.T("Share this position"), func() { m.sharePosition(g.Rules(), g.Position(), nil) }))
	}
	items = append(items, menuLink(m.T("Open a link"), m.askLink))
	if m.play.canRetry() {
		items = append(items, m.command(m.T("Retry"), view.Retry))
	}
	return items
}

func (m *menu) settingItems() []menuItem {
	return []menuItem{
		setting(m.T("Theme"), m.themeName(), m.changeTheme),
		setting(m.T("Language"), m.T("English"), m.changeLanguage),
		m.toggle(m.T("Animation"), m.config.Animate, m.setAnimation),
		m.toggle(m.T("Live coach"), m.coaching(), m.setCoaching),
		m.toggle(m.T("Strict play"), m.config.Strict, m.setStrict),
		menuLink(m.T("Your name"), m.askPlayerName),
	}
}

// submenu takes its title from a function, since the language can change while it is open.
func submenu(title func() string, items func() []menuItem) menuItem {
	return menuItem{Row: view.Row{Cells: []string{title()}, Opens: true}, submenu: &level{title: title, items: items}}
}

func menuLink(label string, choose func()) menuItem {
	return menuItem{Row: view.Row{Cells: []string{label}}, choose: choose}
}

func (m *menu) command(label string, name view.Name) menuItem {
	item := menuLink(label, func() { m.Do(view.Action{Name: name}) })
	item.Shortcut = name
	return item
}

func setting(label, value string, adjust func(step int)) menuItem {
	return menuItem{Row: view.Row{Cells: []string{label}, Value: value}, adjust: adjust}
}

func (m *menu) toggle(label string, on bool, set func(on bool)) menuItem {
	value := m.T("off")
	if on {
		value = m.T("on")
	}
	return setting(label, value, func(int) { set(!on) })
}

// stepAround returns the item that is step places from current, round the list.
func stepAround[T comparable](list []T, current T, step int) T {
	return list[(max(0, slices.Index(list, current))+step+len(list))%len(list)]
}

func (m *menu) sizeItem() menuItem {
	item := setting(m.T("Board size"), m.Size(m.size), func(step int) {
		next := stepAround(menuSizes, [2]int{m.size.Rows, m.size.Cols}, step)
		m.size = board.Size{Rows: next[0], Cols: next[1]}
	})
	item.verb = m.T("start a %s game", m.Size(m.size))
	item.choose = func() {
		m.session.speedrun = 0
		m.newGame(resized(m.Game().Rules(), m.size))
		m.remember("size", m.size.String())
	}
	return item
}

// resized returns some rules as they suit a size of board.
func resized(rules game.Rules, size board.Size) game.Rules {
	if rules.Size != size {
		rules.Size = size
		rules.Goal = game.DefaultRules(size).Goal
	}
	return rules
}

func (m *menu) speedrunItem() menuItem {
	goals := slices.DeleteFunc(slices.Clone(menuSpeedruns), func(goal board.Tile) bool { return CheckSpeedrun(m.Game().Rules(), goal) != nil })
	item := setting(m.T("Speedrun"), m.speedrun.String(), func(step int) { m.speedrun = stepAround(goals, m.speedrun, step) })
	item.verb = m.T("race to %s", m.speedrun)
	item.choose = func() { m.startSpeedrun(m.speedrun) }
	if m.speedrun == 0 {
		item.Value = m.T("off")
		item.verb = m.T("start an ordinary game")
	}
	return item
}

func (m *menu) askChallenge() {
	m.askName(m.T("Agree on any word with a friend, and you both get the same tiles:"), m.startChallenge)
}
