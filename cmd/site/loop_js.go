package main

import (
	"bytes"
	"cmp"
	"encoding/json"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/keep/memfiles"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/show/page"
)

// loop owns the core. It shows no frame until all that led to it is in the browser's storage, or has failed to be.
type loop struct {
	app    *core.App
	work   *core.Background
	worker worker
	files  *memfiles.System

	done int
	// lang is that of the words that the page has, and shown is its latest frame.
	lang  locale.Lang
	shown []byte
	pacer page.Pacer
}

func (l *loop) run() {
	messages := l.worker.messages()
	l.show()
	for {
		select {
		case text := <-messages:
			l.act(text)
			for len(messages) > 0 { // a burst is stored and shown as one
				l.act(<-messages)
			}
			l.show()
		case run := <-l.work.Ready():
			run()
			l.pacer.Hurry()
		case <-l.pacer.Due:
			l.show()
		}
	}
}

func (l *loop) act(text string) {
	var m page.Message
	if err := json.Unmarshal([]byte(text), &m); err != nil {
		panic(err) // the page and the core are built together
	}
	l.done = m.Number
	m.Do(l.app)
}

func (l *loop) show() {
	frame := page.FrameOf(l.app)
	frame.Done = l.done
	if err := l.files.Flush(l.worker.keep); err != nil {
		warning := l.app.T("This browser is not storing your games, so export a backup before you leave. (%v)", err)
		frame.Views[0].Warning = cmp.Or(frame.Views[0].Warning, warning)
	}
	if frame.Look.Lang != l.lang {
		l.lang = frame.Look.Lang
		frame.Words = page.Words(l.app.Style)
	}
	if text := frame.JSON(); frame.Events != nil || !bytes.Equal(text, l.shown) {
		l.shown = text
		l.worker.show(text)
	}
	l.pacer.Shown(frame)
}
