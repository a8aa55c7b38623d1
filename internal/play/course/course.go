// Package course takes a player through the lessons, and keeps their progress.
package course

import (
	"slices"

	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/keep/store"
)

// Entry is a lesson, and whether the player has finished it.
type Entry struct {
	*lesson.Lesson
	Done bool
}

// Contents lists the course.
type Contents []Entry

// List returns the contents. It does so even with an error, which says that the progress cannot be read.
func List(s *store.Store) (Contents, error) {
	done, err := s.LessonsDone()
	var contents Contents
	for _, l := range lesson.All() {
		contents = append(contents, Entry{l, slices.Contains(done, l.ID)})
	}
	return contents, err
}

// Done returns the number of lessons finished.
func (c Contents) Done() (n int) {
	for _, entry := range c {
		if entry.Done {
			n++
		}
	}
	return n
}

// After returns the first unfinished lesson after the one with a number, going
// round to the start, or nil. After(0) is where to take the course up.
func (c Contents) After(number int) *lesson.Lesson {
	for _, entry := range slices.Concat(c[number:], c[:max(0, number-1)]) {
		if !entry.Done {
			return entry.Lesson
		}
	}
	return nil
}
