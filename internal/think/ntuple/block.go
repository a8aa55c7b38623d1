package ntuple

import (
	"encoding/binary"
	"math/bits"
	"sync"
	"unsafe"

	"github.com/klauspost/compress/zstd"
)

// A block is the pages that are packed, and unpacked, together.
const (
	blockPages  = 16
	blockSize   = blockPages * pageSize
	blockStride = blockPages * pageStride
)

var encoder = sync.OnceValue(func() *zstd.Encoder {
	e, _ := zstd.NewWriter(nil, zstd.WithEncoderCRC(false), zstd.WithAllLitEntropyCompression(true)) // the options are valid
	return e
})

var decoder = sync.OnceValue(func() *zstd.Decoder {
	d, _ := zstd.NewReader(nil, zstd.WithDecodeAllCapLimit(true), zstd.WithDecoderConcurrency(0)) // the options are valid
	return d
})

// packWeights stores the weights that differ from background. Most of a table
// is never reached in play, so a block is a bitmap of those weights, then the
// low and the high bytes of their differences: three streams that each compress
// better alone.
func packWeights(weights []int16, background int16) []byte {
	present := make([]byte, entriesIn(weights)/8)
	var low, high []byte
	for i, w := range withoutGaps(weights) {
		if w == background {
			continue
		}
		// A difference that wraps round here wraps back in unpackWeights.
		away := w - background
		present[i/8] |= 1 << (i % 8)
		zigzag := uint16(away<<1 ^ away>>15)
		low, high = append(low, byte(zigzag)), append(high, byte(zigzag>>8))
	}
	block := binary.LittleEndian.AppendUint16(nil, uint16(background))
	for _, stream := range [][]byte{present, low, high} {
		block = appendSection(block, encoder().EncodeAll(stream, nil))
	}
	return block
}

type streamBuffers [3][blockSize]byte

var spareBuffers = sync.Pool{New: func() any { return new(streamBuffers) }}

func unpackWeights(block []byte, weights []int16) bool {
	if len(block) < 2 {
		return false
	}
	background := int16(binary.LittleEndian.Uint16(block))
	buffers := spareBuffers.Get().(*streamBuffers)
	defer spareBuffers.Put(buffers)
	streams, ok := splitSections(block[2:])
	if !ok || len(streams) != len(buffers) {
		return false
	}
	for i := range streams {
		var err error
		streams[i], err = decoder().DecodeAll(streams[i], buffers[i][:0:blockSize])
		if err != nil {
			return false
		}
	}
	present, low, high := streams[0], streams[1], streams[2]
	if len(present) != entriesIn(weights)/8 || len(low) != len(high) {
		return false
	}
	fill(weights, background)
	next := 0
	for at := 0; at < len(present); at += 8 {
		first := placeOf(8 * at)
		for word := binary.LittleEndian.Uint64(present[at:]); word != 0; word &= word - 1 {
			if next >= len(low) {
				return false
			}
			zigzag := int32(low[next]) | int32(high[next])<<8
			weights[first+bits.TrailingZeros64(word)] += int16(zigzag>>1 ^ -(zigzag & 1))
			next++
		}
	}
	return next == len(low)
}

func packSums(sums []errorSums) []byte { return encoder().EncodeAll(asBytes(withoutGaps(sums)), nil) }

func unpackSums(block []byte, sums []errorSums) bool {
	joined := make([]errorSums, entriesIn(sums))
	raw := asBytes(joined)
	unpacked, err := decoder().DecodeAll(block, make([]byte, 0, len(raw)))
	if err != nil || copy(raw, unpacked) != len(raw) {
		return false
	}
	for entry := 0; entry < len(joined); entry += pageSize {
		copy(sums[placeOf(entry):], joined[entry:][:pageSize])
	}
	return true
}

// asBytes views a table as it lies in memory, which is little-endian on every
// CPU that the program is built for.
func asBytes[T int16 | errorSums](table []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&table[0])), len(table)*int(unsafe.Sizeof(table[0])))
}
