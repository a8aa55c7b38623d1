// Package link writes a position, a puzzle, a challenge or a game as an address
// to send to a friend. The data is all in the fragment, which no host sees.
package link

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"net/url"
	"strconv"
	"strings"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/textfile"
)

// Home is where the static site is published.
const Home = "https://project.github.io/2048/"

const (
	version = 1
	// MaxLength has room for a game of 50,000 moves.
	MaxLength = 64 << 10
)

var (
	// ErrCut says that a link's check does not match what came before it.
	ErrCut = errs.New("the link is cut short or has been changed: copy it again, whole")
	// ErrTooLong is for a link, or a game, that is past MaxLength.
	ErrTooLong = errs.New("a link holds at most 65,536 characters: send a longer game as a file")

	beginning = textfile.Pattern(`#v=\d+(&|\s*$)`)
	whole     = textfile.Pattern(`#(v=\d+&.*?)&check=([0-9a-f]{8})`)
)

// Link is what an address holds.
type Link struct {
	// Game has no moves if the link is to a position, or is an invitation to a shared game.
	Game *game.Game
	// Name signs a game. That in a record is not used, since it may be a login name that the player never chose to give.
	Name string
	// Aim, if set, makes the position a puzzle.
	Aim *Aim
}

// Aim is a puzzle's aim, by the names that plans have in JSON.
type Aim struct {
	Kind  string
	Tile  int64
	Empty int
	Cells [][2]int
}

// IsIn reports whether some text holds a link, or the start of one.
func IsIn(text string) bool { return beginning().MatchString(text) }

// At returns the link as an address on a site.
func (l Link) At(site string) (string, error) {
	fields := sharedFields(l.Game)
	if fields == nil {
		fields = gameFields(l.Game)
	}
	if l.Aim != nil {
		fields.Set("aim", l.Aim.text())
	}
	if l.Name != "" && l.Game.Len() > 0 {
		fields.Set("name", l.Name)
	}
	address := fmt.Sprintf("%s#v=%d&%s&check=%s", site, version, fields.Encode(), checkOf(fields))
	if len(address) > MaxLength {
		return "", ErrTooLong
	}
	return address, nil
}

// checkOf goes by the values, since a program that passes a link on may escape them in another way.
func checkOf(fields url.Values) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(fields.Encode())))
}

// Parse reads the first link in some text, such as a message. The link may have been broken over lines.
func Parse(text string) (Link, error) {
	fields, err := fieldsIn(text)
	if err != nil {
		return Link{}, err
	}
	l, err := linkOf(fields)
	if err != nil {
		return Link{}, errs.Errorf("the link cannot be read: %w", err)
	}
	return l, nil
}

func fieldsIn(text string) (url.Values, error) {
	start := beginning().FindStringIndex(text)
	if start == nil {
		return nil, errs.New("that is no link to a game of 2048")
	}
	text = strings.ReplaceAll(strings.Join(strings.Fields(text[start[0]:]), ""), "&amp;", "&")
	stated, _, _ := strings.Cut(strings.TrimPrefix(text, "#v="), "&")
	if stated != strconv.Itoa(version) {
		return nil, errs.Errorf("link version %.20s is not known here: this 2048 reads version %d", stated, version)
	}
	parts := whole().FindStringSubmatch(text[:min(len(text), MaxLength)])
	switch {
	case parts == nil && len(text) > MaxLength:
		return nil, ErrTooLong
	case parts == nil:
		return nil, ErrCut
	}
	fields, err := url.ParseQuery(parts[1])
	fields.Del("v")
	if err != nil || checkOf(fields) != parts[2] {
		return nil, ErrCut
	}
	return fields, nil
}

func linkOf(fields url.Values) (l Link, err error) {
	if fields.Has("board") {
		l.Game, err = readGame(fields)
	} else {
		l.Game, err = readShared(fields)
	}
	if err != nil {
		return l, err
	}
	l.Name = fields.Get("name")
	l.Game.Info.Name = l.Name
	if fields.Has("aim") {
		l.Aim, err = readAim(fields.Get("aim"))
	}
	return l, cmp.Or(err, checkText(l.Game.Info.Name), checkText(l.Game.Info.Challenge))
}

// text joins the kind, the tile, the number of empty cells, and each cell's row and column.
func (a *Aim) text() string {
	text := fmt.Appendf(nil, "%s.%d.%d", a.Kind, a.Tile, a.Empty)
	for _, c := range a.Cells {
		text = fmt.Appendf(text, ".%d.%d", c[0], c[1])
	}
	return string(text)
}

func readAim(text string) (*Aim, error) {
	parts := strings.Split(text, ".")
	var numbers []int
	for _, part := range parts[1:] {
		n, err := strconv.Atoi(part)
		if err != nil {
			break
		}
		numbers = append(numbers, n)
	}
	if len(numbers) != len(parts)-1 || len(numbers) < 2 || len(numbers)%2 != 0 {
		return nil, errs.Errorf("%.40q is not an aim", text)
	}
	aim := &Aim{Kind: parts[0], Tile: int64(numbers[0]), Empty: numbers[1]}
	for i := 2; i < len(numbers); i += 2 {
		aim.Cells = append(aim.Cells, [2]int{numbers[i], numbers[i+1]})
	}
	return aim, nil
}
