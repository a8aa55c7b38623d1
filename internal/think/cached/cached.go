// Package cached lists the exact tables in a cache directory, of every kind.
package cached

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/atomicfile"
	"github.com/project/2048/internal/think/exact"
	"github.com/project/2048/internal/think/formation"
)

// Table is one file.
type Table struct {
	// Name is such as "L3-512", or "3x3-10" for a size and its chance of a 4.
	Name  string `json:"name"`
	Kind  Kind   `json:"kind"`
	State State  `json:"state"`
	Bytes int64  `json:"bytes"`
	Path  string `json:"path"`
}

// Kind is how a file's name starts.
type Kind string

// The kinds of table.
const (
	Formation  Kind = "formation"
	SmallBoard Kind = "exact"
)

// State is what opening a file shows. Damage further in shows only in use.
type State string

// The states of a table.
const (
	Ready   State = "ready"
	Damaged State = "damaged"
	// Unfinished is the file of a build that is under way, or was killed.
	Unfinished State = "unfinished"
)

// List returns the tables in a directory, and no other file.
func List(dir string) ([]Table, error) {
	tables := []Table{}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	fileName := regexp.MustCompile(`^\.?(formation|exact)-(.+)\.table(\.\w+\.tmp)?$`)
	for _, entry := range entries {
		parts := fileName.FindStringSubmatch(entry.Name())
		path := filepath.Join(dir, entry.Name())
		stat, err := os.Stat(path)
		if parts == nil || err != nil {
			continue
		}
		t := Table{Name: parts[2], Kind: Kind(parts[1]), State: Damaged, Bytes: stat.Size(), Path: path}
		switch {
		case parts[3] != "":
			t.State = Unfinished
		case t.Kind == Formation && formationOpens(dir, t.Name), t.Kind == SmallBoard && smallBoardOpens(dir, t.Name):
			t.State = Ready
		}
		tables = append(tables, t)
	}
	return tables, nil
}

// Remove removes a table, and reports false for the file of a build that is under way, which it leaves alone.
func (t Table) Remove() (removed bool, err error) {
	if t.State == Unfinished && atomicfile.InUse(t.Path) {
		return false, nil
	}
	exact.Pin(t.Path) // which removes its mark
	return true, os.Remove(t.Path)
}

// Sweep clears what killed builds have left in a directory.
func Sweep(dir string) {
	atomicfile.RemoveStaleIn(dir, time.Hour, func(name string) bool { return strings.HasSuffix(name, ".table") })
}

func formationOpens(dir, name string) bool {
	for _, e := range formation.All() {
		if e.String() != name {
			continue
		}
		if table, err := (formation.Cache{Dir: dir}).Open(e); err == nil {
			table.Close()
			return true
		}
	}
	return false
}

func smallBoardOpens(dir, name string) bool {
	sizeText, chanceText, _ := strings.Cut(name, "-")
	size, sizeErr := board.ParseSize(sizeText)
	fourChance, chanceErr := strconv.ParseFloat(chanceText, 64)
	if errors.Join(sizeErr, chanceErr, exact.CheckSize(size)) != nil {
		return false
	}
	return exact.Cache{Dir: dir, Size: size, FourChance: fourChance}.Open() != nil
}
