package main

import (
	"strings"
	"testing"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
)

// brokenFormation writes a game that is lost by its one move out of a formation, and then by pressing keys in turn.
func (u *user) brokenFormation() string {
	g := kit.At("16384,8192,4096,2/2048,1024,512,64/128,32,16,8/0,4,2,2")
	for d := board.Down; !g.Over(); d = (d + 1) % 4 {
		if g.Board().CanSlide(d) {
			kit.Must(g.Move(d, 0))
		}
	}
	return u.write("broken.2048", kit.Record(g))
}

func wantAll(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, part := range wanted {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func TestALongGameOpensOnItsStagesAndLeadsToADrill(t *testing.T) {
	u := newDriller(t)
	file := u.brokenFormation()
	for lang, ready := range map[string]string{"en": "lost at move", "zh": "输在第"} {
		u.open("review", file, "--lang", lang).sees(ready).golden("stages-" + lang)
	}
	s := u.open("review", file, "--no-animation").sees(`32768 +lost at move \d+ +kept \S+ +worst: move`, "z drill L3i-512")
	s.press(enter, "At move 1 you slid down").press("i", "breaks the formation L3i").press(esc, "lost at move")
	s.press("f", "Every move").press("b", "This is the endgame L3i-512").press("z", "needs the table L3i-512")
	s.press("n", "Analysis").press(esc, "Every move").press(esc, "lost at move").press("z", "needs the table L3i-512").ends("q")

	wantAll(t, u.pipe("512\n32768\nshow\nback\ndrill\nn\nback\n", "review", file, "--plain"),
		"lost at move", "no such stage", "breaks the formation L3i", "Type drill to drill L3i-512", "needs the table L3i-512")
	wantAll(t, u.run("review", file), "32768 was lost", "The endgame to drill is L3i-512, from move 1.", "with strong play")
}

func TestAGoalThatIsMadeIsSpokenOfNoMore(t *testing.T) {
	u := newDriller(t)
	u.run("auto", "--plain", "--seed", "1", "--player", "corner", "--load", "8192,8192,0,0/0,0,0,0/0,0,0,0/0,0,0,2")
	story := u.run("review", "--goal", "16384")
	wantAll(t, story, "16384  made at move", "This is where 32768 was lost.")
	if strings.Contains(story, "recovered") {
		t.Errorf("a game that was lost is told as:\n%s", story)
	}
}

func TestAHintAndAFormationsTableMentionEachOther(t *testing.T) {
	const position = "16384,8192,4096,2048/128,256,512,1024/0,8,32,64/2,2,4,8"
	u := newDriller(t)
	wantAll(t, u.run("hint", position), "This is the endgame 442-512.", "2048 endgame --formation 442 --goal 512 --load "+position)
	wantAll(t, u.run("hint", position, "--formation", "44"), "Best move: up (exact", "in this formation or any other, the best move is")
	wantAll(t, u.run("hint", position), "as in the endgame 44-128, up is best, with an exact chance of 47.5%")
}

func TestAHintInPlayLeadsToTheDrill(t *testing.T) {
	s := newDriller(t).open("--load", "16384,8192,4096,2/2048,1024,512,64/128,32,16,8/0,4,2,2").sees("Score")
	s.press("i", "details").press("\t", "chance of 32768", "endgame L3i-512").press("z", "needs the table L3i-512").press("n", "Score").ends("q")
}

func TestDrillsKeepAHistoryAndABest(t *testing.T) {
	type profile struct {
		Drills []struct {
			Formation string
			Kept      []float64
		}
	}
	u := newDriller(t)
	u.run("solve", "--formation", "44", "--goal", "64")
	drill := []string{"endgame", "--formation", "44", "--goal", "64", "--seed", "1"}
	// The table's own moves are played again, by hand.
	var perfect strings.Builder
	for line := range strings.Lines(u.pipe("watch\n", drill...)) {
		if _, said, isMove := strings.Cut(line, "Sliding "); isMove {
			perfect.WriteString(strings.Fields(said)[0] + "\n")
		}
	}
	u.pipe("hint\n"+perfect.String(), drill...)
	if got := result[profile](u, "stats").Drills; got != nil {
		t.Errorf("attempts with help are kept: %+v", got)
	}
	u.pipe(perfect.String(), drill...)
	wantAll(t, u.pipe(perfect.String(), drill...), "64 is made!", "Your best is 100.0%.")
	u.run("export", "-o", "backup.json")
	for range 2 {
		u.run("import", "backup.json", "--data-dir", "other")
	}
	if got := result[profile](u, "stats", "--data-dir", "other").Drills; len(got) != 1 || got[0].Formation != "44" || len(got[0].Kept) != 2 {
		t.Errorf("the backup has %+v", got)
	}
	wantAll(t, u.run("stats"), "44-64", "2/2")
	u.open("--no-animation").choose("Progress").press(enter, `44-64 +2/2 +100\.0% +100% → 100%`).ends("q")
}

// BenchmarkReviewOfALongGame takes one of some 22,000 moves, by a player who makes many more mistakes than an expert.
func BenchmarkReviewOfALongGame(b *testing.B) {
	type games struct {
		Results []struct {
			Seed  string
			Moves int
		}
	}
	u, peak := newUser(b), 0.0
	for _, g := range result[games](u, "bench", "--depth", "2", "--games", "20").Results {
		if g.Moves > 21_500 && g.Moves < 23_000 {
			u.run("auto", "--plain", "--depth", "2", "--seed", g.Seed)
			break
		}
	}
	for b.Loop() {
		s := u.open("review").sees("made at move")
		peak = max(peak, s.peakMiB())
		s.ends("q")
	}
	b.ReportMetric(peak, "MiB")
}
