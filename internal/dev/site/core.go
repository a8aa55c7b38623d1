package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const module = "github.com/project/2048"

// coldPackages are compiled without inlining, which makes the download smaller. No search runs in them.
var coldPackages = []string{
	module + "/internal/play/...", module + "/internal/keep/...", "github.com/BurntSushi/...", "golang.org/x/...",
	module + "/internal/coach/review", module + "/internal/coach/lesson", module + "/internal/base/...", module + "/internal/show/...",
	module + "/internal/think/formation", module + "/game", "net/...", "text/...", "unicode", "strconv", "strings", "bytes", "bufio", "syscall/...",
	"encoding/json", "regexp/...", "fmt", "reflect", "time", "os",
}

func goCommand(env []string, args ...string) ([]byte, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), env...)
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", args[0], err)
	}
	return output, nil
}

// buildCore returns the WebAssembly, packed with gzip.
func buildCore() ([]byte, error) {
	dir, err := os.MkdirTemp("", "2048-site")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	output := filepath.Join(dir, "core.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", output}
	for _, pattern := range coldPackages {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	if _, err := goCommand([]string{"GOOS=js", "GOARCH=wasm"}, append(args, module+"/cmd/site")...); err != nil {
		return nil, err
	}
	core, err := os.ReadFile(output)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, err = packer.Write(core)
	err = errors.Join(err, packer.Close())
	return packed.Bytes(), err
}

// goGlue returns the script that runs Go's WebAssembly, which must be of the compiler's own version.
func goGlue() ([]byte, error) {
	root, err := goCommand(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
}
