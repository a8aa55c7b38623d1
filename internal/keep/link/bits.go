package link

import (
	"encoding/base64"
	"strconv"
	"strings"

	"github.com/project/2048/internal/base/errs"
)

const directionBits = 2

// bitWriter packs small numbers, each from its highest bit, into bytes from theirs.
type bitWriter struct {
	data []byte
	used int
}

func (w *bitWriter) write(value, width int) {
	for i := width - 1; i >= 0; i-- {
		if w.used%8 == 0 {
			w.data = append(w.data, 0)
		}
		w.data[w.used/8] |= byte(value>>i&1) << (7 - w.used%8)
		w.used++
	}
}

// text begins with the number of moves, since the last byte may have bits to spare.
func (w *bitWriter) text(moves int) string {
	return strconv.Itoa(moves) + "." + base64.RawURLEncoding.EncodeToString(w.data)
}

type bitReader bitWriter

func readMoves(text string) (moves int, packed *bitReader, err error) {
	count, encoded, _ := strings.Cut(text, ".")
	moves, countErr := strconv.Atoi(count)
	data, err := base64.RawURLEncoding.DecodeString(encoded)
	if countErr != nil || err != nil {
		return 0, nil, errs.Errorf("%.40q is not a list of moves", text)
	}
	return moves, &bitReader{data: data}, nil
}

// read gives zeros past the end.
func (r *bitReader) read(width int) (value int) {
	for range width {
		value <<= 1
		if r.used/8 < len(r.data) {
			value |= int(r.data[r.used/8] >> (7 - r.used%8) & 1)
		}
		r.used++
	}
	return value
}

func (r *bitReader) isOverrun() bool { return r.used > 8*len(r.data) }
