package store

import (
	"encoding/json"
	"errors"
	"io/fs"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/textfile"
)

// readDocument reads a JSON file of any version from 1 to latest, and of up to
// limit bytes. A missing one leaves into as it was.
func (s *Store) readDocument(name string, latest int, limit int64, into any) error {
	data, err := s.read(name, limit)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	if err := parseDocument([]byte(textfile.Decode(data)), latest, into); err != nil {
		return errs.Errorf("%s: %w; move the file away to start afresh", s.files.Path(name), err)
	}
	return nil
}

func parseDocument(data []byte, latest int, into any) error {
	var header struct {
		Version int `json:"version"`
	}
	if err := json.Unmarshal(data, &header); err != nil {
		return err
	}
	if header.Version < 1 || header.Version > latest {
		return errs.Errorf("version %d is not known here: this 2048 reads version %d", header.Version, latest)
	}
	return json.Unmarshal(data, into)
}

func (s *Store) writeDocument(name string, value any) error {
	data, err := json.MarshalIndent(value, "", " ")
	if err != nil {
		return err
	}
	return s.files.Write(name, data, durable)
}
