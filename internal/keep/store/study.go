package store

import (
	"time"

	"github.com/project/2048/board"
)

const (
	studyFile    = "study.json"
	studyVersion = 2
	// maxStudySize has room for the cards of 20,000 games.
	maxStudySize = 32 << 20
)

// Study is what the coach remembers.
type Study struct {
	Version int `json:"version"`
	// Reviews and Surveys are keyed by game id.
	Reviews map[string]Reviewed `json:"reviews"`
	Surveys map[string]Survey   `json:"surveys,omitempty"`
	Cards   []Card              `json:"cards"`
}

// Measure is what a judge weighs a move by. Accuracies of different measures cannot be compared.
type Measure string

// The measures.
const (
	ByPoints Measure = "points"
	ByChance Measure = "chance"
)

// Reviewed is the outcome of a game's review.
type Reviewed struct {
	Accuracy float64 `json:"accuracy"`
	Moves    int     `json:"moves"`
	Measure  Measure `json:"measure"`
}

// Survey is what a game shows of its player's habits.
type Survey struct {
	// Score is the game's when it was surveyed, which shows if it has gone on since.
	Score int64 `json:"score"`
	// Moves counts those that were the player's own.
	Moves int `json:"moves"`
	// Corner is the turn that brings the player's corner to the top left, and their wall to the top.
	Corner board.Symmetry   `json:"corner"`
	Habits map[string]Tally `json:"habits,omitempty"`
}

// Tally counts the mistakes of one habit, and adds up the chance that they gave away.
type Tally struct {
	Count int     `json:"count"`
	Cost  float64 `json:"cost"`
}

// Card is a position to practise.
type Card struct {
	Board      board.Board `json:"board"`
	FourChance float64     `json:"four_chance"`
	// Streak counts the right answers since the last wrong one.
	Streak int       `json:"streak"`
	Due    time.Time `json:"due"`

	// Goal is the number on the tile that the position was judged for, or 0 if it was judged by points.
	Goal  int64  `json:"goal,omitempty"`
	Habit string `json:"habit,omitempty"`
	// Endgame is set on a card from an endgame drill.
	Endgame *Endgame `json:"endgame,omitempty"`

	// Unconfirmed marks a card of version 1, until today's judge has looked at it.
	Unconfirmed bool `json:"unconfirmed,omitempty"`
	// Retired marks one that proved to be no mistake.
	Retired bool `json:"retired,omitempty"`
}

// Endgame is a table's answer to a card, kept so that the table need not be.
type Endgame struct {
	Formation string `json:"formation"`
	// Chances holds the chance of the goal after each legal move.
	Chances map[board.Direction]float64 `json:"chances"`
}

// Study reads what the coach remembers. Having nothing yet is no error.
func (s *Store) Study() (Study, error) {
	var study Study
	if err := s.readDocument(studyFile, studyVersion, maxStudySize, &study); err != nil {
		return Study{}, err
	}
	if study.Version == 1 {
		study.migrateFromVersion1()
	}
	study.Version = studyVersion
	if study.Reviews == nil {
		study.Reviews = map[string]Reviewed{}
	}
	if study.Surveys == nil {
		study.Surveys = map[string]Survey{}
	}
	return study, nil
}

// migrateFromVersion1 records that all of it was judged by points.
func (study *Study) migrateFromVersion1() {
	for id, reviewed := range study.Reviews {
		reviewed.Measure = ByPoints
		study.Reviews[id] = reviewed
	}
	for i := range study.Cards {
		study.Cards[i].Unconfirmed = true
	}
}

// ChangeStudy applies a change. A file that cannot be read is left as it is.
func (s *Store) ChangeStudy(change func(*Study)) error {
	return s.exclusively(func() error {
		study, err := s.Study()
		if err != nil {
			return err
		}
		change(&study)
		return s.writeDocument(studyFile, study)
	})
}
