package bigdigits_test

import (
	"strconv"
	"testing"

	"github.com/project/2048/internal/base/bigdigits"
)

func TestEveryTileReadsBackInEveryFont(t *testing.T) {
	for exponent := 1; exponent <= 40; exponent++ {
		number := strconv.FormatInt(1<<exponent, 10)
		for _, width := range []int{4*len(number) + 2, 3 * len(number), 2 * len(number)} {
			for _, height := range []int{5, 6, 9} {
				lines := bigdigits.Fitting(len(number), width, height).Draw(number, width, height)
				if got, ok := bigdigits.Read(lines); !ok || got != number {
					t.Errorf("%s in %d by %d reads as %q", number, width, height, got)
				}
				lines[height/2] = "  " + lines[height/2]
				if got, ok := bigdigits.Read(lines); ok {
					t.Errorf("%s with a line out of place reads as %q", number, got)
				}
			}
		}
	}
}
