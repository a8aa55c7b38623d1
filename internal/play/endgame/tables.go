package endgame

import (
	"context"
	"errors"
	"io/fs"
	"os"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/formation"
)

// Choice names an endgame.
type Choice struct {
	Formation string
	Goal      board.Tile
}

// FirstChoice is the endgame to begin with: it is short, far from certain, and its table is small.
func FirstChoice() Choice { return Choice{"44", 7} }

func choiceOf(e formation.Endgame) Choice { return Choice{e.Name, e.Goal} }

// String names the endgame as players do, such as "L3-512".
func (c Choice) String() string { return c.Formation + "-" + c.Goal.String() }

// Listing is an endgame on offer.
type Listing struct {
	Choice
	Built bool
	// Disk is about how many bytes its table takes.
	Disk int64
}

// List returns the endgames that can be won from a clean start.
func List(cacheDir string) []Listing {
	var list []Listing
	for _, e := range formation.All() {
		if e.CanBeWon() {
			_, err := os.Stat(formation.Cache{Dir: cacheDir}.Path(e))
			list = append(list, Listing{choiceOf(e), err == nil, e.Needs().Disk})
		}
	}
	return list
}

// Offer asks whether to build a drill's table.
type Offer struct {
	Choice
	// Memory and Disk are about how many bytes the build takes.
	Memory, Disk int64
	// Quick says that it takes a second or two.
	Quick bool
	// Damaged names the file of the table that was there, if there was one.
	Damaged string
	// Refusal, if set, says why the table cannot be built on this machine.
	Refusal error

	drill *Drill
}

// Build builds the table, on any goroutine. progress hears the share that is
// done, from 0 to 1. The drill goes on at Resume.
func (o *Offer) Build(ctx context.Context, progress func(done float64)) error {
	o.drill.building.Lock()
	defer o.drill.building.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	table, err := o.drill.cache.Build(ctx, o.drill.endgame, formation.Work{Threads: o.drill.config.Threads, Progress: progress})
	if err == nil {
		table.Close()
	}
	return err
}

// Offer returns nil if the table is ready.
func (d *Drill) Offer() *Offer { return d.offer }

// Resume goes on from where the drill was, once its offer is built.
func (d *Drill) Resume() error {
	d.offer = nil
	return d.judge()
}

// Close lets go of the table. It waits for a build that was cancelled to remove its file.
func (d *Drill) Close() {
	d.building.Lock()
	defer d.building.Unlock()
	d.table.Close()
}

// judge values the position now. A table that is missing, or proves damaged, brings an offer.
func (d *Drill) judge() error {
	d.slides = formation.Slides{}
	if d.offer != nil {
		return nil
	}
	slides, err := d.lookUp()
	switch {
	case err == nil:
		d.slides = slides
	case errors.Is(err, formation.ErrDamaged):
		d.makeOffer(d.cache.Path(d.endgame))
	case errors.Is(err, fs.ErrNotExist):
		d.makeOffer("")
	default:
		return err
	}
	return nil
}

func (d *Drill) lookUp() (slides formation.Slides, err error) {
	err = d.table.Use(func(table *formation.Table) (err error) {
		if position, withinLimit := d.endgame.PlaceTurned(d.Board(), d.turn, d.Locked()); withinLimit {
			slides, err = table.Slides(position)
		}
		return err
	})
	return slides, err
}

func (d *Drill) makeOffer(damaged string) {
	needs := d.endgame.Needs()
	d.offer = &Offer{
		Choice: d.Choice(), Memory: needs.Memory, Disk: needs.Disk, Quick: needs.Small(),
		Damaged: damaged, Refusal: d.cache.Check(d.endgame), drill: d,
	}
}
