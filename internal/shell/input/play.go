package input

import (
	"lanternfall/physics"
	"lanternfall/player"
)

// tickButtons are the actions that the simulation sees.
var tickButtons = [...]struct {
	action Action
	button player.Buttons
}{{Jump, player.Jump}, {Attack, player.Attack}, {Dodge, player.Dodge}, {Lock, player.Lock}}

// latch carries a button from frames to ticks. A frame may run no tick or
// several, and the simulation sees a press as a held tick after a free one.
type latch struct {
	waiting int // presses that no tick has taken
	held    bool
	sent    bool // what the last tick saw
}

func (l *latch) read(pressed, held bool) {
	l.held = held
	if pressed {
		l.waiting = min(l.waiting+1, maxQueuedPresses)
	}
}

func (l *latch) take() bool {
	switch {
	case l.waiting == 0:
		l.sent = l.sent && l.held
	case l.sent:
		l.sent = false // the gap that makes the next press a new one
	default:
		l.sent = true
		l.waiting--
	}
	return l.sent
}

// Tick returns the input for the next simulation tick. Direction turns the
// stick into a world direction; pass the camera's. Each press reaches the ticks
// exactly once, however short it was and whatever the frame rate.
func (c *Controls) Tick(direction func(right, forward float64) physics.Vec2) player.Input {
	var buttons player.Buttons
	for i, row := range tickButtons {
		if c.latches[i].take() {
			buttons |= row.button
		}
	}
	return player.NewInput(direction(c.move.X, -c.move.Y), buttons)
}

func (c *Controls) play(frame *Frame, dt float64) {
	if !c.now.CursorCaptured && c.switches.pressed(leftClick) {
		c.hardware.CaptureCursor(true)
	}
	frame.Look = c.look(dt)
	frame.Zoom = c.now.Wheel + c.touch.pinch/pinchPerNotch + c.keyAxis(ZoomOut, ZoomIn, anyDevice)*zoomSpeed*dt
	frame.Retry = c.pressed(Retry)
	frame.Pause = c.pressed(Pause) || c.switches.pressed(escapeKey, startButton)
	c.move = c.movement()
	for i, row := range tickButtons {
		spins := (row.action == Attack || row.action == Dodge) && c.pressed(Spin)
		c.latches[i].read(c.pressed(row.action) || spins, c.held(row.action))
	}
}

func (c *Controls) pressed(action Action) bool {
	return c.switches.pressed(c.Bindings.controls[action]...) || c.touch.pressed[action]
}

func (c *Controls) held(action Action) bool {
	return c.switches.anyHeld(c.Bindings.controls[action]...) || c.touch.holds(action)
}

func (c *Controls) movement() Point {
	running := c.held(Run)
	keys := c.keyVector(Left, Right, Forward, Back)
	if running == c.Options.RunByDefault {
		keys = keys.times(walkSpeed)
	}
	return keys.add(c.stickVector(Left, Right, Forward, Back)).add(c.touch.tilt(c.Options.Touch.DeadZone)).limit(1)
}

func (c *Controls) look(dt float64) Point {
	stick := c.stickVector(LookLeft, LookRight, LookUp, LookDown)
	stick = stick.times(stick.length()) // squared, for fine aim near the centre
	rate := stick.add(c.keyVector(LookLeft, LookRight, LookUp, LookDown)).limit(1)
	rate.Y *= tiltShare

	look := c.mouse.look(c.now.CursorCaptured, &c.switches).
		add(c.touch.drag.times(touchLookGain)).
		add(rate.times(turnSpeed * dt))
	look.X *= signed(c.Options.SensitivityX, c.Options.InvertX)
	look.Y *= signed(c.Options.SensitivityY, c.Options.InvertY)
	return look
}

func signed(value float64, inverted bool) float64 {
	if inverted {
		return -value
	}
	return value
}

func anyDevice(Control) bool    { return true }
func onKeyboard(c Control) bool { return c.Device() == Keyboard }

// keyAxis returns -1, 0 or 1 for two opposed actions, counting only the chosen controls.
func (c *Controls) keyAxis(minus, plus Action, chosen func(Control) bool) float64 {
	value := func(action Action) float64 {
		for _, control := range c.Bindings.controls[action] {
			if chosen(control) && c.switches.held[control] {
				return 1
			}
		}
		return 0
	}
	return value(plus) - value(minus)
}

func (c *Controls) keyVector(left, right, up, down Action) Point {
	return Point{c.keyAxis(left, right, onKeyboard), c.keyAxis(up, down, onKeyboard)}.limit(1)
}

func (c *Controls) stickVector(left, right, up, down Action) Point {
	travel := func(action Action) float64 {
		most := 0.0
		for _, control := range c.Bindings.controls[action] {
			if !onKeyboard(control) {
				most = max(most, c.switches.travel[control])
			}
		}
		return most
	}
	return roundDeadZone(Point{travel(right) - travel(left), travel(down) - travel(up)}, c.Options.DeadZone)
}

// roundDeadZone keeps a stick's direction, and stretches its tilt so that speed
// rises from 0 at the dead zone's edge to 1 near the rim.
func roundDeadZone(tilt Point, deadZone float64) Point {
	length := tilt.length()
	if length <= deadZone {
		return Point{}
	}
	return tilt.times(min((length-deadZone)/(fullTilt-deadZone), 1) / length)
}
