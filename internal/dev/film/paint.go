//go:build unix

package main

import (
	"image"
	"image/color"
	"image/draw"
	"os"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

const cellW, cellH, margin = 10, 20, 10

var (
	paper = color.RGBA{0x1c, 0x1c, 0x20, 0xff}
	ink   = color.RGBA{0xe4, 0xe4, 0xe4, 0xff}
)

type cell struct {
	glyph  rune
	width  int
	fg, bg color.RGBA
	bold   bool
}

func cellsOf(screen *vt.Emulator) [][]cell {
	rgba := func(c color.Color, otherwise color.RGBA) color.RGBA {
		if c == nil {
			return otherwise
		}
		return color.RGBAModel.Convert(c).(color.RGBA)
	}
	rows := make([][]cell, screen.Height())
	for y := range rows {
		for x := range screen.Width() {
			from := screen.CellAt(x, y)
			c := cell{[]rune(from.Content + " ")[0], from.Width, rgba(from.Style.Fg, ink), rgba(from.Style.Bg, paper), from.Style.Attrs&uv.AttrBold != 0}
			if from.Style.Attrs&uv.AttrReverse != 0 {
				c.fg, c.bg = c.bg, c.fg
			}
			if from.Style.Attrs&uv.AttrFaint != 0 {
				c.fg = color.RGBA{c.fg.R/2 + c.bg.R/2, c.fg.G/2 + c.bg.G/2, c.fg.B/2 + c.bg.B/2, 0xff}
			}
			rows[y] = append(rows[y], c)
		}
	}
	return rows
}

// painter's faces are the bold one, the plain one, and then the fallbacks.
type painter struct{ faces []font.Face }

func newPainter(paths []string) (*painter, error) {
	files := [][]byte{gomonobold.TTF, gomono.TTF}
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	p := new(painter)
	for _, file := range files {
		collection, err := opentype.ParseCollection(file)
		if err != nil {
			return nil, err
		}
		first, err := collection.Font(0)
		if err != nil {
			return nil, err
		}
		face, err := opentype.NewFace(first, &opentype.FaceOptions{Size: 16, DPI: 72})
		if err != nil {
			return nil, err
		}
		p.faces = append(p.faces, face)
	}
	return p, nil
}

func (p *painter) paint(rows [][]cell) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, len(rows[0])*cellW+2*margin, len(rows)*cellH+2*margin))
	fill := func(r image.Rectangle, c color.RGBA) {
		draw.Draw(picture, r, image.NewUniform(c), image.Point{}, draw.Src)
	}
	fill(picture.Rect, paper)
	for y, row := range rows {
		for x, c := range row {
			at := image.Pt(margin+x*cellW, margin+y*cellH)
			fill(image.Rect(0, 0, c.width*cellW, cellH).Add(at), c.bg)
			shapes := shapesOf(c.glyph)
			for _, shape := range shapes {
				fill(shape.Add(at), c.fg)
			}
			if shapes == nil && c.glyph != ' ' {
				d := font.Drawer{Dst: picture, Src: image.NewUniform(c.fg), Face: p.faceFor(c), Dot: fixed.P(at.X, at.Y+15)}
				d.DrawString(string(c.glyph))
			}
		}
	}
	return picture
}

func (p *painter) faceFor(c cell) font.Face {
	faces := p.faces
	if !c.bold {
		faces = faces[1:]
	}
	for _, face := range faces {
		if _, has := face.GlyphAdvance(c.glyph); has {
			return face
		}
	}
	return faces[0]
}

// shapesOf draws blocks and lines to the edges of the cell, as terminals do.
func shapesOf(glyph rune) (shapes []image.Rectangle) {
	if '▁' <= glyph && glyph <= '█' {
		return append(shapes, image.Rect(0, cellH-int(glyph-'▀')*cellH/8, cellW, cellH))
	}
	const x, y = cellW / 2, cellH / 2
	// Each part of a cell is listed with the characters that fill it.
	for _, part := range []struct {
		shape  image.Rectangle
		glyphs string
	}{
		{image.Rect(0, 0, x, y), "▘▀▌▛▚▜▙"},
		{image.Rect(x, 0, cellW, y), "▝▀▞▛▐▜▟"},
		{image.Rect(0, y, x, cellH), "▖▌▞▛▙▟"},
		{image.Rect(x, y, cellW, cellH), "▗▚▐▜▙▟"},
		{image.Rect(x-1, 0, x, y), "│├┤┼┴╰╯"},
		{image.Rect(x-1, y-1, cellW, y), "─├┼┬┴╭╰"},
		{image.Rect(x-1, y-1, x, cellH), "│├┤┼┬╭╮"},
		{image.Rect(0, y-1, x, y), "─┤┼┬┴╮╯"},
	} {
		if strings.ContainsRune(part.glyphs, glyph) {
			shapes = append(shapes, part.shape)
		}
	}
	return shapes
}
