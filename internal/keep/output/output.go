// Package output writes the files that a user names. It holds the one rule for
// replacing them: an output never takes the place of a file of another kind.
package output

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/project/2048/internal/base/atomicfile"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/keep/format"
)

// headSize is how much of a file is read to tell its kind.
const headSize = 64 << 10

// ErrIsSource refuses an output that would replace the file that it is made from.
var ErrIsSource = errs.New("is the source: write to another file")

// Kind is a kind of file.
type Kind struct {
	// Recognises reports whether a file with these first bytes is of the kind.
	Recognises func(head []byte) bool
	// Extensions, such as ".csv", mark the kind in any text file that is not a game.
	Extensions []string
}

// File is an output that the user has named.
type File struct {
	Path string
	Kind Kind
	// Source, if set, is the file that the output is made from.
	Source string
}

// Check reports whether the file can be written, so that a command can refuse
// before it does its work. replaces says that a file of the same kind is there.
func (f File) Check() (replaces bool, err error) {
	if atomicfile.IsStream(f.Path) {
		return false, nil
	}
	if SameFile(f.Path, f.Source) {
		return false, errs.Errorf("%s %w", f.Path, ErrIsSource)
	}
	if err := atomicfile.Check(f.Path); err != nil {
		return false, err
	}
	head, err := readHead(f.Path)
	if os.IsNotExist(err) {
		return false, nil
	}
	if err != nil || len(head) == 0 {
		return false, err
	}
	if !f.isSameKind(head) {
		return false, errs.Errorf("%s is another kind of file, so it is not replaced: choose another name", f.Path)
	}
	return true, nil
}

func (f File) isSameKind(head []byte) bool {
	if f.Kind.Recognises(head) {
		return true
	}
	named := slices.Contains(f.Kind.Extensions, strings.ToLower(filepath.Ext(f.Path)))
	isText := !bytes.ContainsRune(head, 0)
	return named && isText && !format.BeginsGame(head)
}

func readHead(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, headSize))
}

// Write is WriteFrom for contents that are in memory.
func (f File) Write(ctx context.Context, data []byte) error {
	return f.WriteFrom(ctx, func(w io.Writer) error {
		for chunk := range slices.Chunk(data, 1<<20) {
			if _, err := w.Write(chunk); err != nil {
				return err
			}
			if err := ctx.Err(); err != nil {
				return err
			}
		}
		return nil
	})
}

// WriteFrom checks the file, and replaces it whole or not at all by what fill writes.
func (f File) WriteFrom(ctx context.Context, fill func(io.Writer) error) error {
	if _, err := f.Check(); err != nil {
		return err
	}
	write := func() error { return atomicfile.WriteFrom(f.Path, fill) }
	if atomicfile.IsStream(f.Path) {
		return parallel.Wait(ctx, write) // a pipe may never be read
	}
	return write()
}

// SameFile reports whether two paths lead to one file that exists.
func SameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// Game returns the kind of the files in a format.
func Game(f format.Format) Kind { return Kind{Recognises: f.Recognises} }

// Record returns the output at a path that takes a game's record.
func Record(path string) File {
	record, _ := format.Named("record")
	return File{Path: path, Kind: Game(record)}
}
