package input

import "slices"

// window is the part of a snapshot whose changes can make the cursor jump.
type window struct {
	size                          Point
	scale                         float64
	focused, fullscreen, captured bool
}

func windowOf(s *Snapshot) window {
	return window{s.Size, s.Scale, s.Focused, s.Fullscreen, s.CursorCaptured}
}

// interrupted reports whether the focus, the cursor or a pad has just been lost.
// It looks for changes, not states: with no window manager, or in an iframe, a
// game may never be told that it has the focus.
func (c *Controls) interrupted() bool {
	lostFocus := c.before.focused && !c.now.Focused
	c.away = !c.now.Focused && (c.away || lostFocus)

	lostCursor := c.playing && c.before.captured && !c.now.CursorCaptured
	if lostCursor {
		c.escapeMute = escapeEcho
	}
	return c.lostPad() || lostFocus || lostCursor
}

func (c *Controls) lostPad() bool {
	lost := slices.ContainsFunc(c.padIDs, func(id int) bool { return !c.now.hasPad(id) })
	c.padIDs = c.padIDs[:0]
	for _, pad := range c.now.Pads {
		if pad.Standard || c.Options.RawPads {
			c.padIDs = append(c.padIDs, pad.ID)
		}
	}
	if len(c.padIDs) == 0 && c.onPad() {
		c.device = Keyboard
		if touchFirst() {
			c.device = Touchscreen
		}
	}
	return lost
}

func (c *Controls) onPad() bool { return c.device == Gamepad || c.device == RawPad }

func (s *Snapshot) hasPad(id int) bool {
	return slices.ContainsFunc(s.Pads, func(pad PadState) bool { return pad.ID == id })
}

// PadDevice returns the sort of pad whose bindings a menu should show: the one
// in use, else RawPad if only such pads are connected, else Gamepad.
func (c *Controls) PadDevice() Device {
	if c.onPad() {
		return c.device
	}
	if len(c.padIDs) > 0 && !slices.ContainsFunc(c.now.Pads, func(pad PadState) bool { return pad.Standard }) {
		return RawPad
	}
	return Gamepad
}
