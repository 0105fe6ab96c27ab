package ui

import (
	"strconv"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
	"lanternfall/internal/shell/words"
)

// SaveCard is a save to play from, or to erase.
type SaveCard struct {
	Name           string
	InUse, Empty   bool
	Beacons        Count
	Embers, Relics int
	Use, Erase     func()
}

// Saves draws the save slots, one under another.
func (u *UI) Saves(p *Page, cards []SaveCard, back func()) {
	u.open(p, back)
	const height, gap, eraseWidth = 62, 8, 80
	body := u.sheet(words.T("Saves"), 440, 60+float64(len(cards))*(height+gap)-gap+2, back)
	if !u.upright() {
		u.hints(body.Right(), body.Y-22, true)
	}
	for i, card := range cards {
		r := rect{X: body.X, Y: body.Y + 2 + float64(i)*(height+gap), W: body.W, H: height}
		if !card.Empty {
			r.W -= eraseWidth + gap
		}
		u.saveCard(card, r)
		if !card.Empty {
			u.button("Erase "+card.Name, Item{Label: words.T("Erase"), Do: card.Erase}, rect{X: r.Right() + gap, Y: r.MidY() - u.buttonHeight()/2, W: eraseWidth, H: u.buttonHeight()})
		}
	}
}

func (u *UI) saveCard(card SaveCard, r rect) {
	state := u.control(card.Name, r, false)
	if state.activated {
		u.choose(CueConfirm, card.Use)
	}
	u.c.Fill(r, 7, art.Slate.Mix(art.Dusk, 0.6-0.45*state.glow))
	u.c.Frame(r, 7, art.Slate.Faded(0.8).Mix(art.Gold, state.glow))
	x, y := r.X+14, r.Y+43
	taken := u.label(card.Name, x, r.Y+20, r.W*0.55, menuText.In(art.Cream.Mix(art.Gold, state.glow)))
	if card.InUse {
		u.label(words.T("IN USE"), r.Right()-14, r.Y+20, r.W-36-taken, capsText.Aligned(canvas.Right))
	}
	if card.Empty {
		u.c.Text(words.T("Empty"), x, y, smallText)
		return
	}
	figure := func(picture *art.Picture, text string) {
		u.c.Picture(picture, x+8, y, 17, paint.White)
		x += 21 + u.c.Text(text, x+21, y, strongText) + 16
	}
	figure(art.Lantern, card.Beacons.String())
	figure(art.Relic, strconv.Itoa(card.Relics))
	figure(art.Ember, strconv.Itoa(card.Embers))
}
