//go:build !js

package typeset

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"io"
	"math"
	"os"
	"sync"

	gotext "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/draw"
	"golang.org/x/image/vector"
)

// largestFont is in bytes. A font is held in memory, and Apple's emoji would take hundreds of megabytes.
const largestFont = 100 << 20

// systemFont is an installed font, shaped by text/v2. Its glyphs are painted here,
// because a halo needs their pixels and text/v2 keeps those on the graphics card.
type systemFont struct {
	mu        sync.Mutex
	face      text.GoTextFace
	glyphs    *gotext.Face
	thickened bool // it is wanted in bold, and has no such weight
}

// readFont returns nil for a file that cannot be used.
func readFont(found *fontscan.Footprint, bold bool) *systemFont {
	file, err := os.Open(found.Location.File)
	if err != nil {
		return nil
	}
	defer file.Close()
	about, err := file.Stat()
	if err != nil || about.Size() > largestFont {
		return nil
	}
	sources, err := text.NewGoTextFaceSourcesFromCollection(io.NewSectionReader(singleFont(file, int(found.Location.Index)), 0, about.Size()))
	if err != nil {
		return nil
	}
	source := sources[min(int(found.Location.Index), len(sources)-1)]
	f := &systemFont{face: text.GoTextFace{Source: source}, thickened: bold && found.Aspect.Weight < gotext.WeightSemibold}
	f.glyphs = source.UnsafeInternal().(*gotext.Face)
	for _, axis := range source.AppendVariationAxes(nil) {
		if axis.Tag == text.MustParseTag("wght") {
			f.face.SetVariation(axis.Tag, float32(weightOf(bold)))
			f.thickened = false
		}
	}
	return f
}

// singleFont makes a collection seem to hold just one of its fonts. Each of the ten in Noto's takes 16 MB to read.
func singleFont(file io.ReaderAt, index int) io.ReaderAt {
	const countAt, offsetsAt = 8, 12
	header := make([]byte, offsetsAt+4*(index+1))
	if _, err := file.ReadAt(header, 0); err != nil || !bytes.HasPrefix(header, []byte("ttcf")) {
		return file
	}
	binary.BigEndian.PutUint32(header[countAt:], 1)
	copy(header[offsetsAt:], header[offsetsAt+4*index:])
	return reheaded{file, header}
}

type reheaded struct {
	file   io.ReaderAt
	header []byte
}

func (r reheaded) ReadAt(into []byte, at int64) (int, error) {
	count, err := r.file.ReadAt(into, at)
	if at < int64(len(r.header)) {
		copy(into[:count], r.header[at:])
	}
	return count, err
}

// has looks at the first glyph itself, since some fonts keep theirs in forms that only their system reads.
func (f *systemFont) has(cluster string) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	for i, r := range visible(cluster) {
		id, found := f.glyphs.NominalGlyph(r)
		if !found {
			return false
		}
		if outline, _ := f.glyphs.GlyphDataOutline(id); i == 0 && len(outline.Segments) == 0 && f.photo(id) == nil {
			return false
		}
	}
	return true
}

// photo returns the PNG file of a glyph that is a picture, as an emoji may be.
func (f *systemFont) photo(id gotext.GID) []byte {
	if bitmap, found := f.glyphs.GlyphDataBitmap(id); found && bitmap.Format == gotext.PNG {
		return bitmap.Data
	}
	return nil
}

func (f *systemFont) set(run string, size float64, rightToLeft bool) (glyphs []Glyph, width float64) {
	f.mu.Lock()
	defer f.mu.Unlock()
	face, options := f.face, &text.LayoutOptions{}
	if face.Size = size; rightToLeft {
		face.Direction, options.PrimaryAlign = text.DirectionRightToLeft, text.AlignEnd
	}
	for _, glyph := range text.AppendLazyGlyphs(nil, run, &face, options) {
		if !glyph.ImageBounds.Empty() {
			glyphs = append(glyphs, Glyph{Shape{font: f, size: size, id: rune(glyph.GID)}, glyph.OriginX + glyph.OriginOffsetX, glyph.OriginOffsetY})
		}
		width += glyph.AdvanceX
	}
	return glyphs, width
}

func (f *systemFont) paint(shape Shape, offset float64) image.Image {
	f.mu.Lock()
	defer f.mu.Unlock()
	id, scale, thicker := gotext.GID(shape.id), shape.size/float64(f.glyphs.Upem()), 0.0
	if f.thickened {
		thicker = shape.size / 24
	}
	extents, _ := f.glyphs.GlyphExtents(id)
	left, top := offset+float64(extents.XBearing)*scale, -float64(extents.YBearing)*scale
	area := image.Rect(int(math.Floor(left)), int(math.Floor(top)),
		int(math.Ceil(left+float64(extents.Width)*scale+thicker)), int(math.Ceil(top-float64(extents.Height)*scale)))
	if photo, err := png.Decode(bytes.NewReader(f.photo(id))); err == nil {
		picture := image.NewRGBA(area)
		draw.BiLinear.Scale(picture, area, photo, photo.Bounds(), draw.Src, nil)
		return picture
	}
	outline, _ := f.glyphs.GlyphDataOutline(id)
	mask := fill(outline, scale, offset, area)
	if f.thickened {
		for i, cover := range fill(outline, scale, offset+thicker, area).Pix {
			mask.Pix[i] = uint8(min(int(mask.Pix[i])+int(cover)*(255-int(mask.Pix[i]))/255, 255))
		}
	}
	return mask
}

// fill paints an outline that is in its font's units, with the pen at x.
func fill(outline gotext.GlyphOutline, scale, x float64, area image.Rectangle) *image.Alpha {
	raster := vector.NewRasterizer(area.Dx(), area.Dy())
	for _, segment := range outline.Segments {
		var xs, ys [3]float32
		for i, p := range segment.Args {
			xs[i], ys[i] = float32(x+float64(p.X)*scale-float64(area.Min.X)), float32(-float64(p.Y)*scale-float64(area.Min.Y))
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			raster.ClosePath()
			raster.MoveTo(xs[0], ys[0])
		case opentype.SegmentOpLineTo:
			raster.LineTo(xs[0], ys[0])
		case opentype.SegmentOpQuadTo:
			raster.QuadTo(xs[0], ys[0], xs[1], ys[1])
		case opentype.SegmentOpCubeTo:
			raster.CubeTo(xs[0], ys[0], xs[1], ys[1], xs[2], ys[2])
		}
	}
	raster.ClosePath()
	mask := image.NewAlpha(area)
	if !area.Empty() {
		raster.Draw(mask, area, image.Opaque, image.Point{})
	}
	return mask
}
