package input

import "time"

// Look distances are in device-independent pixels of mouse travel.
const (
	walkSpeed = 0.5 // of a full run

	pressAbove   = 0.5  // travel at which a trigger or stick counts as pressed
	releaseBelow = 0.35 // and as let go; the gap stops chatter
	restBelow    = 0.2  // travel under which an ignored control is live again
	fullTilt     = 0.95 // worn sticks never quite reach 1

	turnSpeed     = 900.0 // pixels a second, for keys and a fully tilted stick
	tiltShare     = 0.6   // looking up and down is this much slower than turning
	zoomSpeed     = 12.0  // wheel notches a second, for keys and buttons
	touchLookGain = 2.2   // a thumb has less room than a mouse
	pinchPerNotch = 22.0  // pixels

	settleFrames = 3   // frames of mouse movement dropped after the window changes
	dragAfter    = 6.0 // pixels that turn a click into a drag

	maxQueuedPresses = 3 // of one button, waiting for ticks

	repeatDelay    = 0.38 // seconds before a held menu direction repeats
	repeatInterval = 0.09 // seconds
	escapeEcho     = 0.25 // seconds in which the Esc that freed the cursor may also arrive as a key
	listenSeconds  = 6.0  // wait for a control to bind
	doublePress    = 0.35 // seconds in which the control that chose a binding is not heard again
	longestFrame   = 0.1  // seconds; a longer stall does not swing the camera further

	keyNameLifetime = 2 * time.Second // the player may switch keyboard layout
)

// Touch controls are laid out in units of 1/360 of the screen's shorter side.
const (
	touchUnits     = 360.0
	maxTouchUnit   = 1.5   // device-independent pixels; a tablet gets no giant buttons
	touchMargin    = 22.0  // units kept clear at the edges
	stickRadius    = 46.0  // units
	stickZoneShare = 0.4   // of the screen's width, from the stick's side
	stickHome      = 1.5   // radii round the waiting stick, where a thumb surely means to steer
	pinchSeconds   = 0.15  // between the landings of a pinch's two fingers
	pinchSpan      = 240.0 // device-independent pixels between them, at most
	tapSeconds     = 0.5   // that a tap lasts, at most
	tapSlip        = 12.0  // device-independent pixels that it slips, at most
	buttonReach    = 10.0  // units beyond a button's rim that still press it
)
