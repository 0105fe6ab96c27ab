package input

import "math"

// wheelNotches converts a browser's wheel event to the desktop's unit. One
// notch is anything from 50 to 150 pixels, or three lines, or a page, by
// browser and system; a touchpad sends many smaller steps.
func wheelNotches(deltaY float64, deltaMode int) float64 {
	const (
		pixelMode, lineMode = 0, 1
		linesPerNotch       = 3
		smallestNotch       = 48  // pixels
		usualNotch          = 110 // pixels
	)
	notches := deltaY
	switch size := math.Abs(deltaY); {
	case deltaMode == pixelMode && size < smallestNotch:
		notches = deltaY / usualNotch
	case deltaMode == pixelMode:
		notches = math.Copysign(max(math.Round(size/usualNotch), 1), deltaY)
	case deltaMode == lineMode && size > 0:
		notches = math.Copysign(max(math.Round(size/linesPerNotch), 1), deltaY)
	}
	return -notches
}
