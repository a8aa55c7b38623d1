package formation

import (
	"context"
	"errors"
	"os"
	"path/filepath"
)

// Cache is the directory where tables are kept.
type Cache struct{ Dir string }

// Path returns the name of an endgame's file.
func (c Cache) Path(e Endgame) string { return filepath.Join(c.Dir, "formation-"+e.String()+".table") }

// Open returns a table that is built. It fails with fs.ErrNotExist if there is
// none, and with ErrDamaged if the file is not that table.
func (c Cache) Open(e Endgame) (*Table, error) { return open(c.Path(e), e) }

// Build solves an endgame and keeps its table, which appears whole or not at all.
func (c Cache) Build(ctx context.Context, e Endgame, work Work) (*Table, error) {
	if err := os.MkdirAll(c.Dir, 0o755); err != nil {
		return nil, err
	}
	temp, err := os.CreateTemp(c.Dir, "."+filepath.Base(c.Path(e))+".*.tmp")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.Remove(temp.Name()) }()
	if err := errors.Join(build(ctx, e, work, temp), temp.Close()); err != nil {
		return nil, err
	}
	if err := os.Rename(temp.Name(), c.Path(e)); err != nil {
		return nil, err
	}
	return c.Open(e)
}
