// Package book holds formation tables distilled for the binary: of the hundreds
// of millions of boards in one, only those that good play meets most.
package book

import (
	"encoding/binary"
	"errors"
	"io/fs"
	"maps"
	"math"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/formation"
	"github.com/project/2048/internal/think/weights"
)

const (
	// A book is the magic text, which ends in its version, and then one zstd frame. That
	// holds the count of boards, the gaps between their keys as varints, the
	// high bytes of their chances, and the low bytes.
	magic = "2048book1\n"
	// chanceUnits is a chance of 1.
	chanceUnits = 1<<14 - 1
	// Keys that differ only in their low bucketBits are searched together.
	bucketBits = 15
)

var errDamaged = errs.New("the book is damaged")

var unpacked sync.Map // of func() (*Book, error), by formation.Endgame

// Book gives the exact chances of some of an endgame's boards. It is safe for concurrent use.
type Book struct {
	keyer
	keys    []uint32
	chances []uint16
	// buckets gives the first of the keys in each bucket.
	buckets [1<<(32-bucketBits) + 1]uint32
}

// BuiltIn returns the program's own book of an endgame, or nil if it has none. It is unpacked on first use.
func BuiltIn(e formation.Endgame) (*Book, error) {
	entry, ok := unpacked.Load(e)
	if !ok {
		entry, _ = unpacked.LoadOrStore(e, weights.Lazy(e.String()+".book", func(file []byte) (*Book, error) { return Decode(e, file) }))
	}
	unpack, _ := entry.(func() (*Book, error))
	b, err := unpack()
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return b, err
}

// Len returns the number of boards in the book.
func (b *Book) Len() int { return len(b.keys) }

// After returns the chance of a masked board that a slide has left, short of
// the goal, or false if it is not in the book.
func (b *Book) After(masked bitboard.Board) (chance float64, ok bool) {
	key, ok := b.key(masked)
	if !ok {
		return 0, false
	}
	from, to := b.buckets[key>>bucketBits], b.buckets[key>>bucketBits+1]
	i, ok := slices.BinarySearch(b.keys[from:to], key)
	if !ok {
		return 0, false
	}
	return float64(b.chances[int(from)+i]) / chanceUnits, true
}

// keyer numbers boards by their free cells, of which there are at most ten.
type keyer struct {
	free []int
	// radix is the goal's exponent: a free cell holds less.
	radix uint32
}

func newKeyer(e formation.Endgame) keyer {
	k := keyer{radix: uint32(e.Goal)}
	for cell := range 16 {
		if !slices.Contains(e.Locked, cell) {
			k.free = append(k.free, cell)
		}
	}
	return k
}

func (k *keyer) key(masked bitboard.Board) (key uint32, ok bool) {
	var largest uint32
	for _, cell := range k.free {
		tile := uint32(masked.Cell(cell))
		largest = max(largest, tile)
		key = key*k.radix + tile
	}
	return key, largest < k.radix
}

// Encode returns the book of some masked boards and their chances.
func Encode(e formation.Endgame, chances map[bitboard.Board]float64) []byte {
	k := newKeyer(e)
	byKey := map[uint32]uint16{}
	for masked, chance := range chances {
		if key, ok := k.key(masked); ok {
			byKey[key] = uint16(math.Round(chance * chanceUnits))
		}
	}
	gaps := binary.AppendUvarint(nil, uint64(len(byKey)))
	var high, low []byte
	var previous uint32
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		gaps = binary.AppendUvarint(gaps, uint64(key-previous))
		high = append(high, byte(byKey[key]>>8))
		low = append(low, byte(byKey[key]))
		previous = key
	}
	encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression)) // the option is valid
	return encoder.EncodeAll(slices.Concat(gaps, high, low), []byte(magic))
}

// Decode reads what Encode wrote.
func Decode(e formation.Endgame, file []byte) (*Book, error) {
	if len(file) < len(magic) || string(file[:len(magic)]) != magic {
		return nil, errDamaged
	}
	decoder, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1)) // the option is valid
	defer decoder.Close()
	data, err := decoder.DecodeAll(file[len(magic):], nil)
	if err != nil {
		return nil, errs.Errorf("%w: %w", errDamaged, err)
	}
	count, read := binary.Uvarint(data)
	if read <= 0 || count > uint64(len(data)-read)/3 {
		return nil, errDamaged
	}
	n := int(count)
	gaps, high, low := data[read:len(data)-2*n], data[len(data)-2*n:], data[len(data)-n:]
	b := &Book{keyer: newKeyer(e), keys: make([]uint32, n), chances: make([]uint16, n)}
	var key uint32
	for i := range n {
		parallel.YieldAt(i)
		gap, read := binary.Uvarint(gaps)
		if read <= 0 {
			return nil, errDamaged
		}
		gaps = gaps[read:]
		key += uint32(gap)
		b.keys[i] = key
		b.chances[i] = uint16(high[i])<<8 | uint16(low[i])
		b.buckets[key>>bucketBits+1]++
	}
	for i := 1; i < len(b.buckets); i++ {
		b.buckets[i] += b.buckets[i-1]
	}
	return b, nil
}
