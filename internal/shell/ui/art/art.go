// Package art holds the interface's pictures as code: the logo, the icons and
// the level cards. Each can be painted at any size.
package art

import "lanternfall/internal/content/paint"

// Picture is a drawing on a grid of its own.
type Picture struct {
	W, H  float64
	Paint func(*paint.Sheet)
}

// The palette: lantern light against dusk.
var (
	Night  = paint.RGB(0x100e26)
	Dusk   = paint.RGB(0x221e46)
	Slate  = paint.RGB(0x4d4782)
	Mist   = paint.RGB(0xb4aedb)
	Cream  = paint.RGB(0xfff3dc)
	Gold   = paint.RGB(0xffcb62)
	Amber  = paint.RGB(0xff9440)
	Rose   = paint.RGB(0xff5f78)
	Wine   = paint.RGB(0xc22652)
	Aqua   = paint.RGB(0x8ff0e6)
	Violet = paint.RGB(0xb58cff)
)
