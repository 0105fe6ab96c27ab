package ui

import (
	"cmp"
	"strconv"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
	"lanternfall/internal/shell/words"
)

// Results is how a finished level went.
type Results struct {
	Tally
	Best    float64 // seconds before this run, in runs of its own kind, or 0
	NewBest bool
	Others  []Time // the best of other kinds
}

// settleTime is how long a screen that interrupts play ignores Confirm: the
// jump button may still be hammered as the beacon is reached.
const settleTime = 0.6

// Results draws the screen at the end of a level. Its figures count up in turn.
func (u *UI) Results(p *Page, results Results, items []Item) {
	u.in.Confirm = u.in.Confirm && p.age > settleTime
	u.open(p, nil)
	u.motes(14)
	others := results.Others[:min(len(results.Others), 2)]
	more := timeHeight * float64(len(others))
	r := u.beside(236 + more + u.buttonsHeight(len(items)))
	inner := u.banner(r, words.T("BEACON LIT"), results.Title)

	time := rect{X: inner.X, Y: inner.Y, W: inner.W, H: 66 + more}
	u.c.Fill(time, 8, art.Slate.Faded(0.28))
	big := displayText.In(art.Gold)
	u.c.Text(Clock(results.Seconds*ramp(p.age, 0.15, 0.7)), time.X+14, time.Y+25, big)
	verdict, medal := results.verdict(), results.Medal()
	u.faded(ramp(p.age, 0.85, 0.25), func() {
		x := time.X + 14
		if medal != NoMedal {
			u.c.Zoomed(medals[medal].picture, x+7, time.Y+50, 16, 2-ramp(p.age, 0.85, 0.25), paint.White)
			x += 19
		}
		u.label(verdict, x, time.Y+51, time.Right()-x-6, smallText.In(art.Cream))
	})
	compare := func(y float64, label string, seconds float64) {
		text := "–"
		if seconds > 0 {
			text = Clock(seconds)
		}
		u.label(label, time.Right()-72, y, time.W-196, smallText.Aligned(canvas.Right))
		u.c.Text(text, time.Right()-14, y, strongText.Aligned(canvas.Right))
	}
	compare(time.Y+16, words.T(medals[results.nextMedal()].name), results.timeFor(results.nextMedal()))
	if results.NewBest && results.Best > 0 {
		compare(time.Y+34, words.T("Old best"), results.Best)
	} else if results.NewBest {
		compare(time.Y+34, words.T("Best"), results.Seconds)
	} else {
		compare(time.Y+34, words.T("Best"), results.Best)
	}
	u.times(others, time.Moved(0, 60))
	u.tiles(results.Tally, rect{X: inner.X, Y: time.Bottom() + 8, W: inner.W, H: 58}, p.age-0.6)
	u.buttons(items, inner.Moved(0, 146+more))
}

// verdict sums up the time in words.
func (r Results) verdict() string {
	text := words.T(cmp.Or(medals[r.Medal()].name, words.Mark("Finished")))
	if r.NewBest {
		text += "  ·  " + words.T("New best")
	}
	if r.Mark != "" {
		text += "  ·  " + r.Mark
	}
	return text
}

// banner draws a panel with a centred heading, and returns the room below it.
func (u *UI) banner(r rect, kicker, title string) rect {
	u.panel(r)
	u.c.Clip(r)
	u.c.Glow(canvas.Centered(r.MidX(), r.Y, r.W, 170), art.Amber.Faded(0.45))
	u.c.Unclip()
	u.c.Text(kicker, r.MidX(), r.Y+22, capsText.Aligned(canvas.Center))
	u.label(title, r.MidX(), r.Y+45, r.W-36, displayText.Aligned(canvas.Center))
	return rect{X: r.X + 18, Y: r.Y + 72, W: r.W - 36}
}

// tiles draws embers, relics and falls side by side, appearing as age passes 0.
func (u *UI) tiles(tally Tally, area rect, age float64) {
	embers := Count{int(float64(tally.Embers.Have)*ramp(age, 0, 0.6) + 0.5), tally.Embers.Of}
	for i, tile := range []struct {
		label, value string
		picture      *art.Picture
		complete     bool
	}{
		{words.T("Embers"), embers.String(), art.Ember, embers.Of > 0 && embers.Have == embers.Of},
		{words.T("Relics"), tally.Relics.String(), art.Relic, tally.Relics.Of > 0 && tally.Relics.Have == tally.Relics.Of},
		{words.T("Deaths"), strconv.Itoa(tally.Deaths), art.Heart, tally.Deaths == 0},
	} {
		r := area.Column(i, 3, 8)
		u.c.Fill(r, 8, art.Slate.Faded(0.28))
		u.faded(ramp(age, 0.2*float64(i), 0.25), func() {
			style := menuText.Aligned(canvas.Center)
			if tile.complete {
				style.Color = art.Gold
				u.c.Frame(r, 8, art.Gold.Faded(0.6))
			}
			x := r.MidX() - (min(u.c.Width(tile.label, smallText), r.W-29)+21)/2
			u.c.Picture(tile.picture, x+8, r.Y+17, 17, paint.White)
			u.label(tile.label, x+21, r.Y+17, r.W-29, smallText)
			u.c.Text(tile.value, r.MidX(), r.Y+40, style)
		})
	}
}

func (u *UI) faded(opacity float64, draw func()) {
	before := u.c.Opacity
	u.c.Opacity *= opacity
	draw()
	u.c.Opacity = before
}

// Ending draws the last page of the story, beside the village's beacon.
func (u *UI) Ending(p *Page, levels []Tally, items []Item) {
	u.in.Confirm = u.in.Confirm && p.age > settleTime
	u.open(p, nil)
	u.motes(40)
	var total Tally
	for _, level := range levels {
		total.add(level)
	}
	title, story := words.T("Every lantern burns"), words.T("Orrin keeps the lamp with you now. Each night one small light answers from far away. If only the great lens were whole, its beam might reach that far.")
	if total.Relics.Have >= total.Relics.Of {
		title, story = words.T("Everyone is home"), words.T("The great lens is whole, and its beam has brought Isel home. Nobody in Wickhollow goes to bed that night. Rest your wings, little moth.")
	}
	lines := u.c.Wrap(story, u.centered(350, 0).W-36, 8, bodyText)
	tall := float64(len(lines)) * lineHeight(bodyText)
	r := u.beside(162 + tall + u.buttonsHeight(len(items)))
	inner := u.banner(r, words.T("THE END"), title)
	u.faded(ramp(p.age, 0.4, 1), func() { u.paragraph(lines, inner.X, inner.Y-4, bodyText) })
	u.tiles(total, rect{X: inner.X, Y: inner.Y + tall + 6, W: inner.W, H: 58}, p.age-1.2)
	u.buttons(items, inner.Moved(0, tall+74))
}

// beside is a panel of some height that leaves the right-hand side to the beacon.
func (u *UI) beside(height float64) rect {
	r := u.centered(350, height)
	if !u.upright() {
		r.X = max(u.screen.MidX()+30-r.W-(u.screen.W-minLong)/12, margin)
	}
	return r
}

func (t *Tally) add(level Tally) {
	t.Seconds += level.Seconds
	t.Deaths += level.Deaths
	t.Embers = Count{t.Embers.Have + level.Embers.Have, t.Embers.Of + level.Embers.Of}
	t.Relics = Count{t.Relics.Have + level.Relics.Have, t.Relics.Of + level.Relics.Of}
}
