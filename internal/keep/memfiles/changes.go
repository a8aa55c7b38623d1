package memfiles

import (
	"maps"
	"slices"
	"time"
)

// Change is the end of a file, from an offset on. With the offset 0 it replaces the file.
type Change struct {
	Name     string
	Offset   int
	Data     []byte
	Modified time.Time
	Removed  bool
}

// From returns the files that some changes make, taken in order.
func From(changes []Change) *System {
	s := &System{files: map[string]*file{}, locked: map[string]bool{}}
	for _, c := range changes {
		if c.Removed {
			delete(s.files, c.Name)
			continue
		}
		f := s.create(c.Name)
		f.data = append(f.data[:min(c.Offset, len(f.data))], c.Data...)
		f.modified = c.Modified
	}
	s.changed = nil
	return s
}

func (s *System) change(name string, offset int) {
	if s.changed == nil {
		s.changed = map[string]int{}
	}
	if earlier, has := s.changed[name]; !has || offset < earlier {
		s.changed[name] = offset
	}
}

// Flush gives keep all that has changed, if anything has, as it stood at one moment.
// If keep fails, the next Flush gives those changes again. The files may be used meanwhile.
func (s *System) Flush(keep func([]Change) error) error {
	changes := s.takeChanges()
	if changes == nil {
		return nil
	}
	err := keep(changes)
	if err != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		for _, c := range changes {
			s.change(c.Name, c.Offset)
		}
	}
	return err
}

func (s *System) takeChanges() (changes []Change) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, name := range slices.Sorted(maps.Keys(s.changed)) {
		c := Change{Name: name, Offset: s.changed[name], Removed: true}
		if f := s.files[name]; f != nil {
			c = Change{Name: name, Offset: c.Offset, Data: slices.Clone(f.data[c.Offset:]), Modified: f.modified}
		}
		changes = append(changes, c)
	}
	clear(s.changed)
	return changes
}
