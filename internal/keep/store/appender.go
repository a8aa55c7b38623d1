package store

import (
	"errors"
	"hash/crc32"
	"io/fs"
	"os"

	"github.com/project/2048/internal/base/errs"
)

var errRecordChanged = errs.New("the game's record was deleted or replaced")

// appender adds to a file, and notices if someone else deletes, replaces or
// changes it. Writing to such a file would succeed, and be lost.
type appender struct {
	file     *os.File
	identity fs.FileInfo
	// size and checksum are those of what the file should hold.
	size     int64
	checksum uint32
}

// openAppender opens a file that starts with contents, and cuts off whatever follows them.
func openAppender(path string, contents []byte) (*appender, error) {
	size := int64(len(contents))
	if stat, err := os.Stat(path); err == nil && stat.Size() > size {
		if err := os.Truncate(path, size); err != nil {
			return nil, err
		}
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return nil, err
	}
	identity, err := file.Stat()
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return &appender{file, identity, size, crc32.ChecksumIEEE(contents)}, nil
}

func (a *appender) Write(line []byte) (int, error) {
	if !a.inPlace() {
		return 0, errRecordChanged
	}
	n, err := a.file.Write(line)
	a.size += int64(n)
	a.checksum = crc32.Update(a.checksum, crc32.IEEETable, line[:n])
	return n, err
}

// inPlace is the check that is cheap enough for every move: one system call.
func (a *appender) inPlace() bool {
	named, err := os.Stat(a.file.Name())
	return err == nil && os.SameFile(a.identity, named) && named.Size() == a.size
}

// intact also notices a change that kept the file's size.
func (a *appender) intact() bool {
	contents, err := os.ReadFile(a.file.Name())
	return err == nil && a.wrote(contents) && a.inPlace()
}

func (a *appender) wrote(contents []byte) bool {
	return int64(len(contents)) == a.size && crc32.ChecksumIEEE(contents) == a.checksum
}
