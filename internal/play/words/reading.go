package words

import (
	"strconv"
	"strings"

	"github.com/project/2048/internal/keep/format"
)

// Unread returns a note for each part of a pasted or loaded text that went into no part of the game.
func (s Style) Unread(reading format.Reading) []string {
	const mostQuoted = 10
	var notes, moreLines []string
	for i, line := range reading.PassedOver {
		if i < mostQuoted {
			notes = append(notes, s.T("line %d has a number that was not read: %.80s", line.Number, line.Text))
		} else {
			moreLines = append(moreLines, strconv.Itoa(line.Number))
		}
	}
	if moreLines != nil {
		notes = append(notes, s.T("more lines with a number that was not read: %s", strings.Join(moreLines, s.T(", "))))
	}
	for _, note := range reading.Notes {
		notes = append(notes, s.ErrorText(note))
	}
	return notes
}
