package ui

import (
	"fmt"
	"strconv"

	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
	"lanternfall/internal/shell/words"
)

// Journal is all that there is to find and win in the campaign.
type Journal struct {
	Levels, Trials []LevelCard
	Wares          Count
}

// Journal draws it on one page, with an empty socket for each thing that is left.
func (u *UI) Journal(p *Page, journal Journal, back func()) {
	const rowHeight, trialHeight = 25, 44
	u.open(p, back)
	columns := len(journal.Trials)
	if u.upright() {
		columns = 5
	}
	trialRows := (len(journal.Trials) + columns - 1) / max(columns, 1)
	body := u.sheet(words.T("Journal"), 560, 176+rowHeight*float64(len(journal.Levels))+(trialHeight+4)*float64(trialRows-1)+14, back)

	var total Tally
	var golds Count
	y := body.Y + rowHeight/2
	for _, level := range journal.Levels {
		total.add(level.Tally)
		u.journalRow(level, rect{X: body.X, Y: y - rowHeight/2, W: body.W, H: rowHeight - 3})
		y += rowHeight
	}
	u.c.Text(words.T("TRIALS"), body.X+2, y-1, capsText)
	for i, trial := range journal.Trials {
		r := body.Column(i%columns, columns, 4)
		r.Y, r.H = y+10+float64(i/columns)*(trialHeight+4), trialHeight
		u.c.Fill(r, 6, art.Slate.Faded(0.3))
		u.c.Text(strconv.Itoa(i+1), r.MidX(), r.Y+11, smallText.In(art.Cream).Aligned(canvas.Center))
		if trial.Locked {
			u.c.Picture(art.Padlock, r.MidX(), r.Y+30, 15, art.Mist)
		} else {
			u.medal(trial.Medal(), r.MidX(), r.Y+30, 19)
		}
	}
	for _, card := range append(journal.Levels, journal.Trials...) {
		if golds.Of++; card.Medal() == GoldMedal {
			golds.Have++
		}
	}
	for i, sum := range []struct {
		label string
		Count
	}{{words.T("Relics"), total.Relics}, {words.T("Embers"), total.Embers}, {words.T("Gold"), golds}, {words.T("Market"), journal.Wares}} {
		r, style := body.Column(i, 4, 4), strongText.Aligned(canvas.Center)
		if sum.Have == sum.Of {
			style.Color = art.Gold
		}
		u.label(sum.label, r.MidX(), r.Bottom()-34, r.W, smallText.Aligned(canvas.Center))
		u.c.Text(sum.String(), r.MidX(), r.Bottom()-16, style)
	}
}

func (u *UI) journalRow(level LevelCard, r rect) {
	u.c.Fill(r, 6, art.Slate.Faded(0.3))
	right, title := r.Right()-8, bodyText
	if level.Locked {
		title.Color = art.Mist
		u.c.Picture(art.Padlock, right-9, r.MidY(), 14, art.Mist)
	} else {
		u.medal(level.Medal(), right-9, r.MidY(), 18)
	}
	if right -= 26; !u.upright() {
		if level.Seconds > 0 {
			u.c.Text(Clock(level.Seconds), right, r.MidY(), smallText.In(art.Cream).Aligned(canvas.Right))
		}
		right -= 70
	}
	u.embers(fmt.Sprintf("%d/%d", level.Embers.Have, level.Embers.Of), right, r.MidY(), smallText.In(art.Cream))
	u.relics(level.Relics, right-112, r.MidY(), 16)
	u.label(level.Title, r.X+8, r.MidY(), right-124-r.X, title)
}
