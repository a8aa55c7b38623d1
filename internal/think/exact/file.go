package exact

import (
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"sync"
	"unsafe"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/atomicfile"
	"github.com/project/2048/internal/base/errs"
)

// A cached table is the magic text, the header's length and checksum, the JSON
// header, then each layer's keys and values. Each layer has its own checksum,
// so a hint need not read the rest.
const (
	magic         = "2048 exact table 1\n"
	preamble      = len(magic) + 8
	maxHeaderSize = 1 << 20
	// positionBytes is the size of a key and its value.
	positionBytes = 8
)

// ErrDamaged says that a cached table cannot be used, and must be built again.
var ErrDamaged = errs.New("it is damaged, half written or from another version")

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

type header struct {
	Size       board.Size `json:"size"`
	FourChance float64    `json:"four_chance"`
	Solution   Solution   `json:"solution"`
	// Counts and Checksums describe each layer.
	Counts    []uint32 `json:"counts"`
	Checksums []uint32 `json:"checksums"`
}

// save writes the table. It appears whole or not at all, so two processes may
// save the same table at once.
func (t *Table) save(path string) error {
	layers, err := t.allLayers()
	if err != nil {
		return err
	}
	h := t.header
	parts := [][]byte{nil}
	for _, l := range layers {
		h.Counts = append(h.Counts, uint32(len(l.keys)))
		h.Checksums = append(h.Checksums, l.checksum())
		parts = append(parts, asBytes(l.keys), asBytes(l.values))
	}
	text, err := json.Marshal(h)
	if err != nil {
		return err
	}
	start := binary.LittleEndian.AppendUint32([]byte(magic), uint32(len(text)))
	parts[0] = append(binary.LittleEndian.AppendUint32(start, crc32.Checksum(text, castagnoli)), text...)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomicfile.Write(path, parts...)
}

// open fails with ErrDamaged, or with the error from opening the file.
func open(path string, size board.Size, fourChance float64) (*Table, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	h, offset, ok := readHeader(f)
	if !ok || h.Size != size || h.FourChance != fourChance || len(h.Counts) != len(h.Checksums) {
		return nil, ErrDamaged
	}
	t := &Table{space: newSpace(size, fourChance), header: h}
	t.header.Counts, t.header.Checksums = nil, nil
	for n, count := range h.Counts {
		start := offset
		t.layers = append(t.layers, sync.OnceValues(func() (layer, error) {
			t.held.Add(int64(count))
			return readLayer(path, start, count, h.Checksums[n])
		}))
		offset += positionBytes * int64(count)
	}
	if stat, err := f.Stat(); err != nil || stat.Size() != offset {
		return nil, ErrDamaged
	}
	return t, nil
}

func readHeader(r io.Reader) (h header, size int64, ok bool) {
	start := make([]byte, preamble)
	if _, err := io.ReadFull(r, start); err != nil || string(start[:len(magic)]) != magic {
		return h, 0, false
	}
	length := binary.LittleEndian.Uint32(start[len(magic):])
	checksum := binary.LittleEndian.Uint32(start[len(magic)+4:])
	text, err := io.ReadAll(io.LimitReader(r, int64(min(length, maxHeaderSize))))
	ok = err == nil && crc32.Checksum(text, castagnoli) == checksum && json.Unmarshal(text, &h) == nil
	return h, int64(preamble + len(text)), ok
}

// readLayer opens the file anew, since on Windows a file held open could not
// be replaced. The checksum tells if it has been replaced by another.
func readLayer(path string, offset int64, count, checksum uint32) (layer, error) {
	f, err := os.Open(path)
	if err != nil {
		return layer{}, ErrDamaged
	}
	defer func() { _ = f.Close() }()
	l := layer{make([]uint32, count), make([]float32, count)}
	_, keysErr := f.ReadAt(asBytes(l.keys), offset)
	_, valuesErr := f.ReadAt(asBytes(l.values), offset+4*int64(count))
	if keysErr != nil || valuesErr != nil || l.checksum() != checksum {
		return layer{}, ErrDamaged
	}
	return l, nil
}

func (l layer) checksum() uint32 {
	return crc32.Update(crc32.Checksum(asBytes(l.keys), castagnoli), castagnoli, asBytes(l.values))
}

// asBytes spares a copy of some hundred megabytes. A cache stays on one
// machine, so its byte order is that machine's.
func asBytes[T uint32 | float32](s []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(s))), 4*len(s))
}
