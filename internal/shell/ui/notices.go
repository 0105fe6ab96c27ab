package ui

import (
	"slices"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
)

type notice struct {
	text      string
	warning   bool
	age, life float64
}

// noticesShown is how many are on screen at once. The rest wait their turn.
const noticesShown = 2

// Tell shows a passing message.
func (u *UI) Tell(text string) {
	// News goes stale, so it replaces older news; warnings are each seen.
	u.notices = slices.DeleteFunc(u.notices, func(n notice) bool { return !n.warning })
	u.notices = slices.Insert(u.notices, 0, notice{text: text, life: 2.5 + float64(len(text))/40})
}

// Warn shows a problem for long enough to read it.
func (u *UI) Warn(text string) {
	if !slices.ContainsFunc(u.notices, func(n notice) bool { return n.text == text }) {
		u.notices = append(u.notices, notice{text: text, warning: true, life: min(4+float64(len(text))/25, 14)})
	}
}

// Notices lists the messages that are showing or waiting.
func (u *UI) Notices() []string {
	var texts []string
	for _, n := range u.notices {
		texts = append(texts, n.text)
	}
	return texts
}

func (u *UI) drawNotices() {
	y := u.noticeTop
	for i := range u.notices[:min(len(u.notices), noticesShown)] {
		n := &u.notices[i]
		n.age += u.dt
		u.c.Opacity = ramp(n.age, 0, 0.2) * (1 - ramp(n.age, n.life-0.4, 0.4))
		picture, tint := art.Spark, art.Gold
		if n.warning {
			picture, tint = art.Warning, art.Amber
		}
		y = u.toast(n.text, picture, tint, y, 10) + 4
	}
	u.notices = slices.DeleteFunc(u.notices, func(n notice) bool { return n.age > n.life })
}

// Problem shows an error for as long as it is called.
func (u *UI) Problem(text string) {
	u.c.Opacity = 1
	u.noticeTop = u.toast(text, art.Warning, art.Rose, u.noticeTop, 7) + 4
}

// toast draws a message at the top of the screen and returns the y below it.
func (u *UI) toast(text string, picture *art.Picture, tint paint.Color, top float64, maxLines int) float64 {
	style := u.enlarged(smallText.In(art.Cream))
	lines := u.c.Wrap(text, min(u.noticeRight-2*margin, 380*u.enlarge)-44, maxLines, style)
	width := 0.0
	for _, line := range lines {
		width = max(width, u.c.Width(line, style))
	}
	height := float64(len(lines))*lineHeight(style) + 12
	r := canvas.Centered(u.noticeRight/2, top+height/2, width+44, height)
	u.c.Fill(r, 8, art.Night.Faded(0.94))
	u.c.Frame(r, 8, tint.Faded(0.8))
	u.c.Picture(picture, r.X+17, r.MidY(), 14, tint)
	u.paragraph(lines, r.X+32, r.Y+6, style)
	return r.Bottom()
}

// Readout shows lines of figures in the lower left corner.
func (u *UI) Readout(lines []string) {
	u.c.Opacity = 1
	style, width := smallText.In(art.Cream), 0.0
	for _, line := range lines {
		width = max(width, u.c.Width(line, style))
	}
	height := float64(len(lines))*lineHeight(style) + 10
	r := rect{X: 8, Y: u.screen.H - 8 - height, W: width + 16, H: height}
	u.c.Fill(r, 6, art.Night.Faded(0.8))
	u.paragraph(lines, r.X+8, r.Y+5, style)
}
