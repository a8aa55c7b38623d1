package store

import (
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
)

// ErrBusy says that another copy of the program is playing the game.
var ErrBusy = errs.New("that game is open in another copy of 2048")

// claim is the sole right to a game: a locked file with its id for a name. The
// file also says that the record may be ahead of the index, and it outlasts a
// crash, while the lock does not.
type claim struct {
	path string
	file fs.FileInfo
	// lock is nil once the claim has ended.
	lock interface{ Unlock() error }
}

func (s *Store) claim(id string) (*claim, error) {
	path, err := s.prepare("open", id)
	if err != nil {
		return nil, err
	}
	for {
		lock := s.newLock(path)
		locked, err := lock.TryLock()
		switch {
		case lacksLocks(err):
			return claimBySigning(path)
		case err != nil:
			return nil, err
		case !locked:
			return nil, ErrBusy
		}
		// The last holder may have removed the file between our open and our lock.
		held, heldErr := lock.Stat()
		named, namedErr := os.Stat(path)
		if heldErr == nil && namedErr == nil && os.SameFile(held, named) {
			return &claim{path, held, lock}, nil
		}
		_ = lock.Unlock()
		if heldErr != nil || namedErr != nil && !errors.Is(namedErr, fs.ErrNotExist) {
			return nil, errors.Join(heldErr, namedErr)
		}
	}
}

func claimBySigning(path string) (*claim, error) {
	signed, err := sign(path)
	if err != nil {
		return nil, err
	}
	file, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	return &claim{path, file, signed}, nil
}

// holds reports whether the claim lasts, and its file is still in its place.
func (c *claim) holds() bool {
	named, err := os.Stat(c.path)
	return c.lock != nil && err == nil && os.SameFile(c.file, named)
}

// release ends a claim. A file left behind only causes a needless reading.
func (c *claim) release() {
	if !c.holds() {
		c.abandon() // a file of that name is another copy's
		return
	}
	err := os.Remove(c.path)
	c.abandon()
	if err != nil {
		_ = os.Remove(c.path) // Windows removes it only once it is closed
	}
}

// abandon ends a claim but leaves its file, so that the next reader indexes the game.
func (c *claim) abandon() {
	if c.lock != nil {
		_ = c.lock.Unlock()
		c.lock = nil
	}
}

// settle indexes a game as of its record's last change, and ends the claim on it.
func (s *Store) settle(c *claim, g *game.Game) {
	if s.Index(g, s.changed(g.Info.ID)) != nil {
		c.abandon()
		return
	}
	c.release()
}

func (s *Store) changed(id string) time.Time {
	stat, err := os.Stat(s.recordPath(id))
	if err != nil {
		return time.Now()
	}
	return stat.ModTime()
}
