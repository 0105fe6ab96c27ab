package display

import (
	"image"
	"syscall/js"
)

// A shortcut hands pictures to the page's canvas.js. A page of someone else's has none.
type shortcut struct {
	bytes  js.Value
	length int // of bytes
}

func (s *shortcut) show(picture *image.RGBA) bool {
	showPixels := js.Global().Get("lanternfallShowPixels")
	if showPixels.Type() != js.TypeFunction {
		return false
	}
	if s.length != len(picture.Pix) {
		s.bytes, s.length = js.Global().Get("Uint8Array").New(len(picture.Pix)), len(picture.Pix)
	}
	js.CopyBytesToJS(s.bytes, picture.Pix)
	showPixels.Invoke(s.bytes, picture.Rect.Dx(), picture.Rect.Dy())
	return true
}
