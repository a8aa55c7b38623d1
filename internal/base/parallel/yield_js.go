package parallel

import (
	"sync"
	"syscall/js"
	"time"
)

// longestTurn is how long a key may have to wait for slow work.
const longestTurn = 4 * time.Millisecond

// WebAssembly has one thread, so these need no lock.
var (
	turnBegan time.Time
	// paused is closed at the end of the pause, and nil outside one.
	paused chan struct{}
	// urgent is closed at the end of First, and nil outside it.
	urgent chan struct{}
)

// echo is a port whose messages end the pause. Such a message takes its turn
// in the browser's event loop at once, where a timer would wait 4 ms.
var echo = sync.OnceValue(func() js.Value {
	channel := js.Global().Get("MessageChannel").New()
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		close(paused)
		paused = nil
		turnBegan = time.Now()
		return nil
	}))
	return channel.Get("port2")
})

// Yield lets messages and timers in. A busy goroutine holds WebAssembly's only
// thread, so slow work must call it every millisecond or so.
func Yield() {
	if paused == nil && time.Since(turnBegan) >= longestTurn {
		paused = make(chan struct{})
		echo().Call("postMessage", nil)
	}
	if paused != nil { // all the slow work must rest together
		<-paused
	}
	if urgent != nil {
		<-urgent
	}
}

// First has all slow work rest while wait waits for the browser, whose answer then comes without delay.
// It is for one goroutine, and wait must not yield.
func First(wait func()) {
	urgent = make(chan struct{})
	wait()
	close(urgent)
	urgent = nil
}
