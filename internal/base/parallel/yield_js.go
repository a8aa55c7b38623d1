package parallel

import "time"

const (
	longestTurn = 20 * time.Millisecond
	// pause is a real sleep, since only that returns to the browser's event loop.
	pause = time.Millisecond
)

// WebAssembly has one thread, so these need no lock.
var (
	turnBegan time.Time
	// paused is closed at the end of the pause, and nil outside one.
	paused chan struct{}
)

// Yield lets messages and timers in. A busy goroutine holds WebAssembly's only
// thread, so slow work must call it every few milliseconds.
func Yield() {
	if paused != nil { // all the slow work must rest together
		<-paused
		return
	}
	if time.Since(turnBegan) < longestTurn {
		return
	}
	paused = make(chan struct{})
	time.Sleep(pause)
	close(paused)
	paused = nil
	turnBegan = time.Now()
}
