// Package words puts games, scores, hints and reviews into sentences, so that
// every front end says the same thing in the same words.
package words

import (
	"fmt"
	"math"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
)

// Style is a language, and whether to draw with ASCII alone.
type Style struct {
	locale.Lang
	ASCII bool
}

// Glyph picks between a Unicode drawing and its ASCII stand-in.
func (s Style) Glyph(unicode, ascii string) string {
	if s.ASCII {
		return ascii
	}
	return unicode
}

// Direction names a direction.
func (s Style) Direction(d board.Direction) string {
	return [...]string{s.T("up"), s.T("right"), s.T("down"), s.T("left")}[d]
}

// Arrow draws a direction in one column.
func (s Style) Arrow(d board.Direction) string {
	return string([]rune(s.Glyph("↑→↓←", "^>v<"))[d])
}

// Class names a class.
func (s Style) Class(c game.Class) string {
	return [...]string{s.T("unaided"), s.T("assisted"), s.T("machine")}[c]
}

// Size writes a board's size.
func (s Style) Size(size board.Size) string {
	return strings.Replace(size.String(), "x", s.Glyph("×", "x"), 1)
}

// Join puts a dot between short facts.
func (s Style) Join(facts ...string) string { return strings.Join(facts, s.Glyph(" · ", " | ")) }

// Points rounds and groups an estimate.
func Points(value float64) string { return locale.Number(int64(math.Round(value))) }

// Percent writes a share with the digits that its size deserves.
func Percent(share float64) string {
	switch percent := 100 * share; {
	case percent >= 99.95 || percent == 0:
		return fmt.Sprintf("%.0f%%", percent)
	case percent >= 1:
		return fmt.Sprintf("%.1f%%", percent)
	case percent >= 0.005:
		return fmt.Sprintf("%.2f%%", percent)
	}
	return "<0.01%"
}
