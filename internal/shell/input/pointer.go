package input

// Pointer is the mouse or the finger that landed last, as menus see it.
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
	late     bool // a finger landed in the frame in which the last one lifted
}

func (t *pointerTracker) drop() { t.down, t.again, t.late = false, false, false }

func (t *pointerTracker) step(now *Snapshot, s *switches, touch *touchControls, mouseMoved bool) Pointer {
	p := Pointer{Wheel: now.Wheel}
	before := t.pos
	clicked := s.pressed(leftClick) || t.again
	late := t.late
	t.again, t.late = false, false
	finger, found := now.finger(t.fingerID)
	switch {
	case t.down && t.touch && !found:
		t.down, t.late, p.Released = false, touch.began, true
	case touch.began || late && len(touch.fingers) > 0: // it takes over from a thumb that rests on the glass
		newest := touch.fingers[len(touch.fingers)-1]
		*t = pointerTracker{pos: newest.pos, down: true, touch: true, fingerID: newest.id}
		p.Pressed = true
	case t.down && t.touch:
		t.pos, t.down = finger.Pos, !finger.Cancelled
	case t.down && clicked:
		t.down, t.again, p.Released = false, true, true
	case t.down:
		t.pos, t.down = now.Cursor, s.held[leftClick]
		p.Released = !t.down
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
