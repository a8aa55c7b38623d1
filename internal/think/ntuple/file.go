package ntuple

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"io"
	"os"
	"runtime"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/parallel"
)

// A network file is the magic text, a version, the file's whole length, a
// JSON header, the blocks and a checksum. docs/internals/solver.md gives the details.
const (
	magic       = "2048net\n"
	fileVersion = 1
	preamble    = len(magic) + 4 + 8
	maxFileSize = 24 << 30
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

var errDamaged = errs.New("the network file is damaged")

type header struct {
	Info
	// Checkpoint says that the weights' blocks are followed by those of the error sums.
	Checkpoint bool `json:"checkpoint"`
	// Risk marks a kind of network that gave no points, and would be misread.
	Risk bool `json:"risk,omitempty"`
}

// Encode returns the network as a file that loses nothing, and from which
// training can go on.
func (n *Network) Encode() []byte {
	blocks := make([][]byte, blockCount(len(n.weights)), 2*blockCount(len(n.weights)))
	if n.coherence != nil {
		blocks = blocks[:cap(blocks)]
	}
	_ = eachBlock(len(n.weights), func(i, from, to int) error { // never fails
		blocks[i] = packWeights(n.weights[from:to], n.Start)
		if n.coherence != nil {
			blocks[len(blocks)/2+i] = packSums(n.coherence[from:to])
		}
		return nil
	})
	return assemble(header{Info: n.Info, Checkpoint: n.coherence != nil}, blocks)
}

func assemble(h header, blocks [][]byte) []byte {
	text, _ := json.Marshal(h) // plain numbers and strings cannot fail
	file := binary.LittleEndian.AppendUint32([]byte(magic), fileVersion)
	file = appendSection(append(file, make([]byte, 8)...), text)
	for _, block := range blocks {
		file = appendSection(file, block)
	}
	binary.LittleEndian.PutUint64(file[preamble-8:], uint64(len(file)+4))
	return binary.LittleEndian.AppendUint32(file, crc32.Checksum(file, castagnoli))
}

// Recognises reports whether a file with these first bytes is a network.
func Recognises(head []byte) bool { return bytes.HasPrefix(head, []byte(magic)) }

// Load reads a network for play, leaving out what only training needs.
func Load(path string) (*Network, error) { return load(path, false) }

// LoadCheckpoint reads a network to go on training it.
func LoadCheckpoint(path string) (*Network, error) { return load(path, true) }

func load(path string, withSums bool) (*Network, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	stat, err := f.Stat()
	if err != nil {
		return nil, err
	}
	start := make([]byte, min(int64(preamble), stat.Size()))
	if _, err := io.ReadFull(f, start); err != nil {
		return nil, err
	}
	if err := checkPreamble(start, stat.Size()); err != nil {
		return nil, errs.Errorf("%s: %w", path, err)
	}
	file := make([]byte, stat.Size())
	if _, err := f.ReadAt(file, 0); err != nil {
		return nil, err
	}
	n, err := decode(file, withSums)
	if err != nil {
		return nil, errs.Errorf("%s: %w", path, err)
	}
	return n, nil
}

func checkPreamble(start []byte, size int64) error {
	if len(start) < preamble || !Recognises(start) {
		return errs.New("not a network file: make one with 2048 train")
	}
	if v := binary.LittleEndian.Uint32(start[len(magic):]); v != fileVersion {
		return errs.Errorf("network format %d is unknown: this program reads format %d", v, fileVersion)
	}
	stated := binary.LittleEndian.Uint64(start[preamble-8:])
	if stated != uint64(size) || size < int64(preamble)+4 || size > maxFileSize {
		return errs.Errorf("%w: it has %d bytes, and its header says %d", errDamaged, size, stated)
	}
	return nil
}

func decode(file []byte, withSums bool) (*Network, error) {
	if err := checkPreamble(file, int64(len(file))); err != nil {
		return nil, err
	}
	body, checksum := file[:len(file)-4], binary.LittleEndian.Uint32(file[len(file)-4:])
	if crc32.Checksum(body, castagnoli) != checksum {
		return nil, errs.Errorf("%w: its checksum is wrong", errDamaged)
	}
	sections, ok := splitSections(body[preamble:])
	var h header
	if !ok || len(sections) == 0 || json.Unmarshal(sections[0], &h) != nil {
		return nil, errs.Errorf("%w: its header cannot be read", errDamaged)
	}
	if h.Risk {
		return nil, errs.New("it is a risk network of tuples, which the solver no longer uses: leave out --net")
	}
	l, err := h.layout()
	if err != nil {
		return nil, err
	}
	blocks, count := sections[1:], blockCount(l.size())
	if h.Checkpoint && len(blocks) != 2*count || !h.Checkpoint && len(blocks) != count {
		return nil, errs.Errorf("%w: its tables do not match its tuples", errDamaged)
	}
	n, err := blank(h.Info)
	if err != nil {
		return nil, err
	}
	if err := n.SetCoherence(h.Checkpoint && withSums); err != nil {
		return nil, err
	}
	err = eachBlock(l.size(), func(i, from, to int) error {
		if !unpackWeights(blocks[i], n.weights[from:to]) ||
			n.coherence != nil && !unpackSums(blocks[count+i], n.coherence[from:to]) {
			return errs.Errorf("%w: block %d cannot be unpacked", errDamaged, i)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return n, nil
}

func blockCount(weights int) int { return (weights + blockStride - 1) / blockStride }

// eachBlock calls do for every block of weights, on every core.
func eachBlock(weights int, do func(i, from, to int) error) error {
	return parallel.For(blockCount(weights), runtime.GOMAXPROCS(0), func(_, i int) error {
		return do(i, i*blockStride, min(weights, (i+1)*blockStride))
	})
}

func appendSection(file, section []byte) []byte {
	return append(binary.LittleEndian.AppendUint32(file, uint32(len(section))), section...)
}

func splitSections(data []byte) (sections [][]byte, ok bool) {
	for len(data) >= 4 {
		size := uint64(binary.LittleEndian.Uint32(data))
		if size > uint64(len(data)-4) {
			return nil, false
		}
		sections, data = append(sections, data[4:4+size]), data[4+size:]
	}
	return sections, len(data) == 0
}
