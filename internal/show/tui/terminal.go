package tui

import (
	"cmp"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/gdamore/tcell/v3"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/project/2048/internal/base/locale"
)

func openTerminal(env locale.Environment) (tcell.Screen, error) {
	tty, err := tcell.NewDevTty()
	if err != nil {
		return nil, err
	}
	// tcell takes any other value, such as "yes", to mean eight colours, whatever TERM says.
	if depth := os.Getenv("COLORTERM"); !slices.Contains([]string{"truecolor", "direct", "24bit"}, depth) && !strings.Contains(depth, "256") {
		_ = os.Unsetenv("COLORTERM") // the name is valid
	}
	filtered := &filteredTty{Tty: tty}
	// Where the locale is neither UTF-8 nor Chinese the game draws in ASCII, so
	// UTF-8 is harmless, and serves a player who asks for Chinese all the same.
	output := terminalEncoding{unicode.UTF8}
	if env.Legacy != nil {
		output.Encoding = env.Legacy
		filtered.filter.legacy = env.Legacy.NewDecoder()
	}
	tcell.SetEncodingFallback(tcell.EncodingFallbackUTF8)
	tcell.RegisterEncoding(cmp.Or(env.Charset, "US-ASCII"), output)
	// Negotiation would wait a second on a terminal that does not answer.
	options := []tcell.TerminfoScreenOption{tcell.OptNegotiation(false)}
	if runtime.GOOS == "windows" {
		options = append(options, tcell.OptKeyboardProtocol(tcell.Win32Keyboard))
	}
	screen, err := tcell.NewTerminfoScreenFromTty(filtered, options...)
	if err != nil {
		return nil, err
	}
	if err := screen.Init(); err != nil {
		return nil, err
	}
	screen.EnableMouse(tcell.MouseButtonEvents)
	screen.EnablePaste()
	return screen, nil
}

// terminalEncoding writes in the terminal's encoding, and reads the UTF-8 that inputFilter gives.
type terminalEncoding struct{ encoding.Encoding }

func (terminalEncoding) NewDecoder() *encoding.Decoder { return unicode.UTF8.NewDecoder() }

func closeTerminal(screen tcell.Screen) { handBack(screen, screen.Fini) }

// handBack gives the terminal back. Keys that are still on their way would land
// in the shell, and tcell hangs if they fill its queue, so they are thrown away
// first, and while it works.
func handBack(screen tcell.Screen, release func()) {
	events := screen.EventQ()
	patience := time.After(500 * time.Millisecond)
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
