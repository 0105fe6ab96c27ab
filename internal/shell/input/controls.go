// Package input turns the keyboard, mouse, gamepads and touches, all live at
// once, into the game's actions.
//
// Call [Controls.Update] once per drawn frame for the camera and the menus, and
// [Controls.Tick] once per simulation tick for the hero. Devices are read
// through [Hardware], so everything here can be tested without a display.
package input

// Options are the player's settings that bear on input.
type Options struct {
	SensitivityX, SensitivityY float64 // 1 is normal
	InvertX, InvertY           bool
	RunByDefault               bool    // keys run, and the Run action walks
	DeadZone                   float64 // share of a stick's travel that is ignored
	Rumble                     bool
	RawPads                    bool // whether pads with no standard layout are used
	Touch                      TouchOptions
}

// TouchOptions fit the touch controls to a player's hands.
type TouchOptions struct {
	Size       float64 // 1 is normal
	LeftHanded bool    // the buttons are on the left, and the stick is on the right
	DeadZone   float64 // share of the stick's radius that is ignored
}

// DefaultOptions returns the options of a new player.
func DefaultOptions() Options {
	return Options{
		SensitivityX: 1, SensitivityY: 1, RunByDefault: true, DeadZone: 0.2, Rumble: true, RawPads: true,
		Touch: TouchOptions{Size: 1, DeadZone: 0.1},
	}
}

// Frame is what the player asked for in one drawn frame.
type Frame struct {
	// Look is how far to turn the camera, in pixels of mouse travel, with
	// sensitivity and inversion applied. Zoom is in wheel notches, positive to
	// come closer. Both are zero in menus.
	Look Point
	Zoom float64

	// Pause is a press of a pause control. In menus only a pad's counts,
	// because Esc is Menu.Back there.
	Pause bool
	Retry bool
	// Interrupted means that the focus, the cursor or a pad was lost. Every
	// held input has been released, and the game should pause.
	Interrupted bool
	// Active means that the player did anything at all.
	Active bool

	// Menu and Pointer are set only in menus.
	Menu    Menu
	Pointer Pointer

	// Heard is the control that ended [Controls.Listen], if one did.
	Heard Control
}

// Controls is the action layer. Its exported fields may be changed at any time.
type Controls struct {
	Bindings Bindings
	Options  Options

	hardware Hardware
	now      Snapshot
	before   window
	playing  bool
	away     bool // the focus was lost and has not come back

	switches switches
	mouse    mouseLook
	touch    touchControls
	menu     menuRepeat
	pointer  pointerTracker
	latches  [len(tickButtons)]latch
	move     Point

	device     Device
	padID      int // of the pad used last
	padName    string
	padIDs     []int
	listenFor  Kind
	listenLeft float64 // seconds
	escapeMute float64 // seconds
}

// New returns controls with the default bindings and options, in menu mode.
func New(hardware Hardware) *Controls {
	c := &Controls{Bindings: DefaultBindings(), Options: DefaultOptions(), hardware: hardware, switches: newSwitches()}
	if touchFirst() {
		c.device = Touchscreen
	}
	return c
}

// SetPlaying switches between steering the hero, with the cursor captured, and
// working the menus. A press made on one side never carries over to the other.
func (c *Controls) SetPlaying(playing bool) {
	if playing == c.playing {
		return
	}
	c.playing = playing
	c.listenLeft = 0
	c.dropPresses()
	if !playing || c.device != Touchscreen {
		c.hardware.CaptureCursor(playing)
	}
}

// ReleaseAll lets go of every held input. Each is ignored until it has really
// been released, so a key whose release was missed cannot stick.
func (c *Controls) ReleaseAll() {
	c.switches.ignoreHeld()
	c.dropPresses()
}

func (c *Controls) dropPresses() {
	c.latches = [len(tickButtons)]latch{}
	c.move = Point{}
	c.menu = menuRepeat{}
	c.pointer.drop()
	c.mouse.drop()
	c.touch.drop()
}

// Device returns the device that the player used last.
func (c *Controls) Device() Device { return c.device }

// Update reads the devices for a frame that took dt seconds, on a screen of the
// given size in pixels.
func (c *Controls) Update(width, height int, dt float64) Frame {
	dt = min(dt, longestFrame)
	c.poll(width, height)
	c.switches.read(&c.now, c.Options.RawPads, c.away && !c.now.Focused)
	c.mouse.read(&c.now, windowOf(&c.now) != c.before)
	c.touch.read(&c.now, c.Options.Touch, c.playing, dt)
	c.escapeMute -= dt
	if c.escapeMute > 0 {
		c.switches.swallow(escapeKey)
	}

	frame := Frame{Active: c.followDevice(), Interrupted: c.interrupted()}
	switch {
	case frame.Interrupted:
		c.ReleaseAll()
		c.listenLeft = 0
	case c.Listening():
		frame.Heard, frame.Pointer = c.listen(dt), c.point()
	case c.playing:
		c.play(&frame, dt)
	default:
		c.navigate(&frame, dt)
	}
	c.before = windowOf(&c.now)
	return frame
}

func (c *Controls) poll(width, height int) {
	old := &c.now
	c.now = Snapshot{
		Size: Point{float64(width), float64(height)}, Scale: 1,
		Held: old.Held[:0], Struck: old.Struck[:0], Pads: old.Pads[:0], Touches: old.Touches[:0],
	}
	c.hardware.Poll(&c.now)
}

// followDevice notes which device was used in this frame, and reports whether any was.
func (c *Controls) followDevice() bool {
	switch {
	case c.touch.began:
		c.device = Touchscreen
	case len(c.switches.presses) > 0:
		last := c.switches.presses[len(c.switches.presses)-1]
		c.device = last.control.Device()
		if last.pad != nil {
			c.padID, c.padName = last.pad.ID, last.pad.Name
		}
	case c.now.Wheel != 0, c.mouse.delta.length() > dragAfter && len(c.now.Touches) == 0:
		c.device = Keyboard
	default:
		return len(c.now.Touches) > 0
	}
	return true
}
