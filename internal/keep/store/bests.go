package store

import (
	"encoding/json"
	"fmt"
	"os"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/atomicfile"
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

func (c Category) key() string { return fmt.Sprintf("%s %v %s", c.Size, c.FourChance, c.Class) }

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

// bestsVersion 2 adds the splits. A file of version 1 is still right, since it
// covers only games from before there were speedruns.
const bestsVersion = 2

// bestsFile spares the first frame a reading of the whole index.
type bestsFile struct {
	Version int `json:"version"`
	// IndexSize is how much of the index Bests covers.
	IndexSize int64 `json:"index_size"`
	Bests     Bests `json:"bests"`
}

// Bests returns the best scores and splits, as far as they can be read, leaving
// out whatever the game that the caller is playing has not put in the index.
func (s *Store) Bests(playing string) Bests {
	index, _ := os.Stat(s.path("index"))
	kept, ok := s.readBests(index)
	if !ok {
		kept = bestsFile{Bests: Bests{}}
		all, _ := s.summaries(playing) // the index too may have been lost
		kept.Bests.offerAll(all)
	}
	behind, _ := s.list("open")
	kept.Bests.offerAll(s.catchUp(behind, playing))
	added, _ := s.readIndex(kept.IndexSize)
	if added.end > kept.IndexSize {
		kept.Bests.offerAll(added.summaries)
		_ = s.exclusively(func() error { // the file only saves time
			if index != nil && !s.isIndex(index) {
				return nil // a game was deleted meanwhile
			}
			return s.writeBests(kept.Bests, added.end)
		})
	}
	return kept.Bests
}

func (s *Store) isIndex(file os.FileInfo) bool {
	index, err := os.Stat(s.path("index"))
	return err == nil && os.SameFile(file, index)
}

// readBests reports false unless the file is sound and can belong to the index, which may be nil.
func (s *Store) readBests(index os.FileInfo) (kept bestsFile, ok bool) {
	data, err := os.ReadFile(s.path("bests.json"))
	if err != nil || index == nil || json.Unmarshal(data, &kept) != nil {
		return kept, false
	}
	known := kept.Version == 1 || kept.Version == bestsVersion
	return kept, known && kept.Bests != nil && kept.IndexSize >= 0 && kept.IndexSize <= index.Size()
}

func (s *Store) writeBests(bests Bests, indexSize int64) error {
	data, err := json.Marshal(bestsFile{bestsVersion, indexSize, bests})
	if err != nil {
		return err
	}
	return atomicfile.WriteQuickly(s.path("bests.json"), data)
}
