package core

import (
	"errors"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/view"
)

// analysis controls the analysis board: any position, with the worth of its moves.
// Nothing done on it is stored or scored, unless the player saves it or plays on.
type analysis struct {
	*App
	startRules game.Rules
	variation  variation
	// slide is the move that waits for its new tile, if one does.
	slide   *board.Move
	editing bool
	// edited is the cell that the last action set, if it set one.
	edited *board.Cell
	// seed is the one that the next tile to fall by chance comes from.
	seed   uint64
	advice advice
}

// OpenAnalysis opens the analysis board on a game after n moves, under some rules.
// That is help, so it makes a live game assisted, and in strict play it fails.
func (a *App) OpenAnalysis(g *game.Game, n int, rules game.Rules) error {
	if err := a.markHelped(g); err != nil {
		return err
	}
	a.openAnalysis(rules, variationOf(g, n))
	return nil
}

func (a *App) analyze(g *game.Game, n int) {
	err := a.OpenAnalysis(g, n, g.Rules())
	if errors.Is(err, errStrict) {
		a.refusesHelp()
	} else if err != nil {
		a.fail(err)
	}
}

// OpenEmptyAnalysis opens the analysis board with no tiles on it. The rules must be valid.
func (a *App) OpenEmptyAnalysis(rules game.Rules) {
	empty, _ := board.New(rules.Size)
	a.openAnalysis(rules, variation{nodes: []node{{Position: game.Position{Board: empty}}}})
}

func (a *App) openAnalysis(rules game.Rules, v variation) {
	an := &analysis{App: a, startRules: rules, variation: v, editing: v.now().Board.Max() == 0}
	if !a.config.Repeatable {
		an.seed = game.NewSeed()
	}
	a.open(an)
	an.follow()
}

func (an *analysis) close() { an.advice.drop() }

func (an *analysis) refresh() {
	if !an.advice.wantsHint && an.slide == nil {
		an.askHint(&an.advice, an.position().Board, an.rules())
	}
}

// position returns what is on the board. After a slide, the new tile is yet to come.
func (an *analysis) position() game.Position {
	p := an.variation.now().Position
	if an.slide != nil {
		p.Board = an.slide.After
		p.Score += an.slide.Gained
		p.Moves++
	}
	return p
}

func (an *analysis) rules() game.Rules { return resized(an.startRules, an.position().Board.Size()) }

// follow comes after every change of position.
func (an *analysis) follow() {
	an.slide = nil
	an.edited = nil
	an.askHint(&an.advice, an.position().Board, an.rules())
	an.changed()
}

func (an *analysis) act(action view.Action) {
	switch action.Name {
	case view.Paste:
		an.setUpOrFail(an.sources().ReadPasted(an.config.Context, action.Text))
	case view.Undo:
		an.stepBack()
	case view.Back:
		an.leave()
	case view.Place:
		an.place(game.Spawn{Cell: action.Cell, Tile: action.Tile})
	case view.Drop:
		an.drop()
	default:
		if an.slide == nil {
			an.actAtRest(action)
			return
		}
		an.emit(view.Event{Kind: view.Told, Note: view.Note{Text: an.T("Place the new tile first."), Next: offer(view.Undo, an.T("undo the move"))}})
	}
}

// leave goes back one step: from a slide, from editing, or from the board.
func (an *analysis) leave() {
	switch {
	case an.slide != nil:
		an.stepBack()
	case an.editing && an.position().Board.Max() > 0:
		an.editing = false
	default:
		an.back()
	}
}

// actAtRest takes the actions that must wait while a new tile is to be placed.
func (an *analysis) actAtRest(action view.Action) {
	switch action.Name {
	case view.Move:
		an.move(action.Direction)
	case view.Redo:
		an.stepForward()
	case view.ChangeTile:
		an.changeNewTile(action.Tile)
	case view.Edit:
		an.editing = true
	case view.Continue:
		an.editing = false
	case view.Set:
		an.set(action.Cell, action.Tile)
	case view.Clear:
		empty, _ := board.New(an.rules().Size) // the size is that of a board
		an.setUp(game.Position{Board: empty})
	case view.Turn:
		an.turn(board.Clockwise)
	case view.Mirror:
		an.turn(board.MirrorLeftRight)
	case view.Open:
		an.setUpOrFail(an.read(action.Text))
	case view.Load:
		an.askText(an.positionPrompt(), maxPathLength, func(text string) error { return an.setUpRead(an.read(text)) })
	case view.Save:
		an.withGame(func(g *game.Game) {
			an.askName(an.T("Save this variation as:"), func(name string) { an.saveNamed(g, name) })
		})
	case view.SaveFile:
		an.withGame(func(g *game.Game) { an.saveFile(g, action.Text) })
	case view.Upload:
		an.setUpOrFail(an.readUpload(action))
	case view.Download:
		an.withGame(an.download)
	case view.Link:
		an.withGame(func(*game.Game) { an.sharePosition(an.rules(), an.position(), nil) })
	case view.Drill:
		an.drillFrom(an.position().Board, an.advice.endgame())
	case view.PlayOn:
		an.withGame(func(g *game.Game) { an.takeOver(g, g.Len()) })
	}
}

// withGame acts on the moves since the last edit, as a game.
func (an *analysis) withGame(act func(*game.Game)) {
	if an.variation.now().Board.Max() == 0 {
		an.tell(an.T("The board is empty."))
		return
	}
	g, err := an.variation.game(an.rules(), an.seed)
	if err != nil {
		an.fail(err)
		return
	}
	act(g)
}

func (an *analysis) view() view.View {
	p := an.position()
	v := view.View{
		Screen: view.AnalysisScreen, Title: an.T("Analysis"), Board: boardOf(p),
		Figures: []view.Figure{figure(an.T("Score"), locale.Number(p.Score)), figure(an.T("Moves"), locale.Number(p.Moves))},
	}
	an.showAdvice(&v, &an.advice)
	if v.Hint != nil {
		v.Hint.Detailed = true
	}
	help := offer(view.Help, an.T("help"))
	switch {
	case an.slide != nil:
		v.Board.Placing = true
		v.Offers = []view.Offer{offer(view.Place, an.T("place it")), offer(view.Drop, an.T("by chance")), offer(view.Undo, an.T("undo")), help, offer(view.Back, "")}
	case an.editing:
		v.Board.Editing = true
		v.Board.Arrow = nil
		v.Offers = []view.Offer{offer(view.Set, an.T("tile")), offer(view.Clear, an.T("clear all")), offer(view.Continue, an.T("done")), help}
		v.Offers = append(v.Offers, unlabelled(view.Undo, view.Back)...)
	default:
		v.Offers = slices.Concat([]view.Offer{offer(view.Move, an.T("move"))}, an.drillOffers(an.advice.endgame()))
		v.Offers = an.exits(an, append(v.Offers, offer(view.Edit, an.T("edit")), offer(view.Undo, an.T("undo")), offer(view.PlayOn, an.T("play on")))...)
	}
	v.Offers = append(v.Offers, unlabelled(view.Paste, view.Turn, view.Mirror, view.Redo, view.Load, view.Save)...)
	if an.config.Browser {
		v.Offers = append(v.Offers, slices.Concat(an.linkOffers(an.T("share")), an.fileOffers(true))...)
	}
	if spawn, moved := an.newTile(); moved && spawn.Tile == 1 {
		v.Offers = append(v.Offers, offer(view.ChangeTile, ""))
	}
	switch {
	case p.Board.Max() == 0:
		v.Message.Text = an.T("The board is empty.")
	case p.Board.Stuck():
		v.Message.Text = an.T("No move is left.")
	}
	return v
}

func (an *analysis) explain() {
	an.openHelp(an.T("The analysis board"), an.T("Paste or type any board to see what each move is worth. Nothing here counts in your scores."))
}

func (an *analysis) positionPrompt() string {
	if an.config.Browser {
		return an.T("A position such as 0,2/4,0:")
	}
	return an.T("A position such as 0,2/4,0, or a file:")
}
