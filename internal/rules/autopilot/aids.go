package autopilot

import (
	"math"

	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// An aid is something that refills the hero between two footholds, and where it cannot stay.
type aid struct {
	level.Marker // where the feet leave it, at rest
	kind         aidKind
	index        int     // of the pickup, updraft, enemy or solid
	radius       float64 // within which it is met, seen from above
	depth        float64 // how far below the marker the feet can meet it
	launch       float64 // about how high it throws the hero, or lets it jump
}

type aidKind uint8

const (
	wisp aidKind = iota
	updraft
	stone // a flyer's back
	slab  // a patch that crumbles
	ground
)

// listAids finds a level's aids. The run is at its start, so that every flyer is at its post.
func (c *chart) listAids(start *sim.Sim) (aids []aid) {
	for i, pickup := range c.level.Pickups {
		if pickup.Type == level.Wisp {
			pickup.Pos.Y--
			aids = append(aids, aid{pickup.Marker, wisp, i, 1.2, 1.8, 0.8})
		}
	}
	for i, air := range c.level.Updrafts {
		if start.Hero().Moves&level.Glide != 0 && !c.misleads(&air) {
			bounds := air.Shape.Bounds()
			size := bounds.Max.Sub(bounds.Min)
			top := level.Marker{Name: air.Name, Pos: bounds.Center().XZ().At(bounds.Max.Y), Motion: air.Motion, When: air.When}
			// A roof may stop the hero short of it.
			if roof, found := c.still.Ray(top.Pos.Up(-size.Y/2), top.Pos.Up(player.Height)); found && roof.Fraction > 0 {
				top.Pos.Y = roof.Point.Y - player.Height
			}
			aids = append(aids, aid{top, updraft, i, min(size.X, size.Z) / 2, top.Pos.Y - bounds.Min.Y + 1.5, 0})
		}
	}
	for i, enemy := range c.level.Enemies {
		if enemy.Type == "flyer" {
			status := start.Crowd().Status(i)
			enemy.Pos = start.World().Pose(enemy.Motion).Undo(status.Pos).Up(status.Body.Height)
			aids = append(aids, aid{enemy.Marker, stone, i, 1, 0.3, 2.5})
		}
	}
	for i := range c.patches {
		if patch, solid := &c.patches[i], c.spots[c.patches[i].spots[0]].solid; c.crumbles(solid) {
			place := level.Marker{Name: c.level.Solids[solid].Name, Pos: patch.Pos, Motion: patch.Motion, When: c.level.Solids[solid].When}
			aids = append(aids, aid{place, slab, solid, patch.radius + 0.5, 0, jumpHeight})
		}
	}
	return aids
}

// crumbles reports whether a solid, which may be nowhere, gives way under the hero.
func (c *chart) crumbles(solid int) bool {
	return solid != nowhere && c.level.Solids[solid].Crumble.Holds > 0
}

// met reports whether a trial has just been refilled by the aid or, for an updraft, is in it.
func (a *aid) met(t *trial) bool {
	offset := t.hero.Pos.Sub(t.sim.Where(a.Marker))
	switch a.kind {
	case wisp:
		return t.sim.Taken(a.index)
	case updraft:
		air := &t.level().Updrafts[a.index]
		return t.hero.InUpdraft && air.Shape.TouchesAt(t.sim.World().Pose(air.Motion), wary, t.hero.Pos.Up(-0.3))
	case stone:
		return t.hero.Vel.Y > 9 && offset.Len() < 2
	}
	return t.hero.Grounded && t.underfoot().Crumble.Holds > 0 && offset.XZ().Len() < a.radius+1 && math.Abs(offset.Y) < 1
}

// linkSinks joins each reached patch that crumbles to the ground under it, and reports whether it found any.
func (c *chart) linkSinks(reached []bool) (found bool) {
	for i := range reached {
		from := c.nearestSpot(&c.patches[i], c.patches[i].Pos)
		top := &c.spots[from]
		if !reached[i] || top.Motion != 0 || !c.crumbles(top.solid) {
			continue
		}
		floor, lands := c.still.SweepPast(heroShape, top.Pos, top.Pos.XZ().At(c.still.Bounds().Min.Y), func(solid int) bool { return solid == top.solid })
		if !lands || floor.Point.Y > top.Pos.Y-1 {
			continue
		}
		to := c.locate(c.whole, floor.Point, floor.Solid)
		if to == nowhere || reached[c.spots[to].patch] || c.paired[[2]int{i, c.spots[to].patch}] {
			continue
		}
		c.paired[[2]int{i, c.spots[to].patch}], found = true, true
		c.addLink(link{from: from, to: to, kind: sink, cost: 2, gate: c.gateBetween(top.Pos, floor.Point)})
	}
	return found
}

// sink plays a link that waits for the floor to give way.
func (p *pilot) sink(l *link, e destination) bool {
	from := &p.chart.spots[l.from]
	t := p.trying.start(p.now)
	for range p.level.Solids[from.solid].Crumble.Holds + 10*physics.TicksPerSecond {
		if t.step(t.stopAt(from.Pos), 0); p.spoiled(t) {
			break
		}
		if e.done(t.sim) || t.footed() && t.hero.Pos.Y < from.Pos.Y-1 && p.landed(t, l) {
			p.keep(t)
			return true
		}
	}
	return false
}
