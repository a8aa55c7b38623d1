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

// items returns what is in the menu. Plain play comes first.
func (m *menu) items() []menuItem {
	g := m.Game()
	thisGame := []menuItem{
		m.command(m.T("Undo"), view.Undo),
		m.command(m.T("Redo"), view.Redo),
		m.command(m.T("Hint"), view.Hint),
		m.command(m.T("Autoplay"), view.Auto),
		m.command(m.T("Review this game"), view.Review),
		link(m.T("Replay this game"), func() { m.play.lookBack(m.OpenReplay) }),
		m.command(m.T("Save"), view.Save),
		m.command(m.T("Load a game"), view.Load),
	}
	if m.play.canRetry() {
		thisGame = append(thisGame, m.command(m.T("Retry"), view.Retry))
	}
	return slices.Concat(
		group(m.T("Play"),
			m.command(m.T("Back to the game"), view.Back),
			m.command(m.T("New game"), view.New),
			m.sizeItem(),
			link(m.T("Daily game"), m.startDaily),
			link(m.T("Challenge a friend"), m.askChallenge),
			m.speedrunItem(),
			m.toggle(m.T("Strict play"), m.config.Strict, m.setStrict)),
		group(m.T("This game"), thisGame...),
		group(m.T("Get better"),
			link(m.T("Lessons"), func() { m.OpenCourse(nil) }),
			m.toggle(m.T("Live coach"), m.coaching(), m.setCoaching),
			link(m.T("Analyse this position"), func() { m.analyze(g, g.Len()) }),
			link(m.T("Analyse another board"), func() { m.OpenEmptyAnalysis(g.Rules()) }),
			link(m.T("Your habits"), m.openHabits),
			link(m.T("Practise"), func() { m.OpenPractice(nil) }),
			link(m.T("Endgames"), m.OpenEndgames)),
		group(m.T("Settings"),
			setting(m.T("Theme"), m.themeName(), m.changeTheme),
			setting(m.T("Language"), m.T("English"), m.changeLanguage),
			m.toggle(m.T("Animation"), m.config.Animate, m.setAnimation),
			link(m.T("Your name"), m.askPlayerName)),
		group(m.T("More"),
			link(m.T("Scores and statistics"), m.openScores),
			m.command(m.T("Help"), view.Help),
			m.command(m.T("Quit"), view.Quit)),
	)
}

func group(title string, items ...menuItem) []menuItem {
	for i := range items {
		items[i].Group = title
	}
	return items
}

func link(label string, choose func()) menuItem {
	return menuItem{Row: view.Row{Cells: []string{label}}, choose: choose}
}

func (m *menu) command(label string, name view.Name) menuItem {
	item := link(label, func() { m.Do(view.Action{Name: name}) })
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
