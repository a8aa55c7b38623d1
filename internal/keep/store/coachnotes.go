package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
)

const (
	notesFile    = "study.json"
	notesVersion = 3
	// maxNotesSize has room for the cards of 20,000 games.
	maxNotesSize = 32 << 20
)

// CoachNotes is what the coach remembers.
type CoachNotes struct {
	Version int `json:"version"`
	// Reviews and Scans are keyed by game id.
	Reviews map[string]Reviewed `json:"reviews"`
	Scans   map[string]Scan     `json:"surveys,omitempty"`
	// Ratings is keyed by game id too.
	Ratings map[string]Rated `json:"ratings,omitempty"`
	Puzzles PuzzleRecord     `json:"puzzles,omitzero"`
	// Drills runs from the oldest.
	Drills []Drill `json:"drills,omitempty"`
	Cards  []Card  `json:"-"`
	// Problem names the cards that cannot be used, if there are any. They stay in the file.
	Problem  error `json:"-"`
	unusable []json.RawMessage
}

// notesDocument is the file. Its cards are read one by one, so that a bad one costs no other.
type notesDocument struct {
	CoachNotes
	Cards []json.RawMessage `json:"cards"`
}

// Measure is what a judge weighs a move by. Accuracies of different measures cannot be compared.
type Measure string

// The measures.
const (
	ByPoints Measure = "points"
	ByChance Measure = "chance"
	// ByStrongChance is the chance with strong play.
	ByStrongChance Measure = "strong-chance"
)

// Reviewed is the outcome of a game's review.
type Reviewed struct {
	Accuracy float64 `json:"accuracy"`
	Moves    int     `json:"moves"`
	Measure  Measure `json:"measure"`
}

// Rated is the rating that a game gives its player.
type Rated struct {
	// Score is the game's when it was rated, which shows if it has gone on since.
	Score int64 `json:"score"`
	// Doublings is the base-2 logarithm of the rating, and Spread its standard error. Both are 0 if too few moves were the player's own.
	Doublings float64 `json:"doublings"`
	Spread    float64 `json:"spread"`
}

// PuzzleRecord is how the player has done at puzzles.
type PuzzleRecord struct {
	// Set counts the puzzles that they have been set, and Difficulty is that of the next new one.
	Set        int     `json:"set"`
	Difficulty float64 `json:"difficulty"`
}

// Drill is an attempt at an endgame that was played to its end, with no help.
type Drill struct {
	Formation string    `json:"formation"`
	Goal      int64     `json:"goal"`
	Ended     time.Time `json:"ended"`
	Moves     int       `json:"moves"`
	Won       bool      `json:"won"`
	// Kept is the share of the chance that its moves kept.
	Kept float64 `json:"kept"`
}

// Scan is what a game shows of its player's habits.
type Scan struct {
	// Score is the game's when it was scanned, which shows if it has gone on since.
	Score int64 `json:"score"`
	// Moves counts those that were the player's own.
	Moves int `json:"moves"`
	// Corner is the turn that brings the player's corner to the top left, and their home row to the top.
	Corner board.Symmetry   `json:"corner"`
	Habits map[string]Tally `json:"habits,omitempty"`
	// RepeatsAside says that an idea was counted once, however often it was missed. Version 2 counted every miss.
	RepeatsAside bool `json:"repeats_aside,omitempty"`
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
	// Answered is when it was last practised.
	Answered time.Time `json:"answered,omitzero"`

	// Goal is the number on the tile that the position was judged for, or 0 if it was judged by points.
	Goal  int64  `json:"goal,omitempty"`
	Habit string `json:"habit,omitempty"`
	// Endgame is set on a card from an endgame drill.
	Endgame *Endgame `json:"endgame,omitempty"`

	// Aim is what its puzzle asks for. A card of an earlier version gets one when it is first due, if it can.
	Aim *Aim `json:"aim,omitempty"`
	// Made says that it is a made-up puzzle that the player missed, and not from their own games.
	Made bool `json:"made,omitempty"`
	// Retired marks one that proved to be no mistake.
	Retired bool `json:"retired,omitempty"`
}

// IsAt reports whether two cards are of one position.
func (c Card) IsAt(other Card) bool {
	return c.Board == other.Board && c.FourChance == other.FourChance
}

// Aim is a plan's aim, by the names that plans have in JSON.
type Aim struct {
	Kind  string   `json:"aim"`
	Tile  int64    `json:"tile,omitempty"`
	Empty int      `json:"empty,omitempty"`
	Cells [][2]int `json:"cells,omitempty"`
}

// Endgame is a table's answer to a card, kept so that the table need not be.
type Endgame struct {
	Formation string `json:"formation"`
	// Chances holds the chance of the goal after each legal move.
	Chances map[board.Direction]float64 `json:"chances"`
}

// CoachNotes reads what the coach remembers. Having nothing yet is no error.
func (s *Store) CoachNotes() (CoachNotes, error) {
	var document notesDocument
	if err := s.readDocument(notesFile, notesVersion, maxNotesSize, &document); err != nil {
		return CoachNotes{}, err
	}
	return document.notes(s.files.Path(notesFile)), nil
}

// notes brings a document to the latest version. A problem names it by its path.
func (document notesDocument) notes(path string) CoachNotes {
	notes := document.CoachNotes
	for i, text := range document.Cards {
		card, err := parseCard(text)
		if err == nil {
			notes.Cards = append(notes.Cards, card)
			continue
		}
		notes.unusable = append(notes.unusable, text)
		const mostNamed = 3
		if len(notes.unusable) <= mostNamed {
			notes.Problem = errors.Join(notes.Problem, errs.Errorf("%s: card %d is left out: %w", path, i+1, err))
		}
	}
	if notes.Version == 1 {
		notes.migrateFromVersion1()
	}
	notes.Version = notesVersion
	if notes.Reviews == nil {
		notes.Reviews = map[string]Reviewed{}
	}
	if notes.Scans == nil {
		notes.Scans = map[string]Scan{}
	}
	if notes.Ratings == nil {
		notes.Ratings = map[string]Rated{}
	}
	return notes
}

func parseCard(text []byte) (card Card, err error) {
	if err := json.Unmarshal(text, &card); err != nil {
		return card, err
	}
	rules := game.DefaultRules(card.Board.Size())
	rules.FourChance = card.FourChance
	_, goalErr := board.TileOf(card.Goal)
	switch {
	case card.Board == board.Board{} || card.Board.Max() == 0:
		return card, errs.New("the board has no tiles")
	case card.Streak < 0:
		return card, errs.Errorf("its streak is %d, and cannot be under 0", card.Streak)
	}
	return card, cmp.Or(rules.Validate(), goalErr)
}

// migrateFromVersion1 records that all of it was judged by points.
func (notes *CoachNotes) migrateFromVersion1() {
	for id, reviewed := range notes.Reviews {
		reviewed.Measure = ByPoints
		notes.Reviews[id] = reviewed
	}
}

// ChangeCoachNotes applies a change. A file that cannot be read is left as it is.
func (s *Store) ChangeCoachNotes(change func(*CoachNotes)) error {
	return s.exclusively(func() error {
		notes, err := s.CoachNotes()
		if err != nil {
			return err
		}
		change(&notes)
		document := notesDocument{CoachNotes: notes}
		for _, card := range notes.Cards {
			text, err := json.Marshal(card)
			if err != nil {
				return err
			}
			document.Cards = append(document.Cards, text)
		}
		document.Cards = append(document.Cards, notes.unusable...)
		return s.writeDocument(notesFile, document)
	})
}
