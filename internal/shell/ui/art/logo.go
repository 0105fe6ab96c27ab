package art

import (
	"math"

	"lanternfall/internal/content/paint"
)

// Logo is the game's name under a winged lantern. Its last four letters fall.
var Logo = &Picture{320, 136, func(s *paint.Sheet) {
	wings := paint.Join(wing(), wing().Mirrored(0)).Placed(160, 36, 0.62)
	s.Fill(wings.Grown(1.4), Night.Faded(0.85))
	s.Fill(wings, paint.Down(10, 56, Cream, Violet))
	lantern(s, 160, 35, 0.6)

	word := wordmark()
	s.Glow(word, 8, Amber.Faded(0.55))
	rim := word.Grown(1.7)
	s.Fill(paint.Join(rim, rim.Placed(0, 1.8, 1)), Night.Mix(Wine, 0.16))
	s.Fill(word.Placed(0, 1.1, 1), Amber.Mix(Wine, 0.5))
	s.Fill(word, paint.Down(78, 114, Cream, Gold.Mix(Amber, 0.65)))

	for _, spark := range [][3]float64{{262, 66, 3.6}, {281, 73, 2.4}, {297, 68, 4.4}, {306, 82, 2}} {
		s.Fill(paint.Star(spark[0], spark[1], spark[2], spark[2]*0.3, 4), Gold)
	}
}}

// lantern paints a lit lantern, 100 units tall before scaling, centred on x, y.
func lantern(s *paint.Sheet, x, y, scale float64) {
	place := func(shapes ...paint.Shape) paint.Shape { return paint.Join(shapes...).Placed(x, y, scale) }
	glass := paint.Polygon(-23, -12, 23, -12, 16, 34, -16, 34)
	roof := paint.From(-30, -10).Curve(-16, -16, -9, -24, -5, -32).To(5, -32).Curve(9, -24, 16, -16, 30, -10).Fill()
	foot := paint.Join(paint.Box(-20, 32, 40, 7, 3), paint.Polygon(-9, 38, 9, 38, 0, 47))
	handle := paint.Circle(0, -38, 7).Outline(3.6)

	s.Fill(place(paint.Circle(0, 8, 56)), paint.Halo{X: x, Y: y + 8*scale, Radius: 56 * scale, Color: Amber})
	s.Fill(place(glass.Grown(4), roof.Grown(3), foot.Grown(3), paint.Circle(0, -38, 7).Outline(9)), Night)
	s.Fill(place(glass), paint.Down(y-12*scale, y+34*scale, Amber.Mix(Wine, 0.3), Gold))
	s.Fill(place(glass), paint.Halo{X: x, Y: y + 14*scale, Radius: 34 * scale, Color: Cream})
	s.Fill(place(dropShape().Placed(-16.8, -5, 1.4)), paint.White)
	s.Fill(place(roof, foot, handle, glass.Outline(3.4)), paint.Down(y-44*scale, y+46*scale, Gold, paint.RGB(0xb8642c)))
}

// wing is a moth's right wing, with its root near the origin.
func wing() paint.Shape {
	return paint.Join(
		paint.From(30, 2).Curve(48, -30, 92, -44, 128, -38).Curve(112, -14, 70, 2, 30, 2).Fill(),
		paint.From(29, 9).Curve(56, 8, 84, 1, 108, -8).Curve(96, 16, 58, 20, 29, 9).Fill(),
		paint.From(27, 16).Curve(44, 22, 62, 23, 80, 20).Curve(64, 37, 40, 31, 27, 16).Fill(),
	)
}

// wordmark sets the name in letters 40 units tall.
func wordmark() paint.Shape {
	const baseline, small, large = 108.0, 0.8, 1.08
	var word paint.Shape
	x, fallen := 12.0, 0.0
	for i, r := range "LANTERNFALL" {
		shape, advance := letter(r)
		scale := small
		if i == 0 {
			scale = large
		}
		if i >= len("LANTERN") {
			fallen++
		}
		drop := 0.85 * fallen * fallen
		word = append(word, shape.Turned(advance/2, 20, 2.6*fallen).Placed(x, baseline-40*scale+drop, scale)...)
		x += advance * scale
	}
	return word
}

// letter returns a capital and the room it takes. The strokes flare at their
// ends, like letters cut in stone.
func letter(r rune) (paint.Shape, float64) {
	stem := flared(5, 0, 6.6)
	switch r {
	case 'L':
		return paint.Join(stem, arm(3, 24, 37.4)), 27.5
	case 'A':
		return paint.Join(
			paint.From(15.4, -1.5).To(19.4, -1.5).Curve(24, 12, 30, 31, 37, 40).To(26, 40).Curve(25, 30, 20, 17, 16.4, 8).
				Curve(12, 20, 8, 31, 7.6, 40).To(-0.6, 40).Curve(5, 31, 11, 12, 15.4, -1.5).Fill(),
			paint.Star(16.4, 27, 6.6, 2.4, 4)), 38.5
	case 'N':
		return paint.Join(flared(4, 0, 4.6), flared(30, 0, 4.6), paint.Polygon(1, 0, 8.6, 0, 32, 32, 33, 40, 28, 40, 4, 7)), 37.8
	case 'T':
		return paint.Join(flared(15.5, 1, 6.6), arm(15.5, 31, 2.6), arm(15.5, 0, 2.6)), 33.5
	case 'E':
		return paint.Join(stem, arm(3, 25, 2.6), arm(3, 21, 19), arm(3, 26, 37.4)), 29.5
	case 'F':
		return paint.Join(stem, arm(3, 26, 2.6), arm(3, 21, 20)), 25.5
	default: // R
		bowl := paint.From(5, 2.2).Curve(31, -0.5, 31, 22, 6, 21).Brush(func(t float64) float64 { return 4.2 + 2.4*math.Sin(t*math.Pi) })
		leg := paint.From(10, 21).To(17.6, 19.6).Curve(23, 27, 27, 35, 35, 40).To(24, 40).Curve(19, 35, 15, 27, 10, 21).Fill()
		return paint.Join(stem, bowl, leg), 35.5
	}
}

func straight(x1, y1, x2, y2 float64) paint.Path {
	dx, dy := (x2-x1)/3, (y2-y1)/3
	return paint.From(x1, y1).Curve(x1+dx, y1+dy, x2-dx, y2-dy, x2, y2)
}

// flared is an upright stroke down to the baseline.
func flared(x, top, width float64) paint.Shape {
	return straight(x, top, x, 40).Brush(func(t float64) float64 { return width + 3.6*math.Pow(2*t-1, 6) })
}

func arm(from, to, y float64) paint.Shape {
	return straight(from, y, to, y).Brush(func(t float64) float64 { return 4.6 + 2.8*math.Pow(t, 4) })
}
