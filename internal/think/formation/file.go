package formation

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"io"
	"math"
	"math/bits"
	"slices"

	"github.com/project/2048/internal/base/errs"
)

// docs/internals/tables.md describes the file: the magic text, each layer's blocks and
// directory, and a description at the end, where it can be written last.
const (
	magic = "2048 formation table 1\n"
	// blockWords is the number of 64-bit words of a layer's set that a block
	// holds. One more word says which of them are not 0.
	blockWords  = 64
	blockBoards = 64 * blockWords
	// certain is how a chance of 1 is stored.
	certain        = math.MaxUint16
	checksumSize   = 4
	maxDescription = 1 << 20
)

// ErrDamaged says that a table's file cannot be used, and must be built again.
var ErrDamaged = errs.New("it is damaged, or is not this version's table of that endgame")

var little = binary.LittleEndian

// description says what a file was built for, and where its layers are.
type description struct {
	Locked     []int   `json:"locked"`
	Shifts     [][]int `json:"shifts,omitempty"`
	Goals      []int   `json:"goal_cells"`
	Goal       int64   `json:"goal"`
	Limit      int     `json:"limit"`
	FourChance float64 `json:"four_chance"`
	Boards     int64   `json:"boards"`
	// Directories holds the offset of each layer's directory, which its blocks come before.
	Directories []int64 `json:"directories"`
}

func describe(e Endgame) description {
	return description{
		Locked:      slices.Sorted(slices.Values(e.Locked)),
		Shifts:      e.Shifts,
		Goals:       e.Goals,
		Goal:        e.Goal.Value(),
		Limit:       e.Limit,
		FourChance:  FourChance,
		Directories: make([]int64, e.Limit/2+1),
	}
}

func (d description) matches(e Endgame) bool {
	want := describe(e)
	return slices.Equal(d.Locked, want.Locked) && slices.EqualFunc(d.Shifts, want.Shifts, slices.Equal) &&
		slices.Equal(d.Goals, want.Goals) && d.Goal == want.Goal &&
		d.Limit == want.Limit && d.FourChance == want.FourChance && len(d.Directories) == len(want.Directories)
}

// checksum starts from the part's offset, so that sound bytes in the wrong place fail it.
func checksum(part []byte, offset int64) uint32 {
	return crc32.Update(uint32(offset), crc32.MakeTable(crc32.Castagnoli), part)
}

// writer writes a file from front to back. Its first error sticks.
type writer struct {
	out         *bufio.Writer
	err         error
	offset      int64
	description description
	block       []byte
}

func newWriter(out io.Writer, e Endgame) *writer {
	w := &writer{out: bufio.NewWriterSize(out, 1<<20), description: describe(e)}
	w.write([]byte(magic))
	return w
}

func (w *writer) write(data []byte) {
	_, w.err = w.out.Write(data)
	w.offset += int64(len(data))
}

func (w *writer) writePart(part []byte) { w.write(little.AppendUint32(part, checksum(part, w.offset))) }

func (w *writer) writeLayer(layer int, boards set, chances []float32) error {
	w.description.Boards += int64(len(chances))
	start := w.offset
	var directory []byte
	for words := range slices.Chunk(boards, blockWords) {
		if count := words.count(); count > 0 {
			w.block = appendBlock(w.block[:0], words, chances[:count])
			w.writePart(w.block)
			chances = chances[count:]
		}
		directory = little.AppendUint32(directory, uint32(w.offset-start))
	}
	w.description.Directories[layer] = w.offset
	w.writePart(directory)
	return w.err
}

func (w *writer) finish() error {
	text, err := json.Marshal(w.description)
	if err != nil {
		return err
	}
	w.writePart(text)
	w.write(little.AppendUint32(nil, uint32(len(text))))
	return w.out.Flush()
}

func appendBlock(data []byte, words set, chances []float32) []byte {
	var present uint64
	for i, word := range words {
		if word != 0 {
			present |= 1 << i
		}
	}
	data = little.AppendUint64(data, present)
	for _, word := range words {
		if word != 0 {
			data = little.AppendUint64(data, word)
		}
	}
	for _, chance := range chances {
		data = little.AppendUint16(data, uint16(float32(chance*certain)+0.5))
	}
	return data
}

// block holds the chances of up to blockBoards boards with neighbouring numbers.
type block struct {
	boards  ranked
	chances []byte
}

func parseBlock(data []byte) (block, error) {
	if len(data) < 8 {
		return block{}, ErrDamaged
	}
	present := little.Uint64(data)
	data = data[8:]
	if len(data) < 8*bits.OnesCount64(present) {
		return block{}, ErrDamaged
	}
	var words [blockWords]uint64
	for ; present != 0; present &= present - 1 {
		words[bits.TrailingZeros64(present)] = little.Uint64(data)
		data = data[8:]
	}
	boards, count := set(words[:]).rank(make(ranked, 0, blockWords))
	if len(data) != 2*count {
		return block{}, ErrDamaged
	}
	return block{boards, data}, nil
}

// chance reports false for a board that play does not reach.
func (b *block) chance(number uint32) (float64, bool) {
	number %= blockBoards
	if b.boards == nil || !b.boards.has(number) {
		return 0, false
	}
	return float64(little.Uint16(b.chances[2*b.boards.place(number):])) / certain, true
}

// readPart returns some bytes of a file, if the checksum after them is right.
func readPart(file io.ReaderAt, offset int64, length int) ([]byte, error) {
	data := make([]byte, length+checksumSize)
	if _, err := file.ReadAt(data, offset); err != nil {
		return nil, ErrDamaged
	}
	part := data[:length]
	if checksum(part, offset) != little.Uint32(data[length:]) {
		return nil, ErrDamaged
	}
	return part, nil
}

func readDescription(file io.ReaderAt, size int64) (description, error) {
	var d description
	start, end := make([]byte, len(magic)), make([]byte, 4)
	_, startErr := file.ReadAt(start, 0)
	_, endErr := file.ReadAt(end, size-4)
	length := int64(little.Uint32(end))
	if startErr != nil || endErr != nil || string(start) != magic || length > maxDescription {
		return d, ErrDamaged
	}
	text, err := readPart(file, size-4-checksumSize-length, int(length))
	if err != nil || json.Unmarshal(text, &d) != nil {
		return d, ErrDamaged
	}
	return d, nil
}

// extent is where a block lies in a file, with its checksum. It is empty if the block has no boards.
type extent struct{ start, end int64 }

func readDirectory(file io.ReaderAt, offset int64, boards int) ([]extent, error) {
	extents := make([]extent, (boards+blockBoards-1)/blockBoards)
	ends, err := readPart(file, offset, 4*len(extents))
	if err != nil || len(extents) == 0 {
		return nil, err
	}
	first := offset - int64(little.Uint32(ends[len(ends)-4:]))
	start := first
	for i := range extents {
		extents[i] = extent{start, first + int64(little.Uint32(ends[4*i:]))}
		start = extents[i].end
	}
	return extents, nil
}

func readBlock(file io.ReaderAt, at extent) (block, error) {
	const largest = 8 + 8*blockWords + 2*blockBoards
	if at.start == at.end {
		return block{}, nil
	}
	length := at.end - at.start - checksumSize
	if length < 0 || length > largest {
		return block{}, ErrDamaged
	}
	data, err := readPart(file, at.start, int(length))
	if err != nil {
		return block{}, err
	}
	return parseBlock(data)
}
