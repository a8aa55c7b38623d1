package endgame

import (
	"github.com/project/2048/board"
)

// StartAt begins an attempt at a position. If it fails, the current attempt goes on.
func (d *Drill) StartAt(start board.Board) error {
	position, err := d.endgame.Place(start)
	if err != nil {
		return err
	}
	previous := d.attempt
	d.attempt = attempt{start: start, turn: position.Turn, firstLocked: position.Locked(), seed: d.random.Uint64()}
	if err := d.judge(); err != nil {
		d.attempt = previous
		return err
	}
	return nil
}

// Fits says why a position cannot be drilled, if it cannot.
func (d *Drill) Fits(start board.Board) error {
	_, err := d.endgame.Place(start)
	return err
}

// Retry begins again from the same start, with other new tiles.
func (d *Drill) Retry() error { return d.StartAt(d.start) }

// StartAtRandom begins at a position that perfect play meets on its way from
// the clean start, turned as the current attempt is.
func (d *Drill) StartAtRandom() error {
	const tries = 50
	clean := d.endgame.CleanStart().Turn(d.turn.Inverse())
	for range tries {
		if err := d.StartAt(clean); err != nil {
			return err
		}
		// The goal takes nearly half as many moves as its number, so this stops well short.
		for range 4 + d.random.IntN(int(d.endgame.Goal.Value()/3)) {
			if made, err := d.MovePerfectly(); made && err != nil {
				return err
			}
		}
		if d.State() == Playing {
			return d.StartAt(d.Board())
		}
	}
	return d.StartAt(clean)
}
