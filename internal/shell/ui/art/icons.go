package art

import "lanternfall/internal/content/paint"

// icon is a picture on the 24 × 24 grid that all icons share.
func icon(draw func(*paint.Sheet)) *Picture { return &Picture{24, 24, draw} }

// glyph is a white icon, to be tinted where it is used.
func glyph(shapes ...paint.Shape) *Picture {
	return icon(func(s *paint.Sheet) { s.Fill(paint.Join(shapes...), paint.White) })
}

// badge paints a shape with a dark rim, so that it reads over any scene.
func badge(s *paint.Sheet, shape paint.Shape, top, bottom paint.Color) {
	s.Fill(shape.Grown(1.5), Night.Faded(0.9))
	s.Fill(shape, paint.Down(4, 21, top, bottom))
}

// socket paints the hollow that a missing thing leaves.
func socket(s *paint.Sheet, shape paint.Shape) {
	s.Fill(shape.Grown(1.5), Night.Faded(0.6))
	s.Fill(shape, Mist.Faded(0.3)) // so that it shows against a night sky too
	s.Fill(shape.Outline(1.6), Cream.Mix(Mist, 0.4))
}

func heartShape() paint.Shape {
	return paint.From(12, 21).Curve(7, 17, 2.2, 13.5, 2.2, 8.8).Curve(2.2, 3, 9.6, 1.8, 12, 7).
		Curve(14.4, 1.8, 21.8, 3, 21.8, 8.8).Curve(21.8, 13.5, 17, 17, 12, 21).Fill()
}

// dropShape is a candle flame.
func dropShape() paint.Shape {
	return paint.From(12.6, 2.2).Curve(13, 7, 18.4, 9.6, 18.4, 15).Curve(18.4, 23.6, 5.6, 23.6, 5.6, 15).
		Curve(5.6, 10, 10.6, 7.6, 12.6, 2.2).Fill()
}

func relicShape() paint.Shape {
	return paint.Polygon(12, 2, 19.5, 8, 19.5, 16, 12, 22, 4.5, 16, 4.5, 8)
}

// Things the hero has, in colour.
var (
	Heart = icon(func(s *paint.Sheet) {
		badge(s, heartShape(), Rose.Mix(Cream, 0.15), Wine)
		s.Fill(paint.Arc(7.8, 9, 3.1, 185, 265).Stroke(1.6), Cream.Faded(0.85))
	})
	NoHeart = icon(func(s *paint.Sheet) { socket(s, heartShape()) })
	Ember   = icon(func(s *paint.Sheet) {
		badge(s, dropShape(), Gold, Amber.Mix(Wine, 0.2))
		s.Fill(dropShape().Placed(6, 9.4, 0.5), Cream)
	})
	Relic = icon(func(s *paint.Sheet) {
		badge(s, relicShape(), Aqua, paint.RGB(0x3a8fd6))
		s.Fill(paint.Polygon(12, 2, 19.5, 8, 19.5, 16, 12, 22), Night.Faded(0.18))
		s.Fill(paint.Star(12, 12, 7, 2.1, 4), paint.White)
	})
	NoRelic     = icon(func(s *paint.Sheet) { socket(s, relicShape()) })
	Medal       = icon(func(s *paint.Sheet) { badge(s, paint.Star(12, 12.8, 10.2, 5, 5), Cream.Mix(Gold, 0.5), Amber) })
	SilverMedal = icon(func(s *paint.Sheet) { badge(s, paint.Star(12, 12.8, 10.2, 5, 5), paint.White, paint.RGB(0x98a8c8)) })
	BronzeMedal = icon(func(s *paint.Sheet) {
		badge(s, paint.Star(12, 12.8, 10.2, 5, 5), paint.RGB(0xe0a070), paint.RGB(0x94502c))
	})
	NoMedal = icon(func(s *paint.Sheet) { socket(s, paint.Star(12, 12.8, 10.2, 5, 5)) })
	Cloak   = glyph(paint.Circle(12, 7, 5).Outline(2.4), paint.From(8, 12).To(16, 12).Curve(18, 15, 20, 19, 21, 22).To(3, 22).Curve(4, 19, 6, 15, 8, 12).Fill())
	Fire    = icon(func(s *paint.Sheet) {
		flame := paint.From(12, 2).Curve(12.5, 6, 15.5, 7, 15.5, 10.5).Curve(17, 9.6, 17.6, 8.4, 17.8, 7).
			Curve(23, 14, 19, 22, 12, 22).Curve(5, 22, 2, 15, 6.4, 8.6).Curve(6.8, 10, 7.4, 10.8, 8.4, 11.4).
			Curve(8, 7, 9.5, 4, 12, 2).Fill()
		badge(s, flame, Amber, paint.RGB(0xf0402c))
		s.Fill(dropShape().Placed(6, 9.8, 0.5), Gold)
	})
	Frost = icon(func(s *paint.Sheet) {
		arm := paint.Join(paint.From(12, 12).To(12, 2.8).Stroke(1.9), paint.From(9.6, 4.6).To(12, 7).To(14.4, 4.6).Stroke(1.5))
		var flake paint.Shape
		for i := range 6 {
			flake = append(flake, arm.Turned(12, 12, 60*float64(i))...)
		}
		s.Fill(paint.Circle(12, 12, 11.4), Night.Faded(0.8))
		s.Fill(flake, paint.Down(3, 21, paint.White, paint.RGB(0x7cc8ff)))
	})
	Shock = icon(func(s *paint.Sheet) {
		badge(s, paint.Polygon(15, 2, 5, 13.6, 10.8, 13.6, 8.6, 22, 19, 9.8, 13, 9.8), paint.RGB(0xfff9a8), Violet)
	})
	// Key is pale, to be tinted.
	Key = icon(func(s *paint.Sheet) {
		key := paint.Join(paint.Circle(12, 7, 3.6).Outline(2.6), paint.Box(10.8, 10, 2.4, 12, 0.8), paint.Box(12, 15.2, 4.6, 2.2, 0.6), paint.Box(12, 19.2, 5.4, 2.2, 0.6))
		badge(s, key, paint.White, paint.RGB(0xd8d4e4))
	})
	Lantern = icon(func(s *paint.Sheet) { lantern(s, 12, 12, 0.23) })
)

// Plain signs, in white.
var (
	Spark   = glyph(paint.Star(12, 12, 11, 3.4, 4))
	Left    = glyph(paint.From(15, 5).To(8, 12).To(15, 19).Stroke(3.2))
	Right   = glyph(paint.From(9, 5).To(16, 12).To(9, 19).Stroke(3.2))
	Pause   = glyph(paint.Box(6, 5, 4.4, 14, 1.4), paint.Box(13.6, 5, 4.4, 14, 1.4))
	Clock   = glyph(paint.Circle(12, 12, 8.8).Outline(2.2), paint.From(12, 7).To(12, 12.4).To(15.6, 14.4).Stroke(2.2))
	Padlock = glyph(paint.Box(4.5, 10.5, 15, 11, 2.4), paint.Arc(12, 8, 4.4, 180, 360).To(16.4, 11).Stroke(2.4), paint.From(7.6, 8).To(7.6, 11).Stroke(2.4))
	Jump    = glyph(paint.From(5, 12).To(12, 5).To(19, 12).Stroke(3), paint.From(7, 19).To(12, 14).To(17, 19).Stroke(2.4))
	Attack  = glyph(paint.From(4, 20).To(13, 11).Stroke(2.4), paint.Star(15.5, 8.5, 7.5, 2.8, 4), paint.Arc(6, 18, 15, -25, 12).Stroke(1.5), paint.Arc(6, 18, 15, -102, -65).Stroke(1.5))
	Dodge   = glyph(paint.From(13, 5).To(20, 12).To(13, 19).Stroke(3), paint.From(3, 12).To(13, 12).Stroke(2.2), paint.From(5, 7).To(8, 7).Stroke(2.2), paint.From(5, 17).To(8, 17).Stroke(2.2))
	Spin    = glyph(paint.Arc(12, 12, 8, 20, 300).Stroke(2.4), paint.From(16.4, 1.4).To(17.4, 6.2).To(12.6, 7.4).Stroke(2.2), paint.Star(12, 12.6, 3.8, 1.4, 4))
	Target  = glyph(paint.Circle(12, 12, 2.4), paint.Arc(12, 12, 8.5, 20, 70).Stroke(2.4), paint.Arc(12, 12, 8.5, 110, 160).Stroke(2.4), paint.Arc(12, 12, 8.5, 200, 250).Stroke(2.4), paint.Arc(12, 12, 8.5, 290, 340).Stroke(2.4))
	Disc    = glyph(paint.Circle(12, 12, 11.8))
	Ring    = glyph(paint.Circle(12, 12, 11.4).Outline(0.6))
	Warning = icon(func(s *paint.Sheet) {
		s.Fill(paint.Polygon(12, 4, 21, 19.5, 3, 19.5).Grown(1.6), paint.White)
		s.Erase(paint.Join(paint.From(12, 9).To(12, 13.6).Stroke(2.4), paint.Circle(12, 17.4, 1.4)))
	})
	// Glow is a soft spot of light. It may be stretched.
	Glow = icon(func(s *paint.Sheet) {
		s.Fill(paint.Circle(12, 12, 12), paint.Halo{X: 12, Y: 12, Radius: 12, Color: paint.White})
	})
)

// A gamepad's face buttons are shown by position, which is true of every make.
var (
	PadSouth = faceButton(180)
	PadEast  = faceButton(90)
	PadWest  = faceButton(270)
	PadNorth = faceButton(0)
)

func faceButton(degrees float64) *Picture {
	return icon(func(s *paint.Sheet) {
		for i := range 4 {
			s.Fill(paint.Circle(12, 5, 3.3).Turned(12, 12, 90*float64(i)), Mist.Faded(0.55))
		}
		s.Fill(paint.Circle(12, 5.2, 4.7).Turned(12, 12, degrees), Gold)
	})
}

// A mouse with one button lit.
var (
	MouseLeft   = mouse(mouseButton())
	MouseRight  = mouse(mouseButton().Mirrored(12))
	MouseMiddle = mouse(paint.Box(9.8, 4, 4.4, 9, 2.2))
)

func mouseButton() paint.Shape { return paint.Arc(12, 9, 7, 180, 270).To(12, 12).To(5, 12).Fill() }

func mouse(lit paint.Shape) *Picture {
	return icon(func(s *paint.Sheet) {
		s.Fill(paint.Join(paint.Box(5, 2, 14, 20, 7).Outline(1.6), paint.From(5, 12).To(19, 12).Stroke(1.2), paint.From(12, 2).To(12, 12).Stroke(1.2)), Mist)
		s.Fill(lit.Grown(0.6), Gold)
	})
}
