package art

import (
	"image"

	"golang.org/x/image/draw"

	"lanternfall/internal/content/paint"
)

const toolLine = 2.3

// stroke is a line through pairs of x and y.
func stroke(xy ...float64) paint.Shape {
	path := paint.From(xy[0], xy[1])
	for i := 2; i < len(xy); i += 2 {
		path = path.To(xy[i], xy[i+1])
	}
	return path.Stroke(toolLine)
}

var undoShape = paint.Join(stroke(8.5, 4.5, 4, 9, 8.5, 13.5), paint.From(4, 9).To(14, 9).Curve(22, 9, 22, 19.5, 14, 19.5).To(9, 19.5).Stroke(toolLine))

// The level builder's signs, in white.
var (
	Menu     = glyph(stroke(4, 6, 20, 6), stroke(4, 12, 20, 12), stroke(4, 18, 20, 18))
	Undo     = glyph(undoShape)
	Redo     = glyph(undoShape.Mirrored(12))
	Play     = glyph(paint.Polygon(7.5, 5, 19, 12, 7.5, 19).Grown(1.2))
	Tick     = glyph(paint.From(4, 12.5).To(9.5, 18).To(20, 6).Stroke(3))
	Plus     = glyph(paint.From(12, 4).To(12, 20).Stroke(3), paint.From(4, 12).To(20, 12).Stroke(3))
	Cross    = glyph(stroke(6, 6, 18, 18), stroke(18, 6, 6, 18))
	Share    = glyph(stroke(12, 15, 12, 3.5), stroke(7.5, 8, 12, 3.5, 16.5, 8), stroke(5, 13, 5, 20, 19, 20, 19, 13))
	Turn     = glyph(paint.Arc(12, 12.5, 7.5, 20, 310).Stroke(toolLine), paint.Polygon(20.5, 3.5, 20.5, 10.5, 13.5, 10))
	Stretch  = glyph(stroke(5, 19, 19, 5), stroke(12.5, 4.5, 19.5, 4.5, 19.5, 11.5), stroke(4.5, 12.5, 4.5, 19.5, 11.5, 19.5))
	Copy     = glyph(paint.Box(9, 9, 11, 11, 2).Outline(toolLine), stroke(4, 15, 4, 4, 15, 4))
	Bin      = glyph(stroke(4, 7, 20, 7), stroke(9.5, 3.5, 14.5, 3.5), stroke(6.5, 7, 7.5, 20, 16.5, 20, 17.5, 7), stroke(12, 11, 12, 16))
	Route    = glyph(paint.Circle(5, 18, 3.2), paint.Circle(19, 6, 3.2), stroke(5, 18, 9, 8, 15, 16, 19, 6))
	Wire     = glyph(paint.Polygon(14.5, 2, 5, 13.6, 10.8, 13.6, 9, 22, 19, 9.8, 13, 9.8))
	Sliders  = glyph(stroke(4, 7, 20, 7), stroke(4, 17, 20, 17), paint.Circle(9, 7, 3.4), paint.Circle(15, 17, 3.4))
	Raise    = glyph(stroke(12, 20, 12, 5), stroke(5.5, 11, 12, 4.5, 18.5, 11))
	Lower    = glyph(stroke(12, 4, 12, 19), stroke(5.5, 13, 12, 19.5, 18.5, 13))
	UpDown   = glyph(stroke(12, 4, 12, 20), stroke(7.5, 8, 12, 3.5, 16.5, 8), stroke(7.5, 16, 12, 20.5, 16.5, 16))
	Eye      = glyph(paint.From(2.5, 12).Curve(8, 4, 16, 4, 21.5, 12).Curve(16, 20, 8, 20, 2.5, 12).Stroke(2), paint.Circle(12, 12, 3))
	Crossing = glyph(stroke(12, 3, 12, 8), stroke(12, 16, 12, 21), stroke(3, 12, 8, 12), stroke(16, 12, 21, 12))
)

// Photo makes a picture of some pixels, with round corners.
func Photo(pixels *image.RGBA) *Picture {
	w, h := float64(pixels.Rect.Dx()), float64(pixels.Rect.Dy())
	return &Picture{w, h, func(s *paint.Sheet) {
		draw.BiLinear.Scale(s.Image, s.Image.Rect, pixels, pixels.Rect, draw.Src, nil)
		s.Crop(paint.Box(0, 0, w, h, h/14))
	}}
}
