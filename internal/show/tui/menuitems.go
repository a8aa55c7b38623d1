package tui

import (
	"cmp"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/core"
)

var (
	// menuSizes are the sizes on offer. --size takes any other.
	menuSizes = [][2]int{
		{2, 2}, {2, 3}, {2, 4}, {3, 3}, {3, 4}, {4, 4}, {4, 5}, {5, 5}, {5, 6}, {6, 6}, {7, 7}, {8, 8}, {9, 9}, {10, 10},
	}
	// menuSpeedruns are no speedrun, and those from 32 to 16384.
	menuSpeedruns = []board.Tile{0, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14}
)

// columns returns the menu's two columns. Plain play comes first.
func (m *menu) columns() (first, second []menuGroup) {
	play := menuGroup{m.T("Play"), []menuItem{
		{label: m.T("Back to the game"), detail: "Esc", choose: func() {}},
		m.command(m.T("New game"), actionNew),
		{label: m.T("Board size"), detail: m.Size(m.size), verb: m.T("start a %s game", m.Size(m.size)), choose: m.startSized, change: m.changeSize},
		{label: m.T("Daily game"), choose: func() { m.apply(m.Core.Daily()) }},
		{label: m.T("Challenge a friend"), choose: m.askChallenge},
		m.speedrunItem(),
		m.toggle(m.T("Strict play"), m.Core.Strict(), m.Core.SetStrict),
	}}
	thisGame := menuGroup{m.T("This game"), []menuItem{
		m.command(m.T("Undo"), actionUndo),
		m.command(m.T("Redo"), actionRedo),
		m.command(m.T("Hint"), actionHint),
		m.command(m.T("Autoplay"), actionAuto),
		m.command(m.T("Review this game"), actionReview),
		{label: m.T("Replay this game"), choose: func() { m.play.study(Replay) }},
		m.command(m.T("Save"), actionSave),
		m.command(m.T("Load a game"), actionLoad),
	}}
	if m.Core.CanRetry() {
		thisGame.items = append(thisGame.items, m.command(m.T("Retry"), actionRetry))
	}
	improve := menuGroup{m.T("Get better"), []menuItem{
		{label: m.T("Lessons"), choose: func() { m.push(newCourseView(m.app)) }},
		m.toggle(m.T("Live coach"), m.Core.Coaching(), m.Core.SetCoaching),
		{label: m.T("Analyse this position"), choose: func() { m.analyze(m.Core.Game(), m.Core.Game().Len()) }},
		{label: m.T("Analyse another board"), choose: func() { m.push(newAnalysisView(m.app, m.Core.AnalyzeEmpty(m.Core.Game().Rules()))) }},
		{label: m.T("Your habits"), choose: func() { m.push(newHabitsView(m.app)) }},
		{label: m.T("Practise"), choose: func() { m.push(newPracticeView(m.app, nil)) }},
		{label: m.T("Endgames"), choose: func() { m.push(newEndgameList(m.app)) }},
	}}
	settings := menuGroup{m.T("Settings"), []menuItem{
		{label: m.T("Theme"), detail: m.themeName(), change: m.changeTheme},
		{label: m.T("Language"), detail: m.T("English"), change: m.changeLanguage},
		m.toggle(m.T("Animation"), m.Animate, m.setAnimation),
		{label: m.T("Your name"), choose: m.askName},
	}}
	more := menuGroup{m.T("More"), []menuItem{
		{label: m.T("Scores and statistics"), choose: m.openScores},
		m.command(m.T("Help"), actionHelp),
		m.command(m.T("Quit"), actionQuit),
	}}
	return []menuGroup{play, thisGame}, []menuGroup{improve, settings, more}
}

func (m *menu) command(label string, act action) menuItem {
	item := menuItem{label: label, choose: func() { m.play.do(act) }}
	if len(m.Bindings[act]) > 0 {
		item.detail = m.Bindings.label(act)
	}
	return item
}

func (m *menu) toggle(label string, on bool, set func(on bool) core.Reply) menuItem {
	item := menuItem{label: label, detail: m.T("off"), change: func(int) { m.apply(set(!on)) }}
	if on {
		item.detail = m.T("on")
	}
	return item
}

func (m *menu) speedrunItem() menuItem {
	item := menuItem{
		label: m.T("Speedrun"), detail: m.speedrun.String(), verb: m.T("race to %s", m.speedrun),
		choose: func() { m.apply(m.Core.StartSpeedrun(m.speedrun)) },
		change: func(step int) { m.speedrun = stepAround(menuSpeedruns, m.speedrun, step) },
	}
	if m.speedrun == 0 {
		item.detail = m.T("off")
		item.verb = m.T("start an ordinary game")
	}
	return item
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
		rules.Size = m.size
		rules.Goal = game.DefaultRules(m.size).Goal
	}
	m.apply(m.Core.NewGame(rules))
	m.apply(m.Core.Remember("size", m.size.String()))
}

func (m *menu) themeName() string {
	names := map[string]string{"classic": m.T("classic"), "dark": m.T("dark"), "colorblind": m.T("colour-blind safe")}
	return cmp.Or(names[m.Theme], m.Theme)
}

func (m *menu) changeTheme(step int) {
	m.setTheme(stepAround(Themes(), m.Theme, step))
	m.apply(m.Core.Remember("theme", m.Theme))
}

func (m *menu) changeLanguage(step int) {
	m.Lang = stepAround([]locale.Lang{locale.English, locale.Chinese}, m.Lang, step)
	m.apply(m.Core.Remember("lang", string(m.Lang)))
}

func (m *menu) setAnimation(on bool) core.Reply {
	m.Animate = on
	return m.Core.Remember("no-animation", !on)
}

func (m *menu) askName() {
	m.askFor(m.T("Your name, for the score table from the next game on:"), m.Core.Rename)
}

func (m *menu) askChallenge() {
	m.askFor(m.T("Agree on any word with a friend, and you both get the same tiles:"), m.Core.Challenge)
}
