package typeset

import (
	"fmt"
	"image"
	"math"
	"sync"
	"syscall/js"
)

// browserFont has the browser's 2D canvas shape and draw a run, with whatever fonts it finds.
// A page cannot read the fonts themselves.
type browserFont struct {
	fontStyle
	known map[string]bool // whether it has each cluster
}

var browserFonts map[fontStyle]*browserFont

// UseSystemFonts does nothing, since a browser's fonts are always used.
func UseSystemFonts(string) {}

// pen is the canvas's context. It is null if the browser has none, or scrambles what is read from it.
var pen = sync.OnceValue(func() js.Value {
	document := js.Global().Get("document")
	if !document.Truthy() {
		return js.Null()
	}
	context := document.Call("createElement", "canvas").Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	if context.Truthy() {
		for _, channel := range readBack(context, 8, 8) {
			if channel > 8 {
				return js.Null()
			}
		}
	}
	return context
})

func readBack(context js.Value, w, h int) []byte {
	pixels := make([]byte, 4*w*h)
	js.CopyBytesToGo(pixels, context.Call("getImageData", 0, 0, w, h).Get("data"))
	return pixels
}

// outsideFont returns the browser's font for a cluster, or nil if it has none.
func outsideFont(cluster string, wanted fontStyle) font {
	f := remember(&browserFonts, wanted, func() *browserFont { return &browserFont{fontStyle: wanted} })
	if !pen().Truthy() || !f.has(cluster) {
		return nil
	}
	return f
}

// ink is the extent of some text, from the left end of its baseline.
type ink struct{ width, left, right, above, below float64 }

// measure also leaves the pen ready to draw that text.
func (f *browserFont) measure(text string, size float64) ink {
	families, weight := "", 500
	for _, family := range hanFamilies[f.han] {
		families += `"` + family + `",`
	}
	if f.bold {
		weight = 700
	}
	pen().Set("lang", f.han) // for Android, whose fonts have no names
	pen().Set("font", fmt.Sprintf("%d %.2fpx %ssans-serif", weight, size, families))
	pen().Set("direction", "ltr")
	m := pen().Call("measureText", text)
	return ink{
		m.Get("width").Float(), -m.Get("actualBoundingBoxLeft").Float(), m.Get("actualBoundingBoxRight").Float(),
		m.Get("actualBoundingBoxAscent").Float(), m.Get("actualBoundingBoxDescent").Float(),
	}
}

// has compares a cluster with the box that the browser draws for characters that do not exist.
func (f *browserFont) has(cluster string) bool {
	return remember(&f.known, cluster, func() bool {
		const size = 100
		first := f.measure(string(visible(cluster)[0]), size)
		return first != f.measure("\u0378", size) && first != f.measure("\U0001FFF0", size)
	})
}

func (f *browserFont) set(run string, size float64, rightToLeft bool) ([]Glyph, float64) {
	if rightToLeft {
		run = rightToLeftMark + run + rightToLeftMark
	}
	return []Glyph{{Shape: Shape{font: f, size: size, text: run}}}, f.measure(run, size).width
}

// widestRun is in pixels. A run that is wider than any screen must not ask for a texture beyond the card's limit.
const widestRun = 4000

func (f *browserFont) paint(shape Shape, offset float64) image.Image {
	m := f.measure(shape.text, shape.size)
	area := image.Rect(int(math.Floor(m.left)), int(math.Floor(-m.above)), int(math.Ceil(min(m.right, widestRun)+offset)), int(math.Ceil(m.below))).Inset(-1)
	if canvas := pen().Get("canvas"); canvas.Get("width").Int() < area.Dx() || canvas.Get("height").Int() < area.Dy() {
		canvas.Set("width", max(area.Dx(), canvas.Get("width").Int()))
		canvas.Set("height", max(area.Dy(), canvas.Get("height").Int()))
		f.measure(shape.text, shape.size) // a new size resets the pen
	}
	pen().Call("clearRect", 0, 0, area.Dx(), area.Dy())
	pen().Set("fillStyle", "#fff")
	pen().Call("fillText", shape.text, offset-float64(area.Min.X), -area.Min.Y)

	pixels, mask := readBack(pen(), area.Dx(), area.Dy()), image.NewAlpha(area)
	for i := range mask.Pix {
		red, green, blue, cover := pixels[4*i], pixels[4*i+1], pixels[4*i+2], pixels[4*i+3]
		if mask.Pix[i] = cover; cover > 200 && min(red, green, blue) < 200 {
			return &image.NRGBA{Pix: pixels, Stride: 4 * area.Dx(), Rect: area} // an emoji
		}
	}
	return mask
}
