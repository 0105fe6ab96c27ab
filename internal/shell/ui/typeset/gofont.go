package typeset

import (
	"image"
	"image/draw"
	"slices"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"lanternfall/internal/content/fonts"
)

// goFont is the game's own font. It has no rules for a shaper to follow, so it does
// without one, which would add over a megabyte to the browser's first download.
type goFont struct {
	source *opentype.Font
	faces  map[float64]*text.GoXFace // by size
}

func (s *Setter) goFont(bold bool) *goFont {
	return remember(&s.own, bold, func() *goFont { return &goFont{source: fonts.Go(bold)} })
}

func (f *goFont) face(size float64) *text.GoXFace {
	return remember(&f.faces, size, func() *text.GoXFace {
		face, _ := opentype.NewFace(f.source, &opentype.FaceOptions{Size: size, DPI: 72}) // it has no way to fail
		return text.NewGoXFace(face)
	})
}

func (f *goFont) has(cluster string) bool {
	return !slices.ContainsFunc(visible(cluster), func(r rune) bool { return !fonts.GoHas(r) })
}

func (f *goFont) set(run string, size float64, rightToLeft bool) (glyphs []Glyph, width float64) {
	if run = string(visible(run)); rightToLeft {
		run = reversed(run)
	}
	for _, glyph := range text.AppendLazyGlyphs(nil, run, f.face(size), nil) {
		if r, _ := utf8.DecodeRuneInString(run[glyph.StartIndexInBytes:]); r != ' ' {
			glyphs = append(glyphs, Glyph{Shape: Shape{font: f, size: size, id: r}, X: glyph.OriginX})
		}
		width += glyph.AdvanceX
	}
	return glyphs, width
}

func (f *goFont) paint(shape Shape, offset float64) image.Image {
	area, ink, corner, _, _ := f.face(shape.size).UnsafeInternal().Glyph(fixed.Point26_6{X: fixed.Int26_6(offset * 64)}, shape.id)
	mask := image.NewAlpha(area)
	if ink != nil {
		draw.Draw(mask, area, ink, corner, draw.Src)
	}
	return mask
}
