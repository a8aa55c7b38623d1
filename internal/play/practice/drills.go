package practice

import (
	"slices"

	"github.com/project/2048/internal/keep/store"
)

// FewestDrillMoves is the length from which an attempt is kept. A shorter one, from a position that was all but won, would be a best too easily.
const FewestDrillMoves = 10

// DrillRecord is how the player has done in one endgame.
type DrillRecord struct {
	Formation string `json:"formation"`
	Goal      int64  `json:"goal"`
	// Kept has the share of the chance that each attempt kept, from the oldest, and Won counts those that made the goal.
	Kept []float64 `json:"kept"`
	Won  int       `json:"won"`
	// Best is the most that one of those kept.
	Best float64 `json:"best"`
}

func (r *DrillRecord) isFor(attempt store.Drill) bool {
	return r.Formation == attempt.Formation && r.Goal == attempt.Goal
}

func (r *DrillRecord) add(attempt store.Drill) {
	r.Kept = append(r.Kept, attempt.Kept)
	if attempt.Won {
		r.Won++
		r.Best = max(r.Best, attempt.Kept)
	}
}

// drillRecords sums up attempts that run from the oldest. The endgame of the latest comes first.
func drillRecords(attempts []store.Drill) (records []DrillRecord) {
	for _, attempt := range attempts {
		record := DrillRecord{Formation: attempt.Formation, Goal: attempt.Goal}
		if i := slices.IndexFunc(records, func(r DrillRecord) bool { return r.isFor(attempt) }); i >= 0 {
			record = records[i]
			records = slices.Delete(records, i, i+1)
		}
		record.add(attempt)
		records = slices.Insert(records, 0, record)
	}
	return records
}

// KeepDrill stores an attempt that has ended, and returns the record of its endgame as it stood before.
func KeepDrill(s *store.Store, attempt store.Drill) (before DrillRecord, err error) {
	err = s.ChangeCoachNotes(func(notes *store.CoachNotes) {
		for _, record := range drillRecords(notes.Drills) {
			if record.isFor(attempt) {
				before = record
			}
		}
		notes.Drills = append(notes.Drills, attempt)
	})
	return before, err
}
