package ui

import (
	"math"
	"slices"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
)

// A Tool is one of the level builder's buttons.
type Tool struct {
	Label   string
	Key     string // that does the same
	Picture *art.Picture
	Lit     bool   // it is on, or is the one to press next
	Do      func() // nil greys it out
}

// A Pin marks a place in the scene, in pixels. With a picture it is a handle or a badge, and with a text it is a label.
type Pin struct {
	Name    string // if set, tests can find it among the controls
	X, Y    float64
	Picture *art.Picture
	Text    string
	Color   paint.Color
	Lit     bool
}

// Bench is all that lies over a level that is being built.
type Bench struct {
	Left, Right []Tool // in the top corners
	Bottom      []Tool
	Heading     string // of the bottom row
	Hint        []Span
	Pins        []Pin
	Crosshair   bool
}

// fingerPixels is the least side of something to tap, in device-independent pixels.
const fingerPixels = 44

// Bench draws the builder's bars, and reports whether the pointer is on one.
func (u *UI) Bench(p *Page, b Bench) (covered bool) {
	const edge = 6
	u.ignoreKeys()
	u.open(p, nil)
	u.c.Opacity = 1
	u.Pins(b.Pins)
	if b.Crosshair {
		u.c.Picture(art.Crossing, u.screen.MidX()+0.7, u.screen.MidY()+0.7, 22, art.Night)
		u.c.Picture(art.Crossing, u.screen.MidX(), u.screen.MidY(), 22, art.Cream)
	}
	h, room := max(u.finger, 36), u.screen.W-2*edge
	row := func(tools []Tool, widths []float64, x, y float64) {
		for i, tool := range tools {
			r := rect{X: x, Y: y, W: widths[i], H: h}
			covered = covered || r.Inset(-toolGap, -toolGap).Has(u.pointer.x, u.pointer.y)
			u.tool(tool, r)
			x += r.W + toolGap
		}
	}
	top := u.toolWidths(slices.Concat(b.Left, b.Right), room-toolGap)
	left, right := top[:len(b.Left)], top[len(b.Left):]
	row(b.Left, left, edge, edge)
	row(b.Right, right, u.screen.W-edge-spanOf(right), edge)
	u.noticeTop = h + 2*edge
	rows := [][]Tool{b.Bottom}
	if half := len(b.Bottom) / 2; spanOf(u.toolWidths(b.Bottom, math.Inf(1))) > room {
		rows = [][]Tool{b.Bottom[half:], b.Bottom[:half]}
	}
	y := u.screen.H - edge + toolGap
	for _, tools := range rows {
		widths := u.toolWidths(tools, room)
		y -= h + toolGap
		row(tools, widths, u.screen.MidX()-spanOf(widths)/2, y)
	}
	u.hint(b.Heading, b.Hint, y-5)
	return covered
}

const toolGap = 3

var toolText = canvas.Style{Size: 9.5, Bold: true, Align: canvas.Center}

// toolWidths widens the buttons whose labels are long, as far as a row has room.
func (u *UI) toolWidths(tools []Tool, room float64) (widths []float64) {
	least, wanted := max(u.finger, 47), 0.0
	for _, tool := range tools {
		widths = append(widths, max(u.c.Width(tool.Label, toolText)+8, least))
		wanted += widths[len(widths)-1] - least
	}
	if excess := spanOf(widths) - room; excess > 0 && wanted > 0 {
		for i := range widths {
			widths[i] -= (widths[i] - least) * min(excess/wanted, 1)
		}
	}
	return widths
}

func spanOf(widths []float64) float64 {
	span := -float64(toolGap)
	for _, width := range widths {
		span += width + toolGap
	}
	return span
}

// ignoreKeys leaves the keys and the pad to a screen that has other uses for them.
func (u *UI) ignoreKeys() {
	in := &u.in
	in.Up, in.Down, in.Left, in.Right, in.Confirm, in.Back = false, false, false, false, false, false
}

func (u *UI) tool(t Tool, r rect) {
	state := u.control(t.Label, r, false)
	face, ink := art.Night.Faded(0.84), art.Cream
	switch {
	case t.Do == nil:
		ink = art.Mist.Faded(0.45)
	case t.Lit || state.held:
		face, ink = art.Gold, art.Night
	case r.Has(u.pointer.x, u.pointer.y) && u.in.ConfirmPrompt != Prompt{}:
		face = art.Slate
	}
	if state.clicked && t.Do != nil {
		u.choose(CueConfirm, t.Do)
	}
	u.c.Fill(r, 8, face)
	u.c.Picture(t.Picture, r.MidX(), r.MidY()-6, 16, ink)
	u.label(t.Label, r.MidX(), r.MidY()+10, r.W-3, toolText.In(ink))
	if t.Key != "" {
		u.c.Text(t.Key, r.Right()-3.5, r.Y+6.5, canvas.Style{Size: 6.5, Bold: true, Color: ink.Faded(0.65), Align: canvas.Right})
	}
}

// hint draws a heading and a few lines of advice, centred, that end at a y.
func (u *UI) hint(heading string, spans []Span, bottom float64) {
	const pitch = 19
	style, bold := smallText.In(art.Cream), canvas.Style{Size: 11, Bold: true, Color: art.Gold, Align: canvas.Center}
	lines := u.evenFlow(spans, min(u.screen.W-36, 560), 5, style)
	width, height := u.c.Width(heading, bold), float64(len(lines))*pitch
	for _, line := range lines {
		width = max(width, line.width)
	}
	y := bottom - 2 - height + pitch/2
	if heading != "" {
		height += pitch - 3
	}
	u.c.Fill(rect{X: u.screen.MidX() - width/2 - 9, Y: bottom - height - 4, W: width + 18, H: height + 4}, 8, art.Night.Faded(0.66))
	u.c.Text(heading, u.screen.MidX(), y-pitch+3, bold)
	for _, line := range lines {
		for _, part := range line.parts {
			if x := u.screen.MidX() - line.width/2 + part.x; part.Prompt != (Prompt{}) {
				u.prompt(part.Prompt, x, y)
			} else {
				u.c.Text(part.Text, x, y, style)
			}
		}
		y += pitch
	}
}

// Pins draws marks over the scene. Call it after the page has been opened.
func (u *UI) Pins(pins []Pin) {
	for _, pin := range pins {
		x, y := pin.X/u.scale, pin.Y/u.scale
		if pin.Name != "" {
			r := canvas.Centered(x, y, u.finger, u.finger)
			u.page.controls = append(u.page.controls, control{id: pin.Name, place: r, shown: r})
		}
		if pin.Picture != nil {
			size := math.Round(max(0.72*u.finger, 20))
			if pin.Lit {
				size += 5
			}
			u.c.Picture(art.Disc, x, y, size+3, art.Night.Faded(0.8))
			u.c.Picture(art.Disc, x, y, size, pin.Color)
			u.c.Picture(pin.Picture, x, y, size*0.62, art.Night)
		} else if pin.Text != "" {
			style := canvas.Style{Size: 10.5, Bold: true, Color: pin.Color, Align: canvas.Center}
			style = u.shrunk(pin.Text, u.screen.W-12, smallest(style), style)
			width := u.c.Width(pin.Text, style) + 12
			x = min(max(x, width/2), u.screen.W-width/2)
			u.c.Fill(canvas.Centered(x, y, width, 18), 9, art.Night.Faded(0.82))
			u.c.Text(pin.Text, x, y, style)
		}
	}
}
