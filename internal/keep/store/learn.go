package store

import "slices"

const (
	progressFile    = "course.json"
	progressVersion = 1
	maxProgressSize = 1 << 20
)

type progress struct {
	Version int      `json:"version"`
	Done    []string `json:"done"`
}

// LessonsDone returns the ids of the lessons that the player has finished.
func (s *Store) LessonsDone() ([]string, error) {
	var p progress
	err := s.readDocument(progressFile, progressVersion, maxProgressSize, &p)
	return p.Done, err
}

// FinishLesson notes that a lesson is done. A file that cannot be read is left as it is.
func (s *Store) FinishLesson(id string) error {
	return s.exclusively(func() error {
		done, err := s.LessonsDone()
		if err != nil || slices.Contains(done, id) {
			return err
		}
		return s.writeDocument(progressFile, progress{progressVersion, append(done, id)})
	})
}
