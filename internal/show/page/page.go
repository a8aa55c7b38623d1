// Package page is the Go side of the web app: its bundle, the frames that it
// draws, and the words of its own controls. The app's source is in web/.
package page

import (
	_ "embed"

	"github.com/project/2048/internal/base/locale"
)

// The bundle is committed, since go install runs no build step. "make web" builds it.
var (
	//go:embed app.js
	Script string
	//go:embed app.css
	Styles string
	//go:embed icon.svg
	Icon string
)

// Language returns a language's tag in HTML.
func Language(lang locale.Lang) string {
	if lang == locale.Chinese {
		return "zh-Hans"
	}
	return "en"
}
