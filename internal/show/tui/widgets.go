package tui

import "github.com/project/2048/internal/play/view"

func (a *app) newWidget(screen view.Screen) widget {
	switch screen {
	case view.PlayScreen:
		return playWidget{a}
	case view.MenuScreen:
		return menuWidget{a}
	case view.PromptScreen:
		return &promptWidget{app: a}
	case view.HelpScreen, view.DetailsScreen:
		return &pager{app: a}
	case view.ReplayScreen:
		return replayWidget{a}
	case view.MovesScreen:
		return movesWidget{a}
	case view.AnalysisScreen:
		return &analysisWidget{app: a}
	}
	return stateless{a}
}

// stateless is the widget of the screens that keep nothing, and have no keys but those of their offers and lists.
type stateless struct{ *app }

func (s stateless) press(k key, v *view.View) bool { return s.pressList(k.nav(), v.List) }

func (s stateless) draw(c *canvas, v *view.View) {
	switch {
	case v.Screen == view.GamesScreen && v.List != nil:
		s.drawGames(c, v)
	case v.Screen == view.CourseScreen:
		s.drawCourse(c, v)
	case v.Screen == view.EndgamesScreen:
		s.drawEndgames(c, v)
	case v.Screen == view.StagesScreen:
		s.drawStages(c, v)
	case v.Sections != nil:
		s.drawProgress(c, v)
	case v.Chart != nil:
		s.drawReview(c, v)
	case v.Board != nil:
		s.drawExercise(c, v)
	default:
		s.drawDialogView(c, v)
	}
}
