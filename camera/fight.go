package camera

import (
	"math"

	"lanternfall/physics"
)

// A Foe is the enemy that the hero is fighting, whether locked on to or not.
type Foe struct {
	Feet   physics.Vec3
	Height float64 // metres; 0 if there is no foe
	Boss   bool
}

// fightView is how the view changes in a fight, so that both fighters show. It leaves the orbit,
// and so the stick's meaning, as they are.
type fightView struct {
	shift physics.Vec3 // of the focus
	pitch float64
	widen float64 // metres
}

// watch eases the view toward the one that suits the foe.
func (r *Rig) watch(dt float64, s Subject, world *physics.World) {
	var wanted fightView
	if s.Foe.Height > 0 && !r.pinned {
		wanted = r.fightViewFor(s)
		// Where a wall would crowd that view, the ordinary one is better.
		head, back := s.Feet.Up(lookHeight), angles{r.yaw, r.pitch + wanted.pitch}.back()
		eye := head.Add(wanted.shift).Add(back.Scale(min(r.distance, defaultDistance)))
		fits := clamp(4*room(world, head, eye, isPost(world))-3, 0, 1)
		wanted = fightView{wanted.shift.Scale(fits), wanted.pitch * fits, wanted.widen * fits}
	}
	share, now := ease(fightViewRate, dt), &r.fightView
	now.shift = now.shift.Lerp(wanted.shift, share)
	now.pitch += (wanted.pitch - now.pitch) * share
	now.widen += (wanted.widen - now.widen) * share
}

// fightViewFor looks down over the hero's shoulder at a small foe, and stands back and looks up for a tall one.
func (r *Rig) fightViewFor(s Subject) fightView {
	offset := s.Foe.Feet.Sub(s.Feet)
	tall := clamp(offset.Y+s.Foe.Height-heroSize.Height, 0, tallestFoe)
	small := clamp(1-tall/2, 0, 1)
	wanted := fightView{
		pitch: (small*overPitch + (1-small)*underPitch) * clamp((easyPitch-r.pitch)/(easyPitch-defaultPitch), 0, 1),
		widen: 0.6 + 0.95*tall,
	}
	right := physics.Vec2{X: 1}.Turn(physics.SinCos(r.yaw))
	if s.Foe.Boss { // one on the eye's side of the hero must not slip out below the picture
		wanted.widen += clamp(offset.XZ().Dot(angles{yaw: r.yaw}.back().XZ()), 0, farthestBack)
	}
	// The eye keeps to the side that it has taken until the foe is well on the other.
	side := clamp(3*(offset.XZ().Dot(right)+0.5*r.fightView.shift.XZ().Dot(right))+0.2, -1, 1)
	wanted.shift = right.Scale(side * small * shoulder).At(0.3 * tall)
	if !s.Locked { // which moves the focus by itself
		wanted.shift = wanted.shift.Add(offset.XZ().Unit().Scale(min(offset.XZ().Len()*frameShare, frameReach) * (1 - small/2)).At(0))
	}
	return wanted
}

// faceBoss turns the orbit until a boss is well inside the picture.
func (r *Rig) faceBoss(dt float64, s Subject) {
	offset := s.Foe.Feet.Sub(s.Feet).XZ()
	off := wrap(r.yaw - yawBehind(offset))
	beyond := math.Copysign(max(0, math.Abs(off)-bossLeeway), off)
	r.yaw = wrap(r.yaw - beyond*ease(bossRate*clamp(offset.Len()/2-1, 0, 1), dt))
}
