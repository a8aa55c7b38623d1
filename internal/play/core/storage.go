package core

import (
	"bytes"
	"context"
	"os"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/keep/format"
	"github.com/project/2048/internal/keep/output"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/course"
	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/play/session"
)

// Storage is all that an App reads and writes.
type Storage interface {
	session.Storage
	ClassKeeper
	practice.Storage
	course.Storage
	Remember(setting string, value any) error
	Saves() ([]store.Save, error)
	DeleteSave(name string) error
	Delete(id string) error
	PrepareSave(name string) (path string, err error)

	// Open reads a SOURCE: a file, a game id, a save's name or a position.
	Open(source string) (format.Reading, error)
	Exists(path string) bool
	// WriteFile writes a game to a file, replacing that whole or not at all.
	WriteFile(path string, g *game.Game) error
}

// Disk is the real Storage.
type Disk struct {
	session.Disk
	open func(source string) (format.Reading, error)
}

// NewDisk returns the storage of a data directory, where open reads a SOURCE.
func NewDisk(s *store.Store, open func(source string) (format.Reading, error)) Disk {
	return Disk{session.Disk{Store: s}, open}
}

// Open implements Storage.
func (d Disk) Open(source string) (format.Reading, error) { return d.open(source) }

// Exists implements Storage.
func (Disk) Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// WriteFile implements Storage.
func (Disk) WriteFile(path string, g *game.Game) error {
	var record bytes.Buffer
	if err := g.Write(&record); err != nil {
		return err
	}
	return output.Record(path).Write(context.Background(), record.Bytes())
}
