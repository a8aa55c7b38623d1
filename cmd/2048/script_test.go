package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	kit "github.com/project/2048/internal/dev/testkit"
)

// TestTranscripts runs the command lines in testdata/scripts.
func TestTranscripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "scripts"), UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, environment(env.WorkDir)...)
			return os.CopyFS(filepath.Join(env.WorkDir, "stored"), os.DirFS(filepath.Join("testdata", "stored")))
		},
		Condition: func(string) (bool, error) { return kit.Racing(), nil }, // [race] is the only one
		Cmds:      map[string]func(*testscript.TestScript, bool, []string){"refuses": refuses},
	})
}

// refuses is "refuses CODE TEXT ARGS...": the program must end with that exit
// code, print nothing, and complain in one line that has the text.
func refuses(ts *testscript.TestScript, _ bool, args []string) {
	exit, _ := errors.AsType[*exec.ExitError](ts.Exec("2048", args[2:]...))
	complaint := ts.ReadFile("stderr")
	if exit == nil || strconv.Itoa(exit.ExitCode()) != args[0] || ts.ReadFile("stdout") != "" ||
		strings.Count(complaint, "\n") != 1 || !strings.Contains(complaint, args[1]) {
		ts.Fatalf("got %v and %q", exit, complaint)
	}
}
