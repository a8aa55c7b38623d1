package main

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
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
		Cmds:      map[string]func(*testscript.TestScript, bool, []string){"refuses": refuses, "holds": holds},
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

// holds is "holds FILE": the JSON that was printed must have each field of the file's, with the same value.
func holds(ts *testscript.TestScript, _ bool, args []string) {
	var got, want map[string]any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &got))
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(args[0])), &want))
	for field, value := range want {
		if !reflect.DeepEqual(got[field], value) {
			ts.Fatalf("%s is %v, want %v", field, got[field], value)
		}
	}
}
