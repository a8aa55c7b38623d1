package cli

import (
	"github.com/spf13/cobra"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/format"
	"github.com/project/2048/internal/keep/output"
)

func (a *app) exportCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "export", Short: a.T("Write all your games and progress as one backup"), Args: noArgs}
	var path string
	cmd.Flags().StringVarP(&path, "output", "o", "", a.T("write to `FILE`, not to standard output"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		file, err := outputFile(path, output.Kind{Recognises: format.IsBackup}, nil)
		if err != nil {
			return err
		}
		data, leftOut := a.store.Export()
		if err := writeOutput(cmd.Context(), file, data); err != nil {
			return err
		}
		if leftOut != nil {
			return errs.Errorf("the backup is written, but lacks this: %w", leftOut)
		}
		return nil
	}
	return cmd
}
