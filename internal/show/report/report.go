// Package report writes a review as one web page, which needs no other file and makes
// no request. It is the web app, with the core's answers inside. With scripts off, its story still reads.
package report

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"html/template"
	"io"
	"slices"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/play/words"
	"github.com/project/2048/internal/show/page"
)

//go:embed page.html
var markup string

// document is what the template reads.
type document struct {
	Language, Title        string
	Styles                 template.CSS
	Script                 template.JS
	StylesHash, ScriptHash string
	Story                  []view.Section
}

// Recognises reports whether a file with these first bytes is a web page.
func Recognises(head []byte) bool {
	return bytes.HasPrefix(bytes.ToLower(head), []byte("<!doctype html"))
}

// Write writes the page of a review. config has the store, the language and the solver that judges a second try.
func Write(ctx context.Context, w io.Writer, config core.Config, reviewed core.Reviewed) error {
	layout, err := template.New("page").Parse(markup)
	if err != nil {
		return err
	}
	s := config.Style
	d := document{
		Language: page.Language(s.Lang), Title: s.Join("2048", s.T("Review")), Story: storyOf(s, reviewed),
		Styles: template.CSS(page.Styles), Script: template.JS(page.Script), StylesHash: hash(page.Styles), ScriptHash: hash(page.Script),
	}
	if name := reviewed.Game.Info.Name; name != "" {
		d.Title = s.Join(d.Title, locale.Printable(name))
	}
	r := newRecorder(ctx, config, reviewed)
	recording := r.record()
	// The buffer keeps the first error, and the encoder escapes whatever could end a script.
	out := bufio.NewWriter(w)
	data := json.NewEncoder(out)
	err = cmp.Or(r.err, layout.ExecuteTemplate(out, "head", d))
	if err != nil {
		return err
	}
	_, _ = out.WriteString(`<script type="application/json" id="recording">`)
	_ = data.Encode(recording)
	_, _ = out.WriteString(`</script>` + "\n" + `<script type="application/jsonl" id="moves">`)
	for n := 1; n <= len(reviewed.Review.Moves) && ctx.Err() == nil; n++ {
		_ = data.Encode(r.move(n))
	}
	_, _ = out.WriteString("</script>\n")
	return cmp.Or(ctx.Err(), layout.ExecuteTemplate(out, "tail", d), out.Flush())
}

// hash names a script or a style sheet in a content security policy.
func hash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// storyOf has the review's details, and then every mistake.
func storyOf(s words.Style, reviewed core.Reviewed) []view.Section {
	r := reviewed.Review
	mistakes := view.Section{Title: s.T("Every mistake, from the costliest")}
	for _, m := range r.Costliest(len(r.Moves)) {
		if m.Grade >= review.Mistake {
			title := s.Join(s.T("Move %s", locale.Number(m.N)), s.Grade(m.Grade))
			mistakes.Lines = append(mistakes.Lines, s.T("%s: %s", title, s.Sentences(s.Explain(&m.Verdict)...)))
		}
	}
	sections := s.Details(r, reviewed.Rating)
	if mistakes.Lines == nil {
		return sections
	}
	// They follow the sections that have titles: the stages and the turning points.
	at := 1 + slices.IndexFunc(sections[1:], func(section view.Section) bool { return section.Title == "" })
	return slices.Insert(sections, at, mistakes)
}
