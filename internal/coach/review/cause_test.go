package review

import (
	"testing"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
)

func causesOf(position string, played board.Direction) Verdict {
	v := Verdict{Played: played}
	kit.Must(newPosition(kit.Board(position), 11, 10)).grade(&v)
	return v
}

func TestTheChiefReasonIsTheCause(t *testing.T) {
	for _, c := range []struct {
		position string
		played   board.Direction
		want     ReasonKind
	}{
		{"1024,256,64,16/8,4,2,0/0,0,2,0/0,0,0,0", board.Down, LeftCorner},
		{"0,1024,256,64/0,16,8,2/0,2,0,0/0,0,0,4", board.Down, MissedCorner},
		// After left, a new tile in the third row leaves down as the only move.
		{"1024,512,256,32/8,16,32,64/16,2,2,64/0,0,0,0", board.Left, ForcedOff},
		{"1024,512,128,32/16,64,32,16/32,16,8,32/0,8,4,16", board.Left, RiskedLoss},
		{"1024,512,256,16/16,128,4,16/2,2,32,2/4,2,4,0", board.Down, BrokeSnake},
	} {
		v := causesOf(c.position, c.played)
		if len(v.Reasons) == 0 || v.Reasons[0].Kind != c.want {
			t.Errorf("%s on %s: got %+v and %v, want %s", c.played, c.position, v.GoalChance, v.Reasons, c.want)
		}
	}
}

// Down also misses a merge of two 4s, which is true and beside the point.
func TestATrueFactThatDoesNoHarmIsNoReason(t *testing.T) {
	const position = "1024,256,64,16/4,4,2,0/0,0,0,0/0,0,0,0"
	v := causesOf(position, board.Down)
	facts := plainFacts(kit.Board(position), board.Down, v.Best, 10)
	if facts[len(facts)-1].Kind != MissedMerge {
		t.Fatalf("against %s the facts are %v", v.Best, facts)
	}
	for _, reason := range v.Reasons {
		if reason.Kind == MissedMerge {
			t.Errorf("the reasons are %v", v.Reasons)
		}
	}
}

func TestWhatAPlayerSeesInABoard(t *testing.T) {
	b := kit.Board("256,2,128,8/32,64,16,4/0,0,16,0/0,0,0,0")
	if got := blocked(b); got.Value() != 128 {
		t.Errorf("%s is blocked", got)
	}
	if count, smallest := buried(b); count != 1 || smallest.Value() != 2 {
		t.Errorf("%d tiles are buried, down to %s", count, smallest)
	}
	if got := distance(b, 7, 8); got != 2 {
		t.Errorf("128 is %d steps from 256", got)
	}
	if partnerOf(b, 4) != 4 || partnerOf(b, 5) != 6 || largestPair(b) != 4 {
		t.Error("the 16s are a pair, and the 32 has to join the 64")
	}
}
