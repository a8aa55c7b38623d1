package typed

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/textfile"
)

// A capture of this program's full screen is a frame like any other, once its
// side panel is set aside and the wall that a hint's arrow hides is put back.

var (
	// panelTitle starts the side panel, as in "2048  4×4 · assisted".
	panelTitle = textfile.Pattern(` {3}2048  (?:\d+[x×]\d+|\pL+) [·|] \pL`)
	dialogTop  = textfile.Pattern(`[╭+][─-]+ \pL.* [─-]+[╮+]`)
	// cardTop is a box that starts inside a frame, as the one that announces a win does.
	cardTop = textfile.Pattern(`\| *[╭+][─-]{9,}[╮+]`)
	// These match a rule of a frame that lacks one wall. The group is the wall's column.
	ruleOpenLeft  = textfile.Pattern(`^ *([ ←<])[─-]{3,}(?:[┼+][─-]{3,})+[┤+](?: |$)`)
	ruleOpenRight = textfile.Pattern(`^ *[├+](?:[─-]{3,}[┼+])+[─-]{3,}([ →>]|$)`)
)

var errCovered = errs.New("a menu or a dialog may cover the board or its score: close it, and copy the screen again")

func straightenScreen(lines []*line) error {
	dialog := slices.IndexFunc(lines, func(l *line) bool { return dialogTop().MatchString(l.rest) || cardTop().MatchString(l.rest) })
	if dialog >= 0 && slices.ContainsFunc(lines, func(l *line) bool { return strings.Contains(l.rest, " Esc ") }) {
		return textfile.AtLine(lines[dialog].Number, errCovered)
	}
	cutPanel(lines)
	for _, l := range lines {
		at := ruleOpenLeft().FindStringSubmatchIndex(l.rest)
		if at == nil {
			at = ruleOpenRight().FindStringSubmatchIndex(l.rest)
		}
		if at != nil {
			crossing := strings.LastIndexAny(l.rest[:at[1]], "─-")
			crossing = strings.LastIndexAny(l.rest[:crossing], "┼+")
			restoreWall(lines, columnAt(l.rest, at[2]), columnAt(l.rest, crossing))
			break
		}
	}
	return nil
}

// cutEcho takes out a position that is written under a frame, as the analysis board has it.
func cutEcho(lines []*line) (echo grid) {
	belowFrame := false
	for _, l := range lines {
		if belowFrame && len(l.rows) > 1 && strings.Contains(l.rest, "/") {
			echo = l.rows.trimmed()
			l.forget()
			return echo
		}
		belowFrame = belowFrame || len(l.rows) == 1 && l.rows[0].separator == '|' && !l.rows[0].isBlank()
	}
	return nil
}

// checkEcho refuses a position under a frame that is not the frame's own.
func checkEcho(echo grid, b board.Board) error {
	if echo == nil {
		return nil
	}
	if written, err := echo.board(false); err != nil || written != b {
		return textfile.AtLine(echo[0].line, errTwoBoards)
	}
	return nil
}

func columnAt(text string, offset int) int { return utf8.RuneCountInString(text[:offset]) }

func cutPanel(lines []*line) {
	top := slices.IndexFunc(lines, func(l *line) bool { return panelTitle().MatchString(l.rest) })
	if top < 0 {
		return
	}
	title := lines[top].rest
	column := columnAt(title, panelTitle().FindStringIndex(title)[0]) + 1
	for _, l := range lines[top:] {
		// The message and the keys below run on under the panel.
		if text := []rune(l.rest); len(text) > column && text[column-1] == ' ' && text[column] == ' ' {
			l.rest = string(text[:column])
			l.aside = string(text[column:])
		}
	}
	lines[top].aside = ""
}

// restoreWall draws a wall on each line that has a bar or a crossing in the given inner column.
func restoreWall(lines []*line, wall, inner int) {
	for _, l := range lines {
		text := []rune(l.rest)
		if len(text) <= inner || !strings.ContainsRune("|+┼┬┴", text[inner]) {
			continue
		}
		for len(text) <= wall {
			text = append(text, ' ')
		}
		if strings.ContainsRune(" ←→<>", text[wall]) {
			text[wall] = text[inner]
			l.rest = string(text)
		}
	}
}
