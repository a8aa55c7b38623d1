package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/base/sysmem"
	"github.com/project/2048/internal/keep/disk"
	"github.com/project/2048/internal/show/present"
	"github.com/project/2048/internal/think/cached"
)

func (a *app) cacheCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "cache", Short: a.T("List the tables that are built, or remove them"), Args: noArgs}
	cmd.Example = "  2048 cache\n  2048 cache --remove L3-512\n  2048 cache --clear"
	var names []string
	var all bool
	cmd.Flags().StringSliceVar(&names, "remove", nil, a.T("remove the table with this `NAME`"))
	switchFlag(cmd.Flags(), &all, "clear", a.T("remove every table"))
	a.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := exclusive(cmd, "clear", "remove"); err != nil {
			return err
		}
		tables, err := cached.List(disk.CacheDir())
		switch {
		case err != nil:
			return err
		case all:
			return a.removeTables(tables)
		case cmd.Flags().Changed("remove"):
			chosen, err := tablesNamed(tables, names)
			if err != nil {
				return err
			}
			return a.removeTables(chosen)
		}
		return a.result(tables, func() []string { return a.describeTables(tables) })
	}
	return cmd
}

func tablesNamed(tables []cached.Table, names []string) ([]cached.Table, error) {
	for _, name := range names {
		if !slices.ContainsFunc(tables, func(t cached.Table) bool { return strings.EqualFold(t.Name, name) }) {
			return nil, errs.Errorf("there is no table named %.40q: 2048 cache lists them", name)
		}
	}
	return slices.DeleteFunc(tables, func(t cached.Table) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(t.Name, name) })
	}), nil
}

func (a *app) removeTables(tables []cached.Table) error {
	gone := []cached.Table{}
	var failures error
	for _, t := range tables {
		removed, err := t.Remove()
		failures = errors.Join(failures, err)
		if removed {
			gone = append(gone, t)
		} else {
			a.note(a.T("%s is being built, and is left alone", t.Name))
		}
	}
	if failures != nil {
		return failures
	}
	return a.result(gone, func() []string {
		return []string{a.T("Removed %s, which took %s.", a.Count(len(gone), "%s table", "%s tables"), sysmem.Format(totalBytes(gone)))}
	})
}

func (a *app) describeTables(tables []cached.Table) []string {
	if len(tables) == 0 {
		return []string{a.T("No table is built. 2048 solve builds one.")}
	}
	kinds := map[cached.Kind]string{cached.Formation: a.T("formation"), cached.SmallBoard: a.T("small board")}
	states := map[cached.State]string{cached.Damaged: a.T("damaged"), cached.Unfinished: a.T("unfinished")}
	var rows [][]string
	for _, t := range tables {
		rows = append(rows, []string{locale.Printable(t.Name), kinds[t.Kind], sysmem.Format(t.Bytes), states[t.State]})
	}
	return append(present.Table("llrl", rows), a.T("%s in all, in %s", sysmem.Format(totalBytes(tables)), locale.Printable(disk.CacheDir())))
}

func totalBytes(tables []cached.Table) (total int64) {
	for _, t := range tables {
		total += t.Bytes
	}
	return total
}
