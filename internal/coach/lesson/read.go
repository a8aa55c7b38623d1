package lesson

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/coach/review"
)

//go:embed lessons/*.toml
var files embed.FS

// All returns the course, in order. It is read on first use.
var All = sync.OnceValue(func() []*Lesson {
	lessons, err := Read(files)
	if err != nil {
		panic(err) // the files are built in, and tested
	}
	return lessons
})

// Find returns the lesson with an id or a number.
func Find(name string) (*Lesson, error) {
	var ids []string
	for _, l := range All() {
		if strings.EqualFold(name, l.ID) || name == strconv.Itoa(l.Number) {
			return l, nil
		}
		ids = append(ids, l.ID)
	}
	return nil, errs.Errorf("%.20q is not a lesson: use a number from 1 to %d, or one of %s", name, len(ids), strings.Join(ids, ", "))
}

// Habits returns the lessons that cure a habit. A habit goes by its lesson's id.
func Habits() []*Lesson {
	return slices.DeleteFunc(slices.Clone(All()), func(l *Lesson) bool { return len(l.Faults) == 0 })
}

// Curing returns the lesson for a fault, or nil.
func Curing(fault review.Fault) *Lesson {
	for _, l := range All() {
		if slices.Contains(l.Faults, fault) {
			return l
		}
	}
	return nil
}

// Read reads the files lessons/NN-ID.toml, in the order of their names.
func Read(dir fs.FS) ([]*Lesson, error) {
	names, err := fs.Glob(dir, "lessons/*.toml")
	if err != nil {
		return nil, err
	}
	lessons := make([]*Lesson, len(names))
	for i, name := range names {
		_, id, _ := strings.Cut(strings.TrimSuffix(path.Base(name), ".toml"), "-")
		lessons[i] = &Lesson{ID: id, Number: i + 1}
		if err := lessons[i].read(dir, name); err != nil {
			return nil, errs.Errorf("%s: %w", name, err)
		}
	}
	return lessons, nil
}

func (l *Lesson) read(dir fs.FS, name string) error {
	keys, err := toml.DecodeFS(dir, name, l)
	switch {
	case err != nil:
		return err
	case len(keys.Undecoded()) > 0:
		return errs.Errorf("%s is not a key of a lesson", keys.Undecoded()[0])
	case l.ID == "" || len(l.Steps) == 0:
		return errs.New("a lesson needs a name such as 01-corner.toml, and a step")
	case !complete(l.Title, l.Summary) || len(l.Faults) > 0 && !complete(l.Habit, l.Remedy):
		return errs.New("a text is missing in one of the languages")
	}
	for i := range l.Steps {
		if err := l.Steps[i].validate(); err != nil {
			return errs.Errorf("step %d: %w", i+1, err)
		}
	}
	return nil
}

func complete(texts ...Text) bool {
	return !slices.ContainsFunc(texts, func(t Text) bool { return t.En == "" || t.Zh == "" })
}

func (s *Step) validate() error {
	limited := s.IsTask() && s.Kind != Choose
	texts := []Text{s.Say, s.Then}
	if limited {
		texts = append(texts, s.Tip)
	}
	for _, trap := range s.Traps {
		texts = append(texts, trap.Why)
	}
	absent := func(value int64) bool {
		t, err := board.TileOf(value)
		return err != nil || s.Board.Count(t) == 0
	}
	offBoard := func(c board.Cell) bool { return !s.Board.Size().Contains(c) }
	switch {
	case !slices.Contains([]Kind{Show, Warn, Choose, Make, Grow, Corner, Lock, Room}, s.Kind):
		return errs.Errorf("%q is not a kind of step", s.Kind)
	case s.Board.Size() != board.Size{Rows: 4, Cols: 4} || len(s.Play) == 0 || limited && s.Within == 0:
		return errs.New("a step needs a 4x4 board and moves to play, and a task a limit")
	case !complete(texts...):
		return errs.New("a text is missing in one of the languages")
	case slices.ContainsFunc(s.Hold, absent) || slices.ContainsFunc(s.Marked(), offBoard) || s.Kind == Grow && len(s.Mark) == 0:
		return errs.New("a tile to hold or a cell to mark is not on the board")
	}
	return nil
}
