package report

import (
	"cmp"
	"context"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/show/page"
)

// recording is what the core answers to each action in a review. web/src/hosts/recorded.ts plays it back.
type recording struct {
	Look  view.Look         `json:"look"`
	Words map[string]string `json:"words"`
	// Chart is left out of every view, since they all have the same.
	Chart *view.Chart `json:"chart"`
	// Moments ends with the view that sums the review up, and Mistakes is by the number of the move.
	Moments  []exercise       `json:"moments,omitempty"`
	Mistakes map[int]exercise `json:"mistakes"`
	// Stages takes the place of Moments in a long game, whose review opens on the one at FirstStage.
	Stages     []stage `json:"stages,omitempty"`
	FirstStage int     `json:"firstStage"`
	// EveryMove has the parts of that screen that a move does not change.
	EveryMove view.View `json:"everyMove"`
	Details   view.View `json:"details"`
	Help      view.View `json:"help"`
	Prompt    view.View `json:"prompt"`
	// LinePace is in milliseconds.
	LinePace int64 `json:"linePace"`
}

// stage is the list of stages with one selected, and what that one leads to.
type stage struct {
	View    view.View  `json:"view"`
	From    int        `json:"from"`
	Moments []exercise `json:"moments,omitempty"`
}

// exercise is a second try at a move.
type exercise struct {
	Move  int                         `json:"move"`
	Ask   view.View                   `json:"ask"`
	Tries map[board.Direction]verdict `json:"tries,omitempty"`
	// Answer plays the better line out.
	Answer []still `json:"answer,omitempty"`
}

type verdict struct {
	Message view.Note    `json:"message"`
	Right   bool         `json:"right,omitempty"`
	Events  []page.Event `json:"events,omitempty"`
}

// still is the top screen after something has happened.
type still struct {
	View   view.View    `json:"view"`
	Events []page.Event `json:"events,omitempty"`
}

// moveView has the parts of the screen of every move that a move does change.
type moveView struct {
	Board   *view.Board   `json:"board"`
	Figures []view.Figure `json:"figures"`
	Message view.Note     `json:"message"`
}

// recorder goes through a review as a player would.
type recorder struct {
	ctx  context.Context
	app  *core.App
	work core.Queue
	err  error
}

func newRecorder(ctx context.Context, config core.Config, reviewed core.Reviewed) *recorder {
	r := &recorder{ctx: ctx}
	config.Scheduler = &r.work
	config.Browser = true
	config.NoTables = true
	r.app = core.New(config)
	r.app.OpenReviewed(reviewed)
	return r
}

// record leaves the screen of every move open.
func (r *recorder) record() recording {
	rec := recording{
		Look: r.app.Look(), Words: page.Words(r.app.Style),
		Mistakes: map[int]exercise{}, LinePace: core.LinePace.Milliseconds(),
		Details: r.visit(view.Details), Help: r.visit(view.Help), Prompt: r.visit(view.GoTo),
	}
	if list := r.top().List; list != nil {
		rec.FirstStage = list.Selected
		rec.Stages = r.stages(list.Len())
	} else {
		rec.Moments = r.moments()
		// A page has no puzzles to go on to.
		rec.Moments = append(rec.Moments, exercise{Move: r.top().Chart.At, Ask: without(r.still().View, view.Continue)})
	}
	rec.EveryMove = r.do(view.Action{Name: view.EveryMove})[0].View
	rec.Chart = r.top().Chart
	for _, n := range rec.EveryMove.Timeline.Milestones {
		r.do(view.Action{Name: view.Seek, Index: n})
		r.do(view.Action{Name: view.Retry})
		rec.Mistakes[n] = r.exercise()
		r.do(view.Action{Name: view.Back})
	}
	return rec
}

// moments goes through those that are open, to the view that follows them.
func (r *recorder) moments() (exercises []exercise) {
	for r.top().Task != "" {
		exercises = append(exercises, r.exercise())
		r.do(view.Action{Name: view.Continue})
	}
	return exercises
}

func (r *recorder) stages(count int) []stage {
	stages := make([]stage, count)
	for i := range stages {
		stages[i].View = r.do(view.Action{Name: view.Select, Index: i})[0].View
		stages[i].From = r.visit(view.EveryMove).Timeline.At
		r.do(view.Action{Name: view.Choose})
		stages[i].Moments = r.moments()
		if r.top().Screen == view.MovesScreen {
			r.do(view.Action{Name: view.Back})
		}
	}
	return stages
}

func (r *recorder) move(n int) moveView {
	v := r.do(view.Action{Name: view.Seek, Index: n})[0].View
	return moveView{v.Board, v.Figures, v.Message}
}

func (r *recorder) exercise() exercise {
	e := exercise{Move: r.top().Chart.At, Ask: r.still().View, Tries: map[board.Direction]verdict{}}
	for _, d := range board.Directions() {
		stills := r.do(view.Action{Name: view.Move, Direction: d})
		// The solver's verdict is not in the first.
		if at := slices.IndexFunc(stills, func(s still) bool { return s.Events != nil }); at >= 0 {
			e.Tries[d] = verdict{stills[at].View.Message, !stills[at].View.Offered(view.Move), stills[at].Events}
		}
		r.do(view.Action{Name: view.Retry})
	}
	e.Answer = r.do(view.Action{Name: view.Hint})
	return e
}

// visit returns the view that an action opens, and comes back.
func (r *recorder) visit(name view.Name) view.View {
	defer r.do(view.Action{Name: view.Back})
	return r.do(view.Action{Name: name})[0].View
}

// do returns a still for an action, and one for each piece of work that it leads to.
func (r *recorder) do(action view.Action) []still {
	r.app.Do(action)
	stills := []still{r.still()}
	err := r.work.Drain(r.ctx, func() { stills = append(stills, r.still()) })
	r.err = cmp.Or(r.err, err)
	return stills
}

func (r *recorder) top() view.View {
	views := r.app.Views()
	return views[len(views)-1]
}

func (r *recorder) still() still {
	frame := page.FrameOf(r.app)
	v := frame.Views[len(frame.Views)-1]
	v.Chart = nil
	return still{without(v, view.PlayOn, view.Analyze), frame.Events}
}

func without(v view.View, names ...view.Name) view.View {
	v.Offers = slices.DeleteFunc(v.Offers, func(o view.Offer) bool { return slices.Contains(names, o.Name) })
	return v
}
