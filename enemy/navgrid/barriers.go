package navgrid

import "lanternfall/physics"

// A barrier is something that bars the way only at times: a gate, or a lantern's light.
type barrier struct {
	lantern bool
	index   int // of the solid or the checkpoint
}

// A zone is the barriers that cover a place, as a list that shares its tail with others.
type zone struct {
	barrier
	rest int32
}

// shut reports whether any of a zone's barriers is up.
func (g *Grid) shut(index int32, rules *Rules) bool {
	for ; index != 0; index = g.zones[index].rest {
		z := &g.zones[index]
		if z.lantern && z.index < len(rules.Lit) && rules.Lit[z.index] || !z.lantern && !rules.World.Open(z.index) {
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
		if solid.Gate && solid.Motion == 0 {
			visit(barrier{index: i}, solid.Shape.Bounds().Grow(body.Height), func(feet physics.Vec3) bool {
				return solid.Shape.Touches(body, feet.Up(physics.StepHeight))
			})
		}
	}
	for i, lantern := range b.level.Checkpoints {
		if lantern.Motion == 0 {
			visit(barrier{lantern: true, index: i}, physics.BoundsOf(lantern.Pos).Grow(b.LightRadius), func(feet physics.Vec3) bool {
				return feet.Dist(lantern.Pos) < b.LightRadius
			})
		}
	}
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
			if j := &b.jumps[i]; b.flight(j).passes(area, bars) {
				j.zone = add(j.zone)
			}
		}
	})
}
