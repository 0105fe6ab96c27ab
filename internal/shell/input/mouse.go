package input

var leftClick, middleClick, rightClick = mouse("Left"), mouse("Middle"), mouse("Right")

// LeftClick returns the left mouse button, which [Controls.Listen] leaves to the pointer.
func LeftClick() Control { return leftClick }

// mouseLook turns cursor positions into camera movement.
type mouseLook struct {
	last     Point
	delta    Point // this frame's, in device-independent pixels
	settling int   // frames

	clicking bool    // the left button went down with the cursor free
	dragged  float64 // pixels since then
}

// read measures this frame's movement. When the window changes, the system
// moves the cursor, sometimes a frame or two later, and that is not the player's hand.
func (m *mouseLook) read(now *Snapshot, windowChanged bool) {
	if windowChanged {
		m.settling = settleFrames
	}
	m.delta = now.Cursor.sub(m.last).times(1 / now.Scale)
	m.last = now.Cursor
	if m.settling > 0 {
		m.settling--
		m.delta = Point{}
	}
}

func (m *mouseLook) drop() { m.clicking = false }

// look returns the camera movement. With the cursor free, dragging looks
// around, so the left button acts only when it is let go without a drag.
func (m *mouseLook) look(captured bool, s *switches) Point {
	if captured {
		m.clicking = false // it was the click that captured the cursor
		return m.delta
	}
	justDown := s.pressed(leftClick, middleClick, rightClick)
	dragging := s.anyHeld(leftClick, middleClick, rightClick) && !justDown
	struck := s.swallow(leftClick)
	if m.clicking && (struck || !s.held[leftClick]) {
		m.clicking = false
		if m.dragged < dragAfter {
			s.presses = append(s.presses, press{control: leftClick})
		}
	}
	if struck {
		m.clicking, m.dragged = true, 0
	}
	if !dragging {
		return Point{}
	}
	m.dragged += m.delta.length()
	return m.delta
}
