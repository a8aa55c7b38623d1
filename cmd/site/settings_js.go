package main

import (
	"slices"
	"strconv"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/view"
)

// applySettings takes those that the menu can change. A player has no file to mend here, so a bad value is passed over.
func applySettings(config *core.Config, languages []string) core.Start {
	settings, _ := config.Store.Settings()
	values := settings.Values
	isOn := func(name string) bool {
		on, _ := strconv.ParseBool(values[name])
		return on
	}
	config.Style.Lang = firstKnown(append([]string{values["lang"]}, languages...))
	if slices.Contains(view.Themes(), values["theme"]) {
		config.Theme = values["theme"]
	}
	config.Animate = !isOn("no-animation")
	config.Coach = isOn("coach")
	config.Strict = isOn("strict")
	config.Name = values["name"]
	config.Signature = config.Name
	size, err := board.ParseSize(values["size"])
	if err != nil {
		size = board.Size{Rows: 4, Cols: 4}
	}
	return core.Start{Rules: game.DefaultRules(size)}
}

func firstKnown(languages []string) locale.Lang {
	for _, name := range languages {
		if lang, err := locale.ParseLang(name); err == nil {
			return lang
		}
	}
	return locale.English
}
