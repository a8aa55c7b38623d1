package main

import (
	"bytes"
	"os"
	"os/exec"
	"testing"

	kit "github.com/project/2048/internal/dev/testkit"
)

func TestAProgramWrittenAgainstTheFirstReleaseStillWorks(t *testing.T) {
	t.Parallel()
	var complaints bytes.Buffer
	cmd := exec.Command("go", "run", "-buildvcs=false", "./testdata/released")
	cmd.Stderr = &complaints
	got, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %s", err, &complaints)
	}
	if want := kit.Must(os.ReadFile("testdata/released/output.txt")); !bytes.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
