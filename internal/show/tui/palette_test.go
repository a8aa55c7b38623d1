package tui

import (
	"testing"

	"github.com/gdamore/tcell/v3"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/play/view"
)

func TestEveryTileIsLegibleAndItsOwnColour(t *testing.T) {
	for _, name := range view.Themes() {
		theme := themes[name]
		// The sixteen colours are the terminal's to choose, so only a lower bar can be held for them.
		for colors, least := range map[int]float64{1 << 24: 4.5, 256: 4, 16: 3, 8: 3} {
			p, seen := theme.palette(colors), map[tcell.Style]bool{}
			for i, style := range p.tiles {
				if ratio := contrast(style.GetForeground(), style.GetBackground()); ratio < least || seen[style] {
					t.Errorf("%s in %d colours: tile %d has contrast %.1f; used before: %v", name, colors, 2<<i, ratio, seen[style])
				}
				seen[style] = true
			}
		}
	}
}

func TestLargeTilesAreFarApartInColour(t *testing.T) {
	const least = 50 * 50 // two yellows of one family are nearer
	for _, name := range view.Themes() {
		theme := themes[name]
		p := theme.palette(1 << 24)
		for a := board.Tile(7); a <= 12; a++ {
			for b := a + 1; b <= 12; b++ {
				if d := distance(p.tile(a).GetBackground(), p.tile(b).GetBackground()); d < least {
					t.Errorf("%s: %s and %s are only %.0f apart", name, a, b, d)
				}
			}
		}
	}
}
