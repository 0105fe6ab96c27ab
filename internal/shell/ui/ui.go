// Package ui draws the screens and the HUD, and works the menus. It is
// immediate: every frame the game describes what to show, between Begin and
// End, and the functions that it supplied are called when the player chooses
// something. It knows nothing of the simulation, the devices or the files.
package ui

import (
	"image"
	"math"

	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
)

type rect = canvas.Rect

// Display is the surface to lay out for.
type Display struct {
	W, H    int     // pixels
	Density float64 // pixels to a device-independent pixel
}

// Input is one frame of menu input from whichever devices are in use.
type Input struct {
	Up, Down, Left, Right bool // with auto-repeat
	Confirm, Back         bool
	PrevTab, NextTab      bool
	Clear                 bool
	X, Y                  float64 // the mouse or a finger, in pixels
	Held, Moved           bool
	Pressed, Released     bool    // in this frame; a cancelled touch is never released
	Wheel                 float64 // notches away from the player
	// ConfirmPrompt and BackPrompt are empty when the last device was a pointer.
	ConfirmPrompt, BackPrompt Prompt
}

// Cue is a sound that the menus ask for.
type Cue int

// The cues.
const (
	CueMove Cue = iota
	CueConfirm
	CueBack
	CueAdjust
	CueRefuse
	CueFanfare
)

// UI is the state that outlives a screen. Its zero value is ready.
type UI struct {
	photos map[image.Image]*art.Picture

	// Sound, if set, plays a cue.
	Sound func(Cue)

	// TextSize enlarges the text. Less than 1 counts as 1.
	TextSize float64

	c       canvas.Canvas
	scale   float64 // pixels per unit
	enlarge float64 // running text, by this much more
	finger  float64 // the least side of something to tap, in units
	screen  rect    // units, like every rect here
	in      Input
	pointer pointer
	dt      float64
	clock   float64
	page    *Page
	shade   float64 // how far the scene is darkened behind the title's menu
	offered rect    // see Offered
	chosen  []func()
	notices []notice
	// noticeTop is the y at which the next notice goes, clear of the HUD.
	noticeTop float64
	// noticeRight is the x that notices stay left of, clear of a form.
	noticeRight float64
}

// Layouts are made for at least 640 × 360 units, or 360 × 640 upright.
const (
	minLong, minShort = 640.0, 360.0
	// roomyShort is the short side on a big monitor, where a phone's
	// proportions would make everything huge.
	roomyShort = 450.0
	margin     = 16.0
)

// Begin starts a frame that lasts dt seconds.
func (u *UI) Begin(d Display, in Input, dt float64) {
	long, short := float64(max(d.W, d.H, 1)), float64(max(min(d.W, d.H), 1))
	shortUnits := min(max(minShort+(short/max(d.Density, 1)-minShort)/8, minShort), roomyShort)
	usual := min(long/minLong, short/shortUnits)
	wanted := usual * max(u.TextSize, 1)
	u.scale = min(wanted, long/minLong, short/minShort)
	u.enlarge = wanted / u.scale
	if u.scale > 1 {
		// Steps keep a dragged window from repainting every sprite each frame.
		u.scale = math.Floor(u.scale*16) / 16
	}
	u.screen = rect{W: float64(d.W) / u.scale, H: float64(d.H) / u.scale}
	u.finger = fingerPixels * max(d.Density, 1) / u.scale
	u.c.Begin(d.W, d.H, u.scale)
	u.in, u.dt, u.page, u.offered = in, dt, nil, rect{}
	u.clock += dt
	u.noticeTop, u.noticeRight = 10, u.screen.W
	u.pointer.update(in, u.scale, dt)
}

// End finishes the frame and carries out what the player chose in it.
func (u *UI) End() {
	u.shade = u.ease(u.shade, 0, 8)
	u.drawNotices()
	for _, do := range u.chosen {
		do()
	}
	clear(u.chosen)
	u.chosen = u.chosen[:0]
}

// Canvas returns what the frame is drawn on, for tests of layout.
func (u *UI) Canvas() *canvas.Canvas { return &u.c }

// upright reports whether the screen is too narrow for things side by side.
func (u *UI) upright() bool { return u.screen.W < 600 }

// choose defers an action until the frame is laid out, since it may change the screen.
func (u *UI) choose(cue Cue, do func()) {
	u.Play(cue)
	u.chosen = append(u.chosen, do)
}

// Play plays a cue.
func (u *UI) Play(cue Cue) {
	if u.Sound != nil {
		u.Sound(cue)
	}
}

// ease moves a value toward a target at a rate per second, whatever the frame rate.
func (u *UI) ease(value, target, rate float64) float64 {
	if math.Abs(target-value) < 0.002 {
		return target
	}
	return value + (target-value)*(1-math.Exp(-rate*u.dt))
}

// ramp rises smoothly from 0 to 1 as t goes from start to start+length.
func ramp(t, start, length float64) float64 {
	x := min(max((t-start)/length, 0), 1)
	return x * x * (3 - 2*x)
}

// The type scale.
var (
	displayText = canvas.Style{Size: 27, Bold: true, Color: art.Cream}
	headingText = canvas.Style{Size: 19, Bold: true, Color: art.Cream}
	menuText    = canvas.Style{Size: 16, Bold: true, Color: art.Cream}
	strongText  = canvas.Style{Size: 13, Bold: true, Color: art.Cream}
	bodyText    = canvas.Style{Size: 13, Color: art.Cream}
	smallText   = canvas.Style{Size: 11, Color: art.Mist}
	capsText    = canvas.Style{Size: 10, Bold: true, Tracking: 1.6, Color: art.Gold}
)
