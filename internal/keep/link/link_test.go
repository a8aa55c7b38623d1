package link_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"net/url"
	"reflect"
	"strings"
	"testing"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/link"
)

func addressOf(g *game.Game) string {
	return kit.Must(link.Link{Game: g, Name: g.Info.Name}.At(link.Home))
}

func attempt(info game.Info, moves int) *game.Game {
	g := kit.Must(link.SharedGame(info))
	for i := 0; g.Len() < moves; i++ {
		_, _ = g.Move(board.Direction(i%4), 0)
	}
	return g
}

func TestAGameComesBackWithEveryMoveAndNoSeed(t *testing.T) {
	odd := kit.Rules("3x5")
	odd.FourChance = 12.5
	odd.Goal = 7
	loaded := kit.Must(game.From(odd, 9, game.Position{Board: kit.Board("1099511627776,0,0,0,2/0,0,4,0,0/0,0,0,0,0"), Score: 77, Moves: 5}))
	kit.Must(loaded.Move(board.Down, 0))
	for _, g := range []*game.Game{loaded, kit.Played("2", 1, 99), kit.Played("4", 2, 0), kit.Played("4", 3, 9999), kit.Played("10", 4, 1000)} {
		read := kit.Must(link.Parse(addressOf(g))).Game
		if read.Len() != g.Len() || read.Rules() != g.Rules() || read.Seed() == g.Seed() {
			t.Fatalf("%s gave %d moves under %+v", addressOf(g), read.Len(), read.Rules())
		}
		for n := range g.Len() + 1 {
			want := g.At(n)
			want.Elapsed = 0
			if read.At(n) != want {
				t.Fatalf("after %d moves it has %v, not %v", n, read.At(n), want)
			}
		}
	}
}

func TestALinkToAThousandMovesIsUnder2000Characters(t *testing.T) {
	for _, size := range []string{"6", "10"} { // their moves take more bits than those of 4×4
		g := kit.Played(size, 1, 1000)
		length := len(addressOf(g))
		t.Logf("%s×%s: %d characters", size, size, length)
		if g.Len() != 1000 || length >= 2000 {
			t.Errorf("%d moves take %d characters", g.Len(), length)
		}
	}
}

func TestAResultIsWhatWasPlayedUnaided(t *testing.T) {
	g := attempt(game.Info{Challenge: " Pi  ZZA", Name: "安 & co"}, 40)
	unaided := g.Position()
	g.Undo()
	g.Undo()
	read := kit.Must(link.Parse(addressOf(g))).Game
	if read.Position() != unaided || read.Class() != game.Unaided || read.Info != (game.Info{Challenge: "pi zza", Name: "安 & co"}) {
		t.Errorf("got %v, %s, %+v", read.Position(), read.Class(), read.Info)
	}
	second := attempt(game.Info{Daily: "2026-12-25"}, 0)
	second.Mark(game.Assisted)
	kit.Must(second.Move(board.Left, 0))
	if read := kit.Must(link.Parse(addressOf(second))).Game; read.Class() != game.Assisted || read.Len() != 1 {
		t.Errorf("a second attempt is %s", read.Class())
	}
}

func TestAGameWithOtherTilesIsNoResult(t *testing.T) {
	g := kit.Played("4", 1, 30)
	g.Info.Daily = "2026-12-25"
	if read := kit.Must(link.Parse(addressOf(g))).Game; link.IsShared(read) || read.Board() != g.Board() {
		t.Errorf("got %+v", read.Info)
	}
}

func TestALinkIsReadAsMessagesPassItOn(t *testing.T) {
	g := attempt(game.Info{Challenge: "a b", Name: "Zoë"}, 60)
	address := addressOf(g)
	for _, text := range []string{
		"Beat this: (" + address + ").\nGo on!", address[:60] + "\r\n  " + address[60:], "<" + address + ">",
		strings.ReplaceAll(address, "&", "&amp;"), strings.ReplaceAll(address, "+", "%20"), strings.ReplaceAll(address, "%C3%AB", "ë"),
	} {
		if l, err := link.Parse(text); err != nil || l.Game.Board() != g.Board() {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestACutOrChangedLinkIsRefused(t *testing.T) {
	address := addressOf(kit.Played("4", 1, 50))
	for end := len(link.Home + "#v=1"); end < len(address); end++ {
		if _, err := link.Parse(address[:end]); !errors.Is(err, link.ErrCut) {
			t.Errorf("%s: %v", address[:end], err)
		}
		if _, err := link.Parse(address[:end] + "z" + address[end+1:]); err == nil && address[end] != 'z' {
			t.Errorf("a change at %d went unseen", end)
		}
	}
	if _, err := link.Parse("#v=1&moves=" + strings.Repeat("A", 1<<20) + "&check=00000000"); !errors.Is(err, link.ErrTooLong) {
		t.Errorf("a huge link: %v", err)
	}
	if _, err := (link.Link{Game: kit.Played("10", 1, 60_000)}).At(""); !errors.Is(err, link.ErrTooLong) {
		t.Errorf("a huge game: %v", err)
	}
}

func TestAWholeLinkWithBadContentsNamesTheFault(t *testing.T) {
	for query, want := range map[string]string{
		"board=00-00": "no tiles", "board=1!-00": "not a board", "board=1-00": "", "board=1Z-00": "up to 40",
		"board=10-00&goal=7": "7", "board=10-00&four=NaN": "0 to 100", "board=10-00&score=x": "not a number",
		"board=10-00&moves=1.AA": "move 1", "board=10-00&moves=9999999999.": "move 1", "board=10-00&moves=x": "list of moves",
		"board=10-00&aim=make.8": "not an aim", "board=10-00&class=pro": "pro", "daily=../x": "not the date", "x=1": "needs a word",
		"challenge=a&daily=2026-12-25": "not the date", "challenge=a&moves=99.AAAA": "could have been played", "challenge=a&name=%FF": "not text",
	} {
		check := crc32.ChecksumIEEE([]byte(kit.Must(url.ParseQuery(query)).Encode()))
		if _, err := link.Parse(fmt.Sprintf("#v=1&%s&check=%08x", query, check)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", query, err)
		}
	}
	if _, err := link.Parse("#v=2&board=10-00"); err == nil || !strings.Contains(err.Error(), "version 2") {
		t.Errorf("a later version: %v", err)
	}
}

func TestVersion1StillOpens(t *testing.T) {
	puzzle := kit.Must(link.Parse("#v=1&aim=grow.64.0.4.1.4.2&board=0000-0100-5200-5700&check=96c7b420"))
	aim := &link.Aim{Kind: "grow", Tile: 64, Cells: [][2]int{{4, 1}, {4, 2}}}
	if puzzle.Game.Board() != kit.Board("0,0,0,0/0,2,0,0/32,4,0,0/32,128,0,0") || !reflect.DeepEqual(puzzle.Aim, aim) {
		t.Errorf("got %s and %+v", puzzle.Game.Board(), puzzle.Aim)
	}
	for text, want := range map[string]string{
		"#v=1&board=0000-0100-0001-0000&moves=30.DLYWcKih6iqWXiApoGUKkhyFVg3FRlwETA&check=9668433c": "4,2,32,4/0,0,0,8/2,0,8,2/0,0,0,4",
		"#v=1&class=unaided&daily=2026-12-25&moves=30.GxsbGxsbGxA&name=Ann&check=1909966d":          "0,2,4,4/0,0,4,32/0,0,16,2/0,0,0,4",
		"#v=1&challenge=pizza&class=unaided&moves=30.GxsbGxsbGxA&check=028ec266":                    "0,4,8,2/2,0,0,16/0,0,2,32/0,0,0,0",
	} {
		if got := kit.Must(link.Parse(text)).Game.Board().String(); got != want {
			t.Errorf("%s ends at %s", text, got)
		}
	}
}
