package link

import (
	"crypto/sha256"
	"encoding/binary"
	"net/url"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
)

// longestText allows for a challenge of 64 characters that have each been spelt out as several.
const longestText = 256

// IsShared reports whether others play a game's tiles too, as in a daily game or a challenge.
func IsShared(g *game.Game) bool { return g.Info.Daily != "" || g.Info.Challenge != "" }

// SharedGame returns the start of the game that is the same for everyone who gives
// info's date or challenge. Case, spacing and the width of letters make no difference.
func SharedGame(info game.Info) (*game.Game, error) {
	phrase := "2048 daily " + info.Daily
	if info.Daily == "" {
		info.Challenge = strings.Join(strings.Fields(strings.ToLower(norm.NFKC.String(info.Challenge))), " ")
		if info.Challenge == "" {
			return nil, errs.New("a challenge needs a word or two")
		}
		phrase = "2048 challenge " + info.Challenge
	} else if _, err := time.Parse(time.DateOnly, info.Daily); err != nil || info.Challenge != "" {
		return nil, errs.Errorf("%.40q is not the date of a daily game", info.Daily)
	}
	sum := sha256.Sum256([]byte(phrase))
	g, err := game.New(game.DefaultRules(board.Size{Rows: 4, Cols: 4}), binary.BigEndian.Uint64(sum[:]))
	if err != nil {
		return nil, err
	}
	g.Info = info
	return g, nil
}

// Result returns the part of an attempt at a shared game that stands as its result: what was
// played unaided, if any was. It returns nil unless the shared game's own tiles bear the attempt out.
func Result(attempt *game.Game) *game.Game {
	g, err := SharedGame(game.Info{Daily: attempt.Info.Daily, Challenge: attempt.Info.Challenge, Name: attempt.Info.Name})
	if err != nil || g.Board() != attempt.At(0).Board {
		return nil
	}
	if results := attempt.Results(); len(results) > 0 && results[0].Class == game.Unaided {
		attempt = attempt.BeforeHelp()
	} else if attempt.Len() > 0 {
		g.Mark(attempt.Class())
	}
	for played := range attempt.History() {
		if m, err := g.Move(played.Direction, 0); err != nil || m.Spawn != played.Spawn {
			return nil
		}
	}
	return g
}

// sharedFields has only the directions, so whoever opens the link works out the tiles and the score for themselves.
func sharedFields(attempt *game.Game) url.Values {
	g := Result(attempt)
	if g == nil {
		return nil
	}
	fields := url.Values{"challenge": {g.Info.Challenge}}
	if g.Info.Daily != "" {
		fields = url.Values{"daily": {g.Info.Daily}}
	}
	if g.Len() > 0 {
		var packed bitWriter
		for m := range g.History() {
			packed.write(int(m.Direction), directionBits)
		}
		fields.Set("moves", packed.text(g.Len()))
		fields.Set("class", g.Class().String())
	}
	return fields
}

func readShared(fields url.Values) (*game.Game, error) {
	g, err := SharedGame(game.Info{Daily: fields.Get("daily"), Challenge: fields.Get("challenge")})
	if err != nil {
		return nil, err
	}
	return g, replay(g, fields, func(packed *bitReader) error {
		_, err := g.Move(board.Direction(packed.read(directionBits)), 0)
		return err
	})
}

func checkText(text string) error {
	if !utf8.ValidString(text) || utf8.RuneCountInString(text) > longestText {
		return errs.Errorf("%.40q is too long for a name, or is not text", text)
	}
	return nil
}
