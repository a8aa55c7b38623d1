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

func TestHabitsLeadFromAReviewToTheirLessonAndToPractice(t *testing.T) {
	u := newUser(t)
	u.keep(kit.Played("4", 3, 1e6))
	type habits struct {
		Habits []struct{ Habit, Trend string }
	}
	found := result[habits](u, "stats").Habits
	if len(found) != 3 || found[0].Trend != "unknown" {
		t.Fatalf("the habits of a game that was never reviewed are %v", found)
	}
	worst := kit.Must(lesson.Find(found[0].Habit))
	for _, command := range []string{"stats", "review"} {
		if said := u.run(command); !strings.Contains(said, "2048 practice --habit "+worst.ID) {
			t.Errorf("%s says\n%s", command, said)
		}
	}
	s := u.open("review").sees("Accuracy", strings.ToLower(worst.Habit.En)).press("t", "> 1. "+worst.Habit.En)
	s.press(enter, worst.Title.En, " 1/").press(esc, "costliest").press(" ", "Practice", worst.Title.En, "Find a good move")
	s.press("t", "> "+worst.Habit.En).press("\x1b[H", "> All your mistakes").press(enter, "From one of your games").lacks(worst.Title.En)
}

func TestPracticePlaysOn(t *testing.T) {
	u := newUser(t)
	u.write("data/2048/study.json", `{"version":1,"cards":[{"board":"0,0,0,0/8,4,2,0/32,16,8,0/1024,512,128,32","four_chance":10}]}`)
	s := u.open("practice").sees("From one of your games").press(left, "Nothing can slide left")
	s.press(up, "Not this time", "Up does not", "0/1").press(enter, "Slide right instead").press(right, "Play on until", "0/1").ends("q")
	said := u.pipe("d\nnext\nquit\n", "practice")
	if !regexp.MustCompile(`(?s)your games.*Well played! Play on.*Up does not.*Solved: 1/1.*for your level`).MatchString(said) {
		t.Errorf("it says\n%s", said)
	}
}
