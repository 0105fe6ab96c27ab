package ui

import (
	"math"
	"strconv"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
	"lanternfall/internal/shell/words"
)

// A Ware is something on the market's stall.
type Ware struct {
	ID, Name, Note string
	Picture        *art.Picture
	Tint           paint.Color
	Price          int
	Mark           string // stands in for the price
	Do             func() // nil if it cannot be had
}

// Market draws the stall, and the embers that the player has to spend.
func (u *UI) Market(p *Page, purse int, wares []Ware, back func()) {
	const gap = 6
	height := u.tappable(46)
	u.open(p, back)
	columns := 2
	if u.upright() {
		columns = 1
	}
	tall := math.Ceil(float64(len(wares))/float64(columns))*(height+gap) + 3
	body := u.sheet(words.T("Market"), 560, 54+tall, back)
	u.embers(strconv.Itoa(purse), body.Right()-4, body.Y-22, menuText.In(art.Gold))
	top := u.beginScroll(body, tall) + 3
	for i, ware := range wares {
		r := body.Column(i%columns, columns, gap)
		r.Y, r.H = top+float64(i/columns)*(height+gap), height
		u.ware(ware, r)
	}
	u.endScroll()
}

func (u *UI) ware(ware Ware, r rect) {
	state := u.control(ware.ID, r, false)
	if state.activated && ware.Do == nil {
		u.Play(CueRefuse)
	} else if state.activated {
		u.choose(CueFanfare, ware.Do)
	}
	u.c.Fill(r, 7, art.Slate.Mix(art.Dusk, 0.6-0.45*state.glow))
	u.c.Frame(r, 7, art.Slate.Faded(0.8).Mix(art.Gold, state.glow))
	u.c.Picture(ware.Picture, r.X+24, r.MidY(), 28, ware.Tint)
	right := r.Right() - 10
	switch {
	case ware.Mark != "":
		right -= u.c.Text(ware.Mark, right, r.MidY(), smallText.In(art.Aqua).Aligned(canvas.Right))
	case ware.Do == nil:
		right -= u.embers(strconv.Itoa(ware.Price), right, r.MidY(), strongText.In(art.Rose))
	default:
		right -= u.embers(strconv.Itoa(ware.Price), right, r.MidY(), strongText)
	}
	name := strongText.In(art.Cream.Mix(art.Gold, state.glow))
	u.label(ware.Name, r.X+46, r.MidY()-8, right-r.X-52, name)
	u.label(ware.Note, r.X+46, r.MidY()+9, right-r.X-52, smallText)
}

// embers draws an ember and a count that end at right, and returns their width.
func (u *UI) embers(count string, right, y float64, style canvas.Style) float64 {
	width := u.c.Text(count, right, y, style.Aligned(canvas.Right))
	u.c.Picture(art.Ember, right-width-style.Size*0.65, y, style.Size*1.2, paint.White)
	return width + style.Size*1.3
}
