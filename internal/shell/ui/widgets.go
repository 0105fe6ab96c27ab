package ui

import (
	"fmt"
	"math"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
)

// Item is something to choose in a menu.
type Item struct {
	Label string
	Note  string // shown beside the label while it has the focus
	Do    func()
}

var clearInk = paint.Color{}

// menu draws items one under another, in columns of so many rows, lit from the left when focused.
func (u *UI) menu(items []Item, area rect, rows int, rowHeight float64) {
	for i, item := range items {
		r := area.Column(i/rows, (len(items)+rows-1)/rows, 0)
		r.Y, r.H = area.Y+float64(i%rows)*rowHeight, rowHeight
		state := u.control(item.Label, r, false)
		u.page.controls[len(u.page.controls)-1].later = float64(i-i%rows) * rowHeight
		if state.activated {
			u.choose(CueConfirm, item.Do)
		}
		style := menuText.Haloed().In(art.Mist.Mix(art.Cream, 0.55).Mix(art.Gold, state.glow))
		if state.glow > 0.01 {
			u.c.Fill(r.Inset(0, 2), 7, paint.Across(r.X, r.Right(), art.Amber.Faded(0.34*state.glow), clearInk))
			u.c.Glow(canvas.Centered(r.X+15, r.MidY(), 44, 44), art.Amber.Faded(state.glow*(0.75+0.15*math.Sin(u.clock*5))))
			u.c.Picture(art.Spark, r.X+15, r.MidY(), 14, art.Cream.Faded(state.glow))
		}
		x, width, note := r.X+26+4*state.glow, r.W-32, smallText.Haloed().In(art.Mist.Mix(art.Cream, state.glow))
		if item.Note != "" && rows < len(items) {
			u.label(item.Label, x, r.MidY()-3, width, style)
			u.label(item.Note, x, r.MidY()+13, width, note)
			continue
		}
		taken := u.label(item.Label, x, r.MidY(), width, style) + 10
		u.label(item.Note, x+taken, r.MidY()+1, width-taken, note)
	}
}

func (u *UI) buttonHeight() float64 { return u.tappable(30) }

// buttons draws items side by side, or stacked on an upright screen, from the top of area.
func (u *UI) buttons(items []Item, area rect) {
	area.H = u.buttonHeight()
	for i, item := range items {
		r := area.Column(i, len(items), 8)
		if u.upright() {
			r = area.Moved(0, float64(i)*(u.buttonHeight()+8))
		}
		u.button(item.Label, item, r)
	}
}

func (u *UI) button(id string, item Item, r rect) {
	state := u.control(id, r, false)
	if state.activated {
		u.choose(CueConfirm, item.Do)
	}
	u.c.Shadow(r, 5, art.Amber.Faded(0.45*state.glow))
	u.c.Fill(r, 8, paint.Down(r.Y, r.Bottom(), art.Slate.Mix(art.Gold, state.glow), art.Slate.Mix(art.Dusk, 0.45).Mix(art.Amber, state.glow)))
	style := strongText.Aligned(canvas.Center).In(art.Cream.Mix(art.Night, state.glow))
	u.labelIn(item.Label, r.Inset(5, 1), style)
}

func (u *UI) buttonsHeight(count int) float64 {
	if u.upright() {
		return float64(count)*(u.buttonHeight()+8) - 8
	}
	return min(float64(count), 1) * u.buttonHeight()
}

// panel is the dark glass that dialogs and lists sit on.
func (u *UI) panel(r rect) {
	u.c.Fill(r, 12, paint.Down(r.Y, r.Bottom(), art.Dusk.Faded(0.95), art.Night.Faded(0.95)))
	u.c.Frame(r, 12, paint.Down(r.Y, r.Bottom(), art.Slate.Mix(art.Gold, 0.35), art.Slate.Faded(0.6)))
}

// centered is a rectangle in the middle of the screen, no bigger than fits.
func (u *UI) centered(w, h float64) rect {
	return canvas.Centered(u.screen.MidX(), u.screen.MidY(), min(w, u.screen.W-20), min(h, u.screen.H-16))
}

// sheet draws a large panel with a title and a back button, and returns the room below them.
func (u *UI) sheet(title string, w, h float64, back func()) rect {
	const usualHeader = 44
	header := u.tappable(usualHeader)
	r := u.centered(w, h+header-usualHeader)
	u.panel(r)
	reach := rect{X: r.X, Y: r.Y, W: 50, H: header}
	button := canvas.Centered(reach.MidX(), reach.MidY(), 34, 30)
	state := u.control("Back", reach, false)
	if state.activated {
		u.choose(CueBack, back)
	}
	u.c.Fill(button, 8, art.Slate.Faded(0.4).Mix(art.Gold, state.glow))
	u.c.Picture(art.Left, button.MidX(), button.MidY(), 15, art.Cream.Mix(art.Night, state.glow))
	u.label(title, button.Right()+10, button.MidY(), r.W-66, headingText)
	return rect{X: r.X + 14, Y: r.Y + header, W: r.W - 28, H: r.H - header - 8}
}

// rule is a line that fades away from a spark at its middle.
func (u *UI) rule(x, y, width float64) {
	ink := art.Gold.Faded(0.85)
	u.c.Fill(rect{X: x - width/2, Y: y - 0.5, W: width/2 - 9, H: 1}, 0, paint.Across(x-width/2, x, clearInk, ink))
	u.c.Fill(rect{X: x + 9, Y: y - 0.5, W: width/2 - 9, H: 1}, 0, paint.Across(x, x+width/2, ink, clearInk))
	u.c.Picture(art.Spark, x, y, 10, art.Gold)
}

// paragraph draws lines downward from y and returns the y below them.
func (u *UI) paragraph(lines []string, x, y float64, style canvas.Style) float64 {
	for _, line := range lines {
		u.c.Text(line, x, y+lineHeight(style)/2, style)
		y += lineHeight(style)
	}
	return y
}

func lineHeight(style canvas.Style) float64 { return math.Round(style.Size * 1.35) }

// Count is how many of something the player has, out of how many there are.
type Count struct{ Have, Of int }

func (c Count) String() string {
	if c.Of == 0 {
		return "–"
	}
	return fmt.Sprintf("%d / %d", c.Have, c.Of)
}

// maxRelicIcons is the most relics that are shown one by one.
const maxRelicIcons = 5

// relics draws a socket for each relic, or one and a count.
func (u *UI) relics(count Count, x, y, size float64) {
	if count.Of > maxRelicIcons {
		u.c.Picture(art.Relic, x+size/2, y, size, paint.White)
		u.c.Text(count.String(), x+size+3, y, strongText.Haloed())
		return
	}
	for i := range count.Of {
		picture := art.NoRelic
		if i < count.Have {
			picture = art.Relic
		}
		u.c.Picture(picture, x+size*(0.5+0.9*float64(i)), y, size, paint.White)
	}
}

// Clock writes seconds as minutes, seconds and hundredths, with hours if need be.
func Clock(seconds float64) string {
	n := int(seconds*100 + 0.5)
	if hours := n / 360000; hours > 0 {
		return fmt.Sprintf("%d:%02d:%02d", hours, n/6000%60, n/100%60)
	}
	return fmt.Sprintf("%d:%02d.%02d", n/6000, n/100%60, n%100)
}

// motes draws embers drifting up the screen.
func (u *UI) motes(count int) {
	for i := range count {
		n := float64(i)
		_, life := math.Modf(u.clock/(9+math.Mod(n*2.3, 7)) + n*0.5698)
		x := math.Mod(n*0.7549, 1)*u.screen.W + 14*math.Sin(u.clock*0.6+n*2)
		y := u.screen.H * (1.02 - 0.8*life)
		size, light := 8+math.Mod(n*3.1, 9), math.Sin(life*math.Pi)
		u.c.Glow(canvas.Centered(x, y, size, size), art.Amber.Faded(light*0.8))
		u.c.Glow(canvas.Centered(x, y, size*0.4, size*0.4), art.Cream.Faded(light))
	}
}
