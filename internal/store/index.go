package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/atomicfile"
)

// Index notes a game as it stands. The index is only ever appended to, and its
// readers merge lines by game id, so noting a game twice counts it once.
func (s *Store) Index(g *game.Game, played time.Time) error {
	summary := summarize(g, played)
	return s.exclusively(func() error {
		f, err := os.OpenFile(s.path("index"), os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o644)
		if err != nil {
			return err
		}
		line, last := summary.line(), []byte{'\n'}
		if size, err := f.Seek(0, io.SeekEnd); err == nil && size > 0 {
			_, _ = f.ReadAt(last, size-1)
		}
		if last[0] != '\n' {
			line = "\n" + line // do not join a torn line
		}
		_, err = f.WriteString(line)
		return errors.Join(err, f.Close())
	})
}

// readIndex returns the summaries from an offset on, and the offset after them.
// A line that cannot be read is passed over: its game is read from its record.
func (s *Store) readIndex(offset int64) (summaries []Summary, end int64, err error) {
	f, err := os.Open(s.path("index"))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, 0, nil
	}
	if err != nil {
		return nil, 0, err
	}
	defer func() { _ = f.Close() }()
	var text strings.Builder
	if _, err := io.Copy(&text, io.NewSectionReader(f, offset, 1<<62)); err != nil {
		return nil, 0, err
	}
	whole := text.String()[:strings.LastIndexByte(text.String(), '\n')+1]
	summaries = make([]Summary, 0, strings.Count(whole, "\n"))
	for line := range strings.Lines(whole) {
		if summary, ok := parseSummary(line); ok {
			summaries = append(summaries, summary)
		}
	}
	return summaries, offset + int64(len(whole)), nil
}

// catchUp summarizes games from their records, and indexes those that no copy is playing.
func (s *Store) catchUp(ids []string) (summaries []Summary) {
	for _, id := range ids {
		if !isID(id) {
			continue
		}
		claim, claimErr := s.claim(id)
		g, _, err := s.readWholeLines(id)
		if err == nil {
			summaries = append(summaries, summarize(g, s.changed(id)))
		}
		if claimErr == nil && err == nil {
			s.settle(claim, g)
		} else if claimErr == nil {
			release(claim)
		}
	}
	return summaries
}

// Summaries returns every game once, in the order last played.
func (s *Store) Summaries() ([]Summary, error) {
	// The claims are listed first, so that a game which closes meanwhile is in one or the other.
	behind, claimsErr := s.list("open")
	indexed, _, indexErr := s.readIndex(0)
	records, recordsErr := s.list("games")
	if err := cmp.Or(claimsErr, indexErr, recordsErr); err != nil {
		return nil, err
	}
	all, places := make([]Summary, 0, len(records)), make(map[string]int, len(records))
	merge := func(summaries []Summary) {
		for _, summary := range summaries {
			if i, known := places[summary.ID]; known {
				all[i] = summary.after(all[i])
			} else {
				places[summary.ID], all = len(all), append(all, summary)
			}
		}
	}
	merge(indexed)
	for _, name := range records {
		id := strings.TrimSuffix(name, recordExt)
		if _, known := places[id]; !known && !slices.Contains(behind, id) {
			behind = append(behind, id)
		}
	}
	merge(s.catchUp(behind))
	slices.SortStableFunc(all, func(a, b Summary) int { return a.Played.Compare(b.Played) })
	return all, nil
}

// Bests holds the best score of each category.
type Bests map[string]int64

func (c Category) key() string { return fmt.Sprintf("%s %v %s", c.Size, c.FourChance, c.Class) }

// Get returns a category's best score, or 0.
func (b Bests) Get(c Category) int64 { return b[c.key()] }

// Offer keeps a score if it is its category's best.
func (b Bests) Offer(c Category, score int64) { b[c.key()] = max(b.Get(c), score) }

func (b Bests) offerAll(summaries []Summary) {
	for i := range summaries {
		for _, r := range summaries[i].Results {
			b.Offer(summaries[i].Category(r), r.Score)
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
	}
	behind, _ := s.list("open")
	if statErr != nil {
		records, _ := s.list("games")
		for _, name := range records {
			behind = append(behind, strings.TrimSuffix(name, recordExt))
		}
	}
	kept.Bests.offerAll(s.catchUp(slices.DeleteFunc(behind, func(id string) bool { return id == playing })))
	if added, end, _ := s.readIndex(kept.IndexSize); end > kept.IndexSize {
		kept.Bests.offerAll(added)
		kept.IndexSize = end
		data, _ = json.Marshal(kept)
		_ = atomicfile.WriteQuickly(s.path("bests.json"), data) // it only saves time
	}
	return kept.Bests
}
