package input

// Pointer is the mouse or the first finger, as menus see it.
type Pointer struct {
	Pos   Point // screen pixels; where a finger was lifted, after that
	Moved bool
	Touch bool // a finger, which cannot hover

	Down     bool
	Pressed  bool // went down in this frame
	Released bool // was let go in this frame; a cancelled touch never is

	Wheel float64 // notches, positive away from the player
}

// pointerTracker follows one press from its start, so that a button or finger
// already down when a menu opens clicks nothing in it.
type pointerTracker struct {
	pos      Point
	down     bool
	touch    bool
	fingerID int
	again    bool // a second click came too fast for a frame to see the gap
}

func (t *pointerTracker) drop() { t.down, t.again = false, false }

func (t *pointerTracker) step(now *Snapshot, s *switches, touch *touchControls, mouseMoved bool) Pointer {
	p := Pointer{Wheel: now.Wheel}
	before := t.pos
	clicked := s.pressed(leftClick) || t.again
	t.again = false
	switch {
	case t.down && t.touch:
		finger, found := now.finger(t.fingerID)
		if found {
			t.pos = finger.Pos
		}
		t.down, p.Released = found && !finger.Cancelled, !found
	case t.down && clicked:
		t.down, t.again, p.Released = false, true, true
	case t.down:
		t.pos, t.down = now.Cursor, s.held[leftClick]
		p.Released = !t.down
	case touch.began:
		first := touch.fingers[len(touch.fingers)-1]
		*t = pointerTracker{pos: first.pos, down: true, touch: true, fingerID: first.id}
		p.Pressed = true
	case clicked || mouseMoved || !t.touch:
		*t = pointerTracker{pos: now.Cursor, down: clicked}
		p.Pressed = clicked
	}
	p.Pos, p.Down, p.Touch = t.pos, t.down, t.touch
	p.Moved = t.pos != before && (t.touch || mouseMoved)
	return p
}

func (s *Snapshot) finger(id int) (Finger, bool) {
	for _, finger := range s.Touches {
		if finger.ID == id {
			return finger, true
		}
	}
	return Finger{}, false
}
