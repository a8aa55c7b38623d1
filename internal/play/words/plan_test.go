package words

import (
	"slices"
	"testing"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/plan"
	kit "github.com/project/2048/internal/dev/testkit"
)

func TestAPlanInWords(t *testing.T) {
	b := kit.Board("0,0,0,0/0,0,4,0/8,2,32,4/512,2,128,64")
	for _, c := range []struct {
		aim            plan.Aim
		moves          int
		chance, played float64
		want, chinese  string
	}{
		{plan.Aim{Kind: plan.Make, Tile: 256}, 3, 1, 0,
			"Up makes 256 in three moves. After down, three moves are not enough.", "向上可以在三步内合成 256。向下之后，三步就不够了。"},
		{plan.Aim{Kind: plan.RegainCorner}, 2, 0.999, 0.25,
			"Up gets the largest tile into a corner in two moves (>99% of the time). After down, that works only 25% of the time.",
			"向上可以在两步内把最大的方块送进角落（>99% 的情况下可行）。向下之后，只有 25% 的情况下可行。"},
		{plan.Aim{Kind: plan.KeepCorner}, 1, 1, 0,
			"Up keeps the largest tile in a corner. Down does not.", "向上可以让最大的方块留在角落。向下则做不到。"},
		{plan.Aim{Kind: plan.Survive}, 2, 1, 0.1,
			"Up leaves you a move after the next tile. After down, the next tile ends the game 90% of the time.",
			"向上之后，下一个方块出现时仍有路可走。向下之后，下一个方块有 90% 的可能让你输掉。"},
		{plan.Aim{Kind: plan.Room, Empty: 4}, 2, 0.9, 0,
			"Up clears the board to 4 empty cells in two moves (90% of the time). After down, two moves are not enough.",
			"向上可以在两步内腾出 4 个空位（90% 的情况下可行）。向下之后，两步就不够了。"},
		{plan.Aim{Kind: plan.Hold, Cells: []plan.Cell{{4, 4}, {4, 1}, {4, 3}}}, 2, 1, 0,
			"Up keeps the 512, 128 and 64 in place for two moves. After down, that cannot be done.", "向上可以连续两步让 512、128 和 64 留在原位。向下之后就做不到了。"},
		{plan.Aim{Kind: plan.Grow, Tile: 4, Cells: []plan.Cell{{4, 2}, {4, 1}}}, 1, 1, 0,
			"Up replaces the 2 beside the 512 with a larger tile. Down does not.", "向上可以把 512 旁边的 2 换成更大的方块。向下则做不到。"},
	} {
		p := &plan.Plan{Aim: c.aim, Moves: c.moves, Chance: c.chance, PlayedChance: c.played, Line: []board.Direction{board.Up}, Against: board.Down, Start: b}
		for lang, want := range map[locale.Lang]string{locale.English: c.want, locale.Chinese: c.chinese} {
			s := Style{Lang: lang}
			if got := s.Sentences(s.Plan(p)...); got != want {
				t.Errorf("got  %s\nwant %s", got, want)
			}
		}
	}
}

func TestOnlyACertaintyIsRoundedToOne(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 0.001: "<1%", 0.486: "49%", 0.998: ">99%", 1: "100%"} {
		if got := WholeChance(chance); got != want {
			t.Errorf("%v is %s, want %s", chance, got, want)
		}
	}
}

func TestAnAxisHasRoundMoveNumbers(t *testing.T) {
	for moves, want := range map[int][]int{1: {1}, 3: {1, 2, 3}, 846: {1, 200, 400, 600, 800}, 20_000: {1, 5000, 10_000, 15_000, 20_000}} {
		if got := MoveTicks(moves, 5); !slices.Equal(got, want) {
			t.Errorf("%d moves get %v, want %v", moves, got, want)
		}
	}
}
