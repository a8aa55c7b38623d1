package formation

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"github.com/project/2048/internal/base/atomicfile"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/sysmem"
)

// Needs is about how many bytes a build takes.
type Needs struct{ Memory, Disk int64 }

// Small reports whether a build is over in a second or two, so that nobody need be asked first.
func (n Needs) Small() bool { return n.Disk < 20<<20 }

// Needs returns what building the endgame's table takes.
func (e Endgame) Needs() Needs {
	const (
		// A board takes 2 bytes on disk, and its share of the sets most of another.
		diskPerBoard = 2.75
		// fullestLayer is the most that play reaches of any one layer.
		fullestLayer = 0.25
		overhead     = 32 << 20
	)
	x := newIndex(e)
	var all float64
	for layer := range x.layers {
		all += float64(x.size(layer))
	}
	largest := float64(x.largest())
	threadSets := float64(runtime.GOMAXPROCS(0)) * 2 * largest / 8
	valuedLayer := largest/4 + 4*fullestLayer*largest
	return Needs{Memory: int64(all/8+threadSets+3*valuedLayer) + overhead, Disk: int64(diskPerBoard * e.reached * all)}
}

// Cache is the directory where tables are kept.
type Cache struct{ Dir string }

// Path returns the name of an endgame's file.
func (c Cache) Path(e Endgame) string { return filepath.Join(c.Dir, "formation-"+e.String()+".table") }

// Open returns a table that is built. It fails with fs.ErrNotExist if there is
// none, and with ErrDamaged if the file is not that table.
func (c Cache) Open(e Endgame) (*Table, error) { return open(c.Path(e), e) }

// Check reports too little memory or disk to build a table.
func (c Cache) Check(e Endgame) error {
	needs := e.Needs()
	if memory := sysmem.Memory(); needs.Memory > memory {
		return errs.Errorf("building the table %s takes %s of memory, and the limit here is %s", e, sysmem.Format(needs.Memory), sysmem.Format(memory))
	}
	if free, known := sysmem.FreeDisk(c.Dir); known && needs.Disk > free {
		return errs.Errorf("the table %s takes %s of disk, and %s has %s free", e, sysmem.Format(needs.Disk), c.Dir, sysmem.Format(free))
	}
	return nil
}

// Build solves an endgame and keeps its table, which appears whole or not at
// all, so that two processes may build the same one at once. It fails as Check does.
func (c Cache) Build(ctx context.Context, e Endgame, work Work) (*Table, error) {
	if err := c.Check(e); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(c.Dir, 0o700); err != nil {
		return nil, err
	}
	err := atomicfile.WriteFrom(c.Path(e), func(w io.Writer) error { return build(ctx, e, work, w) })
	debug.FreeOSMemory() // or the collector would let the heap grow to twice what the build held
	if err != nil {
		return nil, err
	}
	return c.Open(e)
}

// Reader opens one table of a cache when it is first needed. It is not safe for concurrent use.
type Reader struct {
	Cache   Cache
	Endgame Endgame
	table   *Table
}

// Use calls read with the table, and fails as Open does. A table that proves
// damaged, however far in, is removed to make room for the next.
func (r *Reader) Use(read func(*Table) error) (err error) {
	if r.table == nil {
		r.table, err = r.Cache.Open(r.Endgame)
	}
	if err == nil {
		err = read(r.table)
	}
	if errors.Is(err, ErrDamaged) {
		r.Close()
		_ = os.Remove(r.Cache.Path(r.Endgame)) // Build replaces one that cannot be removed
	}
	return err
}

// Close lets go of the table, until the next Use.
func (r *Reader) Close() {
	if r.table != nil {
		r.table.Close()
		r.table = nil
	}
}
