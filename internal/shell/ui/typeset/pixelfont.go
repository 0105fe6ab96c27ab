package typeset

import (
	"image"
	"math"
	"slices"
	"unicode"

	"golang.org/x/image/vector"

	"lanternfall/internal/content/fonts"
)

// pixelFont is the last resort, on a system that has no font for a script.
type pixelFont struct {
	source fonts.Pixels
	bold   bool
	cells  map[rune]fonts.Cell
}

type pixelKey struct {
	name string
	bold bool
}

// pixelFont returns nil if the font cannot have a character, or is not here. It may then be coming.
func (s *Setter) pixelFont(r rune, wanted fontStyle) (f *pixelFont, coming bool) {
	if r > 0xFFFF {
		return nil, false
	}
	name := fonts.Japanese
	if wanted.han == "zh" {
		name = fonts.Chinese
	}
	source, coming := pixelsNamed(name)
	if source == nil {
		return nil, coming
	}
	return remember(&s.pixels, pixelKey{name, wanted.bold}, func() *pixelFont { return &pixelFont{source: source, bold: wanted.bold} }), false
}

func (f *pixelFont) cell(r rune) fonts.Cell {
	return remember(&f.cells, r, func() fonts.Cell { return f.source(r) })
}

func (f *pixelFont) has(cluster string) bool {
	return !slices.ContainsFunc(visible(cluster), func(r rune) bool { return f.cell(r).Width == 0 })
}

func (f *pixelFont) set(run string, size float64, rightToLeft bool) (glyphs []Glyph, width float64) {
	if run = string(visible(run)); rightToLeft {
		run = reversed(fonts.Joined(run))
	}
	pen := 0.0
	for _, r := range run {
		if !unicode.Is(unicode.Mn, r) || width == 0 {
			pen = width
			width += float64(f.cell(r).Width) * size / fonts.CellEm
		}
		glyphs = append(glyphs, Glyph{Shape: Shape{font: f, size: size, id: r}, X: pen})
	}
	return glyphs, width
}

func (f *pixelFont) paint(shape Shape, offset float64) image.Image {
	cell, pixel := f.cell(shape.id), shape.size/fonts.CellEm
	if whole := math.Floor(pixel + 0.05); eastAsian(shape.id) && whole >= 0.84*pixel {
		// A little smaller is better than blurred.
		offset, pixel = math.Round(offset+(pixel-whole)*float64(cell.Width)/2), whole
	}
	wide := pixel
	if f.bold {
		wide *= 1.3
	}
	top := -fonts.CellBaseline * pixel
	area := image.Rect(-1, int(math.Floor(top)), int(math.Ceil(offset+float64(cell.Width)*pixel+wide)), int(math.Ceil(top+fonts.CellHeight*pixel)))
	raster := vector.NewRasterizer(area.Dx(), area.Dy())
	for y, row := range cell.Rows {
		for x := range cell.Width {
			if row>>x&1 == 1 {
				left, upper := float32(offset+float64(x)*pixel+1), float32(top+float64(y)*pixel-float64(area.Min.Y))
				raster.MoveTo(left, upper)
				raster.LineTo(left+float32(wide), upper)
				raster.LineTo(left+float32(wide), upper+float32(pixel))
				raster.LineTo(left, upper+float32(pixel))
				raster.ClosePath()
			}
		}
	}
	mask := image.NewAlpha(area)
	raster.Draw(mask, area, image.Opaque, image.Point{})
	return mask
}
