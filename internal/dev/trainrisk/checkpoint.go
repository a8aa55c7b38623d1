package main

import (
	"errors"
	"fmt"
	"os"
	"unsafe"

	"github.com/project/2048/internal/base/atomicfile"
)

// checkpoint is all that training needs to go on. Its file is its memory, so only the same program can read it.
type checkpoint struct {
	model
	shelves shelves
}

func (c *checkpoint) bytes() []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(c)), unsafe.Sizeof(*c))
}

func (c *checkpoint) write(path string) error { return atomicfile.Write(path, c.bytes()) }

func (c *checkpoint) read(path string) error {
	file, err := os.ReadFile(path)
	if err == nil && len(file) != len(c.bytes()) {
		err = errors.New("it is not a checkpoint of this network")
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	copy(c.bytes(), file)
	return nil
}
