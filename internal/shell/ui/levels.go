package ui

import (
	"fmt"
	"image"
	"math"
	"slices"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
	"lanternfall/internal/shell/words"
)

// LevelCard is a level to choose. Its tally holds the player's records;
// Seconds is 0 until it has been finished.
type LevelCard struct {
	Tally
	Name     string // unique; also picks the picture
	Number   int    // in the campaign, or 0
	Note     string // stands in for a time
	Locked   bool
	UnderWay bool               // a lantern is left burning in it
	Photo    func() image.Image // asked only while the card is in view; it or its result may be nil
	Do       func()
}

// A Shelf is some levels under a heading, which may be empty. One with no cards is left out.
type Shelf struct {
	Heading string
	Cards   []LevelCard
}

// Levels draws shelves of levels, and then a word on where the player's own go.
func (u *UI) Levels(p *Page, shelves []Shelf, ownHint string, back func()) {
	if p.age == 0 {
		p.scroll.follow = true
	}
	u.open(p, back)
	const gap, textHeight, headingHeight = 10, 44, 30
	columns, height := 3, 400.0
	if u.upright() {
		columns, height = 2, 620
	}
	body := u.sheet(words.T("Levels"), 600, height, back)
	width := body.Column(0, columns, gap).W
	pitch := width*art.Card("").H/art.Card("").W + textHeight + gap
	gridHeight := func(cards []LevelCard) float64 { return math.Ceil(float64(len(cards))/float64(columns)) * pitch }
	grid := func(cards []LevelCard, y float64) float64 {
		for i, card := range cards {
			r := body.Column(i%columns, columns, gap)
			r.Y, r.H = y+float64(i/columns)*pitch, pitch-gap
			u.levelCard(card, r, textHeight)
		}
		return y + gridHeight(cards)
	}
	hint := u.c.Wrap(ownHint, body.W-4, 8, smallText)
	shelves = slices.DeleteFunc(slices.Clone(shelves), func(shelf Shelf) bool { return len(shelf.Cards) == 0 })
	headed := func(shelf Shelf) float64 { return headingHeight * share(shelf.Heading != "") }
	tall := 3 + float64(len(hint))*lineHeight(smallText)
	for _, shelf := range shelves {
		tall += headed(shelf) + gridHeight(shelf.Cards)
	}
	y := u.beginScroll(body, tall) + 3
	for _, shelf := range shelves {
		u.label(shelf.Heading, body.X+2, y+headingHeight/2, body.W-4, capsText)
		y = grid(shelf.Cards, y+headed(shelf))
	}
	u.paragraph(hint, body.X+2, y-2, smallText)
	u.endScroll()
	if !u.upright() {
		u.hints(body.Right(), body.Y-22, true)
	}
}

func (u *UI) levelCard(card LevelCard, r rect, textHeight float64) {
	state := u.control(card.Name, r, false)
	if state.activated && card.Locked {
		u.Play(CueRefuse)
	} else if state.activated {
		u.choose(CueConfirm, card.Do)
	}
	if r.Intersect(u.page.scroll.view).H == 0 {
		return
	}
	picture := rect{X: r.X, Y: r.Y, W: r.W, H: r.H - textHeight}
	u.c.Fill(r, 7, art.Slate.Mix(art.Dusk, 0.6-0.45*state.glow))
	tint, title := paint.RGB(0xc8c4dc).Mix(paint.White, state.glow), strongText.In(art.Cream.Mix(art.Gold, state.glow))
	if card.Locked {
		tint, title.Color = paint.RGB(0x45436a), art.Mist
	}
	u.c.Picture(u.pictureOf(card), picture.MidX(), picture.MidY(), picture.W, tint)
	u.c.Frame(r, 7, art.Slate.Faded(0.8).Mix(art.Gold, state.glow))
	u.c.Frame(r.Inset(-1, -1), 8, art.Gold.Faded(state.glow))
	if card.Number > 0 {
		u.c.Text(fmt.Sprint(card.Number), r.X+9, r.Y+13, menuText.Haloed().In(title.Color))
	}
	u.label(card.Title, r.X+9, picture.Bottom()+13, r.W-18, title)

	if card.UnderWay {
		u.c.Picture(art.Lantern, r.X+14, picture.Bottom()-13, 18, paint.White)
	}
	if card.Mark != "" && card.Seconds > 0 {
		mark := u.shrunk(card.Mark, r.W-44, smallestSize, smallText.In(art.Cream).Aligned(canvas.Right))
		text := u.c.Fit(card.Mark, r.W-44, mark)
		width := u.c.Width(text, mark) + 12
		u.c.Fill(rect{X: r.Right() - 5 - width, Y: picture.Bottom() - 21, W: width, H: 16}, 8, art.Night.Faded(0.8))
		u.c.Text(text, r.Right()-11, picture.Bottom()-13, mark)
	}

	x, y := r.X+9, picture.Bottom()+31
	switch {
	case card.Locked:
		u.c.Picture(art.Padlock, picture.MidX(), picture.MidY(), 24, art.Mist)
		fallthrough
	case card.Seconds == 0:
		u.label(card.Note, x, y, r.W-18, smallText)
	default:
		if medal := card.Medal(); medal != NoMedal {
			u.medal(medal, x+6, y, 14)
		} else {
			u.c.Picture(art.Clock, x+6, y, 12, art.Mist)
		}
		u.c.Text(Clock(card.Seconds), x+16, y, smallText.In(art.Cream))
		if card.Embers.Of > 0 {
			u.embers(fmt.Sprintf("%d/%d", card.Embers.Have, card.Embers.Of), r.Right()-9, y, smallText.In(art.Cream))
		}
		u.relics(card.Relics, r.Right()-8-14.4*float64(min(card.Relics.Of, maxRelicIcons)), r.Y+13, 16)
	}
}

// pictureOf returns the same picture for the same photo, so that the canvas paints it once.
func (u *UI) pictureOf(card LevelCard) *art.Picture {
	var photo image.Image
	if card.Photo != nil {
		photo = card.Photo()
	}
	if photo == nil {
		return art.Card(card.Name)
	}
	if u.photos == nil {
		u.photos = map[image.Image]*art.Picture{}
	}
	if u.photos[photo] == nil {
		u.photos[photo] = art.PhotoCard(photo)
	}
	return u.photos[photo]
}
