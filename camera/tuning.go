package camera

import "math"

const degree = math.Pi / 180

// Orbit. Lengths are metres, and angles radians.
const (
	lookHeight      = 1.5 // above the feet
	defaultDistance = 5.0
	leastDistance   = 2.0
	mostDistance    = 15.0
	zoomPerNotch    = 0.5
	defaultPitch    = 17 * degree
	leastPitch      = -45 * degree
	mostPitch       = 70 * degree
	turnPerPixel    = 0.003
	defaultFOV      = 60.0 // degrees, top to bottom
)

// Follow. A rate is the k of 1 − exp(−k·dt).
const (
	followRate  = 8.0
	deadZone    = 1.7  // metres above the last ground; a little more than one jump
	launchSpeed = 10.0 // metres a second: a faster rise is no jump, and is followed at once
	mostLag     = 1.5  // metres up or down, so that a long fall stays in view

	crownHeight  = 0.5        // of the hero, above lookHeight
	tiltFrom     = 0.85       // of the way to the picture's top; one jump stays below it
	tiltKnee     = 3 * degree // farther that the crown may get
	steepestLook = 80 * degree
)

// Spring arm.
const (
	probeRadius = 0.3 // less than the hero's, so the probe fits wherever the hero does
	armRate     = 4.0 // easing back out
	postWidth   = 1.0 // the view passes behind a solid no wider than this
	mostNear    = 0.1
	widestShape = 3.6 // of a window whose near plane must fit in the probe

	fadeStart = 1.8 // the distances over which the hero fades
	fadeEnd   = 0.7
)

// Turns that the camera makes by itself.
const (
	recentreRate = 10.0
	swingRate    = 0.1 // radians for each metre run sideways
	crampedArm   = 2.5 // a shorter arm turns toward more room,
	roomRate     = 0.3 // by up to so many radians for each metre that the hero moves
	swingDelay   = 1.0 // seconds after the player last turned it

	frameRate   = 4.0
	frameOffset = 22 * degree // off the line to the target, so the hero does not hide it
	frameShare  = 0.3         // of the way to the target that the focus moves
	frameReach  = 2.5         // metres, at most
	frameWiden  = 1.0         // metres more distance
)
