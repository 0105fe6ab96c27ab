package camera

import (
	"cmp"
	"math"
	"slices"
)

// A candidate is an offset, with the cost of going there whatever it shows.
type candidate struct {
	angles
	cost  float64
	guess float64 // the least that it can cost with what it shows
}

// candidates lists the present goal, and then offsets all round.
func (o *outlook) candidates() []candidate {
	goal, list := o.detour.goal(), make([]candidate, 0, 256)
	inFront := func(to angles) float64 { return o.detoured(to).back().XZ().Dot(o.hero[0].Vel.XZ()) }
	add := func(to angles, cost float64) {
		pitch := o.detoured(to).pitch
		cost += to.apart(angles{})*awayCost + to.apart(goal)*moveCost
		steepness := min(max(0, pitch-max(o.pitch, easyPitch), min(o.pitch, 0)-pitch), steepSpan)
		cost += steepness * (steepCost + math.Abs(to.yaw)*askewCost)
		cost += max(0, inFront(to)-max(0, inFront(angles{}))) * frontCost
		list = append(list, candidate{angles: to, cost: cost})
	}
	add(goal, -loyalty)
	for _, pitch := range [...]float64{o.pitch, -highestEye, -55 * degree, -25 * degree, 0, 35 * degree, 52 * degree, 70 * degree, highestEye} {
		for turn := range searchTurns {
			if to := (angles{wrap(2 * math.Pi * float64(turn) / searchTurns), pitch - o.pitch}); o.allows(to) {
				add(to, 0)
			}
		}
	}
	return list
}

// best returns the offset that buys the best view for the least move, and the arm that has room there.
func (o *outlook) best() (best angles, arm float64) {
	rig := *o.Rig
	rig.detour.weight.goal = 1
	p, list := o.follow(rig), o.candidates()
	best, others := list[0].angles, list[1:]
	least, arm := o.try(list[0], &p, o.sight, math.Inf(1))

	// Sweeps are slow, so glances choose the few that get them.
	for i, c := range others {
		others[i].guess, _ = o.try(c, &p, o.glance, least)
	}
	slices.SortStableFunc(others, func(a, b candidate) int { return cmp.Compare(a.guess, b.guess) })
	for _, c := range others[:min(len(others), shortList)] {
		if c.guess >= least {
			break
		}
		if cost, room := o.try(c, &p, o.sight, least); cost < least {
			best, arm, least = c.angles, room, cost
		}
	}
	return best, arm
}

// try adds to a candidate's cost that of what it would show: at the end of the path,
// if the hero stopped here, and on the way there. It gives up once the cost passes a limit.
func (o *outlook) try(c candidate, p *path, see func(stance, angles, float64) sight, limit float64) (cost, arm float64) {
	cost, arm = c.cost, longestArm
	look := func(at stance, offset angles, roomy, share float64) {
		if cost < limit {
			view := see(at, o.detoured(offset), longestArm)
			cost, arm = cost+view.cost(roomy)*share, min(arm, view.arm)
		}
	}
	look(p[foreseenSteps], c.angles, roomyDistance, endShare)
	look(p[1], c.angles, roomyDistance, stopShare)
	d := o.detour
	d.aim(c.angles)
	for i := 1; i < foreseenSteps && cost < limit; i++ {
		d.glide(stepSeconds)
		look(p[i], d.offset(), returnDistance, wayShare)
	}
	return cost, max(arm, leastArm)
}
