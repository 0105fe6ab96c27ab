package ui

import (
	"math"

	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
)

// Time is a best time, and what kind of run it was.
type Time struct {
	Label   string
	Seconds float64
}

const timeHeight = 17.0

// times draws a line for each time from the top of area.
func (u *UI) times(times []Time, area rect) {
	for i, time := range times {
		y := area.Y + (float64(i)+0.5)*timeHeight
		u.label(time.Label, area.X+14, y, area.W-88, smallText)
		u.c.Text(Clock(time.Seconds), area.Right()-14, y, strongText.Aligned(canvas.Right))
	}
}

// Dialog asks a question, or reports something that the player must acknowledge.
func (u *UI) Dialog(p *Page, title, text string, items []Item, back func()) {
	u.Level(p, title, text, nil, items, back)
}

// Level is a dialog with a level's best times, as many as fit.
func (u *UI) Level(p *Page, title, text string, times []Time, items []Item, back func()) {
	u.open(p, back)
	const padding, mostTimes = 20, 10
	style := bodyText.Aligned(canvas.Center).In(art.Mist.Mix(art.Cream, 0.4))
	most := u.centered(max(400*u.enlarge, 125*float64(len(items))), u.screen.H)
	width, room := most.W, most.H-62-16-u.buttonsHeight(len(items))-padding
	if large := u.enlarged(style); float64(len(u.c.Wrap(text, width-2*padding, math.MaxInt, large)))*lineHeight(large) <= room {
		style = large
	}
	lines := u.c.Wrap(text, width-2*padding, max(int(room/lineHeight(style)), 1), style)
	room -= float64(len(lines))*lineHeight(style) + 20
	times = times[:min(len(times), mostTimes, max(int(room/timeHeight), 0))]
	table := float64(len(times)) * timeHeight
	if table > 0 {
		table += 20
	}
	r := u.centered(width, 62+table+float64(len(lines))*lineHeight(style)+16+u.buttonsHeight(len(items))+padding)
	u.panel(r)
	u.label(title, r.MidX(), r.Y+28, r.W-2*padding, headingText.Aligned(canvas.Center))
	u.rule(r.MidX(), r.Y+49, 180)
	if box := (rect{X: r.X + padding, Y: r.Y + 62, W: r.W - 2*padding, H: table - 8}); table > 0 {
		u.c.Fill(box, 8, art.Slate.Faded(0.28))
		u.times(times, box.Moved(0, 6))
	}
	y := u.paragraph(lines, r.MidX(), r.Y+62+table, style)
	u.buttons(items, rect{X: r.X + padding, Y: y + 16, W: r.W - 2*padding})
}
