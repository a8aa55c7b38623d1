package main

// The tests in this directory build the real program, and use it as a player does.

import (
	"bytes"
	"encoding/json"
	"flag"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
)

var update = flag.Bool("update", false, "rewrite the golden screens and transcripts")

// program is the built binary. cacheHome is shared, so that a table is solved once.
var program, cacheHome string

func TestMain(m *testing.M) {
	dir := kit.Must(os.MkdirTemp("", "2048-test"))
	defer func() { _ = os.RemoveAll(dir) }()
	program, cacheHome = filepath.Join(dir, "2048"), filepath.Join(dir, "cache")
	if runtime.GOOS == "windows" {
		program += ".exe"
	}
	build := exec.Command("go", "build", "-buildvcs=false", "-o", program)
	if kit.Racing() {
		build.Args = append(build.Args, "-race")
	}
	if output, err := build.CombinedOutput(); err != nil {
		log.Panicf("%v: %s", err, output)
	}
	m.Run()
}

// user is someone with an empty home.
type user struct {
	testing.TB
	home string
	env  []string
}

func newUser(t testing.TB, env ...string) *user {
	if test, ok := t.(*testing.T); ok {
		test.Parallel()
	}
	u := &user{TB: t, home: t.TempDir()}
	u.env = append(environment(u.home), env...)
	return u
}

func environment(home string) []string {
	return []string{
		"HOME=" + home, "XDG_DATA_HOME=" + filepath.Join(home, "data"), "XDG_CACHE_HOME=" + cacheHome,
		"PATH=" + filepath.Dir(program) + string(os.PathListSeparator) + os.Getenv("PATH"), "SYSTEMROOT=" + os.Getenv("SYSTEMROOT"),
		"LANG=en_US.UTF-8", "TERM=xterm-256color", "COLORTERM=truecolor", "TZ=UTC", "GORACE=halt_on_error=1 atexit_sleep_ms=0",
	}
}

func (u *user) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env, cmd.Dir = u.env, u.home
	return cmd
}

// pipe runs the program on some input. It must succeed.
func (u *user) pipe(input string, args ...string) string {
	u.Helper()
	var complaints bytes.Buffer
	cmd := u.command(program, args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &complaints
	output, err := cmd.Output()
	if err != nil {
		u.Fatalf("2048 %v: %v: %s", args, err, &complaints)
	}
	return string(output)
}

func (u *user) run(args ...string) string {
	u.Helper()
	return u.pipe("", args...)
}

func result[T any](u *user, args ...string) (value T) {
	u.Helper()
	kit.Check(json.Unmarshal([]byte(u.run(append(args, "--json")...)), &value))
	return value
}

type scoreRow struct {
	ID, Name, Class string
	Score           int64
	Moves           int
}

func (u *user) scores() []scoreRow { return result[[]scoreRow](u, "scores") }

// stored returns the game played last, or the one named.
func (u *user) stored(id ...string) *game.Game {
	u.Helper()
	return kit.Must(game.Read(strings.NewReader(u.run(append([]string{"convert", "--to", "record"}, id...)...))))
}

// played returns the first letter of each move of the last game.
func (u *user) played() (letters string) {
	for m := range u.stored().History() {
		letters += m.Direction.String()[:1]
	}
	return letters
}

// write makes a file under the home, and returns its path.
func (u *user) write(name, text string) string {
	path := filepath.Join(u.home, filepath.FromSlash(name))
	kit.Check(os.MkdirAll(filepath.Dir(path), 0o700))
	kit.Check(os.WriteFile(path, []byte(text), 0o600))
	return path
}

// keep makes g the user's last game, as if they had played it.
func (u *user) keep(g *game.Game) {
	g.Info.ID, g.Info.Name = "testgame", "tester"
	var record bytes.Buffer
	kit.Must(game.StartJournal(&record, g))
	u.write("data/2048/games/testgame.2048", record.String())
	u.write("data/2048/last", "testgame\n")
}
