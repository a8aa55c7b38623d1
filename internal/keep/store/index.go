package store

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/atomicfile"
)

// Index notes a game as it stands. Lines are appended, and readers merge them
// by game id, so noting a game twice counts it once.
func (s *Store) Index(g *game.Game, played time.Time) error { return s.index(g, played, false) }

func (s *Store) index(g *game.Game, played time.Time, sync bool) error {
	summary := summarize(g, played)
	return s.exclusively(func() error {
		f, err := os.OpenFile(s.path("index"), os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o644)
		if err != nil {
			return err
		}
		line := summary.line()
		if endsInTornLine(f) {
			line = "\n" + line
		}
		_, err = f.WriteString(line)
		if err == nil && sync {
			err = f.Sync()
		}
		return errors.Join(err, f.Close())
	})
}

func endsInTornLine(f *os.File) bool {
	size, err := f.Seek(0, io.SeekEnd)
	if err != nil || size == 0 {
		return false
	}
	var last [1]byte
	_, err = f.ReadAt(last[:], size-1)
	return err == nil && last[0] != '\n'
}

// indexPart is the index from some offset on.
type indexPart struct {
	summaries []Summary
	// damaged holds the games whose latest line cannot be read.
	damaged map[string]bool
	// end is the offset after the last whole line.
	end int64
}

func (s *Store) readIndex(offset int64) (indexPart, error) {
	text, err := s.indexText(offset)
	return parseIndex(text, offset), err
}

func (s *Store) indexText(offset int64) (string, error) {
	f, err := os.Open(s.path("index"))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	defer func() { _ = f.Close() }()
	var text strings.Builder
	if stat, err := f.Stat(); err == nil {
		text.Grow(int(max(0, stat.Size()-offset)))
	}
	_, err = io.Copy(&text, io.NewSectionReader(f, offset, 1<<62))
	return text.String(), err
}

func parseIndex(text string, offset int64) indexPart {
	part := indexPart{
		summaries: make([]Summary, 0, strings.Count(text, "\n")),
		damaged:   map[string]bool{},
		end:       offset + int64(strings.LastIndexByte(text, '\n')+1),
	}
	for line := range strings.Lines(text) {
		if summary, ok := parseSummary(line); ok {
			part.summaries = append(part.summaries, summary)
			delete(part.damaged, summary.ID)
		} else {
			part.damaged[lineID(line)] = true
		}
	}
	return part
}

// rewriteIndex replaces each line of the index by what change makes of it, and the best scores to match.
func (s *Store) rewriteIndex(change func(line string) string) error {
	return s.exclusively(func() error {
		old, err := s.indexText(0)
		if err != nil {
			return err
		}
		var text strings.Builder
		for line := range strings.Lines(old) {
			text.WriteString(change(line))
		}
		// The best scores hold a place in the old index, so they go first.
		if err := removeIfThere(s.path("bests.json")); err != nil {
			return err
		}
		if err := atomicfile.Write(s.path("index"), []byte(text.String())); err != nil {
			return err
		}
		index := parseIndex(text.String(), 0)
		bests := Bests{}
		bests.offerAll(index.summaries)
		_ = s.writeBests(bests, index.end) // the file only saves time
		return nil
	})
}

// upgrade gives the games that were indexed under version 1 their Origin, from
// their records, and keeps it in the index if that can be written.
func (s *Store) upgrade(all []Summary) {
	origins := map[string]Origin{}
	for i := range all {
		if !all[i].outdated {
			continue
		}
		g, _, err := s.readWholeLines(all[i].ID)
		if err == nil {
			all[i].Origin = originOf(g)
		}
		if err == nil || errors.Is(err, fs.ErrNotExist) || isDamage(err) {
			origins[all[i].ID] = all[i].Origin
		}
	}
	if len(origins) == 0 {
		return
	}
	_ = s.rewriteIndex(func(line string) string {
		summary, ok := parseSummary(line)
		origin, known := origins[summary.ID]
		if !ok || !known || !summary.outdated {
			return line
		}
		summary.Origin = origin
		return summary.line()
	})
}

// catchUp summarizes games from their records, and indexes those that no copy is playing.
func (s *Store) catchUp(ids []string, except string) (summaries []Summary) {
	for _, id := range ids {
		if !isID(id) || id == except {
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
			claim.release()
		}
	}
	return summaries
}

// Summaries returns every game once, in the order last played.
func (s *Store) Summaries() ([]Summary, error) {
	all, err := s.summaries("")
	s.upgrade(all)
	s.removeStale()
	return all, err
}

// summaries does not read the record of the game that the caller is playing.
func (s *Store) summaries(playing string) ([]Summary, error) {
	// The claims are listed first, so that a game which closes meanwhile is in one or the other.
	behind, claimsErr := s.list("open")
	indexed, indexErr := s.readIndex(0)
	records, recordsErr := s.list("games")
	if err := cmp.Or(claimsErr, indexErr, recordsErr); err != nil {
		return nil, err
	}
	all := make([]Summary, 0, len(records))
	places := make(map[string]int, len(records))
	merge := func(summaries []Summary) {
		for _, summary := range summaries {
			if i, known := places[summary.ID]; known {
				all[i] = summary.after(all[i])
			} else {
				places[summary.ID] = len(all)
				all = append(all, summary)
			}
		}
	}
	merge(indexed.summaries)
	for _, name := range records {
		id := strings.TrimSuffix(name, recordExt)
		_, known := places[id]
		if !known || indexed.damaged[id] {
			behind = append(behind, id)
		}
	}
	slices.Sort(behind)
	merge(s.catchUp(slices.Compact(behind), playing))
	slices.SortStableFunc(all, func(a, b Summary) int { return a.Played.Compare(b.Played) })
	return all, nil
}
