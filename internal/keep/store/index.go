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
)

// Index notes a game as it stands. The index is only ever appended to, and its
// readers merge lines by game id, so noting a game twice counts it once.
func (s *Store) Index(g *game.Game, played time.Time) error { return s.index(g, played, false) }

func (s *Store) index(g *game.Game, played time.Time, sync bool) error {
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
		if _, err = f.WriteString(line); err == nil && sync {
			err = f.Sync()
		}
		return errors.Join(err, f.Close())
	})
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
	f, err := os.Open(s.path("index"))
	if errors.Is(err, fs.ErrNotExist) {
		return indexPart{}, nil
	}
	if err != nil {
		return indexPart{}, err
	}
	defer func() { _ = f.Close() }()
	var buffer strings.Builder
	if _, err := io.Copy(&buffer, io.NewSectionReader(f, offset, 1<<62)); err != nil {
		return indexPart{}, err
	}
	text := buffer.String()
	part := indexPart{make([]Summary, 0, strings.Count(text, "\n")), map[string]bool{}, offset + int64(strings.LastIndexByte(text, '\n')+1)}
	for line := range strings.Lines(text) {
		if summary, ok := parseSummary(line); ok {
			part.summaries = append(part.summaries, summary)
			delete(part.damaged, summary.ID)
		} else if fields := strings.Fields(line); len(fields) > 1 {
			part.damaged[fields[1]] = true
		}
	}
	return part, nil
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
			release(claim)
		}
	}
	return summaries
}

// Summaries returns every game once, in the order last played.
func (s *Store) Summaries() ([]Summary, error) { return s.summaries("") }

// summaries does not read the record of the game that the caller is playing.
func (s *Store) summaries(playing string) ([]Summary, error) {
	// The claims are listed first, so that a game which closes meanwhile is in one or the other.
	behind, claimsErr := s.list("open")
	indexed, indexErr := s.readIndex(0)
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
	merge(indexed.summaries)
	for _, name := range records {
		id := strings.TrimSuffix(name, recordExt)
		if _, known := places[id]; (!known || indexed.damaged[id]) && !slices.Contains(behind, id) {
			behind = append(behind, id)
		}
	}
	merge(s.catchUp(behind, playing))
	slices.SortStableFunc(all, func(a, b Summary) int { return a.Played.Compare(b.Played) })
	return all, nil
}
