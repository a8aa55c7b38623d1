// Distil makes a book for the binary from a formation table. docs/internals/solver.md has the recipe.
package main

import (
	"flag"
	"fmt"
	"log"
	"path/filepath"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/atomicfile"
	"github.com/project/2048/internal/keep/disk"
	"github.com/project/2048/internal/think/book"
	"github.com/project/2048/internal/think/formation"
)

var (
	name   = flag.String("formation", "L3", "the formation, whose table must be built")
	goal   = flag.String("goal", "512", "its goal")
	rarest = flag.Float64("rarest", 1e-5, "the least share of games that meet a board in the book")
	output = flag.String("o", "internal/think/weights/files", "the directory to write to")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	tile, err := board.ParseTile(*goal)
	if err != nil {
		return err
	}
	e, err := formation.New(*name, tile)
	if err != nil {
		return err
	}
	table, err := formation.Cache{Dir: disk.CacheDir()}.Open(e)
	if err != nil {
		return err
	}
	defer table.Close()
	chances, err := book.Distil(table, *rarest)
	if err != nil {
		return err
	}
	file := book.Encode(e, chances)
	fmt.Printf("%d boards in %d bytes\n", len(chances), len(file))
	return atomicfile.Write(filepath.Join(*output, e.String()+".book"), file)
}
