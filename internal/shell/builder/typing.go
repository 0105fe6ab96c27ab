package builder

import (
	"slices"
	"strings"
	"unicode"

	"lanternfall/internal/shell/handover"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/words"
)

// A field is a text that is being written.
type field struct {
	letters []rune
	caret   int
	longest int
	lines   bool    // it may have more than one
	erasing float64 // seconds until a held key erases again
}

// add types what is text, as far as there is room.
func (f *field) add(text string) {
	for _, r := range strings.ToValidUTF8(text, "") {
		if r == '\t' || r == '\n' && !f.lines {
			r = ' '
		}
		if len(f.letters) < f.longest && (r == '\n' || !unicode.IsControl(r)) {
			f.letters = slices.Insert(f.letters, f.caret, r)
			f.caret++
		}
	}
}

func (f *field) erase() {
	if f.caret > 0 {
		f.caret--
		f.letters = slices.Delete(f.letters, f.caret, f.caret+1)
	}
}

func (f *field) follow(keys input.Typing, dt float64) {
	f.add(string(keys.Letters))
	switch f.erasing -= dt; {
	case keys.Struck:
		f.erase()
		f.erasing = 0.4
	case keys.Erase && f.erasing <= 0:
		f.erase()
		f.erasing = 0.04
	case keys.Delete && f.caret < len(f.letters):
		f.caret++
		f.erase()
	case keys.Left:
		f.caret = max(f.caret-1, 0)
	case keys.Right:
		f.caret = min(f.caret+1, len(f.letters))
	case keys.Home:
		f.caret = 0
	case keys.End:
		f.caret = len(f.letters)
	case keys.NewLine:
		f.add("\n")
	case keys.Paste:
		text, _ := handover.Paste() // with no clipboard there is nothing to paste
		f.add(text)
	}
}

// write asks for a text: in the page's own box where there is one, unless the player has only a pad.
func (b *Builder) write(title, text string, longest int, lines bool, accept func(string)) {
	m, f, shifted := b.Menus, &field{longest: longest, lines: lines}, text == ""
	finish := func() { accept(strings.TrimSpace(string(f.letters))) }
	if !b.onPad() && b.ask(handover.Words{Title: title, Text: text, Accept: words.T("Done"), Cancel: words.T("Cancel")}, false, func(text string) {
		f.add(text)
		finish()
	}) {
		return
	}
	f.add(text)
	note := words.T("Enter finishes, and Esc cancels.")
	if lines {
		note = words.T("Enter finishes, Shift+Enter starts a new line, and Esc cancels.")
	}
	done := func() {
		m.Pop()
		finish()
	}
	m.Push(&menus.Screen{Name: TypingScreen, Dim: behindGallery, Back: m.Pop, Show: func(p *ui.Page) {
		keys := m.Controls.Typing()
		if m.Top().Frames > 1 {
			f.follow(keys, b.dt)
		}
		m.UI.Typing(p, ui.Typing{
			Title: title, Note: note, Before: string(f.letters[:f.caret]), After: string(f.letters[f.caret:]), Keys: b.device() != input.Keyboard, Shifted: shifted, Lines: lines,
			Shift: func() { shifted = !shifted }, Erase: f.erase, Done: done, Cancel: m.Pop,
			Type: func(letters string) {
				f.add(letters)
				shifted = false
			},
		})
		if keys.Done {
			done()
		} else if keys.Cancel {
			m.Pop()
		}
	}})
}

// ask opens the page's box and waits for it, or reports false if there is no page.
func (b *Builder) ask(words handover.Words, offers bool, accept func(string)) bool {
	m, box := b.Menus, handover.Ask(words, offers)
	if box == nil {
		return false
	}
	m.Push(&menus.Screen{Name: TypingScreen, Back: box.Close, Show: func(*ui.Page) {
		if b.onPad() && m.Input.Menu.Back {
			box.Close()
		}
		if text, accepted, closed := box.Answer(); closed {
			if m.Pop(); accepted {
				accept(text)
			}
		}
	}})
	return true
}
