// Licenses prints the licence of the program, of Go, and of every module that
// is linked into it on any system that it is released for. Their terms require
// that these texts go with each copy.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const program = "github.com/project/2048/cmd/2048"

var legalName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([.-](txt|md|mit|apache|bsd))?$`)

type module struct {
	Path, Version, Dir string
	Main               bool
}

// linkedPackage is what "go list" says of a package. One of Go's own has no module.
type linkedPackage struct {
	Dir, Root string
	Module    *module
}

func main() {
	log.SetFlags(0)
	if err := run(os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func run(out io.Writer) error {
	files := map[string]string{} // by heading
	for _, system := range []string{"linux", "darwin", "windows"} {
		packages, err := linkedOn(system)
		if err != nil {
			return err
		}
		for _, p := range packages {
			if err := addLicenses(files, p); err != nil {
				return err
			}
		}
	}
	// The program's own heading starts with a digit, and so comes first.
	for _, heading := range slices.Sorted(maps.Keys(files)) {
		text, err := os.ReadFile(files[heading])
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(out, "==== %s\n\n%s\n\n", heading, bytes.TrimSpace(text)); err != nil {
			return err
		}
	}
	return nil
}

func linkedOn(system string) ([]linkedPackage, error) {
	list := exec.Command("go", "list", "-deps", "-json=Dir,Root,Module", program)
	list.Env = append(os.Environ(), "GOOS="+system, "GOARCH=amd64", "CGO_ENABLED=0")
	list.Stderr = os.Stderr
	output, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("listing the packages for %s: %w", system, err)
	}
	var packages []linkedPackage
	objects := json.NewDecoder(bytes.NewReader(output))
	for objects.More() {
		var p linkedPackage
		if err := objects.Decode(&p); err != nil {
			return nil, err
		}
		packages = append(packages, p)
	}
	return packages, nil
}

// addLicenses looks in a package's folder and in each above it, since a module
// may hold borrowed code under that code's own licence.
func addLicenses(files map[string]string, p linkedPackage) error {
	m := module{Path: "Go", Dir: p.Root}
	if p.Module != nil {
		m = *p.Module
	}
	if m.Main {
		m.Path = "2048"
	}
	inside, err := filepath.Rel(m.Dir, p.Dir)
	if err != nil {
		return err
	}
	found := false
	for dir := filepath.ToSlash(inside); ; dir = path.Dir(dir) {
		entries, err := os.ReadDir(filepath.Join(m.Dir, dir))
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if legalName.MatchString(entry.Name()) {
				heading := strings.TrimSpace(m.Path+" "+m.Version) + ": " + path.Join(dir, entry.Name())
				files[heading] = filepath.Join(m.Dir, dir, entry.Name())
				found = true
			}
		}
		if dir == "." {
			break
		}
	}
	if !found {
		return errors.New(m.Path + " has no licence file in " + m.Dir)
	}
	return nil
}
