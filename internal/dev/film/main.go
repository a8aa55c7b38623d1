//go:build unix

// Command film runs a program on an emulated terminal, and saves what it shows
// as a PNG, or as an animated GIF. "make pictures" uses it for the docs.
//
//	film -o out.gif -script 'a 300ms s 1s' -- 2048 --seed 1
//
// A script's words are waits, or else keys to type, with Go's escapes.
package main

import (
	"bytes"
	"cmp"
	"flag"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"log"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/x/vt"

	"github.com/project/2048/internal/dev/termtest"
)

const tick = 20 * time.Millisecond

// shot is a screen, and how many ticks it stayed.
type shot struct {
	cells [][]cell
	ticks int
}

func main() {
	output := flag.String("o", "screen.png", "the picture to write: .png for the last screen, .gif for all")
	script := flag.String("script", "", "keys and waits")
	cols, rows := flag.Int("cols", 80, "the terminal's width"), flag.Int("rows", 24, "the terminal's height")
	fonts := flag.String("fonts", "", "font files, joined by commas, for what Go Mono lacks")
	flag.Parse()
	painter, err := newPainter(strings.FieldsFunc(*fonts, func(r rune) bool { return r == ',' }))
	check(err)
	t, err := termtest.Start(exec.Command(flag.Arg(0), flag.Args()[1:]...), *cols, *rows)
	check(err)
	check(t.Until(func() bool { return strings.TrimSpace(t.Text()) != "" }))
	shots := record(t, strings.Fields(*script))
	t.Close()
	var file bytes.Buffer
	if strings.HasSuffix(*output, ".gif") {
		check(gif.EncodeAll(&file, animate(painter, shots)))
	} else {
		check(png.Encode(&file, painter.paint(shots[len(shots)-1].cells)))
	}
	check(os.WriteFile(*output, file.Bytes(), 0o644))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func record(t *termtest.Terminal, script []string) (shots []shot) {
	for _, word := range append(script, "200ms") {
		wait, err := time.ParseDuration(word)
		if err != nil {
			keys, err := strconv.Unquote(`"` + word + `"`)
			check(err)
			t.Type(keys)
		}
		for range wait / tick {
			time.Sleep(tick)
			var cells [][]cell
			t.Look(func(screen *vt.Emulator) { cells = cellsOf(screen) })
			if len(shots) == 0 || !slices.EqualFunc(cells, shots[len(shots)-1].cells, slices.Equal) {
				shots = append(shots, shot{cells: cells})
			}
			shots[len(shots)-1].ticks++
		}
	}
	return shots
}

// animate gives each frame only what differs from the one before.
func animate(p *painter, shots []shot) *gif.GIF {
	film := new(gif.GIF)
	before := new(image.RGBA)
	for _, s := range shots {
		now := p.paint(s.cells)
		counts := map[color.RGBA]int{}
		changed := func(do func(x, y int, c color.RGBA)) {
			for y := range now.Rect.Dy() {
				for x := range now.Rect.Dx() {
					if c := now.RGBAAt(x, y); c != before.RGBAAt(x, y) {
						do(x, y, c)
					}
				}
			}
		}
		changed(func(_, _ int, c color.RGBA) { counts[c]++ })
		commonest := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return cmp.Compare(counts[b], counts[a]) })
		palette := color.Palette{color.Transparent}
		for _, c := range commonest[:min(255, len(commonest))] {
			palette = append(palette, c)
		}
		frame := image.NewPaletted(now.Rect, palette)
		changed(func(x, y int, c color.RGBA) { frame.Set(x, y, c) })
		film.Image, film.Delay = append(film.Image, frame), append(film.Delay, s.ticks*int(tick/(10*time.Millisecond)))
		before = now
	}
	return film
}
