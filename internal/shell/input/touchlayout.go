package input

// TouchLayout says where to draw the touch controls, in screen pixels.
type TouchLayout struct {
	Stick   TouchStick
	Buttons [5]TouchButton // jump, attack, dodge, lock and pause

	unit float64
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

func layOutTouch(screen Point, scale float64) TouchLayout {
	unit := min(min(screen.X, screen.Y)/touchUnits, maxTouchUnit*scale)
	margin := touchMargin * unit
	// The buttons fan out from the right thumb's rest, in the lower corner.
	button := func(action Action, left, up, radius float64) TouchButton {
		centre := Point{screen.X - margin - left*unit, screen.Y - margin - up*unit}
		return TouchButton{Action: action, Centre: centre, Radius: radius * unit}
	}
	const pauseRadius = 18
	rest := Point{margin + (stickRadius+14)*unit, screen.Y - margin - (stickRadius+8)*unit}
	return TouchLayout{
		unit:  unit,
		Stick: TouchStick{Base: rest, Knob: rest, Radius: stickRadius * unit},
		Buttons: [...]TouchButton{
			button(Jump, 44, 40, 36),
			button(Attack, 122, 32, 30),
			button(Dodge, 32, 116, 27),
			button(Lock, 102, 102, 21),
			{Action: Pause, Centre: Point{screen.X - margin - pauseRadius*unit, margin + pauseRadius*unit}, Radius: pauseRadius * unit},
		},
	}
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
