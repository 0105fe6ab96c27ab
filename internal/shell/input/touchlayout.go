package input

// TouchLayout says where to draw the touch controls, in screen pixels.
type TouchLayout struct {
	Stick   TouchStick
	Buttons [6]TouchButton // jump, attack, dodge, spin, lock and pause

	unit       float64
	width      float64 // of the screen
	leftHanded bool
}

// TouchStick is the floating stick. It waits in its corner until a thumb lands.
type TouchStick struct {
	Base, Knob Point
	Radius     float64
	Held       bool
}

// TouchButton is one round button.
type TouchButton struct {
	Action Action
	Centre Point
	Radius float64
	Held   bool
}

// TouchLayout returns the touch controls as they are in this frame. Draw them
// while [Controls.Device] is Touchscreen.
func (c *Controls) TouchLayout() TouchLayout {
	layout := c.touch.layout
	if thumb := c.touch.with(steering, 0); thumb != nil {
		layout.Stick.Base, layout.Stick.Knob, layout.Stick.Held = c.touch.stickBase, thumb.pos, true
	}
	for i := range layout.Buttons {
		layout.Buttons[i].Held = c.touch.holds(layout.Buttons[i].Action)
	}
	return layout
}

func layOutTouch(screen Point, scale float64, options TouchOptions) TouchLayout {
	const pauseRadius, unitsAcross = 18, 266 // the second holds the stick and the buttons side by side
	usual := min(min(screen.X, screen.Y)/touchUnits, maxTouchUnit*scale)
	margin := touchMargin * usual
	unit := min(usual*options.Size, (screen.X-2*margin)/unitsAcross)
	// place measures from a lower corner, inward and up.
	place := func(onLeft bool, in, up float64) Point {
		if onLeft {
			return Point{margin + in*unit, screen.Y - margin - up*unit}
		}
		return Point{screen.X - margin - in*unit, screen.Y - margin - up*unit}
	}
	// The buttons fan out from the thumb's rest. Spin lies between the two that it stands for.
	button := func(action Action, in, up, radius float64) TouchButton {
		return TouchButton{Action: action, Centre: place(options.LeftHanded, in, up), Radius: radius * unit}
	}
	rest := place(!options.LeftHanded, stickRadius+14, stickRadius+8)
	return TouchLayout{
		unit: unit, width: screen.X, leftHanded: options.LeftHanded,
		Stick: TouchStick{Base: rest, Knob: rest, Radius: stickRadius * unit},
		Buttons: [...]TouchButton{
			button(Jump, 44, 40, 36),
			button(Attack, 122, 32, 30),
			button(Dodge, 32, 116, 27),
			button(Spin, 94, 94, 20),
			button(Lock, 134, 124, 19),
			{Action: Pause, Centre: Point{screen.X - margin - pauseRadius*usual, margin + pauseRadius*usual}, Radius: pauseRadius * usual},
		},
	}
}

func (l *TouchLayout) inStickZone(pos Point) bool {
	in := pos.X
	if l.leftHanded {
		in = l.width - pos.X
	}
	return in < l.width*stickZoneShare || pos.sub(l.Stick.Base).length() < l.Stick.Radius
}

// buttonAt returns the button whose rim is nearest, if one is within a thumb's reach.
func (l *TouchLayout) buttonAt(pos Point) (action Action, found bool) {
	nearest := buttonReach * l.unit
	for _, button := range l.Buttons {
		if gap := pos.sub(button.Centre).length() - button.Radius; gap < nearest {
			nearest, action, found = gap, button.Action, true
		}
	}
	return action, found
}
