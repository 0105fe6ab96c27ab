//go:build !js

package display

import "image"

// Only a browser has a shortcut.
type shortcut struct{}

func (shortcut) show(*image.RGBA) bool { return false }
