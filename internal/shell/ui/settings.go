package ui

import (
	"cmp"
	"fmt"
	"math"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
	"lanternfall/internal/shell/words"
)

// Tab is one page of the settings.
type Tab struct {
	Name, Help string
	Rows       []Row
}

// Row is a setting. One with no Widget is a heading.
type Row struct {
	Label, Help string
	ID          string // names its control, if the label may change while it has the focus
	Widget      Widget
	Columns     []string // of a heading: what the Slots below it hold
}

// Widget is a Toggle, Choice, Slider, Button or Slots.
type Widget interface {
	// work draws the widget in the right-hand part of a row and applies the player's input.
	work(u *UI, label string, row, part rect)
}

// The share of a row's width that its widget takes.
const widgetShare, slotsShare = 0.5, 0.68

// Settings draws tabs of rows, with help on the focused row beneath them.
func (u *UI) Settings(p *Page, tabs []Tab, back func()) {
	const stripName = "Tabs"
	if p.Focus == "" {
		p.Focus = stripName
	}
	u.open(p, back)
	height, helpLines := 400.0, 2
	if u.upright() {
		height, helpLines = 620, 4
	}
	body := u.sheet(words.T("Settings"), 540, height, back)
	if !u.upright() {
		u.hints(body.Right(), body.Y-22, true)
	}
	strip, settingHeight := rect{X: body.X, Y: body.Y, W: body.W, H: u.tappable(28)}, u.tappable(30)
	u.tabStrip(stripName, tabs, strip)

	rows := tabs[p.tab].Rows
	helpHeight := float64(helpLines)*lineHeight(smallText) + 6
	view := rect{X: body.X, Y: strip.Bottom() + 4, W: body.W, H: body.H - strip.H - 4 - helpHeight}
	y := u.beginScroll(view, settingHeight*float64(len(rows)))
	help := tabs[p.tab].Help
	for _, row := range rows {
		r := rect{X: view.X, Y: y, W: view.W, H: settingHeight}
		y += settingHeight
		if row.Widget == nil {
			u.heading(row, r)
			continue
		}
		part := rightPart(r, widgetShare)
		if _, wide := row.Widget.(Slots); wide {
			part = rightPart(r, slotsShare)
		}
		first, id := len(p.controls), cmp.Or(row.ID, row.Label)
		u.rowGlow(r, id)
		row.Widget.work(u, id, r, part)
		focus := 0.0
		for _, c := range p.controls[first:] {
			if c.id == p.Focus {
				focus, help = 1, row.Help
			}
		}
		p.glow[rowKey(id)] = u.ease(p.glow[rowKey(id)], focus, 24)
		u.labelIn(row.Label, rect{X: r.X + 10, Y: r.Y, W: part.X - r.X - 14, H: r.H}, bodyText)
	}
	u.endScroll()
	u.c.Fill(rect{X: body.X, Y: view.Bottom(), W: body.W, H: 1}, 0, art.Slate.Faded(0.7))
	u.paragraph(u.c.Wrap(help, body.W-20, helpLines, smallText), body.X+10, view.Bottom()+6, smallText)
}

func rightPart(row rect, share float64) rect {
	return rect{X: row.Right() - 8 - row.W*share, Y: row.Y, W: row.W * share, H: row.H}
}

func (u *UI) heading(row Row, r rect) {
	u.label(row.Label, r.X+10, r.MidY()+4, r.W*(1-slotsShare*share(row.Columns != nil))-18, capsText)
	for i, name := range row.Columns {
		column := rightPart(r, slotsShare).Column(i, len(row.Columns), 4)
		u.label(name, column.MidX(), r.MidY()+4, column.W, smallText.Aligned(canvas.Center))
	}
}

func rowKey(label string) string { return "row " + label }

func (u *UI) rowGlow(r rect, label string) {
	if glow := u.page.glow[rowKey(label)]; glow > 0.01 {
		u.c.Fill(r.Inset(0, 1), 7, paint.Across(r.X, r.Right(), art.Amber.Faded(0.3*glow), art.Slate.Faded(0.4*glow)))
	}
}

// tabStrip is one control to a keyboard or pad, and a button per tab to a pointer.
func (u *UI) tabStrip(name string, tabs []Tab, r rect) {
	p := u.page
	state := u.control(name, r, true)
	turn := state.step + axis(u.in.PrevTab, u.in.NextTab)
	if state.activated && !state.clicked {
		turn = 1
	}
	tab := (p.tab + turn + 2*len(tabs)) % len(tabs)
	if state.clicked {
		tab = min(int((u.pointer.x-r.X)/r.W*float64(len(tabs))), len(tabs)-1)
	}
	if tab != p.tab {
		p.tab, p.Focus, p.scroll = tab, name, scroll{}
		u.Play(CueMove)
	}
	u.c.Fill(r, 8, art.Night.Faded(0.7))
	for i, t := range tabs {
		cell, style := r.Column(i, len(tabs), 0), strongText.Aligned(canvas.Center).In(art.Mist)
		if u.upright() {
			style.Size = smallText.Size
		}
		if i == p.tab {
			u.c.Fill(cell.Inset(2, 2), 6, paint.Down(r.Y, r.Bottom(), art.Slate.Mix(art.Gold, state.glow), art.Slate.Mix(art.Amber, state.glow)))
			style.Color = art.Cream.Mix(art.Night, state.glow)
		}
		u.labelIn(t.Name, cell.Inset(3, 2), style)
	}
}

// setting is a row's control. A click on its name gives it the focus, and so shows its help, but changes nothing.
func (u *UI) setting(id string, row, part rect, adjusts bool) response {
	state := u.control(id, row, adjusts)
	if state.clicked && !part.Inset(-8, -4).Has(u.pointer.x, u.pointer.y) {
		state.clicked, state.activated = false, false
	}
	return state
}

// Toggle is a switch.
type Toggle struct {
	On  bool
	Set func(on bool)
}

func (t Toggle) work(u *UI, label string, row, part rect) {
	state := u.setting(label, row, part, true)
	if state.activated || state.step != 0 && (state.step > 0) != t.On {
		u.choose(CueAdjust, func() { t.Set(!t.On) })
	}
	target, word := 0.0, words.T("Off")
	if t.On {
		target, word = 1, words.T("On")
	}
	key := "switch " + label
	on, seen := u.page.glow[key]
	if on = u.ease(on, target, 22); !seen {
		on = target
	}
	u.page.glow[key] = on
	track := canvas.Centered(part.Right()-19, part.MidY(), 34, 18)
	u.c.Fill(track, 9, art.Slate.Mix(art.Amber, on))
	u.c.Picture(art.Disc, track.X+9+16*on, track.MidY(), 14, art.Mist.Mix(art.Cream, on))
	u.c.Text(word, track.X-8, part.MidY(), strongText.Aligned(canvas.Right).In(art.Mist.Mix(art.Cream, on)))
}

// Choice is one of several named options.
type Choice struct {
	Options []string
	At      int
	Set     func(at int)
}

func (c Choice) work(u *UI, label string, row, part rect) {
	state := u.setting(label, row, part, true)
	step := state.step
	if state.activated {
		step = 1
	}
	if state.clicked && u.pointer.x >= part.X-8 && u.pointer.x < part.X+part.W/3 {
		step = -1
	}
	if step != 0 {
		u.choose(CueAdjust, func() { c.Set((c.At + step + len(c.Options)) % len(c.Options)) })
	}
	arrow := art.Mist.Mix(art.Gold, state.glow)
	u.c.Picture(art.Left, part.X+7, part.MidY(), 13, arrow)
	u.c.Picture(art.Right, part.Right()-8, part.MidY(), 13, arrow)
	u.labelIn(c.Options[c.At], part.Inset(16, 0), strongText.Aligned(canvas.Center))
}

// Slider is a number in a range, in steps.
type Slider struct {
	Value, Min, Max, Step float64
	Text                  string // the value, as the player should read it
	Set                   func(value float64)
}

func (s Slider) work(u *UI, label string, row, part rect) {
	state := u.control(label, row, true)
	track := rect{X: part.X + 6, Y: part.MidY() - 2, W: part.W - 56, H: 4}
	value, p := s.Value+float64(state.step)*s.Step, u.pointer
	// A finger that sets off up or down is scrolling past, not setting the value.
	onTrack := track.Inset(-12, -row.H).Has(p.downX, p.downY)
	if state.held && onTrack && math.Abs(p.x-p.downX) > dragSlop/2 && math.Abs(p.x-p.downX) > math.Abs(p.y-p.downY) {
		u.page.scroll.locked = true
	}
	if state.held && u.page.scroll.locked || state.clicked && onTrack {
		value = s.Min + (s.Max-s.Min)*(p.x-track.X)/track.W
	}
	if value != s.Value {
		// The second rounding keeps 0.30000000000000004 out of the settings file.
		value = min(max(math.Round(math.Round(value/s.Step)*s.Step*1e4)/1e4, s.Min), s.Max)
	}
	if value != s.Value {
		u.choose(CueAdjust, func() { s.Set(value) })
	}
	u.c.Fill(track, 2, art.Slate)
	track.W *= min(max((s.Value-s.Min)/(s.Max-s.Min), 0), 1)
	u.c.Fill(track, 2, paint.Across(track.X, track.Right(), art.Amber, art.Gold))
	u.c.Glow(canvas.Centered(track.Right(), track.MidY(), 34, 34), art.Amber.Faded(state.glow))
	u.c.Picture(art.Disc, track.Right(), track.MidY(), 13, art.Cream)
	u.c.Text(s.Text, part.Right()-2, part.MidY(), strongText.Aligned(canvas.Right))
}

// Button does something at once.
type Button struct {
	Text string
	Do   func()
}

func (b Button) work(u *UI, label string, row, part rect) {
	state := u.setting(label, row, part, false)
	if state.activated {
		u.choose(CueConfirm, b.Do)
	}
	w := min(u.c.Width(b.Text, strongText)+24, part.W)
	r := rect{X: part.Right() - w, Y: part.Y + 4, W: w, H: part.H - 8}
	u.c.Fill(r, 6, art.Slate.Mix(art.Gold, state.glow))
	u.labelIn(b.Text, r.Inset(4, 0), strongText.Aligned(canvas.Center).In(art.Cream.Mix(art.Night, state.glow)))
}

// Slots are the controls bound to an action.
type Slots []Slot

// Slot is one binding. An empty Prompt is an unbound slot.
type Slot struct {
	Prompt Prompt
	Do     func()
	Clear  func()
}

func (slots Slots) work(u *UI, label string, _, part rect) {
	for i, slot := range slots {
		r := part.Column(i, len(slots), 4)
		state := u.control(fmt.Sprintf("%s %d", label, i+1), r, false)
		if state.activated {
			u.choose(CueConfirm, slot.Do)
		} else if state.focused && u.in.Clear {
			u.choose(CueBack, slot.Clear)
		}
		r = r.Inset(0, 3)
		u.c.Fill(r, 6, art.Night.Faded(0.6))
		u.c.Frame(r, 6, art.Slate.Faded(0.6).Mix(art.Gold, state.glow))
		style := smallText.Aligned(canvas.Center).In(art.Cream.Mix(art.Gold, state.glow))
		name := slot.Prompt.Name
		switch width := u.c.Width(name, style); {
		case name == "":
			name, style.Color = "–", art.Mist
		case slot.Prompt.Picture != nil && width+26 > r.W:
			u.prompt(slot.Prompt, r.MidX()-9, r.MidY())
			continue
		case slot.Prompt.Picture != nil:
			u.prompt(slot.Prompt, r.MidX()-width/2-11, r.MidY())
			r = r.Moved(10, 0)
		}
		u.labelIn(name, r.Inset(2, 1), style)
	}
}
