// Package report writes a review as one web page, which needs no other file
// and makes no request.
package report

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"html"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/show/present"
)

const (
	chartColumns  = 240
	mistakesShown = 12
)

var (
	//go:embed page.html
	markup string
	//go:embed page.css
	styles string
	//go:embed page.js
	script string
)

// data is all that the page shows. The script puts it in as text, never as markup.
type data struct {
	Words   map[string]string `json:"words"`
	Columns int               `json:"columns"`
	Moves   []move            `json:"moves"`
	Chart   []column          `json:"chart"`
	// Costliest holds indices into Moves.
	Costliest []int `json:"costliest"`
}

type move struct {
	// Boards holds the position, and what the played and the best move make of it.
	Boards [3]string    `json:"boards"`
	Played string       `json:"played"`
	Best   string       `json:"best"`
	Grade  review.Grade `json:"grade"`
	Title  string       `json:"title"`
	Loss   string       `json:"loss"`
	Text   string       `json:"text"`
}

type column struct {
	Height float64      `json:"height"`
	Worst  review.Grade `json:"worst"`
}

// Page returns the page for a game and its review.
func Page(lang locale.Lang, g *game.Game, r *review.Review) ([]byte, error) {
	s := present.Style{Lang: lang}
	d := data{Words: words(s, g, r), Columns: g.Rules().Size.Cols, Costliest: []int{}}
	for i := range r.Moves {
		m := &r.Moves[i]
		played, _ := m.Board.Slide(m.Played)
		best, _ := m.Board.Slide(m.Best)
		d.Moves = append(d.Moves, move{
			Boards: [3]string{compact(m.Board), compact(played), compact(best)},
			Played: s.T("Played: %s", s.Direction(m.Played)) + " " + s.Arrow(m.Played),
			Best:   s.T("Best: %s", s.Direction(m.Best)) + " " + s.Arrow(m.Best),
			Grade:  m.Grade, Title: s.T("Move %s", locale.Number(m.N)), Loss: present.Percent(m.Share),
			Text: s.Sentences(s.Explain(&m.Verdict)...),
		})
	}
	for _, stretch := range r.Chart(chartColumns) {
		d.Chart = append(d.Chart, column{stretch.Outlook, stretch.Worst})
	}
	for _, m := range r.Costliest(mistakesShown) {
		d.Costliest = append(d.Costliest, m.N-1)
	}
	// Marshal escapes <, > and &, so no name can end the script element.
	encoded, err := json.Marshal(d)
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	_, err = strings.NewReplacer(
		"{{lang}}", map[locale.Lang]string{locale.English: "en", locale.Chinese: "zh-Hans"}[lang],
		"{{title}}", html.EscapeString(d.Words["title"]), "{{styles}}", styles, "{{script}}", script, "{{data}}", string(encoded),
	).WriteString(&page, markup)
	return page.Bytes(), err
}

func words(s present.Style, g *game.Game, r *review.Review) map[string]string {
	facts := []string{s.Size(g.Rules().Size), s.T("%s points", locale.Number(g.Position().Score)), s.T("%s moves", locale.Number(len(r.Moves)))}
	if g.Info.Name != "" {
		facts = append([]string{locale.Printable(g.Info.Name)}, facts...)
	}
	w := map[string]string{
		"title": "2048 · " + s.T("Review"), "facts": s.Join(facts...), "judge": s.Judge(r.Kind),
		"accuracyLabel": s.T("Accuracy"), "accuracy": fmt.Sprintf("%.1f", r.Accuracy),
		"luckLabel": s.T("Luck"), "luck": present.Luck(r.Luck),
		"chartLabel": s.T("Points still to come, move by move"), "position": s.T("The position"),
		"costliestLabel": s.T("The moves that cost most"), "previous": s.T("Previous"), "next": s.T("Next"),
		"nextSlip": s.T("Next slip"), "keys": s.T("Left and right, or a swipe, step through the game. Up and down go to each slip."),
	}
	if len(r.Costliest(1)) == 0 {
		w["costliestLabel"] = s.T("No move gave much away. Well played!")
	}
	for grade := range review.Blunder + 1 {
		w[grade.String()], w[grade.String()+"Count"] = s.Grade(grade), locale.Number(r.Count(grade))
	}
	return w
}

// compact writes each exponent as one character, counted from "0".
func compact(b board.Board) string {
	var text []byte
	for _, t := range b.All() {
		text = append(text, '0'+byte(t))
	}
	return string(text)
}
