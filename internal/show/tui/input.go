package tui

import (
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding"
)

const (
	ctrlC  = 0x03
	escape = 0x1b
	// nonCharacter is no key of ours, and like any character past ASCII it makes tcell drop a sequence.
	nonCharacter = '\uffff'
	// pastedEscape stands for an Esc inside a paste, so that tcell does not take a colour code for a key.
	pastedEscape = '\ufffe'
	pasteStart   = "\x1b[200~"
	pasteEnd     = "\x1b[201~"
)

// inputFilter turns whatever a terminal sends into what tcell reads rightly.
// Given a byte that is not UTF-8, tcell loops for ever; it takes an old-style
// mouse report for keys; and it loses an Esc that a sequence follows closely.
type inputFilter struct {
	// legacy decodes the terminal's characters, if they are not UTF-8.
	legacy *encoding.Decoder
	// partial is the start of a character.
	partial []byte
	// recent holds the last few bytes.
	recent [len(pasteStart)]byte
	// pasting says that a paste has begun and not ended, and held is what may be the start of its end.
	pasting bool
	held    []byte
	// report is an old-style mouse report from its M on, while it is being read.
	report []byte
}

func (f *inputFilter) clean(input []byte) (out []byte) {
	for _, b := range input {
		previous := [2]byte(f.recent[len(f.recent)-2:])
		copy(f.recent[:], f.recent[1:])
		f.recent[len(f.recent)-1] = b
		if b == ctrlC || b == escape {
			f.report = nil // it was cut short
			f.partial = nil
		}
		switch {
		case f.pasting && b != ctrlC:
			out = f.readPaste(out, b)
		case f.report != nil:
			out = f.readReport(out, b)
		case b == 'M' && previous == [2]byte{escape, '['}:
			f.report = []byte{b}
		case b == escape && previous[1] == escape:
			// The NUL, which is no key of ours, ends the first Esc. An older
			// Windows console follows each Esc with a report of its release.
			out = append(out, 0, b)
		case b == ctrlC:
			// No unfinished sequence may swallow Ctrl-C.
			out = append(utf8.AppendRune(out, nonCharacter), b)
			f.pasting = false
			f.held = nil
		default:
			out = f.readCharacter(out, b)
			f.pasting = string(f.recent[:]) == pasteStart
		}
	}
	return out
}

// readPaste passes on pasted text, in which no sequence but the paste's end means anything.
func (f *inputFilter) readPaste(out []byte, b byte) []byte {
	if len(f.held) > 0 && b != pasteEnd[len(f.held)] {
		out = append(utf8.AppendRune(out, pastedEscape), f.held[1:]...)
		f.held = nil
	}
	if b != pasteEnd[len(f.held)] {
		return f.readCharacter(out, b)
	}
	f.held = append(f.held, b)
	if len(f.held) < len(pasteEnd) {
		return out
	}
	f.held = nil
	f.pasting = false
	return append(out, pasteEnd...)
}

// readReport finishes "ESC [" as the present form of a mouse report, once the old one is whole.
func (f *inputFilter) readReport(out []byte, b byte) []byte {
	f.report = append(f.report, b)
	if len(f.report) < 4 {
		return out
	}
	// The bits above the two that name the button say which of Shift, Alt and Ctrl are held.
	const offset, released, modifiers = 32, 3, 0b11100
	button, x, y := f.report[1]-offset, f.report[2]-offset, f.report[3]-offset
	f.report = nil
	if button&^modifiers == released {
		return fmt.Appendf(out, "<0;%d;%dm", x, y)
	}
	return fmt.Appendf(out, "<%d;%d;%dM", button, x, y)
}

// readCharacter passes on each whole character as UTF-8, and drops the bytes that make none.
func (f *inputFilter) readCharacter(out []byte, b byte) []byte {
	f.partial = append(f.partial, b)
	for len(f.partial) > 0 {
		r, size := f.decode(f.partial)
		if size == 0 {
			break
		}
		f.partial = f.partial[size:]
		isC1 := 0x80 <= r && r < 0xa0 // which tcell takes for the start of a sequence
		if r != utf8.RuneError && !isC1 {
			out = utf8.AppendRune(out, r)
		}
	}
	return out
}

// decode returns the first character and its size, which is 0 if more bytes are needed.
func (f *inputFilter) decode(text []byte) (rune, int) {
	if f.legacy == nil || text[0] < utf8.RuneSelf {
		if !utf8.FullRune(text) {
			return 0, 0
		}
		return utf8.DecodeRune(text)
	}
	// The least room that holds the first character keeps the decoder from going on to the next.
	for _, room := range []int{2, 3, utf8.UTFMax} {
		decoded := make([]byte, room)
		if _, size, _ := f.legacy.Transform(decoded, text, false); size > 0 {
			r, _ := utf8.DecodeRune(decoded)
			return r, size
		}
	}
	return 0, 0
}
