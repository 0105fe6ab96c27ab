package input

import "slices"

// Menu is one frame of menu navigation. Its controls are fixed, so that no
// bindings file can break it. The four directions repeat while held.
type Menu struct {
	Up, Down, Left, Right bool
	Confirm, Back         bool
	PrevTab, NextTab      bool
	Clear                 bool
}

var (
	menuDirections = [...][]Control{
		{key("ArrowUp"), key("W"), pad("DpadUp"), pad("LeftStickUp"), raw("Axis1-")},
		{key("ArrowDown"), key("S"), pad("DpadDown"), pad("LeftStickDown"), raw("Axis1+")},
		{key("ArrowLeft"), key("A"), pad("DpadLeft"), pad("LeftStickLeft"), raw("Axis0-")},
		{key("ArrowRight"), key("D"), pad("DpadRight"), pad("LeftStickRight"), raw("Axis0+")},
	}
	menuConfirm = []Control{key("Enter"), key("NumpadEnter"), key("Space"), pad("South"), raw("Button0")}
	menuBack    = []Control{escapeKey, key("Backspace"), mouse("Back"), pad("East"), raw("Button1")}
	menuPrevTab = []Control{key("Q"), key("PageUp"), pad("LeftBumper"), raw("Button4")}
	menuNextTab = []Control{key("E"), key("PageDown"), pad("RightBumper"), raw("Button5")}
	menuClear   = []Control{key("Delete"), pad("West"), raw("Button2")}

	tabKey, shiftKey, altKey = key("Tab"), key("Shift"), key("Alt")
)

// menuRepeat repeats the direction that was pressed last.
type menuRepeat struct {
	direction int
	wait      float64 // seconds; 0 when nothing is held
}

func (r *menuRepeat) step(s *switches, dt float64) (moved [len(menuDirections)]bool) {
	for direction, controls := range menuDirections {
		if s.pressed(controls...) {
			*r = menuRepeat{direction, repeatDelay}
			moved[direction] = true
			return moved
		}
	}
	switch {
	case r.wait == 0 || !s.anyHeld(menuDirections[r.direction]...):
		r.wait = 0
	case r.wait <= dt:
		r.wait = repeatInterval
		moved[r.direction] = true
	default:
		r.wait -= dt
	}
	return moved
}

func (c *Controls) navigate(frame *Frame, dt float64) {
	s := &c.switches
	moved := c.menu.step(s, dt)
	alt := s.held[altKey] // Alt+Tab and Alt+Enter are the window's
	tab := s.pressed(tabKey) && !alt
	frame.Menu = Menu{
		Up: moved[0], Down: moved[1], Left: moved[2], Right: moved[3],
		Confirm: s.pressed(menuConfirm...) && !alt,
		Back:    s.pressed(menuBack...),
		PrevTab: s.pressed(menuPrevTab...) || tab && s.held[shiftKey],
		NextTab: s.pressed(menuNextTab...) || tab && !s.held[shiftKey],
		Clear:   s.pressed(menuClear...),
	}
	frame.Pause = frame.Menu == Menu{} && c.onPad() && c.pressed(Pause)
	frame.Pointer = c.point()
}

func (c *Controls) point() Pointer {
	return c.pointer.step(&c.now, &c.switches, &c.touch, c.mouse.delta != Point{})
}

// Listen waits for the next control of a kind, to bind it; either
// sort of pad answers for both. Until [Frame.Heard] reports it, only the pointer
// works, and so the left button is never heard. Esc, Start or a few seconds' wait give up.
func (c *Controls) Listen(kind Kind) {
	c.listenFor, c.listenLeft = kind, listenSeconds
	c.dropPresses()
}

// Listening reports whether a [Controls.Listen] is still waiting.
func (c *Controls) Listening() bool { return c.listenLeft > 0 }

// ListenSeconds returns how long a [Controls.Listen] will go on waiting.
func (c *Controls) ListenSeconds() float64 { return max(c.listenLeft, 0) }

// StopListening gives up a [Controls.Listen].
func (c *Controls) StopListening() { c.listenLeft = 0 }

func (c *Controls) listen(dt float64) Control {
	c.listenLeft -= dt
	if c.switches.pressed(escapeKey, startButton) {
		c.StopListening()
		return Control{}
	}
	i := slices.IndexFunc(c.switches.presses, func(p press) bool {
		doubled := c.listenLeft > listenSeconds-doublePress && slices.Contains(menuConfirm, p.control)
		fits := p.control.Kind == c.listenFor || !onKeyboard(p.control) && c.listenFor.Device() != Keyboard
		return fits && p.control != leftClick && !doubled
	})
	if i < 0 {
		return Control{}
	}
	c.StopListening()
	heard := c.switches.presses[i].control
	if both, ok := eitherSide[heard]; ok {
		return both
	}
	return heard
}
