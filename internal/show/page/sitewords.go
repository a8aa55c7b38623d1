package page

import "github.com/project/2048/internal/base/locale"

// SiteWords returns what the static site says for itself. The page fills in each %s.
func SiteWords(l locale.Lang) map[string]string {
	const blank = "%s"
	return map[string]string{
		"overtaken":   l.T("The game is open in another tab."),
		"play-here":   l.T("play here"),
		"failed":      l.T("The game has stopped, or could not be loaded. (%s)", blank),
		"retry":       l.T("try again"),
		"ask":         l.T("This needs the solver, a download of %s.", blank),
		"fetch":       l.T("download"),
		"not-now":     l.T("not now"),
		"downloading": l.T("Downloading %s. You can play on.", blank),
		"may-clear":   l.T("This browser may clear your games. Export a backup now and then."),
	}
}
