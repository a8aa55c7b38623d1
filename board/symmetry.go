package board

// Symmetry is a way to turn or mirror a board. The constants combine with |,
// and apply in the order listed, so the values 0 to 7 are all the eight ways.
type Symmetry uint8

// The three mirrors.
const (
	MirrorLeftRight Symmetry = 1 << iota
	MirrorUpDown
	Transpose // rows become columns
)

// Clockwise is a quarter turn to the right.
const Clockwise = MirrorUpDown | Transpose

// Turn returns the board under a symmetry.
func (b Board) Turn(s Symmetry) Board {
	turned := Board{rows: b.rows, cols: b.cols}
	if s&Transpose != 0 {
		turned.rows, turned.cols = b.cols, b.rows
	}
	for c, t := range b.All() {
		if s&MirrorLeftRight != 0 {
			c.Col = int(b.cols) - 1 - c.Col
		}
		if s&MirrorUpDown != 0 {
			c.Row = int(b.rows) - 1 - c.Row
		}
		if s&Transpose != 0 {
			c.Row, c.Col = c.Col, c.Row
		}
		turned.tiles[turned.index(c)] = t
	}
	return turned
}

// Turn returns the direction that does on a turned board what d did before.
func (d Direction) Turn(s Symmetry) Direction {
	sideways := d == Left || d == Right
	if s&MirrorLeftRight != 0 && sideways || s&MirrorUpDown != 0 && !sideways {
		d = (d + 2) % 4
	}
	if s&Transpose != 0 {
		d = Left - d // up swaps with left, and right with down
	}
	return d
}

// Inverse returns the symmetry that undoes s. Only the two quarter turns do not undo themselves.
func (s Symmetry) Inverse() Symmetry {
	const anticlockwise = MirrorLeftRight | Transpose
	switch s {
	case Clockwise:
		return anticlockwise
	case anticlockwise:
		return Clockwise
	}
	return s
}
