package ui

import (
	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
	"lanternfall/internal/shell/words"
)

type credit struct {
	heading string
	lines   []string
}

func credits() []credit {
	return []credit{
		{words.T("MADE BY"), []string{words.T("The Lanternfall developers"), words.T("Every model, level, picture and note of music is made by the game's own Go code. It is free software, under the MIT licence.")}},
		{words.T("ENGINE"), []string{words.T("Ebitengine and Oto"), words.T("Hajime Hoshi and contributors")}},
		{words.T("SCENES AND COLLISION"), []string{words.T("Tetra3D and resolv"), "SolarLune"}},
		{"GLTF", []string{"qmuntal/gltf", "Quim Muntal"}},
		{words.T("TYPE"), []string{words.T("The Go fonts and bitmapfont"), "Bigelow & Holmes; Hajime Hoshi"}},
		{words.T("TRANSLATIONS"), []string{words.T("Model-translated from English"), words.T("No native speaker has read them yet. Corrections are welcome.")}},
		{words.T("WITH A BOW TO"), []string{words.T("Celeste 64, Quake III and AAAAXY"), words.T("for showing their code")}},
		{words.T("AND YOU"), []string{words.T("Thank you for playing")}},
	}
}

// Credits draws the credits, which roll by themselves until the player takes over.
func (u *UI) Credits(p *Page, back func()) {
	const logoWidth, headingHeight, gap, rollSpeed = 250, 18, 18, 16
	u.open(p, back)
	body := u.sheet(words.T("Credits"), 420, 560, back)
	if !u.upright() {
		u.hints(body.Right(), body.Y-22, true)
	}
	p.scroll.target += float64(axis(u.in.Up, u.in.Down)) * wheelStep
	p.scroll.steered = p.scroll.steered || u.in.Up || u.in.Down || u.in.Wheel != 0 || p.scroll.dragged
	if p.age > 1.5 && !p.scroll.steered {
		p.scroll.target += rollSpeed * u.dt
	}

	name, detail := menuText.Aligned(canvas.Center), smallText.Aligned(canvas.Center)
	// Laid out twice: unseen to learn the height, then for real.
	layout := func(y float64) float64 {
		logoHeight := logoWidth * art.Logo.H / art.Logo.W
		u.c.Picture(art.Logo, body.MidX(), y+logoHeight/2, logoWidth, paint.White)
		y += logoHeight + gap/2
		for _, credit := range credits() {
			u.c.Text(credit.heading, body.MidX(), y+headingHeight/2, capsText.Aligned(canvas.Center))
			y = u.paragraph(u.c.Wrap(credit.lines[0], body.W, 3, name), body.MidX(), y+headingHeight, name)
			for _, line := range credit.lines[1:] {
				y = u.paragraph(u.c.Wrap(line, body.W-30, 8, detail), body.MidX(), y, detail)
			}
			y += gap
		}
		return y
	}
	var height float64
	u.faded(0, func() { height = layout(0) })
	layout(u.beginScroll(body, height))
	u.endScroll()
}
