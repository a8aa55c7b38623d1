package main

import (
	"os/exec"
	"path/filepath"
	"testing"

	kit "github.com/project/2048/internal/dev/testkit"
)

func beatsRandom(u *user, bot string) {
	got := result[struct{ Difference struct{ Mean, CI95 float64 } }](u, "bench", "--games", "30", "--bot", bot, "--bot-timeout", "1m", "--versus", "random")
	if got.Difference.Mean <= got.Difference.CI95 {
		u.Errorf("its lead over random play is %+v", got.Difference)
	}
}

func TestTheGoBot(t *testing.T) {
	u := newUser(t)
	bot := filepath.Join(u.home, "bot.exe")
	kit.Check(exec.Command("go", "build", "-buildvcs=false", "-o", bot, module+"examples/bot").Run())
	beatsRandom(u, bot)
}

func TestThePythonBot(t *testing.T) {
	python, err := exec.Command("python3", "-c", "import sys; print(end=sys.executable)").Output()
	if err != nil {
		t.Skip("there is no Python")
	}
	beatsRandom(newUser(t), `"`+string(python)+`" `+filepath.Join(kit.Root(), "examples", "bot.py"))
}
