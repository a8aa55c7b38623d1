package bigdigits_test

import (
	"strconv"
	"testing"

	"github.com/project/2048/internal/base/bigdigits"
)

func TestEveryTileReadsBackInBothFonts(t *testing.T) {
	for exponent := 1; exponent <= 40; exponent++ {
		number := strconv.FormatInt(1<<exponent, 10)
		for _, width := range []int{4 * len(number), 3 * len(number)} {
			lines := bigdigits.Draw(number, width)
			for y := range lines {
				lines[y] = "   " + lines[y] + " "
			}
			if got, ok := bigdigits.Read(lines); !ok || got != number {
				t.Errorf("%s in %d columns reads as %q", number, width, got)
			}
			lines[1] = lines[1][1:]
			if got, ok := bigdigits.Read(lines); ok {
				t.Errorf("%s with a line out of place reads as %q", number, got)
			}
		}
	}
}
