// Package lines reads the lines of a conversation, which must survive a bad one.
package lines

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/project/2048/internal/base/errs"
)

// Limit is the most bytes in a line.
const Limit = 1 << 20

// ErrTooLong refuses one line. The next call goes on with the line after it.
var ErrTooLong = errs.New("the line is past the limit of 1 MiB")

// Reader reads lines.
type Reader struct {
	in *bufio.Reader
	// skipping says that the rest of a refused line is still to come.
	skipping bool
}

// NewReader returns a reader of r's lines.
func NewReader(r io.Reader) *Reader {
	return &Reader{in: bufio.NewReaderSize(r, Limit+len("\r\n"))}
}

// Next returns a line without the white space around it, or io.EOF after the
// last. The line is good until the next call.
func (r *Reader) Next() ([]byte, error) {
	for {
		line, err := r.in.ReadSlice('\n')
		full := errors.Is(err, bufio.ErrBufferFull)
		skipped := r.skipping
		r.skipping = full
		switch {
		case err != nil && !full && (len(line) == 0 || !errors.Is(err, io.EOF)):
			return nil, err
		case skipped:
		case len(bytes.TrimRight(line, "\r\n")) > Limit:
			return nil, ErrTooLong
		default:
			return bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))), nil
		}
	}
}

// Ready reports whether Next can return a line without waiting.
func (r *Reader) Ready() bool {
	buffered, _ := r.in.Peek(r.in.Buffered())
	return !r.skipping && bytes.IndexByte(buffered, '\n') >= 0
}
