package main

import (
	"fmt"
	"strings"

	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/risk"
)

// examStarts are stretches with four large tiles, on the way to 32768, and with five, on the way to 65536.
var examStarts = [...]int{57, 60, 121, 124}

// exam plays games with no search, and says what share of their stretches were lost, by the large tiles that those carry.
func (p *player) exam() string {
	const games = 1000
	var entered, lost [len(stretchWeights)]int
	for game := range games {
		first := examStarts[game%len(examStarts)]
		after := p.starts.layOut(first*risk.Stretch, block)
		for stretch := first; stretch <= first|7 && after != 0; stretch++ {
			large := risk.LargeTiles(stretch*risk.Stretch + risk.Stretch/2)
			entered[large]++
			after = p.playTo(after, (stretch+1)*risk.Stretch+risk.Stretch/4)
			if after == 0 {
				lost[large]++
			}
		}
	}
	var parts []string
	for large, count := range entered {
		if count > 0 {
			parts = append(parts, fmt.Sprintf("%d: %.1f%%", large, 100*float64(lost[large])/float64(count)))
		}
	}
	return strings.Join(parts, "  ")
}

// playTo returns the board with which the tiles reach a sum, or 0 if the game is lost before.
func (p *player) playTo(after bitboard.Board, sum int) bitboard.Board {
	var slides bitboard.Slides
	var values [4]int32
	for after != 0 && after.Sum() < sum {
		b := p.starts.spawn(after)
		p.grid.Slide(b, &slides)
		p.eval.Values(slides.After[:], values[:])
		after = 0
		best := int32(-1)
		for d, slid := range slides.After {
			if slid != b && values[d] > best {
				after = slid
				best = values[d]
			}
		}
	}
	return after
}
