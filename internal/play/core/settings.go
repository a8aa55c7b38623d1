package core

import (
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/view"
)

// The menu's settings take effect at once, and are kept for later runs.

func (m *menu) setStrict(on bool) {
	m.config.Strict = on
	m.play.advice.drop()
	m.remember("strict", on)
}

func (m *menu) setCoaching(on bool) {
	if m.refusesHelp() {
		return
	}
	m.config.Coach = on
	m.remember("coach", on)
}

func (m *menu) themeName() string {
	return map[string]string{"classic": m.T("classic"), "dark": m.T("dark"), "colorblind": m.T("colour-blind safe")}[m.config.Theme]
}

func (m *menu) changeTheme(step int) {
	m.config.Theme = stepAround(view.Themes(), m.config.Theme, step)
	m.remember("theme", m.config.Theme)
}

func (m *menu) changeLanguage(step int) {
	m.Lang = stepAround([]locale.Lang{locale.English, locale.Chinese}, m.Lang, step)
	m.remember("lang", string(m.Lang))
}

func (m *menu) setAnimation(on bool) {
	m.config.Animate = on
	m.remember("no-animation", !on)
}

func (m *menu) askPlayerName() {
	m.askName(m.T("Your name, for the score table from the next game on:"), func(name string) {
		m.session.name = name
		m.config.Signature = name
		m.remember("name", name)
	})
}
