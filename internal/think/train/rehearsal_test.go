package train

import (
	"testing"

	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/think/bitboard"
)

func TestRehearsalsStartShortOf32768(t *testing.T) {
	p := player{config: Config{Rehearsals: 5}}
	for _, position := range []string{"4096,2048,1024,1024/2,4,0,0/0,0,0,0/0,0,0,0", "8192,4,2,0/2,0,0,0/0,0,0,0/0,0,0,0"} {
		if len(p.path) > 0 && len(p.rehearsals()) > 0 {
			t.Error("a game without an 8192 was rehearsed")
		}
		b, _ := bitboard.Pack(kit.Board(position))
		p.path = append(p.path, b)
	}
	want, _ := bitboard.Pack(kit.Board("16384,8192,4096,4096/2,4,0,0/0,0,0,0/0,0,0,0"))
	scenes := p.rehearsals()
	for _, s := range scenes {
		if s.after != want || s.moves < 100 {
			t.Errorf("got %x for %d moves", s.after, s.moves)
		}
	}
	if len(scenes) != 5 {
		t.Errorf("got %d scenes", len(scenes))
	}
}
