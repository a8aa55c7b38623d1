package review

import "github.com/project/2048/board"

// spawnWorth returns what the board with the new tile that came is worth, and the mean over all that could have come.
// Whatever the faults of worth, the difference between the two averages zero.
func (j Judge) spawnWorth(after, spawned board.Board, worth func(board.Board) (float64, error)) (got, mean float64, err error) {
	for b, likelihood := range after.Spawns(j.FourChance) {
		value, err := worth(b)
		if err != nil {
			return 0, 0, err
		}
		mean += float64(likelihood * value)
		if b == spawned {
			got = value
		}
	}
	return got, mean, nil
}
