package ui

import (
	"math"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
)

// Title draws the logo and the main menu over the scene.
func (u *UI) Title(p *Page, items []Item, version string) {
	u.open(p, nil)
	u.shade = 1
	rows, shape := len(items), art.Logo.H/art.Logo.W
	count := float64(rows)
	var logo, list rect
	if u.upright() {
		w := min(u.screen.W-24, 400)
		logo = canvas.Centered(u.screen.MidX(), u.screen.H*0.18, w, w*shape)
		rows = (rows + 1) / 2 // which keeps them under the hero
		height := float64(rows) * u.tappable(40)
		list = canvas.Centered(u.screen.MidX(), u.screen.H-40-height/2, 344, height)
	} else {
		w, room := min(u.screen.H*0.86, 380), u.screen.H-46
		rowHeight := u.tappable(min(u.screen.H/12, 34, (room-w*shape)/count))
		list = rect{X: u.screen.W*0.04 + w*0.19, W: w * 0.85}
		if count*rowHeight > room-0.9*w*shape {
			rows, rowHeight = (rows+1)/2, max(rowHeight, 40)
			list = rect{X: u.screen.W * 0.04, W: 350}
		}
		list.H = float64(rows) * rowHeight
		w = min(w, (room-list.H)/shape)
		logo = rect{X: u.screen.W * 0.04, Y: (u.screen.H - w*shape - 8 - list.H) * 0.3, W: w, H: w * shape}
		list.Y = logo.Bottom() + 8
	}
	u.motes(16)
	flicker := 0.42 + 0.05*math.Sin(u.clock*3.1) + 0.03*math.Sin(u.clock*7.7)
	u.c.Glow(canvas.Centered(logo.MidX(), logo.Y+logo.H*0.3, logo.H*1.3, logo.H*1.3), art.Amber.Faded(flicker))
	u.c.Picture(art.Logo, logo.MidX(), logo.MidY(), logo.W, paint.White)
	u.menu(items, list, rows, list.H/float64(rows))
	u.c.Text(version, margin, u.screen.H-margin, smallText.In(art.Mist.Faded(0.7)))
	u.hints(u.screen.W-margin, u.screen.H-margin-2, false)
}

// Caption marks a run that the player is only watching.
func (u *UI) Caption(heading, text string) {
	y := u.screen.H - margin - 6
	u.c.Text(heading, u.screen.W-margin, y-15, capsText.Haloed().Aligned(canvas.Right))
	u.label(text, u.screen.W-margin, y, u.screen.W-2*margin, smallText.Haloed().Aligned(canvas.Right).In(art.Cream))
}

// Loading shows a swaying lantern over the name of what is on its way.
func (u *UI) Loading(p *Page, title string) {
	u.open(p, nil)
	u.c.Opacity = ramp(p.age, 0.1, 0.2) // a quick load shows nothing
	x, y := u.screen.MidX(), u.screen.MidY()-16+2*math.Sin(u.clock*2.4)
	u.c.Glow(canvas.Centered(x, y, 130, 130), art.Amber.Faded(0.4+0.1*math.Sin(u.clock*5)))
	u.c.Picture(art.Lantern, x, y, 56, paint.White)
	u.label(title, x, u.screen.MidY()+34, u.screen.W-2*margin, strongText.Aligned(canvas.Center).In(art.Mist))
}
