package cli

import (
	"context"
	"errors"
	"os"

	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/keep/output"
)

// outputFile checks the file that a flag names, before any work is done. It
// returns nil for standard output. args are the command's, and may name its source.
func outputFile(path string, kind output.Kind, args []string) (*output.File, error) {
	if path == "" || path == "-" {
		return nil, nil
	}
	file := &output.File{Path: path, Kind: kind}
	if len(args) > 0 {
		file.Source = args[0]
	}
	_, err := file.Check()
	if errors.Is(err, output.ErrIsSource) {
		return nil, usageError{err}
	}
	return file, err
}

// writeOutput writes data to a file from outputFile.
func writeOutput(ctx context.Context, file *output.File, data []byte) error {
	if file != nil {
		return file.Write(ctx, data)
	}
	return parallel.Wait(ctx, func() error {
		_, err := os.Stdout.Write(data)
		return err
	})
}
