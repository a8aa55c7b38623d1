package words_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/words"
)

func TestEachReasonHasWordsOfItsOwnThatNameTheMovePlayed(t *testing.T) {
	for _, lang := range []locale.Lang{locale.English, locale.Chinese} {
		s := words.Style{Lang: lang}
		said := map[string]bool{}
		for _, kind := range review.ReasonKinds() {
			sentence := s.Reason(review.Reason{Kind: kind, Tile: 64, Other: 128, Chance: 0.5}, board.Left)
			if said[sentence] || said[s.Fault(kind)] || !strings.Contains(sentence, s.Direction(board.Left)) || strings.Contains(sentence, "%!") {
				t.Errorf("%s is %q, and %q", kind, sentence, s.Fault(kind))
			}
			said[sentence] = true
			said[s.Fault(kind)] = true
		}
	}
}

func TestOnlyACertaintyIsRoundedToOne(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 0.001: "<1%", 0.486: "49%", 0.998: ">99%", 1: "100%"} {
		if got := words.WholeChance(chance); got != want {
			t.Errorf("%v is %s, want %s", chance, got, want)
		}
	}
}

func TestAnAxisHasRoundMoveNumbers(t *testing.T) {
	for moves, want := range map[int][]int{1: {1}, 3: {1, 2, 3}, 846: {1, 200, 400, 600, 800}, 20_000: {1, 5000, 10_000, 15_000, 20_000}} {
		if got := words.MoveTicks(moves, 5); !slices.Equal(got, want) {
			t.Errorf("%d moves get %v, want %v", moves, got, want)
		}
	}
}
