package ui

import (
	"math"
	"slices"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
)

// A Tile is a picture to choose.
type Tile struct {
	Name, Label string
	Badge       string              // in a corner of the photo
	Photo       func() *art.Picture // asked only while it is in view; it may give nil for now
	Sign        *art.Picture        // shown where there is no photo
	Do          func()
}

// A Gallery is tiles, under tabs if it has any.
type Gallery struct {
	Title string
	Tabs  []string
	Tab   *int
	Tiles []Tile
	Width float64 // the least of a tile, in units
	Shape float64 // a photo's height over its width
}

// Gallery draws tiles in a large panel.
func (u *UI) Gallery(p *Page, g Gallery, back func()) {
	const gap, caption = 5, 25
	focused := slices.Contains(g.Tabs, p.Focus) || slices.ContainsFunc(g.Tiles, func(t Tile) bool { return t.Name == p.Focus })
	if u.open(p, back); !focused { // it has just opened, or turned to another tab
		p.Focus = g.Tiles[0].Name
	}
	r := u.centered(640, 420)
	if u.upright() {
		r = u.centered(640, 700)
	}
	body := u.panelHead(r, g.Title, back)
	if count := len(g.Tabs); count > 0 {
		widest := u.finger + 2
		for _, name := range g.Tabs {
			widest = max(widest, u.c.Width(name, tabText)*0.87+8)
		}
		rows := math.Ceil(float64(count) / max(math.Floor(body.W/widest), 1))
		across := int(math.Ceil(float64(count) / rows))
		if turn := axis(u.in.PrevTab, u.in.NextTab); turn != 0 {
			u.showTab(p, g.Tab, (*g.Tab+turn+count)%count)
		}
		for i, name := range g.Tabs {
			tab := body.Column(i%across, across, 2)
			tab.Y, tab.H = body.Y+float64(i/across)*(u.tappable(panelRow)+2), u.tappable(panelRow)
			u.galleryTab(name, tab, i == *g.Tab, func() { u.showTab(p, g.Tab, i) })
		}
		height := rows*(u.tappable(panelRow)+2) + 5
		body.Y, body.H = body.Y+height, body.H-height
	}
	columns := max(1, int((body.W+gap)/(g.Width+gap)))
	width := body.Column(0, columns, gap).W
	pitch := width*g.Shape + caption + gap
	y := u.beginScroll(body, math.Ceil(float64(len(g.Tiles))/float64(columns))*pitch) + 1
	for i, tile := range g.Tiles {
		cell := body.Column(i%columns, columns, gap)
		cell.Y, cell.H = y+float64(i/columns)*pitch, pitch-gap
		u.tile(tile, cell, caption)
	}
	u.endScroll()
}

func (u *UI) showTab(p *Page, tab *int, index int) {
	u.choose(CueMove, func() { *tab, p.scroll.offset, p.scroll.target = index, 0, 0 })
}

var tabText = canvas.Style{Size: 11, Bold: true, Align: canvas.Center}

func (u *UI) galleryTab(name string, r rect, chosen bool, choose func()) {
	state := u.control(name, r, false)
	face, ink := art.Slate.Faded(0.3+0.5*state.glow), art.Cream
	if chosen {
		face, ink = art.Gold, art.Night
	}
	if state.activated {
		choose()
	}
	u.c.Fill(r, 7, face)
	u.c.Frame(r, 7, art.Cream.Faded(state.glow))
	u.label(name, r.MidX(), r.MidY(), r.W-6, tabText.In(ink))
}

func (u *UI) tile(t Tile, r rect, caption float64) {
	state := u.control(t.Name, r, false)
	if state.activated {
		u.choose(CueConfirm, t.Do)
	}
	if r.Intersect(u.page.scroll.view).H == 0 {
		return
	}
	u.c.Fill(r, 6, art.Slate.Mix(art.Dusk, 0.55-0.5*state.glow))
	if middle := r.Y + (r.H-caption)/2; t.Sign != nil {
		u.c.Picture(t.Sign, r.MidX(), middle, 32, art.Gold)
	} else if photo := t.Photo(); photo != nil {
		u.c.Picture(photo, r.MidX(), middle, r.W, paint.White)
	}
	if t.Badge != "" {
		style := canvas.Style{Size: 9, Bold: true, Color: art.Cream, Align: canvas.Center}
		badge := rect{X: r.X + 4, Y: r.Y + 4, W: u.c.Width(t.Badge, style) + 12, H: 15}
		u.c.Fill(badge, 7, art.Night.Faded(0.8))
		u.c.Text(t.Badge, badge.MidX(), badge.MidY(), style)
	}
	u.c.Frame(r, 6, art.Gold.Faded(state.glow))
	style := canvas.Style{Size: 10, Bold: true, Color: art.Cream.Mix(art.Gold, state.glow), Align: canvas.Center}
	u.labelIn(t.Label, rect{X: r.X + 2, Y: r.Bottom() - caption, W: r.W - 4, H: caption}, style)
}
