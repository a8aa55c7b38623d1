package typed

import (
	"slices"
	"strconv"
	"strings"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/textfile"
)

// taken stands in a line where a label and its number were.
const taken = "\x00"

// count is a score or a number of moves, with the line that gave it, or 0.
type count struct {
	value int64
	line  int
}

// counts holds what the labels in a text have said.
type counts struct {
	score, moves count
	// fromGNOME says that the size stood before the grid, and the score alone after it.
	fromGNOME bool
}

// The labels of numbers that belong to no position, of the score, and of the move count.
const (
	otherLabels = `\b(?:(?:best|highest|high|hi|top|max|target|previous|last|average|mean)[ _-]?score|best|high|hi|record|goal|time)` +
		`|(?:历史)?最高(?:得分|分数|分)|最佳(?:得分|分数|成绩)?|目标|用时`
	scoreLabels = `\b(?:(?:(?:final|current|total|game over|game|your|my|the)[ _-]?)*score|points|pts|punkte|puntos|pontos|punteggio)` +
		`|(?:当前|最终|本局|你的)?(?:得分|分数|分數|积分)|总分|スコア|점수|сч[её]т`
	movesLabels = `\b(?:(?:total |number of )?(?:moves|turns|steps)|move[ _]?count|move)|步数|步數|步`
)

var (
	label = textfile.Pattern(`(?i)(` + otherLabels + `)|(` + scoreLabels + `)|(` + movesLabels + `)`)
	// labelGap is what may stand between a label and its number.
	labelGap = textfile.Pattern(`^(?: (?:is|of|was|-) |[是为])?[\s:=,;|*>]*`)
	// groupedCount is a number such as "1,156". Only one number follows a
	// label, so a comma here is no separator unless more numbers come after.
	groupedCount = textfile.Pattern(`^(\d{1,3}(?:[,. ]\d{3})+)(?:$|[\s,;|]*(?:$|[^\d\s,;|./])|\s\s|\.(?:$|\s))`)
	// plainCount may have a game's length or the last move's gain after it: "81/162", "1164 (+8)".
	plainCount = textfile.Pattern(`^((\d+)(?:\.0+)?(?:/[\d,]*\d)?)(?:$|[\s;|)}*!。]|[.,]+(?:$|\s)|,+\pL)`)
	gain       = textfile.Pattern(`^\s*\(?\+\d+\)?`)
	scientific = textfile.Pattern(`^\d[\d.,]*[eE][-+]?\d+`)
	clockTime  = textfile.Pattern(`^\d+(?::\d\d)+`)
	// countThenLabel is "1,156 points" or "90 moves".
	countThenLabel = textfile.Pattern(`(?i)^([\s\x00,·|]*)(\d{1,3}(?:,\d{3})+|\d+) ?(?:(points\b|pts\b|分(?:$|\s))|moves\b|步(?:$|\s))`)
	countBefore    = textfile.Pattern(`(?:^|[·|\pL]|, )\s*\d+(?:,\d{3})* $`)
	// pointsAtEnd is the score as 2048.c prints it, to the right of its title.
	pointsAtEnd = textfile.Pattern(`\s\s(\d+) pts\s*$`)
	// boardTitle is a title such as "Board 2".
	boardTitle = textfile.Pattern(`(?i)^\s*board \d+:?\s*$`)
	wordBefore = textfile.Pattern(`\pL ?$`)
	boardWord  = textfile.Pattern(`(?i)(?:^|\x00)[\s,;]*(?:board|棋盘)(?:[\s:=,;]+|$|(\d))`)
)

type labelKind int

const (
	otherLabel labelKind = iota + 1
	scoreLabel
	movesLabel
)

// kindOf returns the kind of a match of label, which is the group that matched.
func kindOf(match []int) labelKind {
	kind := otherLabel
	for match[2*kind] < 0 {
		kind++
	}
	return kind
}

// lineAtFault returns the line of the count that a game cannot hold.
func (c *counts) lineAtFault() int {
	if c.moves.value > game.MaxMoves {
		return c.moves.line
	}
	return c.score.line
}

// takeFromLines reads the labels before the lines are cut into rows.
func (c *counts) takeFromLines(lines []*line) error {
	err := c.take(lines, func(l *line) *string { return &l.rest })
	if err != nil {
		return err
	}
	// A sentence may be about another moment of the game, so a label comes first.
	isLabelled := c.score.line != 0
	for _, l := range lines {
		if !isLabelled {
			l.rest, err = c.takeLeadingCounts(l.rest, l.Number)
			if err != nil {
				return textfile.AtLine(l.Number, err)
			}
		}
		if boardTitle().MatchString(l.rest) {
			continue
		}
		l.saysBoard = boardWord().MatchString(l.rest)
		l.rest = boardWord().ReplaceAllString(l.rest, taken+"$1")
	}
	return nil
}

// takeFromAsides reads the labels in a panel beside the board.
func (c *counts) takeFromAsides(lines []*line) error {
	return c.take(lines, func(l *line) *string { return &l.aside })
}

func (c *counts) take(lines []*line, part func(*line) *string) error {
	filled := slices.DeleteFunc(slices.Clone(lines), func(l *line) bool { return isBlank(*part(l)) })
	for i, l := range filled {
		if i+1 < len(filled) {
			below := filled[i+1]
			if err := c.takeStacked(part(l), part(below), below.Number); err != nil {
				return textfile.AtLine(below.Number, err)
			}
		}
		if err := c.takeInline(part(l), l.Number); err != nil {
			return textfile.AtLine(l.Number, err)
		}
	}
	return nil
}

// takeStacked reads a line of labels that has their numbers on the next.
func (c *counts) takeStacked(above, below *string, line int) error {
	labels := label().FindAllStringSubmatchIndex(*above, -1)
	if labels == nil || strings.Trim(label().ReplaceAllString(*above, ""), " :="+separators) != "" {
		return nil
	}
	values := strings.FieldsFunc(*below, func(r rune) bool { return strings.ContainsRune(" \t;|", r) })
	if len(values) != len(labels) || strings.Contains(*above, ",") {
		values = strings.FieldsFunc(*below, func(r rune) bool { return strings.ContainsRune(" "+separators, r) })
	}
	if len(values) != len(labels) || slices.ContainsFunc(values, func(value string) bool { return !hasDigit(value) }) {
		return nil
	}
	for i, match := range labels {
		digits, rest := cutCount(values[i])
		if digits == "" || rest != "" {
			digits = values[i]
		}
		if err := c.set(kindOf(match), digits, line); err != nil {
			return err
		}
	}
	*above = taken
	*below = taken
	return nil
}

// takeInline reads each label that has its number beside it.
func (c *counts) takeInline(text *string, line int) error {
	rest := *text
	var done strings.Builder
	for match := label().FindStringSubmatchIndex(rest); match != nil; match = label().FindStringSubmatchIndex(rest) {
		before, name, after := rest[:match[0]], rest[match[0]:match[1]], rest[match[1]:]
		done.WriteString(before)
		used, err := c.takeValue(kindOf(match), before, name, after, line)
		if err != nil {
			return err
		}
		if used > 0 {
			name = taken
		}
		done.WriteString(name)
		rest = after[used:]
	}
	*text = done.String() + rest
	return nil
}

// takeLeadingCounts reads "1,156 points, 90 moves" at the start of a line.
func (c *counts) takeLeadingCounts(text string, line int) (rest string, err error) {
	if parts := pointsAtEnd().FindStringSubmatch(text); parts != nil {
		return strings.TrimSuffix(text, parts[0]) + taken, c.set(scoreLabel, parts[1], line)
	}
	for range 2 {
		parts := countThenLabel().FindStringSubmatch(text)
		if parts == nil || strings.HasPrefix(text[len(parts[0]):], ":") {
			break
		}
		kind := movesLabel
		if parts[3] != "" {
			kind = scoreLabel
		}
		if err := c.set(kind, digitsOf(parts[2]), line); err != nil {
			return "", err
		}
		text = taken + text[len(parts[0]):]
	}
	return text, nil
}

// takeValue reads the number after a label, and returns how much of after it used.
func (c *counts) takeValue(kind labelKind, before, name, after string, line int) (used int, err error) {
	gap := labelGap().FindString(after)
	value := after[len(gap):]
	if clock := clockTime().FindString(value); clock != "" && kind == otherLabel {
		return len(gap) + len(clock), nil
	}
	digits, rest := cutCount(value)
	word, _, _ := strings.Cut(value, " ")
	hasColon := strings.ContainsAny(gap, ":=")
	switch lower := strings.ToLower(name); {
	case kind == otherLabel && digits == "":
		return 0, nil
	case lower == "move" || lower == "步":
		return 0, nil // "Move 3" may be a step of instructions
	case !hasColon && isUnit(lower) && countBefore().MatchString(before):
		return 0, nil // "90 moves 1156 points"
	case kind != otherLabel && wordBefore().MatchString(before):
		return 0, nil // the word before may change its meaning
	case digits != "":
		return len(after) - len(rest), c.set(kind, digits, line)
	case gap != "" && hasDigit(word), kind == scoreLabel && hasColon && word != "":
		return 0, c.set(kind, word, line)
	}
	return 0, nil
}

// isUnit reports whether a label may also follow its number.
func isUnit(name string) bool { return name == "points" || name == "pts" || name == "moves" }

// cutCount returns the digits of the count that text starts with, if any, and what follows.
func cutCount(text string) (digits, rest string) {
	if rounded := scientific().FindString(text); rounded != "" {
		return rounded, text[len(rounded):] // it is refused, since its last digits may be lost
	}
	if parts := groupedCount().FindStringSubmatch(text); parts != nil {
		digits = digitsOf(parts[1])
		rest = text[len(parts[1]):]
	} else if parts := plainCount().FindStringSubmatch(text); parts != nil {
		digits = parts[2]
		rest = text[len(parts[1]):]
	}
	return digits, rest[len(gain().FindString(rest)):]
}

func (c *counts) set(kind labelKind, digits string, line int) error {
	if kind == otherLabel {
		return nil
	}
	target, name := &c.score, "SCORE"
	if kind == movesLabel {
		target, name = &c.moves, "MOVES"
	}
	value, err := strconv.ParseInt(digits, 10, 64)
	if err != nil || value < 0 {
		return errs.Errorf("%s needs a whole number of 0 or more, not %.20q", name, digits)
	}
	if target.line != 0 && target.value != value {
		return errs.Errorf("%s appears twice, here and on line %d: keep one board with its own figures", name, target.line)
	}
	*target = count{value, line}
	return nil
}
