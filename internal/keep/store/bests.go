package store

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/project/2048/internal/base/atomicfile"
)

// Bests holds the best score of each category.
type Bests map[string]int64

func (c Category) key() string { return fmt.Sprintf("%s %v %s", c.Size, c.FourChance, c.Class) }

// Get returns a category's best score, or 0.
func (b Bests) Get(c Category) int64 { return b[c.key()] }

func (b Bests) offerAll(summaries []Summary) {
	for i := range summaries {
		for _, r := range summaries[i].Results {
			key := summaries[i].Category(r).key()
			b[key] = max(b[key], r.Score)
		}
	}
}

// bestsFile spares the first frame a reading of the whole index.
type bestsFile struct {
	Version int `json:"version"`
	// IndexSize is how much of the index Bests covers.
	IndexSize int64 `json:"index_size"`
	Bests     Bests `json:"bests"`
}

// Bests returns the best scores, as far as they can be read, leaving out
// whatever the game that the caller is playing has not put in the index.
func (s *Store) Bests(playing string) Bests {
	var kept bestsFile
	data, _ := os.ReadFile(s.path("bests.json"))
	stat, statErr := os.Stat(s.path("index"))
	if json.Unmarshal(data, &kept) != nil || kept.Version != 1 || kept.Bests == nil ||
		statErr != nil || kept.IndexSize < 0 || kept.IndexSize > stat.Size() {
		kept = bestsFile{Version: 1, Bests: Bests{}}
		all, _ := s.summaries(playing) // the index too may have been lost
		kept.Bests.offerAll(all)
	}
	behind, _ := s.list("open")
	kept.Bests.offerAll(s.catchUp(behind, playing))
	if added, _ := s.readIndex(kept.IndexSize); added.end > kept.IndexSize {
		kept.Bests.offerAll(added.summaries)
		kept.IndexSize = added.end
		data, _ = json.Marshal(kept)
		_ = atomicfile.WriteQuickly(s.path("bests.json"), data) // it only saves time
	}
	return kept.Bests
}
