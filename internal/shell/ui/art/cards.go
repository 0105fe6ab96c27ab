package art

import (
	"image"
	"math"
	"strings"

	"golang.org/x/image/draw"

	"lanternfall/internal/content/paint"
)

const cardWidth, cardHeight = 160, 72

// Card is the picture of a built-in level. Any other name gets the picture
// for the player's own levels.
func Card(level string) *Picture {
	if picture, ok := cards[level]; ok {
		return picture
	}
	if strings.HasPrefix(level, "trial-") {
		return trialCard
	}
	return ownCard
}

// PhotoCard is a card that shows a picture of its own shape.
func PhotoCard(photo image.Image) *Picture {
	return &Picture{cardWidth, cardHeight, func(s *paint.Sheet) {
		draw.BiLinear.Scale(s.Image, s.Image.Bounds(), photo, photo.Bounds(), draw.Src, nil)
		s.Crop(paint.Box(0, 0, cardWidth, cardHeight+10, 6))
	}}
}

var ownCard = card(0x232a5c, 0x6f7fc0, 0x1c2148, func(s *paint.Sheet, land paint.Color) {
	s.Fill(paint.Join(paint.Box(58, 34, 14, 14, 1), paint.Box(72, 22, 14, 26, 1), paint.Polygon(44, 48, 58, 34, 58, 48)), land)
})

var trialCard = card(0x1c1850, 0x58c0c0, 0x161440, func(s *paint.Sheet, land paint.Color) {
	for i := range 3 {
		s.Fill(paint.Box(44+19*float64(i), 38-10*float64(i), 12, 3, 1), land)
		s.Fill(paint.Circle(50+19*float64(i), 31-10*float64(i), 2), Aqua)
	}
})

var cards = map[string]*Picture{
	"village": card(0x33307c, 0xffa070, 0x2a2148, func(s *paint.Sheet, land paint.Color) {
		for i, x := range []float64{46, 63, 82} {
			tall := 11 + 5*float64(i%2)
			s.Fill(paint.Join(paint.Box(x, 48-tall, 13, tall, 0), paint.Polygon(x-2, 48.5-tall, x+6.5, 40-tall, x+15, 48.5-tall)), land)
			s.Fill(paint.Box(x+4.5, 51-tall, 4, 4, 0.6), Gold)
		}
	}),
	"meadow": card(0x3d3f8f, 0xffb07a, 0x1f3d45, func(s *paint.Sheet, land paint.Color) {
		s.Fill(paint.Join(tree(66, 1), tree(86, 0.62), tree(48, 0.45)), land)
	}),
	"windmills": card(0x34579e, 0xffd9a0, 0x2c2f58, func(s *paint.Sheet, land paint.Color) {
		mill := paint.Polygon(62, 48, 65.5, 24, 70, 19, 74.5, 24, 78, 48)
		for i := range 4 {
			mill = append(mill, paint.Join(paint.Box(69.4, 4, 1.2, 20, 0), paint.Box(70, 4, 5, 14, 0.5)).Turned(70, 24, 35+90*float64(i))...)
		}
		s.Fill(mill, land)
		s.Fill(paint.Box(68.4, 39, 3.2, 6, 1.5), Gold)
	}),
	"caverns": card(0x10173f, 0x2f86a8, 0x0d1230, func(s *paint.Sheet, land paint.Color) {
		for i, tilt := range []float64{-32, 26, -6} {
			crystal := paint.Polygon(66, 50, 65, 28, 70, 20, 75, 28, 74, 50).Turned(70, 54, tilt).Placed(0, 6-4*float64(i), 1)
			s.Glow(crystal, 6, Aqua.Faded(0.5))
			s.Fill(crystal, paint.Down(16, 50, Aqua.Mix(Cream, 0.3*float64(i)), paint.RGB(0x3566c0)))
		}
		s.Fill(paint.Polygon(0, 0, 160, 0, 160, 24, 150, 8, 141, 19, 132, 6, 112, 5, 106, 13, 99, 4, 48, 4, 40, 17, 33, 7, 20, 10, 12, 28, 0, 12), land)
	}),
	"foundry": card(0x2b1230, 0xf0622c, 0x220f22, func(s *paint.Sheet, land paint.Color) {
		s.Glow(paint.Join(paint.Circle(62, 9, 6), paint.Circle(74, 4, 7), paint.Circle(88, 12, 5)), 4, land.Faded(0.6))
		s.Fill(paint.Join(paint.Polygon(53, 48, 55, 15, 62, 15, 64, 48), paint.Polygon(78, 48, 79, 20, 85, 20, 86, 48), paint.Polygon(46, 48, 46, 36, 70, 28, 94, 36, 94, 48)), land)
		s.Glow(paint.Circle(70, 43, 7), 5, Amber)
		s.Fill(paint.Arc(70, 42, 5, 180, 360).To(75, 47).To(65, 47).Fill(), Gold)
	}),
	"beacon": card(0x120f38, 0x8a55b0, 0x15112f, func(s *paint.Sheet, land paint.Color) {
		beam := paint.Polygon(70, 15, 160, 0, 160, 24)
		s.Fill(beam, paint.Across(70, 160, Gold.Faded(0.7), paint.Color{}))
		s.Fill(beam.Mirrored(70), paint.Across(70, 0, Gold.Faded(0.7), paint.Color{}))
		s.Fill(paint.Circle(70, 15, 22), paint.Halo{X: 70, Y: 15, Radius: 22, Color: Gold})
		s.Fill(paint.Join(paint.Polygon(61, 48, 66, 21, 63, 18, 77, 18, 74, 21, 79, 48), paint.Polygon(63, 11, 70, 4, 77, 11)), land)
		s.Fill(paint.Box(66.5, 11, 7, 7, 0.5), Cream)
	}),
	"yard": card(0x33508a, 0xb9d6c0, 0x21354a, func(s *paint.Sheet, land paint.Color) {
		s.Fill(paint.Join(paint.Box(46, 38, 10, 10, 1), paint.Box(56, 30, 10, 18, 1), paint.Box(81, 30, 2, 18, 0), paint.Circle(82, 27, 9)), land)
		s.Fill(paint.Join(paint.Circle(82, 27, 5.5).Outline(1.5), paint.Circle(82, 27, 2)), Gold)
	}),
}

// card paints a floating island at dusk, with a landmark standing at 70, 48.
func card(zenith, horizon, ground uint32, landmark func(*paint.Sheet, paint.Color)) *Picture {
	return &Picture{cardWidth, cardHeight, func(s *paint.Sheet) {
		land, haze := paint.RGB(ground), paint.RGB(horizon)
		s.Fill(paint.Box(0, 0, cardWidth, cardHeight, 0), paint.Down(0, 64, paint.RGB(zenith), haze))
		for i := range 22 {
			n := float64(i) + float64(zenith%7)
			s.Fill(paint.Circle(math.Mod(n*n*37, cardWidth), math.Mod(n*13.7, 30), 0.45), Cream.Faded(0.7))
		}
		s.Fill(paint.Join(island().Placed(20, 42, 0.3), island().Placed(138, 36, 0.36), island().Placed(124, 56, 0.16)), haze.Mix(land, 0.45))
		s.Glow(paint.Join(paint.Box(-10, 64, 70, 16, 8), paint.Box(100, 66, 80, 14, 7)), 3, haze.Mix(Cream, 0.4).Faded(0.6))
		landmark(s, land)
		s.Fill(island().Placed(76, 47, 1), land)
		s.Fill(paint.Box(103.4, 36, 1.2, 12, 0), land)
		s.Fill(paint.Circle(104, 35, 12), paint.Halo{X: 104, Y: 35, Radius: 12, Color: Gold})
		s.Fill(paint.Box(102.3, 32.5, 3.4, 4.6, 1), Cream)
		s.Crop(paint.Box(0, 0, cardWidth, cardHeight+10, 6))
	}}
}

func island() paint.Shape {
	return paint.From(-40, 1).Curve(-20, -1.5, 20, -1.5, 40, 1).To(36, 6).To(29, 8).To(24, 16).To(17, 12).To(8, 20).
		To(0, 27).To(-8, 16).To(-15, 19).To(-24, 9).To(-35, 7).Fill()
}

func tree(x, scale float64) paint.Shape {
	return paint.Join(paint.Polygon(-3, 0, -1.5, -18, 1.5, -18, 3, 0),
		paint.Circle(0, -26, 10), paint.Circle(-9, -19, 7), paint.Circle(9, -20, 7.5)).Placed(x, 48, scale)
}
