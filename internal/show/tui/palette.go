package tui

import (
	"math"

	"github.com/gdamore/tcell/v3"
	"github.com/gdamore/tcell/v3/color"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/play/view"
)

// Text outside the board keeps the terminal's own colours, so it reads on any background.
var (
	normal   = tcell.StyleDefault
	bold     = tcell.StyleDefault.Bold(true)
	faint    = tcell.StyleDefault.Dim(true)
	selected = tcell.StyleDefault.Reverse(true)
)

// palette is a theme as one terminal can show it.
type palette struct {
	frame, empty, box tcell.Style
	tiles             [17]tcell.Style
	good, warn, bad   tcell.Style
}

func (p *palette) tile(t board.Tile) tcell.Style { return p.tiles[int(t-1)%len(p.tiles)] }

// inkOf returns a style that draws in another's background colour.
func inkOf(s tcell.Style) tcell.Style { return normal.Foreground(s.GetBackground()) }

func (t *theme) palette(colors int) palette {
	switch {
	case colors >= 256:
		return t.richPalette(colors > 256)
	case colors >= 8:
		return t.basicPalette(colors >= 16)
	}
	p := palette{frame: faint, box: selected, good: bold, warn: selected, bad: selected.Bold(true)}
	for i := range p.tiles {
		p.tiles[i] = tcell.StyleDefault.Bold(i >= 2).Reverse(i >= 6)
	}
	return p
}

func (t *theme) richPalette(trueColor bool) palette {
	// With 256 colours, no two tiles may fall on the same one.
	taken := map[color.Color]bool{}
	fit := func(c rgb, distinct bool) color.Color {
		exact := color.NewHexColor(int32(c))
		if trueColor {
			return exact
		}
		var nearest color.Color
		for i, least := 16, math.MaxFloat64; i < 256; i++ {
			if candidate := color.PaletteColor(i); distance(candidate, exact) < least && (!distinct || !taken[candidate]) {
				nearest, least = candidate, distance(candidate, exact)
			}
		}
		taken[nearest] = taken[nearest] || distinct
		return nearest
	}
	dark := fit(t.darkInk, false)
	light := fit(t.lightInk, false)
	if charcoal := color.PaletteColor(236); charcoal.Hex() == int32(t.darkInk) {
		dark = charcoal // the same colour in fewer bytes, and every frame sends it
	}
	inked := func(c rgb, distinct bool) tcell.Style {
		background := fit(c, distinct)
		ink := dark
		if contrast(light, background) > contrast(dark, background) {
			ink = light
		}
		return bold.Background(background).Foreground(ink)
	}
	p := palette{
		frame: tcell.StyleDefault.Background(fit(t.gutter, true)).Foreground(fit(t.lines, false)),
		empty: tcell.StyleDefault.Background(fit(t.empty, true)), box: inked(t.empty, false),
		good: inked(t.good, false), warn: inked(t.warn, false), bad: inked(t.bad, false),
	}
	for i, c := range t.tiles {
		p.tiles[i] = inked(c, true)
	}
	return p
}

func (t *theme) basicPalette(hasBright bool) palette {
	on := func(background uint8) tcell.Style {
		switch c := color.PaletteColor(int(background)); {
		case background == 8 && !hasBright:
			return tcell.StyleDefault.Background(color.Black).Foreground(color.Silver)
		case !hasBright && (background == 9 || background == 12 || background == 13):
			// Red, blue and magenta are too dark to read on black.
			return tcell.StyleDefault.Background(color.Silver).Foreground(color.PaletteColor(int(background - 8)))
		case background > 8 && !hasBright:
			return bold.Background(color.Black).Foreground(color.PaletteColor(int(background - 8)))
		case background == 1 || background == 4 || background == 5 || background == 8 || background == 12:
			return bold.Background(c).Foreground(color.White)
		default:
			// Bold would turn black to grey on many terminals.
			return tcell.StyleDefault.Background(c).Foreground(color.Black)
		}
	}
	p := palette{frame: faint, box: selected, good: on(6), warn: on(3), bad: on(1)}
	for i, c := range t.basic {
		p.tiles[i] = on(c)
	}
	p.tiles[15], p.tiles[16] = on(4).Foreground(color.Yellow), on(1).Foreground(color.Yellow)
	return p
}

func distance(a, b color.Color) float64 {
	r1, g1, b1 := a.RGB()
	r2, g2, b2 := b.RGB()
	dr, dg, db := float64(r1-r2), float64(g1-g2), float64(b1-b2)
	// A change of hue shows more than an even change of all three.
	return dr*dr + 2*dg*dg + db*db + (dr-dg)*(dr-dg) + (dg-db)*(dg-db)
}

// contrast is the ratio of WCAG 2, from 1 to 21.
func contrast(a, b color.Color) float64 {
	luminance := func(c color.Color) float64 {
		linear := func(channel int32) float64 {
			v := float64(channel) / 255
			if v <= 0.04045 {
				return v / 12.92
			}
			return math.Pow((v+0.055)/1.055, 2.4)
		}
		r, g, b := c.RGB()
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func (a *app) styleOf(tone view.Tone) tcell.Style {
	switch tone {
	case view.Strong:
		return bold
	case view.Faint:
		return faint
	case view.Calm:
		return a.colors.box
	case view.Good:
		return a.colors.good
	case view.Warn:
		return a.colors.warn
	case view.Bad:
		return a.colors.bad
	}
	return normal
}
