package navgrid

import (
	"lanternfall/level"
	"lanternfall/physics"
)

// A barrier is something that bars the way only at times.
type barrier struct {
	kind  barrierKind
	index int // of the solid, the checkpoint or the condition
}

type barrierKind uint8

const (
	shutSolid barrierKind = iota // a gate, or a wall that comes and goes
	goneFloor                    // a bridge that comes and goes
	litLantern
	liveHazard
)

func (b barrier) up(rules *Rules) bool {
	switch b.kind {
	case litLantern:
		return b.index < len(rules.Lit) && rules.Lit[b.index]
	case liveHazard:
		return b.index >= len(rules.Holds) || rules.Holds[b.index]
	}
	return rules.World.Open(b.index) == (b.kind == goneFloor)
}

// bars reports whether a solid is baked as a barrier, and not as ground.
func bars(solid *level.Solid) bool { return solid.Gate || solid.When != 0 && solid.Wall() }

// A zone is the barriers that cover a place, as a list that shares its tail with others.
type zone struct {
	barrier
	rest int32
}

// shut reports whether any of a zone's barriers is up.
func (g *Grid) shut(index int32, rules *Rules) bool {
	for ; index != 0; index = g.zones[index].rest {
		if g.zones[index].up(rules) {
			return true
		}
	}
	return false
}

// eachBarrier visits the level's still barriers, each with its bounds and a test of whether it bars a place.
func (b *baker) eachBarrier(visit func(which barrier, area physics.Bounds, bars func(feet physics.Vec3) bool)) {
	// As wide as a cell each way, so that no gate is thin enough to fall between two nodes.
	body := physics.Capsule{Radius: CellSize, Height: 1.2}
	for i, solid := range b.level.Solids {
		if bars(&solid) && solid.Motion == 0 {
			touches := b.toucher(solid.Shape)
			visit(barrier{index: i}, solid.Shape.Bounds().Grow(body.Height), func(feet physics.Vec3) bool {
				return touches(body, feet.Up(physics.StepHeight))
			})
		} else if solid.When != 0 && solid.Motion == 0 {
			visit(barrier{goneFloor, i}, solid.Shape.Bounds().Grow(CellSize), func(feet physics.Vec3) bool {
				return b.onlyFloor(i, feet)
			})
		}
	}
	for _, hazard := range b.level.Hazards {
		if hazard.When != 0 && hazard.Motion == 0 {
			wary := physics.Capsule{Radius: b.largest.Radius + hazardMargin, Height: b.largest.Height}
			touches := b.toucher(hazard.Shape)
			visit(barrier{liveHazard, int(hazard.When)}, hazard.Shape.Bounds().Grow(wary.Height+wary.Radius), func(feet physics.Vec3) bool {
				return touches(wary, feet.Up(-hazardMargin))
			})
		}
	}
	for i, lantern := range b.level.Checkpoints {
		if lantern.Motion == 0 {
			visit(barrier{litLantern, i}, physics.BoundsOf(lantern.Pos).Grow(b.LightRadius), func(feet physics.Vec3) bool {
				return feet.Dist(lantern.Pos) < b.LightRadius
			})
		}
	}
}

// onlyFloor reports whether a solid is under some feet, with nothing else within a step of it.
func (b *baker) onlyFloor(solid int, feet physics.Vec3) bool {
	under := false
	for _, floor := range b.world.Floors(feet.X, feet.Z, nil) {
		if floor.Top > feet.Y-stepAllowed && floor.Top < feet.Y+stepAllowed {
			if floor.Solid != solid && b.level.Solids[floor.Solid].When == 0 {
				return false
			}
			under = under || floor.Solid == solid
		}
	}
	return under
}

// zoneAdder returns a function that gives the zone which is another plus one barrier.
func (b *baker) zoneAdder(which barrier) func(rest int32) int32 {
	made := map[int32]int32{}
	return func(rest int32) int32 {
		if made[rest] == 0 {
			made[rest] = int32(len(b.zones))
			b.zones = append(b.zones, zone{which, rest})
		}
		return made[rest]
	}
}

func (b *baker) markBarriers() {
	b.eachBarrier(func(which barrier, area physics.Bounds, bars func(physics.Vec3) bool) {
		add := b.zoneAdder(which)
		for n := range b.nodesIn(area) {
			if n.fits != 0 && bars(n.pos()) {
				n.zone = add(n.zone)
			}
		}
	})
}

// barJumps puts each jump in the zones of the barriers that it flies through.
func (b *baker) barJumps() {
	b.eachBarrier(func(which barrier, area physics.Bounds, bars func(physics.Vec3) bool) {
		add := b.zoneAdder(which)
		for i := range b.jumps {
			if j := &b.jumps[i]; b.passes(j, &area, bars) {
				j.zone = add(j.zone)
			}
		}
	})
}
