package input

import (
	"slices"
	"strings"
)

// A Command is something that the level builder is asked to do with one press. Its controls are fixed, as the menus' are.
type Command int

// The commands.
const (
	TryOut Command = iota // play, or go back to building
	OpenMenu
	OpenPalette
	OpenActions
	Cancel
	Undo
	Redo
	SaveFile
	TurnLeft
	TurnRight
	Stretch
	Duplicate
	Remove
	EditPart
	DrawPath
	DrawWire
	LookAt
	commandCount
)

var (
	commandControls = [commandCount][]Control{
		TryOut:      {tabKey, pad("Select"), raw("Button8")},
		OpenMenu:    {key("M"), startButton, raw("Button9")},
		OpenPalette: {key("Space"), pad("North"), raw("Button3")},
		OpenActions: {pad("West"), raw("Button2")},
		Cancel:      {escapeKey, pad("East"), raw("Button1")},
		Undo:        {pad("DpadLeft")},
		Redo:        {pad("DpadRight")},
		TurnLeft:    {pad("LeftBumper"), raw("Button4")},
		TurnRight:   {key("R"), pad("RightBumper"), raw("Button5")},
		Stretch:     {key("T")},
		Duplicate:   {key("C")},
		Remove:      {key("Delete"), key("Backspace")},
		EditPart:    {key("Enter")},
		DrawPath:    {key("P")},
		DrawWire:    {key("L")},
		LookAt:      {key("F"), pad("RightStick")},
	}
	grabControls        = []Control{pad("South"), raw("Button0")}
	controlKey, metaKey = key("Control"), key("Meta")
)

// Building is one frame of input as the builder takes it, beside [Frame.Pointer].
type Building struct {
	Commands []Command
	Pan      Point // from -1 to 1, by keys or a stick
	Orbit    Point // in device-independent pixels of mouse travel
	Slide    Point // the same, with the middle button
	Zoom     float64
	Rise     float64 // from -1 to 1
	Fine     bool    // Shift is held
	Fingers  int
	Grabbing bool // a pad's button stands in for the mouse's
	Turning  bool // the right button is held
}

// Building reads the builder's controls for the frame of the last Update.
func (c *Controls) Building(dt float64) Building {
	s := &c.switches
	b := Building{Fine: s.held[shiftKey], Grabbing: s.anyHeld(grabControls...), Turning: s.held[rightClick], Fingers: len(c.touch.fingers)}
	if s.anyHeld(controlKey, metaKey) {
		for letter, command := range map[string]Command{"Z": Undo, "Y": Redo, "S": SaveFile, "D": Duplicate} {
			if command == Undo && b.Fine {
				command = Redo
			}
			if c.typed(letter) {
				b.Commands = append(b.Commands, command)
			}
		}
		return b
	}
	for command := range commandCount {
		if c.Commanded(command) {
			b.Commands = append(b.Commands, command)
		}
	}
	axis := func(minus, plus Control) float64 { return s.travel[plus] - s.travel[minus] }
	b.Pan = c.keyVector(Left, Right, Forward, Back).add(c.stickVector(Left, Right, Forward, Back)).limit(1)
	b.Orbit = c.keyVector(LookLeft, LookRight, LookUp, LookDown).add(c.stickVector(LookLeft, LookRight, LookUp, LookDown)).times(0.6 * turnSpeed * dt)
	b.Zoom = c.now.Wheel + c.keyAxis(ZoomOut, ZoomIn, anyDevice)*zoomSpeed*dt
	b.Rise = axis(key("Q"), key("E")) + axis(pad("LeftTrigger"), pad("RightTrigger")) + axis(raw("Button6"), raw("Button7"))
	if b.Turning && !s.pressed(rightClick) {
		b.Orbit = b.Orbit.add(c.mouse.delta)
	} else if s.held[middleClick] && !s.pressed(middleClick) {
		b.Slide = c.mouse.delta
	}
	if b.Fingers == 2 {
		first, second := c.touch.fingers[0], c.touch.fingers[1]
		gap := first.pos.sub(second.pos)
		b.Zoom += (gap.length() - gap.sub(first.moved).add(second.moved).length()) / c.now.Scale / pinchPerNotch
		b.Orbit = b.Orbit.add(first.moved.add(second.moved).times(0.75 / c.now.Scale))
	}
	return b
}

// Commanded reports whether a command's own control went down in this frame. It works in play too.
func (c *Controls) Commanded(command Command) bool {
	return c.switches.pressed(commandControls[command]...) && !c.switches.held[altKey]
}

// CommandPrompt names a command's control on the device that was used last, or gives "".
func (c *Controls) CommandPrompt(command Command) string {
	for _, control := range commandControls[command] {
		if control.Device() == c.device {
			return c.Label(control)
		}
	}
	return ""
}

// typed reports a press of the key that has a letter printed on it, wherever the layout puts that.
func (c *Controls) typed(letter string) bool {
	return slices.ContainsFunc(c.switches.presses, func(p press) bool { return p.control.Kind == KeyKind && strings.EqualFold(c.Label(p.control), letter) })
}

// Typing is one frame of a keyboard that is writing.
type Typing struct {
	Letters                []rune
	Left, Right, Home, End bool
	Erase, Struck, Delete  bool // Backspace is held; it has just gone down
	Done, NewLine, Cancel  bool
	Paste                  bool
}

// Typing reads the keyboard as text, for the frame of the last Update.
func (c *Controls) Typing() Typing {
	s := &c.switches
	enter := s.pressed(key("Enter"), key("NumpadEnter"))
	t := Typing{
		Letters: c.now.Typed, Left: s.pressed(key("ArrowLeft")), Right: s.pressed(key("ArrowRight")), Home: s.pressed(key("Home")), End: s.pressed(key("End")),
		Erase: s.held[key("Backspace")], Delete: s.pressed(key("Delete")), Done: enter && !s.held[shiftKey], NewLine: enter && s.held[shiftKey], Cancel: s.pressed(escapeKey),
	}
	if s.anyHeld(controlKey, metaKey) && !s.held[altKey] { // Windows gives AltGr as both
		t.Letters, t.Paste = nil, c.typed("V")
	}
	t.Struck = s.pressed(key("Backspace"))
	return t
}
