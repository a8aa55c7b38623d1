package tui

import (
	"time"

	"github.com/gdamore/tcell/v3"
	"golang.org/x/text/encoding/unicode"

	"github.com/project/2048/internal/base/locale"
)

func openTerminal(env locale.Environment) (tcell.Screen, error) {
	// Where the locale is neither UTF-8 nor Chinese the game draws in ASCII, so
	// UTF-8 is harmless, and serves a player who asks for Chinese all the same.
	tcell.SetEncodingFallback(tcell.EncodingFallbackUTF8)
	tcell.RegisterEncoding("US-ASCII", unicode.UTF8)
	if env.Legacy != nil {
		tcell.RegisterEncoding(env.Charset, env.Legacy)
	}
	// Negotiation would wait a second on a terminal that does not answer.
	screen, err := tcell.NewTerminfoScreen(tcell.OptNegotiation(false))
	if err != nil {
		return nil, err
	}
	if err := screen.Init(); err != nil {
		return nil, err
	}
	screen.EnableMouse(tcell.MouseButtonEvents)
	return screen, nil
}

func closeTerminal(screen tcell.Screen) { handBack(screen, screen.Fini) }

// handBack gives the terminal back. Keys that are still on their way would land
// in the shell, and tcell hangs if they fill its queue, so they are thrown away
// first, and while it works.
func handBack(screen tcell.Screen, release func()) {
	events, patience := screen.EventQ(), time.After(500*time.Millisecond)
	for quiet := false; !quiet; {
		select {
		case <-events:
		case <-time.After(20 * time.Millisecond):
			quiet = true
		case <-patience:
			quiet = true
		}
	}
	released := make(chan struct{})
	go func() {
		release()
		close(released)
	}()
	for {
		select {
		case <-events:
		case <-released:
			return
		}
	}
}
