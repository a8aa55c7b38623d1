//go:build unix

package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/lesson"
	kit "github.com/project/2048/internal/dev/testkit"
)

var languages = []locale.Lang{locale.English, locale.Chinese}

func arrows(moves ...board.Direction) (keys string) {
	for _, d := range moves {
		keys += [...]string{board.Up: up, board.Right: right, board.Down: down, board.Left: left}[d]
	}
	return keys
}

// reads waits until all of a text is in the panel, however it is wrapped.
func (s *screen) reads(text string) {
	s.t.Helper()
	const panelColumn = 45
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), "") }
	s.until(func() bool {
		var panel strings.Builder
		for line := range strings.Lines(s.Text()) {
			// Only narrow characters lie to the left of the panel.
			runes := []rune(line)
			panel.WriteString(string(runes[min(panelColumn, len(runes)):]))
		}
		return strings.Contains(squeeze(panel.String()), squeeze(text))
	})
}

type lessonRow struct {
	ID, Title string
	Done      bool
}

func (u *user) lessonsDone() (n int) {
	for _, row := range result[[]lessonRow](u, "learn") {
		if row.Done {
			n++
		}
	}
	return n
}

func TestTheWholeCourseOnTheFullScreen(t *testing.T) {
	for _, lang := range languages {
		t.Run(string(lang), func(t *testing.T) {
			u := newUser(t)
			s := u.open("learn", "--no-animation", "--lang", string(lang)).sees(lang.T("Lessons done: %d of %d", 0, len(lesson.All())))
			for _, l := range lesson.All() {
				for i, step := range l.Steps {
					s.press(enter, l.Title.In(lang), fmt.Sprintf(` %d/%d\b`, i+1, len(l.Steps))).reads(step.Say.In(lang))
					for _, trap := range step.Traps {
						s.press(arrows(trap.Move)).reads(trap.Why.In(lang))
						s.press(enter).reads(step.Say.In(lang))
					}
					s.press(arrows(step.Play...)).reads(step.Then.In(lang))
				}
				s.sees(lang.T("Lesson complete!"))
			}
			s.press(enter, lang.T("Lessons done: %d of %d", len(lesson.All()), len(lesson.All()))).ends("q")
			if done := u.lessonsDone(); done != len(lesson.All()) || len(u.scores()) > 0 {
				t.Errorf("%d lessons are done, and the scores are %v", done, u.scores())
			}
		})
	}
}

func TestTheWholeCourseInPlainMode(t *testing.T) {
	for _, lang := range languages {
		t.Run(string(lang), func(t *testing.T) {
			var input, texts []string
			for _, l := range lesson.All() {
				input = append(input, "")
				for _, step := range l.Steps {
					texts = append(texts, step.Say.In(lang))
					for _, trap := range step.Traps {
						input = append(input, trap.Move.String())
						texts = append(texts, trap.Why.In(lang))
					}
					for _, d := range step.Play {
						input = append(input, d.String())
					}
					texts = append(texts, step.Then.In(lang))
				}
			}
			u := newUser(t)
			said := u.pipe(strings.Join(input, "\n"), "learn", "--lang", string(lang))
			for _, text := range texts {
				var found bool
				_, said, found = strings.Cut(said, text)
				if !found {
					t.Fatalf("it did not go on to say %q", text)
				}
			}
			if done := u.lessonsDone(); done != len(lesson.All()) {
				t.Errorf("%d lessons are done", done)
			}
		})
	}
}

func TestALessonFromTheMenuLeavesTheGameAlone(t *testing.T) {
	u := newUser(t)
	u.keep(kit.Played("4", 1, 5))
	s := u.open().choose("Lessons").press(enter, "Learn 2048").press(enter, "Slide left").press(up, "Follow the arrow")
	s.press(enter+enter+enter+enter+enter+enter+enter, "3/4").press("i", "Try sliding right").press(right+enter+up, "That moved the 128")
	s.press("u", "Make a new 256").press(esc, "Learn 2048").press(esc, moves(5), "unaided").ends("q")
}

func TestProgressLeadsToAHabitsLessonAndItsPuzzles(t *testing.T) {
	u := newUser(t)
	for seed := range uint64(3) {
		g := kit.Played("4", seed, 1e6)
		u.write(fmt.Sprintf("data/2048/games/lostgam%c.2048", 'a'+seed), kit.Record(g))
	}
	type habits struct {
		Habits []struct{ Habit, Trend string }
	}
	found := result[habits](u, "stats").Habits
	if len(found) != 3 || found[0].Trend != "unknown" {
		t.Fatalf("the habits of a game that was never reviewed are %v", found)
	}
	worst := kit.Must(lesson.Find(found[0].Habit))
	if said := u.run("stats"); !strings.Contains(said, "2048 practice --habit "+worst.ID) {
		t.Errorf("stats says\n%s", said)
	}
	s := u.open().choose("Progress").press(enter, "[Rr]ating", worst.Habit.En)
	s.press(enter, worst.Title.En, " 1/").press(esc, "Puzzles on this habit").press(down+enter, "Solved")
}

func TestAnOldCardBecomesAPuzzleThatIsPlayedToItsEnd(t *testing.T) {
	u := newUser(t)
	const study = `{"version":1,"cards":[{"board":"0,0,4,8/0,8,16,8/4,64,128,32/1024,512,256,2","four_chance":10}]}`
	u.write("data/2048/study.json", study)
	s := u.open("practice").sees("Make 64 in three moves", "From one of your games")
	s.press(left, "After left, it cannot be done", "0/1").press("r"+down, "Good. Make 64 in two moves").press(right+down, "Solved!", "0/1").ends("q")
	u.write("data/2048/study.json", study)
	said := u.pipe("s\nd\ns\nnext\nquit\n", "practice")
	if !regexp.MustCompile(`(?s)Make 64 in three moves.*Good\..*Solved!.*1/1`).MatchString(said) {
		t.Errorf("it says\n%s", said)
	}
}
