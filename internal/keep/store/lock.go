package store

import (
	"context"
	"errors"
	"path"
	"time"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/files"
)

// openDir has a locked file for each game in play. The file also says that the
// game's record may be ahead of the index, so one that a crash leaves has it indexed.
const openDir = "open"

// ErrBusy says that another copy of the program is playing the game.
var ErrBusy = errs.New("that game is open in another window")

// lockGame takes the sole right to a game's record.
func (s *Store) lockGame(id string) (files.Lock, error) {
	lock, err := s.files.TryLock(path.Join(openDir, id))
	if errors.Is(err, files.ErrLocked) {
		return nil, ErrBusy
	}
	return lock, err
}

// indexAndUnlock indexes a game as of its record's last change, and ends the lock on it.
func (s *Store) indexAndUnlock(lock files.Lock, g *game.Game) {
	if s.index(g, s.changed(g.Info.ID), false) != nil {
		lock.Unlock()
		return
	}
	lock.Remove()
}

func (s *Store) changed(id string) time.Time {
	info, err := s.files.Stat(recordFile(id))
	if err != nil {
		return time.Now()
	}
	return info.Modified
}

// exclusively runs a read, change and write of a shared file while no other copy can.
func (s *Store) exclusively(change func() error) error {
	// A change takes moments, so a copy that holds the lock for this long is stuck or suspended.
	ctx, cancel := context.WithTimeoutCause(context.Background(), 30*time.Second, files.ErrLocked)
	defer cancel()
	lock, err := s.awaitLock(ctx, "lock", func() {})
	if err != nil {
		return err
	}
	defer lock.Unlock()
	return change()
}

// awaitLock calls waiting, once, if the lock is not free at once.
func (s *Store) awaitLock(ctx context.Context, name string, waiting func()) (files.Lock, error) {
	for pause := time.Duration(0); ; {
		lock, err := s.files.TryLock(name)
		if !errors.Is(err, files.ErrLocked) {
			return lock, err
		}
		if pause == 0 {
			waiting()
		}
		pause = min(pause+time.Millisecond, 20*time.Millisecond)
		select {
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case <-time.After(pause):
		}
	}
}
