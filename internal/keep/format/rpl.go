package format

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/textfile"
)

// The RPL1 replays of 2048EndgameTablebase and 2048next. docs/internals/replays.md gives their bytes.

const (
	rplMagic      = "RPL1"
	rplTextPrefix = "REPLAY_v1RPL_B64_"
	// rplHeaderSize counts the magic, the size, the flags and the number of opening tiles.
	rplHeaderSize  = 7
	rplUnknownTime = math.MaxUint32
)

// The header's flags.
const (
	rplHasStartTime = 1 << iota
	rplHasUndos
	rplHasPositions
	rplWideOpening
)

// The tags of records. A smaller byte is a move.
const (
	rplUndo = 128 + iota
	rplUndoSeveral
	rplPosition
	rplExtension
	rplEnd
	rplWideMove
)

// The extensions that bear on a game. Others are passed over, as the format intends.
const (
	rplMode        = 1
	rplRuleSet     = 2
	rplOtherSpawn  = 8
	rplSolverMoved = 102
)

func isRPL(text string) bool {
	return strings.HasPrefix(text, rplMagic) || strings.HasPrefix(strings.TrimLeft(text, consoleQuotes), rplTextPrefix)
}

func readRPL(in input) (Reading, error) {
	if bytes.HasPrefix(in.data, []byte(rplMagic)) {
		return decodeRPL(in.data, in.Options)
	}
	encoded := strings.TrimPrefix(strings.Trim(in.text, consoleQuotes), rplTextPrefix)
	encoded = strings.TrimRight(strings.Join(strings.Fields(encoded), ""), "=")
	data, err := base64.RawStdEncoding.DecodeString(encoded)
	if err != nil {
		return Reading{}, textfile.AtLine(textfile.LastLine(in.text), errs.New("the replay is not whole Base64: copy it again"))
	}
	reading, err := decodeRPL(data, in.Options)
	return reading, textfile.AtLine(textfile.LastLine(in.text), err)
}

// rplDecoder reads the bytes after the header. Past their end it yields zeros and sets isCut.
type rplDecoder struct {
	*replay
	rest  []byte
	isCut bool
	// mode is the name that 2048next gives to the rules.
	mode string
}

func decodeRPL(data []byte, options Options) (Reading, error) {
	end := len(data) - crc32.Size
	if end < rplHeaderSize || !bytes.HasPrefix(data, []byte(rplMagic)) || crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return Reading{}, errs.New("the replay is cut short or damaged, since its checksum is wrong: export it again")
	}
	size, flags, openingTiles := data[4], data[5], data[6]
	if flags&^(rplHasStartTime|rplHasUndos|rplHasPositions|rplWideOpening) != 0 {
		return Reading{}, errs.Errorf("the replay has the flags %#x, from a newer version of its format", flags)
	}
	r, err := newReplay(board.Size{Rows: int(size >> 4), Cols: int(size & 15)})
	if err != nil {
		return Reading{}, err
	}
	d := rplDecoder{replay: r, rest: data[rplHeaderSize:end]}
	var started uint64
	if flags&rplHasStartTime != 0 {
		started = d.number()
	}
	for range openingTiles {
		if err := d.place(d.openingTile(flags&rplWideOpening != 0)); err != nil {
			return Reading{}, err
		}
	}
	class, err := d.records()
	if err != nil {
		return Reading{}, err
	}
	g, err := d.begin()
	if err != nil {
		return Reading{}, err
	}
	g.Mark(class)
	g.Info.Started = rplStart(started)
	return readingInMode(g, d.mode, options)
}

// rplStart reads a time in milliseconds, or in seconds as 2048next writes it. One that is no likely date is dropped.
func rplStart(number uint64) time.Time {
	for _, at := range []time.Time{time.UnixMilli(int64(number)), time.Unix(int64(number), 0)} {
		if at.Year() > 2013 && at.Year() < 3000 {
			return at.UTC().Truncate(time.Second)
		}
	}
	return time.Time{}
}

// The modes of 2048next. "spawn80" has 80% of 2s.
var (
	otherGameMode = textfile.Pattern(`^(?:diag|dirlock|fib|item|obstacle|stone)`)
	spawnMode     = textfile.Pattern(`^spawn(\d{1,2})_`)
)

func readingInMode(g *game.Game, mode string, options Options) (Reading, error) {
	reading := Reading{Game: g}
	if strings.HasPrefix(mode, "spawn_custom") && options.FourChance == nil {
		reading.Notes = []error{errs.Errorf("the mode %.40q has its own chance of a 4: give that with --four-chance", mode)}
	}
	twos := spawnMode().FindStringSubmatch(mode)
	if twos == nil {
		return reading, nil
	}
	percent, _ := strconv.ParseFloat(twos[1], 64) // the pattern has checked it
	return reading, Options{FourChance: new(100 - percent)}.Apply(g)
}

// records plays the records, and returns the class that they give the game.
func (d *rplDecoder) records() (game.Class, error) {
	class := game.Unaided
	for len(d.rest) > 0 {
		var err error
		switch tag := d.bytes(1)[0]; {
		case tag < rplUndo:
			err = d.move(tag&3, d.spawn(uint64(tag>>2&15), tag>>6))
		case tag == rplWideMove:
			direction := d.bytes(1)[0]
			cell := d.number()
			err = d.move(direction, d.spawn(cell, d.bytes(1)[0]))
		case tag == rplUndo:
			err = d.undo(1)
		case tag == rplUndoSeveral:
			err = d.undo(d.number())
		case tag == rplPosition:
			err = d.position()
		case tag == rplExtension:
			kind := d.number()
			err = d.extension(kind, d.bytes(min(d.number(), uint64(len(d.rest))+1)))
			if kind == rplSolverMoved {
				class = game.Machine
				err = d.markMachine()
			}
		case tag != rplEnd || len(d.rest) > 0:
			err = errs.Errorf("the replay has a record of kind %d where none is known", tag)
		}
		if d.isCut {
			return 0, errReplayCut
		}
		if err != nil {
			return 0, err
		}
	}
	return class, nil
}

func (d *rplDecoder) bytes(n uint64) []byte {
	if n > uint64(len(d.rest)) {
		d.isCut = true
		d.rest = nil
		return make([]byte, n)
	}
	read := d.rest[:n]
	d.rest = d.rest[n:]
	return read
}

func (d *rplDecoder) number() uint64 {
	value, n := binary.Uvarint(d.rest)
	if n <= 0 {
		n = len(d.rest) + 1
	}
	d.bytes(uint64(n))
	return value
}

// spawn returns a 2, or a 4 if isFour is 1, in the cell with this number in reading order.
func (d *rplDecoder) spawn(cell uint64, isFour byte) game.Spawn {
	size := d.start.Board.Size()
	i := int(min(cell, uint64(size.Cells())))
	return game.Spawn{Cell: board.Cell{Row: i / size.Cols, Col: i % size.Cols}, Tile: board.Tile(isFour) + 1}
}

func (d *rplDecoder) openingTile(isWide bool) game.Spawn {
	if isWide {
		packed := d.number()
		return d.spawn(packed>>1, byte(packed&1))
	}
	packed := d.bytes(1)[0]
	return d.spawn(uint64(packed&15), packed>>4&1)
}

func (d *rplDecoder) move(direction byte, spawn game.Spawn) error {
	if board.Direction(direction) > board.Left {
		return errs.New("the replay is of another game, with diagonal moves")
	}
	m := game.Move{Direction: board.Direction(direction), Spawn: spawn}
	if millis := d.number(); millis < rplUnknownTime {
		m.Took = time.Duration(millis) * time.Millisecond
	}
	return d.play(m)
}

func (d *rplDecoder) undo(moves uint64) error {
	d.number() // the time that it took
	if d.game == nil || moves > uint64(d.game.Len()) {
		return errs.New("the replay takes back more moves than were made")
	}
	for range moves {
		d.game.Undo()
	}
	return nil
}

// position reads a whole board, five bits a cell. Before the first move it is
// the start; later it may only repeat the board.
func (d *rplDecoder) position() error {
	b := d.start.Board
	packed := append(bytes.Clone(d.bytes(uint64(5*b.Size().Cells()+7)/8)), 0)
	bit := 0
	for cell := range d.start.Board.All() {
		b = b.With(cell, board.Tile(binary.LittleEndian.Uint16(packed[bit/8:])>>(bit%8)&31))
		bit += 5
	}
	if d.game == nil {
		d.start.Board = b
	} else if d.game.Board() != b {
		return errs.Errorf("the board was edited after move %d, which a game cannot hold", d.game.Len())
	}
	return nil
}

// markMachine marks the game at the move where a solver took over, once there is a game.
func (d *rplDecoder) markMachine() error {
	if d.start.Board.Max() == 0 {
		return nil
	}
	g, err := d.begin()
	if err == nil {
		g.Mark(game.Machine)
	}
	return err
}

func (d *rplDecoder) extension(kind uint64, payload []byte) error {
	switch {
	case kind == rplRuleSet && string(payload) != "pow2":
		return errs.Errorf("the replay is of another game, with the rules %.40q", payload)
	case kind == rplMode && otherGameMode().Match(payload):
		return errs.Errorf("the replay is of another game, with the rules %.40q", payload)
	case kind == rplMode:
		d.mode = string(payload)
	case kind == rplOtherSpawn:
		return errs.New("the replay is of another game, with new tiles other than 2 and 4")
	}
	return nil
}
