package present

import (
	"slices"

	"github.com/project/2048/internal/play/view"
)

// Hint writes a hint in full.
func Hint(hint *view.Advice) []string {
	lines := slices.Concat([]string{hint.Suggestion}, Tabulate(hint.Ranking), hint.Why)
	if hint.Line != nil {
		lines = append(lines, hint.Line.Text)
	}
	if hint.Endgame != "" {
		lines = append(lines, hint.Endgame)
	}
	if hint.Legend != "" {
		lines = append(lines, hint.Legend)
	}
	return lines
}
