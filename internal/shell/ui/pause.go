package ui

import (
	"slices"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
	"lanternfall/internal/shell/words"
)

// Tally is how a level stands.
type Tally struct {
	Title                    string
	Seconds, Par, Gold       float64 // the last two are 0 if the level has none
	Embers, Relics, Lanterns Count
	Deaths                   int
	Mark                     string // says what sets a best time apart, such as assists
}

// Reminder pairs an action with its controls.
type Reminder struct {
	Action  string
	Prompts []Prompt
}

// Pause draws the pause menu, beside how the level stands and what the controls are.
func (u *UI) Pause(p *Page, tally Tally, controls []Reminder, items []Item, back func()) {
	u.open(p, back)
	const headHeight, reminderHeight, cardWidth = 62, 21, 320
	rowHeight := u.tappable(32)
	listHeight := rowHeight * float64(len(items))
	cardHeight := 84 + reminderHeight*float64((len(controls)+1)/2)
	if len(controls) == 0 {
		cardHeight = 70
	}
	area := u.centered(610, headHeight+listHeight)
	head := rect{X: area.X, Y: area.Y, W: area.W - cardWidth - 10}
	list, card := head.Moved(0, headHeight), canvas.Centered(area.Right()-cardWidth/2, area.MidY(), cardWidth, cardHeight)
	switch {
	case u.upright():
		area = u.centered(cardWidth+10, headHeight+listHeight+12+cardHeight)
		head, list, card = area, area.Moved(0, headHeight), rect{X: area.X, Y: area.Bottom() - cardHeight, W: area.W, H: cardHeight}
	case area.H < headHeight+listHeight: // the heading moves over the card
		list.Y, card.Y = (u.screen.H-listHeight)/2, card.Y+headHeight/2
		head = card.Moved(0, -headHeight+6)
	}
	u.c.Text(words.T("PAUSED"), head.X+9, head.Y+6, capsText.Haloed())
	u.label(tally.Title, head.X+8, head.Y+30, head.W-16, displayText.Haloed())
	u.menu(items, list, len(items), rowHeight)

	u.panel(card)
	inner := card.Inset(16, 0)
	stat := func(i int, picture *art.Picture, tint paint.Color, text string) {
		cell := inner.Column(i%2, 2, 14)
		y := card.Y + 23 + 24*float64(i/2)
		u.c.Picture(picture, cell.X+8, y, 17, tint)
		u.c.Text(text, cell.X+23, y, strongText)
	}
	stat(0, art.Clock, art.Mist, Clock(tally.Seconds))
	stat(1, art.Lantern, paint.White, tally.Lanterns.String())
	stat(2, art.Ember, paint.White, tally.Embers.String())
	stat(3, art.Relic, paint.White, tally.Relics.String())
	if len(controls) > 0 {
		u.c.Fill(rect{X: inner.X, Y: card.Y + 66, W: inner.W, H: 1}, 0, art.Slate.Faded(0.7))
	}
	for i, reminder := range controls {
		cell := inner.Column(i%2, 2, 14)
		x, y := cell.Right(), card.Y+85+reminderHeight*float64(i/2)
		for _, prompt := range slices.Backward(reminder.Prompts) {
			x -= u.promptWidth(prompt)
			u.prompt(prompt, x, y)
			x -= 3
		}
		u.label(reminder.Action, cell.X, y, x-cell.X, smallText)
	}
	u.hints(u.screen.W-margin, u.screen.H-margin-2, true)
}
