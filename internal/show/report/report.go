// Package report writes a review as one web page, which needs no other file
// and makes no request. With scripts off, its story and its mistakes still read.
package report

import (
	"bytes"
	"context"
	_ "embed"
	"html/template"
	"io"
	"iter"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/play/words"
)

var (
	//go:embed page.html
	markup string
	//go:embed page.css
	styles string
	//go:embed page.js
	script string
)

// page is what the template reads. The long lists are sequences, so that the
// page is never whole in memory.
type page struct {
	style  words.Style
	review *review.Review
	ctx    context.Context

	Styles template.CSS
	Script template.JS
	Words  pageWords
	Size   board.Size
	// Length is the number of moves, and First the one that a first visit shows.
	Length, First int
	Figures       []words.Figure
	Chart         chart
	Turns         []turn
	Guide         []string
	End           frame
}

type pageWords struct {
	Language, Title, Facts, Judge, Chart, Turns, Summary, Mistakes, Guide               string
	Position, Move, Previous, Next, PreviousMistake, NextMistake, PlayOut, MadeUp, Keys string
}

type turn struct {
	words.Turn
	Number, Move int
	Detail       string
}

// Recognises reports whether a file with these first bytes is a web page.
func Recognises(head []byte) bool {
	return bytes.HasPrefix(bytes.ToLower(head), []byte("<!doctype html"))
}

// Write writes the page for a game and its review.
func Write(ctx context.Context, w io.Writer, lang locale.Lang, g *game.Game, r *review.Review, rating practice.Rating) error {
	layout, err := template.New("page").Parse(markup)
	if err != nil {
		return err
	}
	s := words.Style{Lang: lang}
	ratingFigure := words.Figure{Label: s.T("Rating"), Value: locale.Number(rating.Score), Meaning: s.Sentences(s.RatingMeaning(), s.T("It is likely %s.", words.RatingRange(rating)))}
	p := &page{
		style: s, review: r, ctx: ctx, Styles: template.CSS(styles), Script: template.JS(script),
		Words: wordsFor(s, g, r), Size: g.Rules().Size, Length: len(r.Moves), First: 1,
		Figures: slices.Insert(s.Figures(r), 0, ratingFigure), Chart: chartOf(s, r), Guide: s.Guide(r), End: endFrame(s, g),
	}
	for i, point := range r.TurningPoints {
		told := s.Turn(r, point)
		p.Turns = append(p.Turns, turn{told, i + 1, point.Move, s.Sentences(told.Detail...)})
	}
	if len(p.Turns) > 0 {
		p.First = p.Turns[r.Decisive()].Move
	}
	if err := layout.Execute(w, p); err != nil {
		return err
	}
	return ctx.Err()
}

func wordsFor(s words.Style, g *game.Game, r *review.Review) pageWords {
	facts := []string{s.Size(g.Rules().Size), s.T("%s points", locale.Number(g.Position().Score)), s.Moves(len(r.Moves))}
	if g.Info.Name != "" {
		facts = append([]string{locale.Printable(g.Info.Name)}, facts...)
	}
	w := pageWords{
		Language: "en", Title: s.Join("2048", s.T("Review")), Facts: s.Join(facts...), Judge: s.Judge(r),
		Chart: s.ChartTitle(r), Turns: s.T("Turning points"), Summary: s.Sentences(s.Summary(r)...), Guide: s.T("Reading a review"),
		Position: s.T("The position"), Move: s.T("Go to move"), Previous: s.T("Previous"), Next: s.T("Next"),
		PreviousMistake: s.T("Previous mistake"), NextMistake: s.T("Next mistake"), PlayOut: s.T("Play it out"),
		MadeUp: s.T("This is one way that each can go on. The new tiles are made up."),
		Keys:   s.T("Left and right, or a swipe, step through the game. N and P go to the next and the previous mistake, and Space plays one out."),
	}
	if s.Lang == locale.Chinese {
		w.Language = "zh-Hans"
	}
	if r.Count(review.Mistake)+r.Count(review.Blunder) > 0 {
		w.Mistakes = s.T("Every mistake, from the costliest")
	}
	return w
}

// mistake is an entry in the list.
type mistake struct {
	Move                    int
	Grade                   review.Grade
	Title, Name, Cost, Text string
}

// Mistakes yields the mistakes and blunders, from the costliest.
func (p *page) Mistakes() iter.Seq[mistake] {
	s := p.style
	return func(yield func(mistake) bool) {
		for _, m := range p.review.Costliest(p.Length) {
			if m.Grade < review.Mistake {
				continue
			}
			title := s.T("Move %s", locale.Number(m.N))
			if !yield(mistake{m.N, m.Grade, title, s.Grade(m.Grade), words.Cost(&m.Verdict), s.Sentences(s.Explain(&m.Verdict)...)}) {
				return
			}
		}
	}
}
