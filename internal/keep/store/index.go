package store

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/project/2048/game"
)

const (
	indexFile = "index"
	// indexChunk is how much of the index is read at once. No line is nearly as long.
	indexChunk = 4 << 20
	// mostJunk is how many bytes of the index may be unreadable before it is built again.
	mostJunk = 16 << 20
)

// index notes a game as it stands. Lines are appended, and readers merge them
// by game id, so noting a game twice counts it once.
func (s *Store) index(g *game.Game, played time.Time, sync bool) error {
	summary := summarize(g, played)
	return s.exclusively(func() error {
		size, err := s.indexSize()
		if err != nil {
			return err
		}
		line := summary.line()
		if last, _ := s.files.Read(indexFile, max(0, size-1), 1); size > 0 && string(last) != "\n" {
			line = "\n" + line // the last line is torn
		}
		log, err := s.files.OpenLog(indexFile, size)
		if err != nil {
			return err
		}
		defer log.Close()
		if _, err := io.WriteString(log, line); err != nil || !sync {
			return err
		}
		return log.Sync()
	})
}

func (s *Store) indexSize() (int64, error) {
	info, err := s.files.Stat(indexFile)
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	return info.Size, err
}

// indexPart is the index from some offset on.
type indexPart struct {
	summaries []Summary
	// damaged holds the games whose latest line cannot be read.
	damaged map[string]bool
	// end is the offset after the last whole line.
	end int64
	// junk counts the bytes that are no summary. Reading stops once they pass mostJunk.
	junk int
}

// readIndex also shows each line to visit, which may be nil.
func (s *Store) readIndex(offset int64, visit func(line string)) (indexPart, error) {
	part := indexPart{damaged: map[string]bool{}, end: offset}
	for part.junk <= mostJunk {
		chunk, err := s.files.Read(indexFile, part.end, indexChunk)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return part, err
		}
		whole := bytes.LastIndexByte(chunk, '\n') + 1
		part.end += int64(whole)
		switch {
		case len(chunk) < indexChunk:
			part.add(string(chunk), visit)
			return part, nil
		case whole == 0:
			part.junk += mostJunk + 1
		default:
			part.add(string(chunk[:whole]), visit)
		}
	}
	return part, nil
}

func (p *indexPart) add(text string, visit func(line string)) {
	const shortestLine = 40
	p.summaries = slices.Grow(p.summaries, min(strings.Count(text, "\n"), len(text)/shortestLine))
	for line := range strings.Lines(text) {
		if visit != nil {
			visit(line)
		}
		if summary, ok := parseSummary(line); ok {
			p.summaries = append(p.summaries, summary)
			delete(p.damaged, summary.ID)
			continue
		}
		p.junk += len(line)
		if id := lineID(line); isID(id) {
			p.damaged[id] = true
		}
	}
}

// rewriteIndex replaces each line of the index by what change makes of it.
func (s *Store) rewriteIndex(change func(line string) string) error {
	return s.exclusively(func() error {
		var text bytes.Buffer
		if _, err := s.readIndex(0, func(line string) { text.WriteString(change(line)) }); err != nil {
			return err
		}
		// The best scores hold a place in the old index, so they go first.
		if err := s.files.Remove(bestsFile); err != nil {
			return err
		}
		return s.files.Write(indexFile, text.Bytes(), durable)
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
		r, err := s.readRecord(all[i].ID)
		if err == nil {
			all[i].Origin = originOf(r.game)
		}
		if err == nil || isBeyondReading(err) {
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

// isBeyondReading reports whether a record that failed to be read would fail again.
func isBeyondReading(err error) bool { return errors.Is(err, fs.ErrNotExist) || isDamage(err) }

// catchUp summarizes games from their records, and indexes those that no copy is playing.
func (s *Store) catchUp(ids []string, except string) (summaries []Summary) {
	for _, id := range ids {
		if !isID(id) || id == except {
			continue
		}
		lock, lockErr := s.lockGame(id)
		r, err := s.readRecord(id)
		if err == nil {
			summaries = append(summaries, summarize(r.game, s.changed(id)))
		}
		switch {
		case lockErr != nil:
		case err == nil:
			s.indexAndUnlock(lock, r.game)
		case isBeyondReading(err):
			lock.Remove()
		default:
			lock.Unlock()
		}
	}
	return summaries
}

// Summaries returns every game once, in the order last played.
func (s *Store) Summaries() ([]Summary, error) {
	all, err := s.summaries("")
	s.upgrade(all)
	s.sweep()
	return all, err
}

// summaries does not read the record of the game that the caller is playing.
func (s *Store) summaries(playing string) ([]Summary, error) {
	// The open games are listed first, so that one which closes meanwhile is in one list or the other.
	behind, openErr := s.files.List(openDir)
	indexed, indexErr := s.readIndex(0, nil)
	records, recordsErr := s.files.List(gamesDir)
	if err := cmp.Or(openErr, indexErr, recordsErr); err != nil {
		return nil, err
	}
	mostlyJunk := indexed.junk > mostJunk
	if mostlyJunk {
		_ = s.rewriteIndex(soundLine) // the records are read either way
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
		if !known || indexed.damaged[id] || mostlyJunk {
			behind = append(behind, id)
		}
	}
	slices.Sort(behind)
	merge(s.catchUp(slices.Compact(behind), playing))
	slices.SortStableFunc(all, func(a, b Summary) int { return a.Played.Compare(b.Played) })
	return all, nil
}

// soundLine returns a line of the index, or nothing if it cannot be read.
func soundLine(line string) string {
	if _, ok := parseSummary(line); !ok {
		return ""
	}
	return line
}
