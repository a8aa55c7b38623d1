package tui

// rgb is a colour as 0xRRGGBB.
type rgb int32

// theme is a look in true colour, from which those for 256 colours and for none
// are derived. Each of view.Themes has one.
type theme struct {
	// gutter lies between the cells, and carries the frame's lines.
	gutter, lines, empty rgb
	// A tile's number takes whichever ink reads better on it.
	darkInk, lightInk rgb
	// tiles runs from 2 to 131072, and then repeats.
	tiles [17]rgb
	// basic orders the terminal's own sixteen colours for the tiles, leaving out black.
	basic           [15]uint8
	good, warn, bad rgb
}

var themes = map[string]*theme{
	"classic": {
		gutter: 0xbbada0, lines: 0xa39485, empty: 0xcdc1b4, darkInk: 0x303030, lightInk: 0xffffff,
		tiles: [17]rgb{
			0xeee4da, 0xf0dcb8, 0xf2b179, 0xf59563, 0xf68a70, 0xc8341a, 0xf5e07a, 0xb5cc4e, 0x58bf8e,
			0x17708f, 0xffb800, 0x8e44ad, 0xb8255f, 0x2f48b8, 0x1b6b3c, 0x6b3a14, 0x24221e,
		},
		basic: [15]uint8{15, 7, 11, 3, 9, 1, 13, 5, 12, 4, 10, 2, 14, 6, 8},
		good:  0x2e7d32, warn: 0xecc43c, bad: 0xc62828,
	},
	"dark": {
		gutter: 0x1a1c26, lines: 0x3b3f54, empty: 0x242736, darkInk: 0x101218, lightInk: 0xf4f6ff,
		tiles: [17]rgb{
			0x3a405a, 0x4c567d, 0x2b6ca3, 0x15787d, 0x2c7a45, 0x9cbf4a, 0xe0c04c, 0xeb9a45, 0xef7558,
			0xc2305f, 0xc792ff, 0x7445d6, 0x66b8ff, 0x5fe3d0, 0xa8f0a0, 0xffd9e8, 0xffffff,
		},
		basic: [15]uint8{8, 4, 12, 6, 2, 10, 11, 3, 9, 1, 13, 5, 14, 7, 15},
		good:  0x2c7a45, warn: 0xe0c04c, bad: 0xc2305f,
	},
	"colorblind": {
		// Neighbouring tiles differ in lightness, and hues keep to the blue-orange
		// axis, which the common kinds of colour blindness leave alone.
		gutter: 0x2b2b2b, lines: 0x5c5c5c, empty: 0x3d3d3d, darkInk: 0x000000, lightInk: 0xffffff,
		tiles: [17]rgb{
			0xf5f5f5, 0x8ccbf2, 0x0066a6, 0xf0e442, 0xd98c00, 0x7a3500, 0xc9dcff, 0x3f8fe0, 0x10307a,
			0xffc98a, 0xb84f00, 0xd9d9a0, 0x5b3a99, 0xd9a0c4, 0x00564a, 0xa0a0a0, 0x000000,
		},
		basic: [15]uint8{15, 14, 4, 11, 1, 7, 12, 3, 5, 6, 8, 13, 9, 10, 2},
		good:  0x0066a6, warn: 0xf0e442, bad: 0xb84f00,
	},
}
