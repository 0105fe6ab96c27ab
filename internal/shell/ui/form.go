package ui

import (
	"cmp"
	"fmt"
	"strings"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
)

// A Line is one row of a form. With Step it adjusts a value, with Do it is a button, and with neither it is a paragraph.
type Line struct {
	Label, Value string
	Picture      *art.Picture
	Color        paint.Color // of the picture; zero for the usual
	Step         func(by int)
	Do           func()
}

// panelRow is the height of a row or a key in a panel, where a finger needs no more.
const panelRow = 27

// panelHead draws a panel with a title and a button that closes it, and returns the room below them.
func (u *UI) panelHead(r rect, title string, back func()) rect {
	u.panel(r)
	side := u.tappable(panelRow)
	button := rect{X: r.Right() - side - 5, Y: r.Y + 5, W: side, H: side}
	u.label(title, r.X+14, button.MidY(), r.W-side-26, menuText)
	over := button.Has(u.pointer.x, u.pointer.y)
	// It is no stop for the keys, which have Back, so it is listed last and only for the pointer.
	u.c.Fill(button, 8, art.Slate.Faded(0.4))
	u.c.Picture(art.Cross, button.MidX(), button.MidY(), 14, art.Cream)
	wentDown := button.Has(u.pointer.downX, u.pointer.downY) || !r.Has(u.pointer.downX, u.pointer.downY) && !r.Has(u.pointer.x, u.pointer.y)
	if u.pointer.released && wentDown && (over || !r.Has(u.pointer.x, u.pointer.y)) && len(u.chosen) == 0 {
		u.choose(CueBack, back)
	}
	return rect{X: r.X + 10, Y: button.Bottom() + 4, W: r.W - 20, H: r.Bottom() - button.Bottom() - 12}
}

// FormShare is how much of the screen's width and height a form takes from the scene.
func (u *UI) FormShare() (across, down float64) {
	if u.upright() {
		return 0, formDown
	}
	return formWidth / u.screen.W, 0
}

const formWidth, formDown, formIcon = 280, 0.56, 23

// Form draws rows in a panel at the side, so that what they change stays in view. A click beside it closes it.
func (u *UI) Form(p *Page, title string, lines []Line, pins []Pin, back func()) {
	u.open(p, back)
	u.Pins(pins)
	p.controls = p.controls[:0]
	r := rect{X: u.screen.W - formWidth - 6, Y: 6, W: formWidth, H: u.screen.H - 12}
	if u.upright() {
		r = rect{X: 6, W: u.screen.W - 12, H: u.screen.H*formDown - 6}
	} else {
		u.noticeRight = r.X
	}
	style, total := smallText.In(art.Cream.Mix(art.Mist, 0.3)), 0.0
	texts, heights := make([][]string, len(lines)), make([]float64, len(lines))
	for i, line := range lines {
		heights[i] = u.tappable(panelRow)
		if line.Step == nil && line.Value == "" {
			room := r.W - 36
			if line.Picture != nil {
				room -= formIcon
			}
			texts[i] = u.c.Wrap(line.Label, room, 14, style)
			if heights[i] = float64(len(texts[i]))*lineHeight(style) + 8; line.Do != nil {
				heights[i] = max(heights[i], u.tappable(panelRow))
			}
		}
		total += heights[i] + 2
	}
	if r.H = min(r.H, total+u.tappable(panelRow)+18); u.upright() {
		r.Y = u.screen.H - 6 - r.H
	}
	body := u.panelHead(r, title, back)
	y := u.beginScroll(body, total)
	for i, line := range lines {
		id := line.Label
		for _, earlier := range lines[:i] {
			if earlier.Label == line.Label {
				id = fmt.Sprint(line.Label, " ", i)
			}
		}
		u.formLine(id, line, texts[i], rect{X: body.X, Y: y, W: body.W, H: heights[i]}, style)
		y += heights[i] + 2
	}
	u.endScroll()
}

func (u *UI) formLine(id string, line Line, text []string, r rect, style canvas.Style) {
	var state response
	if line.Step != nil || line.Do != nil {
		state = u.control(id, r, line.Step != nil)
		u.c.Fill(r, 7, art.Slate.Faded(0.3+0.5*state.glow))
		u.c.Frame(r, 7, art.Gold.Faded(state.glow))
		style = style.In(art.Cream)
	}
	x := r.X + 8
	if line.Picture != nil {
		u.c.Picture(line.Picture, x+8, r.MidY(), 15, cmp.Or(line.Color, art.Gold))
		x += formIcon
	}
	value := canvas.Style{Size: 11, Bold: true, Color: art.Gold, Align: canvas.Right}
	switch {
	case line.Step != nil:
		// The arrows stay where they are, so that one can be clicked again and again.
		const arrow = 22
		box := rightPart(r, 0.56)
		box.W += 8
		u.labelIn(line.Label, rect{X: x, Y: r.Y, W: box.X - x, H: r.H}, style)
		u.c.Picture(art.Left, box.X+arrow/2, r.MidY(), 12, art.Cream)
		u.c.Picture(art.Right, box.Right()-arrow/2-2, r.MidY(), 12, art.Cream)
		u.labelIn(line.Value, box.Inset(arrow, 0), value.Aligned(canvas.Center))
		by := state.step
		switch {
		case state.clicked && u.pointer.x < box.X-8: // on its name
		case state.clicked && u.pointer.x < box.X+box.W/3:
			by = -1
		case state.activated:
			by = 1
		}
		if by != 0 {
			u.choose(CueAdjust, func() { line.Step(by) })
		}
		return
	case line.Value != "":
		x += u.c.Text(line.Label, x, r.MidY(), style)
		u.c.Text(u.c.Fit(strings.Join(strings.Fields(line.Value), " "), r.Right()-x-20, value), r.Right()-8, r.MidY(), value)
	default:
		u.paragraph(text, x, r.MidY()-float64(len(text))*lineHeight(style)/2, style)
	}
	if state.activated {
		u.choose(CueConfirm, line.Do)
	}
}
