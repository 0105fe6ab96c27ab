package ui

import (
	"strings"

	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
	"lanternfall/internal/shell/words"
)

// Typing is a text that is being written.
type Typing struct {
	Title, Note   string
	Before, After string // the caret
	Keys          bool   // show a keyboard, for a pad or a finger
	Shifted       bool
	Lines         bool // it may have several
	Type          func(letters string)
	Shift, Erase  func()
	Done, Cancel  func()
}

// The keys that are shown, ten to a row, without Shift and with it.
var keyLayouts = map[bool]string{false: "1234567890qwertyuiopasdfghjkl'zxcvbnm,.?", true: "1234567890QWERTYUIOPASDFGHJKL-ZXCVBNM:/!"}

// Typing draws a text with its caret, and the means to finish it.
func (u *UI) Typing(p *Page, t Typing) {
	if !t.Keys {
		u.ignoreKeys()
	}
	u.open(p, t.Cancel)
	const gap, across = 2, 10
	side, width := u.tappable(panelRow), u.centered(560, 0).W
	keys, note, fieldHeight := "", u.c.Wrap(t.Note, width-24, 3, smallText), 52.0
	if t.Keys {
		keys, note = keyLayouts[t.Shifted], nil
	}
	if t.Lines {
		fieldHeight = 106
	}
	rows, noteHeight := len(keys)/across, float64(len(note))*(lineHeight(smallText)+3)
	keyboard := float64(rows+1) * (side + gap)
	r := u.centered(width, side+21+fieldHeight+noteHeight+keyboard)
	body := u.panelHead(r, t.Title, t.Cancel)
	field := rect{X: body.X, Y: body.Y, W: body.W, H: body.H - keyboard - noteHeight - 4}
	u.paragraph(note, body.X+2, field.Bottom()+3, smallText)
	u.field(field, t.Before, t.After)
	y := body.Bottom() - keyboard + gap
	for i, key := range keys {
		cell := body.Column(i%across, across, gap)
		cell.Y, cell.H = y+float64(i/across)*(side+gap), side
		u.button("Key "+strings.ToLower(string(key)), Item{Label: string(key), Do: func() { t.Type(string(key)) }}, cell)
	}
	last := []Item{{Label: words.T("Done"), Do: t.Done}, {Label: words.T("Cancel"), Do: t.Cancel}}
	if t.Keys {
		last = []Item{{Label: words.In("key", "Shift"), Do: t.Shift}, {Label: words.In("key", "Space"), Do: func() { t.Type(" ") }}, {Label: words.T("Erase"), Do: t.Erase}, {Label: words.T("Done"), Do: t.Done}}
	}
	for i, item := range last {
		cell := body.Column(i, len(last), gap)
		cell.Y, cell.H = y+float64(rows)*(side+gap), side
		u.button(item.Label, item, cell)
	}
}

// field draws the lines about the caret, as many as fit.
func (u *UI) field(r rect, before, after string) {
	const caret = "\u206f" // it has no width and no say in where lines break
	u.c.Fill(r, 7, art.Night)
	u.c.Frame(r, 7, art.Gold.Faded(0.7))
	lines, room := u.c.Wrap(before+caret+after, r.W-24, 1000, bodyText), max(1, int((r.H-8)/lineHeight(bodyText)))
	first := 0
	for i, line := range lines {
		if strings.Contains(line, caret) {
			first = max(0, i+1-room)
		}
	}
	for i, line := range lines[first:min(first+room, len(lines))] {
		y := r.Y + 5 + (float64(i)+0.5)*lineHeight(bodyText)
		left, right, here := strings.Cut(line, caret)
		if u.c.Text(left+right, r.X+8, y, bodyText); here && int(u.clock*2.5)%3 != 2 {
			u.c.Fill(canvas.Centered(r.X+8.5+u.c.Width(left, bodyText), y, 1.2, 15), 0, art.Gold)
		}
	}
}
