package main

import (
	"syscall/js"
	"time"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/keep/memfiles"
)

// worker is the object that web/src/worker/worker.ts calls CoreHost.
type worker struct{ js.Value }

func theWorker() worker { return worker{js.Global().Get("coreHost")} }

func (w worker) site() string { return w.Get("site").String() }

func (w worker) hasCoach() bool { return w.Get("hasCoach").Bool() }

func (w worker) languages() (names []string) {
	list := w.Get("languages")
	for i := range list.Length() {
		names = append(names, list.Index(i).String())
	}
	return names
}

func (w worker) storedFiles() (pieces []memfiles.Change) {
	list := w.Call("takePieces")
	for i := range list.Length() {
		piece := list.Index(i)
		pieces = append(pieces, memfiles.Change{
			Name: piece.Get("name").String(), Offset: piece.Get("offset").Int(), Data: bytesOf(piece.Get("data")),
			Modified: time.UnixMilli(int64(piece.Get("modified").Float())),
		})
	}
	return pieces
}

// keep returns once the changes would survive the tab's death.
func (w worker) keep(changes []memfiles.Change) error {
	pieces := make([]any, len(changes))
	for i, c := range changes {
		piece := map[string]any{"name": c.Name, "offset": c.Offset}
		if !c.Removed {
			data := js.Global().Get("Uint8Array").New(len(c.Data))
			js.CopyBytesToJS(data, c.Data)
			piece["data"] = data
			piece["modified"] = c.Modified.UnixMilli()
		}
		pieces[i] = piece
	}
	var err error
	parallel.First(func() { _, err = await(w.Call("keep", pieces)) })
	return err
}

func (w worker) weights(name string) ([]byte, error) {
	file, err := await(w.Call("weights", name))
	switch {
	case err != nil:
		return nil, errs.Errorf("the download failed, so try again when you are online: %w", err)
	case file.IsUndefined():
		return nil, errs.New("this needs the download")
	}
	return bytesOf(file), nil
}

// messages brings the page's, as JSON.
func (w worker) messages() <-chan string {
	messages := make(chan string, 64)
	go func() {
		for {
			text, _ := await(w.Call("nextMessage")) // it never fails
			messages <- text.String()
		}
	}()
	return messages
}

func (w worker) show(frame []byte) { w.Call("show", string(frame)) }

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errs.New(js.Global().Call("String", args[0]).String())
		close(settled)
		return nil
	})
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-settled
	return value, err
}
