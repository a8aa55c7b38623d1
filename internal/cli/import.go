package cli

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/keep/format"
	"github.com/project/2048/internal/keep/link"
	"github.com/project/2048/internal/keep/source"
	"github.com/project/2048/internal/keep/store"
)

// importFailed is the outcome of a file that could not be imported.
const importFailed store.Outcome = "failed"

// importedFile is what became of one file.
type importedFile struct {
	File    string        `json:"file"`
	Outcome store.Outcome `json:"outcome"`
	Error   string        `json:"error,omitempty"`
	*importedGame
	Backup *store.Restored `json:"backup,omitempty"`
}

type importedGame struct {
	ID      string `json:"id"`
	Score   int64  `json:"score"`
	MaxTile int64  `json:"max_tile"`
	Moves   int    `json:"moves"`
}

func (a *app) importCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "import FILE...", Short: a.T("Add games played elsewhere to your scores")}
	cmd.Args = func(_ *cobra.Command, args []string) error {
		if len(args) == 0 {
			return errs.New("import needs one or more replays, or a folder of them")
		}
		return nil
	}
	cmd.Flags().Var(parsed(&a.look.name, func(name string) (string, error) { return name, store.CheckName(name) }),
		"name", a.T("the player's `NAME`, for files that hold none (default: yours)"))
	a.fourChanceFlag(cmd, new(float64))
	a.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		files, err := a.importFiles(cmd.Context(), expandPaths(args))
		if err != nil {
			return err
		}
		counts := map[store.Outcome]int{}
		for _, file := range files {
			counts[file.Outcome]++
		}
		if err := a.result(files, func() []string { return a.importReport(files, counts) }); err != nil {
			return err
		}
		if counts[importFailed] > 0 {
			return errs.Errorf("%d of %d files could not be imported", counts[importFailed], len(files))
		}
		return nil
	}
	return cmd
}

// expandPaths replaces a folder by the files in it, and a pattern by its matches, as Windows shells do not.
func expandPaths(args []string) (paths []string) {
	for _, arg := range args {
		var found []string
		if source.Exists(arg) {
			found = filesIn(arg)
		} else {
			found, _ = filepath.Glob(arg) // what is no pattern is reported as a missing file
		}
		if len(found) == 0 {
			found = []string{arg}
		}
		paths = append(paths, found...)
	}
	return paths
}

// filesIn lists a folder's files, but for hidden ones, or a data directory's
// games and saves. What is no folder has none.
func filesIn(folder string) (paths []string) {
	if source.Exists(filepath.Join(folder, "games")) && (source.Exists(filepath.Join(folder, "last")) || source.Exists(filepath.Join(folder, "index"))) {
		return slices.DeleteFunc(slices.Concat(filesIn(filepath.Join(folder, "games")), filesIn(filepath.Join(folder, "saves"))), holdsNoMoves)
	}
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

// holdsNoMoves reports whether a file of a data directory is a save's name, or a game that was never begun.
func holdsNoMoves(path string) bool {
	g, err := format.ReadFile(path)
	return filepath.Ext(path) != ".2048" || err == nil && g.Len()+g.Undone() == 0
}

func (a *app) importFiles(ctx context.Context, paths []string) (files []importedFile, err error) {
	name := a.look.playerName()
	waiting := func() { a.note(a.T("waiting for another import to end; Ctrl-C stops")) }
	err = a.store.Import(ctx, waiting, func(importer *store.Importer) error {
		for _, path := range paths {
			file, err := a.importFile(importer, path, name)
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if err != nil {
				a.note(a.ErrorText(err))
				file = importedFile{File: path, Outcome: importFailed, Error: err.Error(), Backup: file.Backup}
			}
			files = append(files, file)
		}
		return nil
	})
	return files, err
}

func (a *app) importFile(importer *store.Importer, path, name string) (importedFile, error) {
	played := time.Now()
	if path != "-" && !link.IsIn(path) {
		stat, err := os.Stat(path)
		if err != nil {
			return importedFile{}, err
		}
		played = stat.ModTime()
	}
	g, err := a.namedSource(path)
	if backup, isBackup := errors.AsType[*format.BackupError](err); isBackup {
		return a.importBackup(importer, path, backup.Text)
	}
	if err != nil {
		return importedFile{}, err
	}
	id, outcome, err := importer.Add(g, name, played)
	if err != nil {
		return importedFile{}, errs.Errorf("%s: %w", path, err)
	}
	end := g.Position()
	return importedFile{File: path, Outcome: outcome, importedGame: &importedGame{id, end.Score, end.Board.Max().Value(), end.Moves}}, nil
}

func (a *app) importBackup(importer *store.Importer, path, text string) (importedFile, error) {
	restored, err := importer.Restore(a.ctx, text)
	file := importedFile{File: path, Outcome: store.Known, Backup: &restored}
	if restored.Added > 0 {
		file.Outcome = store.Added
	}
	if err != nil {
		err = errs.Errorf("%s: %w", path, err)
	}
	return file, err
}

func (a *app) importReport(files []importedFile, counts map[store.Outcome]int) (lines []string) {
	for _, file := range files {
		if file.Backup != nil {
			lines = append(lines, locale.Printable(file.File)+": "+a.Restored(*file.Backup))
		} else if file.Outcome != importFailed {
			lines = append(lines, locale.Printable(file.File)+": "+a.Imported(file.Outcome, file.ID, file.Score))
		}
	}
	added := counts[store.Added] + counts[store.Extended]
	return append(lines, a.T("Imported: %s  Already here: %s  Failed: %s",
		locale.Number(added), locale.Number(counts[store.Known]), locale.Number(counts[importFailed])))
}
