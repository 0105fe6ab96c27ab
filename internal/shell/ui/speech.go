package ui

import (
	"math"
	"unicode/utf8"

	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
	"lanternfall/internal/shell/words"
)

// Speech is what the speaker beside the hero is saying. Its zero value is nobody.
type Speech struct {
	Near           bool
	Name           string
	Offer          string  // what Next does once it has finished
	Page           []Span  // nil once it has finished
	Seconds, Share float64 // of the page's time that have gone
	Next           Prompt  // turns the page, or starts again
}

// speechPitch is from line to line.
func (u *UI) speechPitch() float64 { return 21 * u.enlarge }

// speech draws what is being said, or else the offer to talk.
func (u *UI) speech(h *HUD, play Play, panels *stack) {
	now := play.Speech
	if h.speech = u.ease(h.speech, share(now.Page != nil), 12); now.Page != nil {
		h.said = now
	}
	h.offer = u.ease(h.offer, share(now.Near && now.Page == nil), 8)
	offerTop := panels.take(34, h.offer*(1-h.speech))
	u.faded(h.offer*(1-h.speech)*share(now.Near), func() {
		label := now.Offer
		r := canvas.Centered(u.screen.MidX(), offerTop+16, u.promptWidth(now.Next)+u.c.Width(label, bodyText)+28, 27)
		if now.Near {
			u.offered = r
		}
		u.c.Fill(r, 13, art.Night.Faded(0.8))
		u.c.Text(label, r.X+16+u.prompt(now.Next, r.X+10, r.MidY()), r.MidY(), bodyText)
	})
	if h.speech <= 0.01 {
		return
	}
	const padding, lettersASecond = 16, 40
	said, width := h.said, min(panels.width, 400*u.enlarge)
	lines := u.flow(said.Page, width-2*padding, 12, u.enlarged(bodyText))
	height := u.speechPitch()*float64(len(lines)) + 34
	r := canvas.Centered(u.screen.MidX(), panels.take(height+26, h.speech)+15+height/2+10*(1-h.speech), width, height)
	if now.Page != nil {
		u.offered = r.Inset(0, -11) // with its two tabs
	}
	u.faded(h.speech, func() {
		u.c.Fill(r, 12, art.Night.Faded(0.9))
		u.c.Frame(r, 12, art.Cream.Faded(0.6))
		if style := strongText.In(art.Night); said.Name != "" {
			name := u.c.Fit(said.Name, r.W-4*padding, style)
			tab := rect{X: r.X + 12, Y: r.Y - 11, W: u.c.Width(name, style) + 20, H: 22}
			u.c.Fill(tab, 11, art.Gold)
			u.c.Text(name, tab.X+10, tab.MidY(), style)
		}
		letters := int(said.Seconds * lettersASecond)
		for i, line := range lines {
			x := r.X + padding
			if u.c.RightToLeft(line.parts[0].Text, bodyText) {
				x = r.Right() - padding - line.width
			}
			letters = u.flowedLine(line, x, r.Y+17+u.speechPitch()*(float64(i)+0.5), letters)
		}
		promptX := r.Right() - 24 - u.promptWidth(said.Next) - u.c.Width(words.T("Next"), smallText)
		u.c.Fill(rect{X: promptX - 7, Y: r.Bottom() - 11, W: r.Right() - promptX - 3, H: 22}, 11, art.Slate)
		u.c.Text(words.T("Next"), promptX+5+u.prompt(said.Next, promptX, r.Bottom()), r.Bottom(), smallText.In(art.Cream))
		u.c.Fill(rect{X: r.X + padding, Y: r.Bottom() - 8, W: (promptX - 14 - r.X - padding) * said.Share, H: 2}, 1, art.Gold.Faded(0.5))
	})
}

func share(whole bool) float64 {
	if whole {
		return 1
	}
	return 0
}

// flowedLine draws up to so many letters of a line, and returns how many are left.
func (u *UI) flowedLine(line flowedLine, x, y float64, letters int) int {
	text := line.parts[0].Text
	count := utf8.RuneCountInString(text)
	shown := min(float64(letters)/float64(max(count, 1)), 1)
	u.c.Reveal(text, x, y, line.style, shown)
	for _, part := range line.parts[1:] {
		along := part.x
		if u.c.RightToLeft(text, line.style) {
			along = line.width - part.x - u.promptWidth(part.Prompt)
		}
		if along < shown*line.width {
			u.prompt(part.Prompt, x+part.x, y)
		}
	}
	return max(letters-count, 0)
}

// Cutscene draws bars across a cutscene that has lasted so many seconds, with its caption and the way to skip it.
func (u *UI) Cutscene(seconds float64, caption []Span, skip Prompt) {
	u.c.Opacity = 1
	lines := u.flow(caption, min(u.screen.W-2*margin, 520*u.enlarge), 8, u.enlarged(bodyText))
	top, text := 0.09*u.screen.H, u.speechPitch()*float64(len(lines))
	bottom := max(top, text+18)
	u.c.Fill(rect{W: u.screen.W, H: top}, 0, art.Night)
	u.c.Fill(rect{Y: u.screen.H - bottom, W: u.screen.W, H: bottom}, 0, art.Night)
	for i, line := range lines {
		u.flowedLine(line, u.screen.MidX()-line.width/2, u.screen.H-(bottom+text)/2+u.speechPitch()*(float64(i)+0.5), math.MaxInt)
	}
	u.faded(0.8*ramp(seconds, 0.5, 0.4), func() {
		x := margin + 5 + u.prompt(skip, margin, top/2)
		u.offered = rect{W: x + u.c.Text(words.T("Skip"), x, top/2, smallText.In(art.Cream)) + margin, H: top}
	})
}

// Offered is where this frame has offered to talk, turn a page or skip a cutscene, in pixels and large enough to tap.
func (u *UI) Offered() (place canvas.Rect, found bool) {
	r := u.offered
	return canvas.Centered(r.MidX(), r.MidY(), max(r.W, u.finger), max(r.H, u.finger)).Scaled(u.scale), r != rect{}
}
