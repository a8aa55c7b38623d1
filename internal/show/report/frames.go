package report

import (
	"iter"

	"github.com/project/2048/internal/coach/plan"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/words"
)

// frame is what the script shows of one move. It goes in as text, never as markup.
type frame struct {
	Title string `json:"title"`
	Grade string `json:"grade,omitempty"`
	Name  string `json:"name,omitempty"`
	Facts string `json:"facts"`
	Text  string `json:"text"`
	Board string `json:"board"`
	// Sides has the move played and the best one. The end of the game has none.
	Sides []side `json:"sides,omitempty"`
}

type side struct {
	Title string `json:"title"`
	Board string `json:"board"`
	// Path has an arrow for each board of Variations, and End says where that led.
	Variations []string `json:"variations,omitempty"`
	Path       string   `json:"path,omitempty"`
	End        string   `json:"end,omitempty"`
}

// Frames yields a frame for each move, until the context ends.
func (p *page) Frames() iter.Seq[frame] {
	return func(yield func(frame) bool) {
		for i := range p.review.Moves {
			if p.ctx.Err() != nil || !yield(frameOf(p.style, &p.review.Moves[i])) {
				return
			}
		}
	}
}

func frameOf(s words.Style, m *review.Move) frame {
	played, _ := m.Board.Slide(m.Played)
	best, _ := m.Board.Slide(m.Best)
	f := frame{
		Title: s.T("Move %s", locale.Number(m.N)), Grade: m.Grade.String(), Name: s.Grade(m.Grade),
		Facts: s.Join(s.MoveFacts(m)...), Text: s.Account(m), Board: compact(m.Board),
		Sides: []side{
			{Title: s.T("Played: %s", s.Direction(m.Played)) + " " + s.Arrow(m.Played), Board: compact(played)},
			{Title: s.T("Best: %s", s.Direction(m.Best)) + " " + s.Arrow(m.Best), Board: compact(best)},
		},
	}
	if m.Variations == nil {
		return f
	}
	for i, line := range [][]plan.Step{m.Variations.Played, m.Variations.Best} {
		f.Sides[i].Path = s.Path(line)
		f.Sides[i].End = s.LineEnds(&m.Verdict)[i]
		for _, step := range line {
			f.Sides[i].Variations = append(f.Sides[i].Variations, compact(step.Board))
		}
	}
	return f
}

func endFrame(s words.Style, g *game.Game) frame {
	f := frame{Title: s.T("The last board"), Facts: s.T("%s points", locale.Number(g.Position().Score)), Board: compact(g.Board())}
	if g.Over() {
		f.Text = s.T("No move is left.")
	}
	return f
}

// compact writes each exponent as one character, counted from "A".
func compact(b board.Board) string {
	text := make([]byte, 0, b.Size().Cells())
	for _, t := range b.All() {
		text = append(text, 'A'+byte(t))
	}
	return string(text)
}
