package human

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math/bits"
	"slices"

	"github.com/klauspost/compress/zstd"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/think/weights"
)

// A network's file is this line, and then a zstd frame. That holds the factors and
// the heads as little-endian 16-bit numbers, a byte for each row, and the rows'
// weights as signed varints. The byte is 0 for a row of zeros, whose weights are
// left out. Otherwise it is 1 more than the low zero bits that are left off each weight.
const networkHeader = "2048 chances 2\n"

var builtInNetworks = func() (loaders [MaxGoal + 1]func() (*Network, error)) {
	for goal := MinGoal; goal <= MaxGoal; goal++ {
		loaders[goal] = weights.Lazy(goal.String()+".chances", func(file []byte) (*Network, error) { return DecodeNetwork(goal, file) })
	}
	return loaders
}()

// Encode returns the network's file.
func (n *Network) Encode() ([]byte, error) {
	tables, err := binary.Append(nil, binary.LittleEndian, networkTables{n.Factors, n.Heads})
	if err != nil {
		return nil, err
	}
	shifts := make([]byte, len(n.rows))
	var varints []byte
	for i := range n.rows {
		if n.rows[i] == (row{}) {
			continue
		}
		row := n.rows[i].unpack()
		var used int16
		for _, weight := range row {
			used |= weight
		}
		shift := bits.TrailingZeros16(uint16(used))
		shifts[i] = byte(shift + 1)
		for _, weight := range row {
			varints = binary.AppendVarint(varints, int64(weight>>shift))
		}
	}
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression), zstd.WithEncoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	return encoder.EncodeAll(slices.Concat(tables, shifts, varints), []byte(networkHeader)), encoder.Close()
}

// networkTables are the parts of a network that have a fixed size.
type networkTables struct {
	Factors [len(FourChances)][Stages]uint16
	Heads   [Heads]Head
}

// DecodeNetwork reads what Encode wrote.
func DecodeNetwork(goal board.Tile, file []byte) (*Network, error) {
	frame, known := bytes.CutPrefix(file, []byte(networkHeader))
	if !known {
		return nil, errs.New("this is not a chance network of a known version")
	}
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	n := NewNetwork(Layout{goal})
	raw, err := unpack(decoder, frame)
	if err == nil {
		err = n.parse(raw)
	}
	if err != nil {
		return nil, errs.Errorf("the chance network for %s is damaged: %w", goal, err)
	}
	return n, nil
}

// unpack goes a block at a time, so that a browser can take a key meanwhile.
func unpack(decoder *zstd.Decoder, frame []byte) ([]byte, error) {
	const blockSize = 128 << 10
	var raw bytes.Buffer
	err := decoder.Reset(bytes.NewReader(frame))
	for err == nil {
		parallel.Yield()
		_, err = io.CopyN(&raw, decoder, blockSize)
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return raw.Bytes(), err
}

func (n *Network) parse(raw []byte) error {
	var tables networkTables
	length, err := binary.Decode(raw, binary.LittleEndian, &tables)
	if err != nil {
		return err
	}
	n.Factors = tables.Factors
	n.Heads = tables.Heads
	raw = raw[length:]
	if len(raw) < len(n.rows) {
		return io.ErrUnexpectedEOF
	}
	shifts, varints := raw[:len(n.rows)], raw[len(n.rows):]
	for i, shift := range shifts {
		parallel.YieldAt(i)
		// Most rows are zero, and their memory is best left untouched.
		if shift == 0 {
			continue
		}
		var row [Width]int16
		for unit := range row {
			weight, length := binary.Varint(varints)
			if length <= 0 {
				return io.ErrUnexpectedEOF
			}
			row[unit] = int16(weight << (shift - 1))
			varints = varints[length:]
		}
		n.SetRow(i, &row)
	}
	return nil
}
