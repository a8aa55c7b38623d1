package store

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/keep/files"
)

// Bests holds the best score of each category, and the best splits of each
// kind of speedrun in milliseconds.
type Bests map[string]int64

// Speedrun is a kind of speedrun, whose times can be compared.
type Speedrun struct {
	Size       board.Size
	FourChance float64
	Goal       board.Tile
}

// SpeedrunKind returns the kind of speedrun that the game is, if it is one.
func (s *Summary) SpeedrunKind() Speedrun { return Speedrun{s.Board.Size(), s.FourChance, s.Speedrun} }

// key avoids fmt, since each frame of play asks for it.
func (c Category) key() string {
	return c.Size.String() + " " + strconv.FormatFloat(c.FourChance, 'g', -1, 64) + " " + c.Class.String()
}

func (r Speedrun) key(tile board.Tile) string {
	return fmt.Sprintf("%s %v speedrun %s %s", r.Size, r.FourChance, r.Goal, tile)
}

// Get returns a category's best score, or 0.
func (b Bests) Get(c Category) int64 { return b[c.key()] }

// Splits returns the fastest time to each tile, from 8 up, in any unaided
// speedrun of a kind. The goal's is the best time of a whole run.
func (b Bests) Splits(kind Speedrun) []game.Split {
	var splits []game.Split
	for tile := firstSpeedrunSplit; tile <= kind.Goal; tile++ {
		millis, reached := b[kind.key(tile)]
		if !reached {
			break
		}
		splits = append(splits, game.Split{Tile: tile, Elapsed: time.Duration(millis) * time.Millisecond})
	}
	return splits
}

func (b Bests) offerAll(summaries []Summary) {
	for i := range summaries {
		s := &summaries[i]
		for _, r := range s.Results {
			key := s.Category(r).key()
			b[key] = max(b[key], r.Score)
		}
		for _, split := range s.SpeedrunSplits() {
			key := s.SpeedrunKind().key(split.Tile)
			best, reached := b[key]
			if !reached || split.Elapsed.Milliseconds() < best {
				b[key] = split.Elapsed.Milliseconds()
			}
		}
	}
}

const (
	// bestsFile spares the first frame a reading of the whole index.
	bestsFile = "bests.json"
	// A file of an earlier version is built again: an older copy of the program
	// may have written it, and passed over the lines of the index that were new to it.
	bestsVersion = 3
	maxBestsSize = 16 << 20
)

type indexedBests struct {
	Version int `json:"version"`
	// IndexSize is how much of the index Bests covers.
	IndexSize int64 `json:"index_size"`
	Bests     Bests `json:"bests"`
}

// Bests returns the best scores and splits, as far as they can be read, leaving
// out whatever the game that the caller is playing has not put in the index.
func (s *Store) Bests(playing string) Bests {
	var others []Summary
	kept, sound := s.readBests()
	if sound {
		open, _ := s.files.List(openDir)
		others = s.catchUp(open, playing)
	} else {
		others, _ = s.summaries(playing) // the index too may have been lost
	}
	if size, _ := s.indexSize(); size > kept.IndexSize {
		kept = s.updateBests()
	}
	kept.Bests.offerAll(others)
	return kept.Bests
}

// updateBests reads under the lock, or a game that was deleted meanwhile would keep its score.
func (s *Store) updateBests() (kept indexedBests) {
	_ = s.exclusively(func() error { // the file only saves time
		kept = s.currentBests()
		data, err := json.Marshal(kept)
		if err != nil {
			return err
		}
		return s.files.Write(bestsFile, data, files.Options{})
	})
	if kept.Bests == nil { // there was no lock to be had
		kept = s.currentBests()
	}
	return kept
}

func (s *Store) currentBests() indexedBests {
	kept, _ := s.readBests()
	added, _ := s.readIndex(kept.IndexSize, nil) // it says how far it got
	kept.Bests.offerAll(added.summaries)
	kept.IndexSize = added.end
	return kept
}

// readBests returns no scores, and false, unless the file is sound and can belong to the index.
func (s *Store) readBests() (kept indexedBests, sound bool) {
	data, readErr := s.read(bestsFile, maxBestsSize)
	size, sizeErr := s.indexSize()
	err := cmp.Or(readErr, sizeErr, json.Unmarshal(data, &kept))
	if err != nil || kept.Version != bestsVersion || kept.Bests == nil || kept.IndexSize <= 0 || kept.IndexSize > size {
		return indexedBests{Version: bestsVersion, Bests: Bests{}}, false
	}
	return kept, true
}
