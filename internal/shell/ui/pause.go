package ui

import (
	"strings"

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
	const rowHeight, headHeight, reminderHeight = 32, 62, 21
	menuHeight := headHeight + rowHeight*float64(len(items))
	cardHeight := 84 + reminderHeight*float64((len(controls)+1)/2)
	if len(controls) == 0 {
		cardHeight = 70
	}
	area := u.centered(590, menuHeight)
	left := rect{X: area.X, Y: area.Y, W: area.W - 290}
	card := canvas.Centered(area.Right()-140, area.MidY(), 280, cardHeight)
	if u.upright() {
		area = u.centered(310, menuHeight+20+cardHeight)
		left, card = area, rect{X: area.X, Y: area.Bottom() - cardHeight, W: area.W, H: cardHeight}
	}
	u.c.Text(words.T("PAUSED"), left.X+9, left.Y+6, capsText.Haloed())
	u.fitted(tally.Title, left.X+8, left.Y+30, left.W-16, displayText.Haloed())
	u.menu(items, left.Moved(0, headHeight), rowHeight)

	u.panel(card)
	inner := card.Inset(16, 0)
	stat := func(i int, picture *art.Picture, tint paint.Color, text string) {
		cell := inner.Column(i%2, 2, 8)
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
		cell := inner.Column(i%2, 2, 8)
		x, y := cell.X+42, card.Y+85+reminderHeight*float64(i/2)
		u.c.Text(reminder.Action, cell.X, y, smallText)
		for _, prompt := range reminder.Prompts {
			if x+u.promptWidth(prompt) <= cell.Right()+6 {
				x += u.prompt(prompt, x, y) + 2
			}
		}
	}
	u.hints(u.screen.W-margin, u.screen.H-margin-2, true)
}

// fitted draws a heading, in smaller type if it is long, and cut short if it is longer still.
func (u *UI) fitted(text string, x, y, width float64, style canvas.Style) {
	if u.c.Width(text, style) > width {
		style.Size = headingText.Size
	}
	u.c.Text(u.c.Fit(strings.TrimSpace(text), width, style), x, y, style)
}
