package input

import "slices"

// role is what a finger does. It is decided when the finger lands and kept
// until it lifts, so a thumb that strays keeps its job.
type role int

const (
	idle role = iota
	steering
	looking
	pressing
)

type trackedFinger struct {
	id     int
	role   role
	action Action // when pressing
	pos    Point
	moved  Point // in this frame
}

// touchControls turns fingers into a floating stick, buttons, drags and pinches.
type touchControls struct {
	fingers   []trackedFinger
	layout    TouchLayout
	stickBase Point

	// These describe the current frame. Distances are in device-independent pixels.
	began   bool
	pressed [actionCount]bool
	drag    Point
	pinch   float64
}

func (t *touchControls) read(now *Snapshot, playing bool) {
	t.began, t.pressed, t.drag, t.pinch = false, [actionCount]bool{}, Point{}, 0
	if layout := layOutTouch(now.Size, now.Scale); layout != t.layout {
		t.layout = layout
		t.drop() // the screen turned under the fingers
	}
	t.fingers = slices.DeleteFunc(t.fingers, func(f trackedFinger) bool {
		finger, found := now.finger(f.id)
		return !found || finger.Cancelled
	})
	for _, finger := range now.Touches {
		if i := slices.IndexFunc(t.fingers, func(f trackedFinger) bool { return f.id == finger.ID }); i >= 0 {
			f := &t.fingers[i]
			f.moved, f.pos = finger.Pos.sub(f.pos), finger.Pos
			t.rock(f)
		} else if !finger.Cancelled {
			t.land(finger, now.Size, playing)
		}
	}
	if thumb := t.with(steering, 0); thumb != nil {
		// The base trails a thumb that goes past the rim, so turning back is quick.
		t.stickBase = thumb.pos.sub(thumb.pos.sub(t.stickBase).limit(t.layout.Stick.Radius))
	}
	first, second := t.with(looking, 0), t.with(looking, 1)
	if second != nil {
		gap := first.pos.sub(second.pos)
		t.pinch = (gap.length() - gap.sub(first.moved).add(second.moved).length()) / now.Scale
	} else if first != nil {
		t.drag = first.moved.times(1 / now.Scale)
	}
}

func (t *touchControls) land(finger Finger, screen Point, playing bool) {
	t.began = true
	f := trackedFinger{id: finger.ID, pos: finger.Pos}
	action, onButton := t.layout.buttonAt(finger.Pos)
	switch {
	case !playing:
	case onButton:
		f.role, f.action = pressing, action
		t.pressed[action] = true
	case finger.Pos.X < screen.X*stickZoneShare && t.with(steering, 0) == nil:
		f.role, t.stickBase = steering, finger.Pos
	default:
		f.role = looking
	}
	t.fingers = append(t.fingers, f)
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

// drop takes every finger's job away until it lifts.
func (t *touchControls) drop() {
	for i := range t.fingers {
		t.fingers[i].role = idle
	}
}

func (t *touchControls) holds(action Action) bool {
	return slices.ContainsFunc(t.fingers, func(f trackedFinger) bool { return f.role == pressing && f.action == action })
}

func (t *touchControls) tilt() Point {
	thumb := t.with(steering, 0)
	if thumb == nil {
		return Point{}
	}
	return roundDeadZone(thumb.pos.sub(t.stickBase).times(1/t.layout.Stick.Radius), stickDeadZone)
}
