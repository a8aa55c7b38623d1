package risk

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"sync"

	"github.com/klauspost/compress/zstd"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/think/weights"
)

// A file is the magic text, which ends in its version, and then Zstandard frames. Joined, they hold
// the Heads, the Pars, each row's grade, and then the rows by grade. A row's weights are whole steps of
// its grade, in a signed byte each. A row of grade 0 is all zeros, and is left out.
const magic = "2048risk1\n"

// Grades counts the ways to round a row.
const Grades = 13

var errDamaged = errs.New("the risk network is damaged")

// steps are the grades', in RowUnit.
var steps = [Grades]int{0, 5, 7, 10, 14, 20, 28, 40, 56, 80, 112, 160, 224}

// Step returns what a row of some grade is rounded to.
func Step(grade int) float64 { return float64(steps[grade]) / RowUnit }

// BuiltIn returns the program's own network. It is unpacked on first use.
var BuiltIn = weights.Lazy("4x4.risk", Decode)

var encoder = sync.OnceValue(func() *zstd.Encoder {
	e, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithAllLitEntropyCompression(true)) // the options are valid
	return e
})

// Encode returns a network's file. gradeOf gives the finest grade that a row needs.
func (n *Network) Encode(gradeOf func(row int) int) []byte {
	grades := make([]byte, RowCount)
	var byGrade [Grades][]byte
	for i := range n.Rows {
		grade, rounded := n.Rows[i].round(gradeOf(i))
		if rounded != ([Width]byte{}) {
			grades[i] = byte(grade)
			byGrade[grade] = append(byGrade[grade], rounded[:]...)
		}
	}
	header, _ := binary.Append(nil, binary.LittleEndian, &n.Heads) // these have fixed sizes
	header, _ = binary.Append(header, binary.LittleEndian, &n.Pars)
	file := []byte(magic)
	for _, part := range append([][]byte{header, grades}, byGrade[:]...) {
		file = encoder().EncodeAll(part, file)
	}
	return file
}

// round takes a coarser grade if a weight is too large for this one.
func (r *Row) round(grade int) (int, [Width]byte) {
	var rounded [Width]byte
	if grade == 0 {
		return 0, rounded
	}
	for i, weight := range r {
		count := math.Round((float64(weight) - RowZero) / float64(steps[grade]))
		if math.Abs(count) > math.MaxInt8 {
			return r.round(grade + 1)
		}
		rounded[i] = byte(int8(count))
	}
	return grade, rounded
}

// Decode reads what Encode wrote.
func Decode(file []byte) (*Network, error) {
	frames, ok := bytes.CutPrefix(file, []byte(magic))
	if !ok {
		return nil, errDamaged
	}
	decoder, _ := zstd.NewReader(bytes.NewReader(frames), zstd.WithDecoderConcurrency(1)) // the option is valid
	defer decoder.Close()
	n := New()
	grades := make([]byte, RowCount)
	for _, part := range []any{&n.Heads, &n.Pars, grades} {
		if err := binary.Read(decoder, binary.LittleEndian, part); err != nil {
			return nil, errors.Join(errDamaged, err)
		}
	}
	for grade := 1; grade < Grades; grade++ {
		if err := n.readRows(decoder, grades, grade); err != nil {
			return nil, errors.Join(errDamaged, err)
		}
	}
	return n, nil
}

func (n *Network) readRows(from io.Reader, grades []byte, grade int) error {
	rounded := make([]byte, Width)
	for row := range n.Rows {
		if int(grades[row]) != grade {
			continue
		}
		parallel.YieldAt(row)
		if _, err := io.ReadFull(from, rounded); err != nil {
			return err
		}
		for i, count := range rounded {
			n.Rows[row][i] = uint16(min(max(RowZero+int(int8(count))*steps[grade], 0), 2*RowZero))
		}
	}
	return nil
}
