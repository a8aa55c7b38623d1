package core

import (
	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/play/course"
)

// Course returns the lessons, as course.List does.
func (a *App) Course() (course.Contents, error) { return course.List(a.config.Store) }

// Learn starts a lesson. It leaves the game in hand as it is.
func (a *App) Learn(l *lesson.Lesson) *course.Sitting { return course.Begin(a.config.Store, l) }
