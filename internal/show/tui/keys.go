package tui

import (
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/gdamore/tcell/v3"
	"golang.org/x/text/width"

	"github.com/project/2048/internal/play/view"
)

// slowLink is how long after an Esc the rest of its sequence may come.
const slowLink = time.Second

// key is one press.
type key struct {
	// name is such as "a", "left", "enter" or "ctrl-s": never upper case or full width.
	name string
	// text is what the key types, if anything.
	text string
	// action is what the key means on the top screen.
	action view.Name
	// rejoined says that the Esc before this key was really its first byte.
	rejoined bool
	// x and y are where a key named "click" fell.
	x, y int
}

// isForeign reports whether a key that means nothing came from an input method or a layout with no Latin letters.
func (k key) isForeign() bool {
	return k.action == "" && strings.ContainsFunc(k.text, func(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) })
}

// nav names a key for moving about in a view: a letter that moves tiles counts as its arrow.
func (k key) nav() string {
	if _, isMove := directionOf(k.action); isMove {
		return string(k.action)
	}
	return k.name
}

func foldKey(text string) string {
	text = strings.ToLower(width.Fold.String(text))
	if text == " " {
		return "space"
	}
	return text
}

var keyNames = map[tcell.Key]string{
	tcell.KeyUp: "up", tcell.KeyDown: "down", tcell.KeyLeft: "left", tcell.KeyRight: "right",
	tcell.KeyEnter: "enter", tcell.KeyEsc: "esc", tcell.KeyTab: "tab", tcell.KeyBackspace: "backspace",
	tcell.KeyPgUp: "pgup", tcell.KeyPgDn: "pgdn", tcell.KeyDelete: "delete", tcell.KeyHome: "home", tcell.KeyEnd: "end",
}

// keyReader turns the terminal's events into keys.
type keyReader struct {
	// escAt is the time of an Esc that nothing has followed yet, or that
	// inSequence says was followed by the start of a sequence.
	escAt      time.Time
	inSequence bool
	// pasting is the paste that has begun and not ended, if any.
	pasting *paste
	// dragging says that the mouse button went down at dragX, dragY.
	dragging     bool
	dragX, dragY int
}

func (r *keyReader) read(event tcell.Event) []key {
	var keys []key
	switch event := event.(type) {
	case *tcell.EventMouse:
		if k := r.drag(event); k.name != "" {
			keys = append(keys, k)
		}
	case *tcell.EventPaste:
		if event.End() && r.pasting != nil {
			keys = append(keys, r.pasting.key())
		}
		r.pasting = nil
		if event.Start() {
			r.pasting = new(paste)
		}
	case *tcell.EventKey:
		if r.pasting != nil && r.pasting.take(event) {
			return nil
		}
		r.pasting = nil
		// Esc and a quick key after it look like Alt and that key.
		if event.Key() == tcell.KeyRune && event.Modifiers()&tcell.ModAlt != 0 {
			keys = r.rejoin(keys, key{name: "esc"}, event.When())
		}
		if k := keyOf(event); k.name != "" {
			keys = r.rejoin(keys, k, event.When())
		}
	}
	return keys
}

func keyOf(event *tcell.EventKey) key {
	switch code := event.Key(); {
	case event.Str() == string(nonCharacter):
		return key{}
	case code == tcell.KeyRune && event.Modifiers()&tcell.ModCtrl != 0:
		name := "ctrl-" + foldKey(event.Str())
		return key{name: strings.Replace(name, "ctrl-m", "enter", 1)}
	case code == tcell.KeyRune:
		return key{name: foldKey(event.Str()), text: event.Str()}
	case keyNames[code] != "":
		return key{name: keyNames[code]}
	case tcell.KeyCtrlA <= code && code <= tcell.KeyCtrlZ:
		return key{name: "ctrl-" + string(rune('a'+code-tcell.KeyCtrlA))}
	case tcell.KeyF1 <= code && code <= tcell.KeyF12:
		return key{name: "f" + strconv.Itoa(int(code-tcell.KeyF1)+1)}
	}
	return key{}
}

var sequenceEnds = map[string]string{"A": "up", "B": "down", "C": "right", "D": "left"}

// rejoin appends k to keys. Over a slow link an arrow can come as Esc, "[" and
// "A": those are put together again, and never played as a letter.
func (r *keyReader) rejoin(keys []key, k key, when time.Time) []key {
	afterEsc := when.Sub(r.escAt) < slowLink
	inSequence := r.inSequence
	r.escAt, r.inSequence = time.Time{}, false
	switch {
	case k.name == "esc":
		r.escAt = when
	case !afterEsc || len(k.text) != 1:
	case !inSequence && (k.text == "[" || k.text == "O"), inSequence && k.text < "@":
		r.escAt, r.inSequence = when, true
		return keys
	case inSequence:
		k = key{name: sequenceEnds[k.text], rejoined: true}
	}
	return append(keys, k)
}

// drag returns a key when the mouse button comes up: a drag's direction, or a click.
func (r *keyReader) drag(event *tcell.EventMouse) key {
	x, y := event.Position()
	wasDragging := r.dragging
	r.dragging = event.Buttons()&tcell.Button1 != 0
	if r.dragging && !wasDragging {
		r.dragX, r.dragY = x, y
	}
	if r.dragging || !wasDragging {
		return key{}
	}
	// A cell is about twice as high as it is wide.
	dx, dy := x-r.dragX, 2*(y-r.dragY)
	across, down := max(dx, -dx), max(dy, -dy)
	switch {
	case max(across, down) < 3:
		return key{name: "click", x: x, y: y}
	case across >= down && dx < 0:
		return key{name: "left"}
	case across >= down:
		return key{name: "right"}
	case dy < 0:
		return key{name: "up"}
	}
	return key{name: "down"}
}
