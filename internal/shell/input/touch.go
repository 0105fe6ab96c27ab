package input

import "slices"

// role is what a finger does. It is decided when the finger lands and kept
// until it lifts, so a thumb that strays keeps its job.
type role int

const (
	idle role = iota // it was down in a menu, and gets a job when it moves in play
	steering
	looking
	pressing
)

type trackedFinger struct {
	id     int
	role   role
	action Action // when pressing
	pos    Point
	moved  Point   // in this frame
	age    float64 // seconds since it landed
	path   float64 // pixels that it has travelled
	adrift bool    // the screen turned under it, so its next movement is a jump
}

// A Shortcut is a prompt on the screen, which a tap presses as its button would.
type Shortcut struct {
	Action   Action
	Min, Max Point // screen pixels
}

func (s Shortcut) has(p Point) bool {
	return p.X >= s.Min.X && p.X < s.Max.X && p.Y >= s.Min.Y && p.Y < s.Max.Y
}

// Offer lets a tap press a shortcut in the next frame.
func (c *Controls) Offer(shortcut Shortcut) { c.touch.shortcut = shortcut }

// touchControls turns fingers into a floating stick, buttons, drags and pinches.
type touchControls struct {
	fingers   []trackedFinger
	layout    TouchLayout
	shortcut  Shortcut
	stickBase Point
	steered   bool // the stick has been pushed since its thumb landed

	// These describe the current frame. Distances are in device-independent pixels.
	began   bool
	pressed [actionCount]bool
	drag    Point
	pinch   float64
}

func (t *touchControls) read(now *Snapshot, options TouchOptions, playing bool, dt float64) {
	t.began, t.pressed, t.drag, t.pinch = false, [actionCount]bool{}, Point{}, 0
	layout := layOutTouch(now.Size, now.Scale, options)
	turned := layout != t.layout
	t.layout = layout
	t.fingers = slices.DeleteFunc(t.fingers, func(f trackedFinger) bool {
		finger, found := now.finger(f.id)
		// A shortcut waits for the finger to lift, because a thumb may land there to steer or look.
		tapped := !found && f.age <= tapSeconds && f.path < tapSlip*now.Scale && (f.role == steering || f.role == looking)
		if tapped && t.shortcut.has(f.pos) {
			t.pressed[t.shortcut.Action] = true
		}
		return !found || finger.Cancelled
	})
	t.shortcut = Shortcut{}
	for i := range t.fingers {
		f := &t.fingers[i]
		finger, _ := now.finger(f.id)
		f.age, f.adrift = f.age+dt, f.adrift || turned
		t.follow(f, finger.Pos, playing)
	}
	for _, finger := range now.Touches {
		if !finger.Cancelled && !slices.ContainsFunc(t.fingers, func(f trackedFinger) bool { return f.id == finger.ID }) {
			t.land(finger, now.Scale, playing)
		}
	}
	if thumb := t.with(steering, 0); thumb != nil {
		// The base trails a thumb that goes past the rim, so turning back is quick.
		t.stickBase = thumb.pos.sub(thumb.pos.sub(t.stickBase).limit(t.layout.Stick.Radius))
		t.steered = t.steered || t.tilt(restBelow) != Point{}
	}
	first, second := t.with(looking, 0), t.with(looking, 1)
	if second != nil {
		gap := first.pos.sub(second.pos)
		t.pinch = (gap.length() - gap.sub(first.moved).add(second.moved).length()) / now.Scale
	} else if first != nil {
		t.drag = first.moved.times(1 / now.Scale)
	}
}

func (t *touchControls) follow(f *trackedFinger, pos Point, playing bool) {
	from := f.pos
	f.moved, f.pos = pos.sub(from), pos
	f.path += f.moved.length()
	_, onButton := t.layout.buttonAt(pos)
	switch {
	case pos == from:
	case f.adrift:
		if f.role == steering {
			t.stickBase = t.stickBase.add(f.moved)
		}
		f.moved, f.adrift = Point{}, false
	case f.role != idle || !playing || onButton:
		t.rock(f)
	case t.layout.inStickZone(from) && t.with(steering, 0) == nil:
		t.steer(f, from)
	default:
		f.role = looking
	}
}

func (t *touchControls) land(finger Finger, scale float64, playing bool) {
	t.began = true
	f := trackedFinger{id: finger.ID, pos: finger.Pos}
	action, onButton := t.layout.buttonAt(f.pos)
	thumb := t.with(steering, 0)
	switch partner := t.pinchesWith(f.pos, scale); {
	case !playing:
	case onButton:
		f.role, f.action = pressing, action
		t.pressed[action] = true
	case partner != nil:
		f.role, partner.role = looking, looking
	case !t.layout.inStickZone(f.pos) || thumb != nil && t.steered:
		f.role = looking
	default:
		if thumb != nil {
			thumb.role = idle // it was only resting there
		}
		t.steer(&f, f.pos)
	}
	t.fingers = append(t.fingers, f)
}

func (t *touchControls) steer(f *trackedFinger, base Point) {
	f.role, t.stickBase, t.steered = steering, base, false
}

// pinchesWith returns the finger that makes a pinch with one that lands at pos, or nil.
// A pinch's fingers land together and close together, and neither is on the waiting stick.
func (t *touchControls) pinchesWith(pos Point, scale float64) *trackedFinger {
	onStick := func(p Point) bool { return p.sub(t.layout.Stick.Base).length() < stickHome*t.layout.Stick.Radius }
	for i := range t.fingers {
		f := &t.fingers[i]
		free := f.role == steering && !t.steered || f.role == looking
		if free && f.age <= pinchSeconds && f.pos.sub(pos).length() < pinchSpan*scale && !onStick(f.pos) && !onStick(pos) {
			return f
		}
	}
	return nil
}

// rock lets a thumb slide between the dodge and jump buttons, pressing each as it
// arrives, so that one stroke makes a long jump.
func (t *touchControls) rock(f *trackedFinger) {
	rocks := func(action Action) bool { return action == Jump || action == Dodge }
	if f.role != pressing || !rocks(f.action) {
		return
	}
	for _, button := range t.layout.Buttons {
		if rocks(button.Action) && button.Action != f.action && f.pos.sub(button.Centre).length() < button.Radius {
			f.action, t.pressed[button.Action] = button.Action, true
		}
	}
}

// with returns the nth finger that has a role, or nil.
func (t *touchControls) with(wanted role, nth int) *trackedFinger {
	for i := range t.fingers {
		if t.fingers[i].role == wanted {
			if nth == 0 {
				return &t.fingers[i]
			}
			nth--
		}
	}
	return nil
}

// drop takes every finger's job away.
func (t *touchControls) drop() {
	for i := range t.fingers {
		t.fingers[i].role = idle
	}
}

func (t *touchControls) holds(action Action) bool {
	return slices.ContainsFunc(t.fingers, func(f trackedFinger) bool { return f.role == pressing && f.action == action })
}

func (t *touchControls) tilt(deadZone float64) Point {
	thumb := t.with(steering, 0)
	if thumb == nil {
		return Point{}
	}
	return roundDeadZone(thumb.pos.sub(t.stickBase).times(1/t.layout.Stick.Radius), deadZone)
}
