package camera

import (
	"math"

	"lanternfall/physics"
)

// A sight is what an eye makes of the hero.
type sight struct {
	arm, distance float64 // from the pivot, and from the head
	hidden        bool
}

func (s sight) clear() bool { return s.distance >= clearDistance && !s.hidden }

// cost is 0 for a roomy view, and grows fast for one that is not clear.
func (s sight) cost(roomy float64) float64 {
	cost := max(0, roomy-s.distance)*crampCost + max(0, safeDistance-s.distance)*closeCost
	if s.hidden {
		cost += hiddenCost
	}
	return cost
}

// A stance is a place of the hero's head, and where the arm starts from.
type stance struct{ head, pivot physics.Vec3 }

// A path is a stance for now, and for each foreseen step.
type path [1 + foreseenSteps]stance

// An outlook judges views of the hero, where it is and where it is heading.
type outlook struct {
	*Rig
	world *physics.World
	hero  [len(path{})]Subject
}

func (r *Rig) lookAhead(s Subject, world *physics.World) *outlook {
	o := &outlook{Rig: r, world: world}
	body := physics.Body{Capsule: heroSize, Pos: s.Feet, Grounded: s.Grounded}
	stride := s.Vel.XZ().At(s.Vel.Y * riseShare).Scale(stepSeconds)
	for i := range o.hero {
		if i > 0 && stride != (physics.Vec3{}) {
			world.Move(&body, stride)
		}
		o.hero[i], o.hero[i].Feet = s, body.Pos
	}
	return o
}

// follow lets a copy of the rig trail the foreseen hero.
func (o *outlook) follow(rig Rig) (p path) {
	for i, s := range o.hero {
		if i > 0 {
			rig.detour.glide(stepSeconds)
			rig.trail(stepSeconds, s, o.world)
		}
		head := s.Feet.Up(lookHeight)
		p[i] = stance{head, rig.pivot(head, physics.Vec3{}, o.world)}
	}
	return p
}

// elbowRoom returns a place near the head that stands off the walls and the roof, as the middle of a shaft does.
func elbowRoom(world *physics.World, head physics.Vec3) physics.Vec3 {
	const sides = 8
	var push physics.Vec3
	feel := func(way angles, share float64) {
		feeler := way.back().Scale(elbowReach)
		if hit, found := world.Ray(head, head.Add(feeler)); found {
			push = push.Sub(feeler.Scale((1 - hit.Fraction) * share))
		}
	}
	feel(angles{pitch: highestEye}, headroomShare)
	for i := range sides {
		feel(angles{yaw: 2 * math.Pi * float64(i) / sides}, elbowShare)
	}
	return head.Lerp(head.Add(push), room(world, head, head.Add(push), nothing))
}

func (o *outlook) sight(from stance, way angles, wanted float64) sight {
	back := way.back()
	arm := wanted * room(o.world, from.pivot, from.pivot.Add(back.Scale(wanted)), isPost(o.world))
	arm = beforePosts(o.world, from.pivot, back, arm)
	eye := from.pivot.Add(back.Scale(arm))
	return sight{arm, eye.Dist(from.head), !o.world.Sees(eye, from.head) || !o.world.Sees(eye, from.head.Up(-chestDrop))}
}

// glance is a quick and hopeful sight, by one ray.
func (o *outlook) glance(from stance, way angles, arm float64) sight {
	back := way.back()
	if hit, found := o.world.Ray(from.pivot, from.pivot.Add(back.Scale(arm))); found && !isPost(o.world)(hit.Solid) {
		arm = max(0, arm*hit.Fraction-probeRadius/max(math.Abs(hit.Normal.Dot(back)), probeRadius))
	}
	return sight{arm: arm, distance: from.pivot.Add(back.Scale(arm)).Dist(from.head)}
}

// An orbitSight is what the player's orbit makes of the hero over several steps.
type orbitSight struct {
	nearest               float64
	everHidden, allHidden bool
}

func (s orbitSight) clear() bool { return s.nearest >= clearDistance && !s.everHidden }

// fromOrbit judges the player's orbit, now and for some steps ahead. An eye that is close
// only because the player zoomed in, or looks up from the ground, is left alone.
func (o *outlook) fromOrbit(steps int) orbitSight {
	rig := *o.Rig
	rig.detour = detour{}
	p, all := o.follow(rig), orbitSight{nearest: math.Inf(1), allHidden: true}
	for _, at := range p[:1+steps] {
		s := o.sight(at, angles{o.yaw, max(o.pitch, lowestJudged)}, o.distance)
		if s.arm == o.distance {
			s.distance = math.Inf(1)
		}
		all = orbitSight{min(all.nearest, s.distance), all.everHidden || s.hidden, all.allHidden && s.hidden}
	}
	return all
}

// allows reports whether a move leaves the player's own turning alone.
func (o *outlook) allows(to angles) bool {
	return !o.looking() || to.yaw == 0 && (to.pitch-o.detour.pitch.at)*o.tilting >= 0
}

// canReturn reports whether the view is clear all the way back to the player's orbit.
func (o *outlook) canReturn() bool {
	from, head := o.detour.offset(), o.hero[0].Feet.Up(lookHeight)
	at, steps := stance{head, o.pivot(head, physics.Vec3{}, o.world)}, math.Ceil(from.apart(angles{})/crossingStep)
	for i := 1.0; i < steps; i++ {
		if !o.sight(at, o.detoured(angles{wrap(from.yaw) * i / steps, from.pitch * i / steps}), roomyDistance).clear() {
			return false
		}
	}
	return true
}
