package ui

// A stack gives the boss's bar, speech and signs their places, clear of the hero and of the thumbs.
type stack struct {
	edge, width float64
	downward    bool
}

// newStack starts at the foot of the screen or, if the touch controls leave no room there, at top.
func (u *UI) newStack(play Play, top float64) *stack {
	const narrowest = 250
	whole := u.screen.W - 2*margin
	between := min(whole, u.screen.W-2*(play.TouchReach/u.scale+4))
	if play.TouchReach > 0 && (u.upright() || between < narrowest) {
		return &stack{edge: top, width: whole, downward: true}
	}
	return &stack{edge: u.screen.H - margin*0.75, width: between}
}

// take returns the top of a block, and moves on by as much of it as has faded in.
func (s *stack) take(height, shown float64) float64 {
	top := s.edge - height
	if s.downward {
		top, height = s.edge, -height
	}
	s.edge -= height * shown
	return top
}
