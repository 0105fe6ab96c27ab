package ui

import (
	"math"

	"lanternfall/internal/shell/ui/art"
)

// scroll is a page's one scrolling area.
type scroll struct {
	view           rect
	offset, target float64
	active         bool // between beginScroll and endScroll
	follow         bool // bring the focused control into view
	dragged        bool // this press has become a drag, so it is not a tap
	locked         bool // this press belongs to a slider
	steered        bool // the player has scrolled, so it no longer rolls by itself
	speed          float64
}

const (
	dragSlop  = 7.0  // units a finger may wander and still tap
	wheelStep = 44.0 // units a notch
	coastTime = 0.22 // seconds of travel that a flick adds
)

// beginScroll clips to view and returns the y at which content of the given height starts.
func (u *UI) beginScroll(view rect, height float64) float64 {
	s, p := &u.page.scroll, &u.pointer
	s.view, s.active = view, true
	s.target -= u.in.Wheel * wheelStep
	limit := max(height-view.H, 0)
	switch {
	case p.held && limit > 0 && !s.locked && view.Inset(-12, 0).Has(p.downX, p.downY):
		s.dragged = s.dragged || math.Abs(p.y-p.downY) > max(dragSlop, math.Abs(p.x-p.downX))
		if s.dragged {
			s.offset -= p.dy
			s.target = s.offset
			s.speed = u.ease(s.speed, -p.dy/max(u.dt, 0.004), 30)
		}
	case p.released:
		s.target += s.speed * coastTime
		s.speed, s.locked = 0, false
	}
	for _, c := range u.page.previous {
		if s.follow && c.id == u.page.Focus {
			const peek = 26 // shows a heading above, or that there is more below
			s.follow = false
			if c.scrolls {
				s.target = min(max(s.target, c.place.Bottom()+peek-view.Bottom()), c.place.Y-peek-view.Y)
			} else {
				s.target = 0
			}
		}
	}
	s.target = min(max(s.target, 0), limit)
	s.offset = min(max(u.ease(s.offset, s.target, 20), 0), limit)

	if limit > 0 {
		track := rect{X: view.Right() + 4, Y: view.Y + 2, W: 3, H: view.H - 4}
		thumb := track
		thumb.H = max(track.H*view.H/height, 12)
		thumb.Y += (track.H - thumb.H) * s.offset / limit
		u.c.Fill(track, 1.5, art.Slate.Faded(0.4))
		u.c.Fill(thumb, 1.5, art.Mist)
	}
	u.c.Clip(view.Inset(-3, 0))
	return view.Y - math.Round(s.offset*u.scale)/u.scale
}

func (u *UI) endScroll() {
	u.page.scroll.active = false
	u.c.Unclip()
}
