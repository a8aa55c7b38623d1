package core

import (
	"strings"
	"unicode/utf8"

	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/view"
)

// question asks before something is lost. Only its own actions answer it, so that a key mashed in play cannot.
type question struct {
	*App
	text    string
	yes, no func()
}

func (a *App) ask(text string, yes func()) { a.open(&question{a, text, yes, func() {}}) }

func (q *question) act(action view.Action) {
	switch action.Name {
	case view.Yes:
		q.closeTop()
		q.yes()
		q.refreshTop()
	case view.No, view.Back:
		q.back()
		q.no()
	}
}

func (q *question) view() view.View {
	return view.View{Screen: view.QuestionScreen, Overlay: true, Message: view.Note{Text: q.text}, Offers: q.yesOrNo()}
}

func (a *App) yesOrNo() []view.Offer {
	return []view.Offer{offer(view.Yes, a.T("yes")), offer(view.No, a.T("no"))}
}

// maxPathLength is the limit of a prompt for a file.
const maxPathLength = 4096

// prompt asks for a line of text.
type prompt struct {
	*App
	label string
	limit int
	// accept is called with the prompt closed. If it fails, the prompt opens again.
	accept func(text string) error
}

func (a *App) askText(label string, limit int, accept func(text string) error) {
	a.open(&prompt{a, label, limit, accept})
}

// askName prompts for a name or the like, and acts on it.
func (a *App) askName(label string, act func(name string)) {
	a.askText(label, store.MaxNameLength, func(name string) error {
		if err := store.CheckName(name); err != nil {
			return err
		}
		act(name)
		return nil
	})
}

func (p *prompt) act(action view.Action) {
	text := strings.TrimSpace(action.Text)
	switch {
	case action.Name == view.Back:
		p.back()
	case action.Name != view.Answer || text == "":
	case utf8.RuneCountInString(text) > p.limit:
		p.tell(p.T("The limit is %d characters.", p.limit))
	default:
		self := p.stack[len(p.stack)-1]
		p.closeTop()
		if err := p.accept(text); err != nil {
			p.stack = append(p.stack, self)
			p.fail(err)
		}
	}
}

func (p *prompt) view() view.View {
	return view.View{
		Screen: view.PromptScreen, Overlay: true, Title: p.label, Limit: p.limit,
		Offers: []view.Offer{offer(view.Answer, p.T("done")), offer(view.Back, p.T("cancel"))},
	}
}

// selection is the selected row of a list.
type selection int

// follow moves the selection if an action selects one of n rows.
func (s *selection) follow(action view.Action, n int) {
	if action.Name == view.Select && 0 <= action.Index && action.Index < n {
		*s = selection(action.Index)
	}
}

// list returns a table's rows as a list.
func (s selection) list(table view.Table) *view.List {
	list := &view.List{Align: table.Align, Selected: int(s)}
	for _, cells := range table.Rows {
		list.Rows = append(list.Rows, view.Row{Cells: cells})
	}
	return list
}
