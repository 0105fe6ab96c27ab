package view

import (
	"slices"

	"lanternfall/event"
	"lanternfall/internal/graphics/view/particle"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/internal/rules/sim"
	"lanternfall/physics"
)

const crackSight = 45 // metres

var (
	crackColor = sketch.Hex(0x3a2440)
	grit       = recipe{Shape: particle.Shard, Life: 0.8, Radius: 0.2, Speed: 0.6, Gravity: 14, Size: 0.12, EndSize: 0.05, Color: rubble.Color, EndColor: rubble.EndColor}
)

func init() {
	burst := func(r recipe, count int) func(*View, *frame, *event.Event) {
		return func(_ *View, f *frame, e *event.Event) {
			for range count {
				f.particles.Burst(r, f.somewhereOn(e.Index))
			}
		}
	}
	reactions[event.Crack], reactions[event.Mend] = burst(footfall.Scaled(1.5), 4), burst(glint, 6)
	reactions[event.Crumble] = func(v *View, f *frame, e *event.Event) {
		burst(rubble, 2)(v, f, e)
		burst(dustRing, 2)(v, f, e)
		v.shake.knock(0.2 * sketch.Ramp(10, 2, sketch.FromSim(e.Pos).DistanceTo(f.heroFeet)))
	}
}

// somewhereOn returns a random place at the top of a solid's bounds.
func (f *frame) somewhereOn(index int) vec {
	solid := &f.level.Solids[index]
	bounds := solid.Shape.Bounds()
	across := bounds.Max.Sub(bounds.Min)
	off := physics.Vec2{X: across.X * float64(f.particles.Random(-0.35, 0.35)), Z: across.Z * float64(f.particles.Random(-0.35, 0.35))}
	return sketch.FromSim(f.poses[solid.Motion].Apply(bounds.Center().XZ().Add(off).At(bounds.Max.Y)))
}

// A crack is a line across the top of a solid at rest, from its middle outward.
type crack []physics.Vec3

// crumbleLook draws cracks on whatever gives way underfoot, so that any maker's mesh warns the player.
func crumbleLook(f *frame) {
	for i := range f.level.Solids {
		if solid := &f.level.Solids[i]; solid.Crumble.Breaks {
			cracks := cracksOn(solid.Shape, i)
			f.passes = append(f.passes, func() { showCracks(f, i, cracks) })
		}
	}
}

func cracksOn(shape physics.Shape, seed int) (cracks []crack) {
	const spokes, joints = 6, 5
	alone, bounds := physics.NewWorld([]physics.Solid{{Shape: shape}}, nil), shape.Bounds()
	reach := bounds.Max.Sub(bounds.Min).Scale(0.6)
	for spoke := range spokes {
		var line crack
		for joint := range joints + 1 {
			way := sketch.Around((float64(spoke) + 0.7*float64(sketch.Noise(seed*spokes+spoke, joint))) / spokes).Scale(float32(joint) / joints)
			over := bounds.Center().XZ().Add(physics.Vec2{X: reach.X * float64(way.X), Z: reach.Z * float64(way.Z)})
			if hit, found := alone.Ray(over.At(bounds.Max.Y+1), over.At(bounds.Min.Y)); found && physics.Walkable(hit.Normal) {
				line = append(line, hit.Point.Up(0.02))
			} else if len(line) > 0 {
				break
			}
		}
		cracks = append(cracks, line)
	}
	return cracks
}

func showCracks(f *frame, index int, cracks []crack) {
	solid := &f.level.Solids[index]
	pose, bounds := &f.poses[solid.Motion], solid.Shape.Bounds()
	at := slices.IndexFunc(f.After.Crumbling, func(c sim.Crumbling) bool { return c.Solid == index })
	middle := sketch.FromSim(pose.Apply(bounds.Center()))
	if f.After.Open[index] || at < 0 && solid.Crumble.Holds == 0 || !f.paint.Sees(middle, float32(bounds.Max.Dist(bounds.Min))/2, crackSight) {
		return
	}
	width, color := float32(0.06), sketch.Fade(crackColor, 0.8*sketch.Ramp(crackSight, crackSight-10, middle.DistanceTo(f.paint.Eye)))
	if at >= 0 {
		strain := sketch.Ramp(0, float32(f.After.Crumbling[at].Holds), float32(f.After.Crumbling[at].Age))
		width *= 1.3 + 1.2*strain
		f.particles.Trickle(grit, sketch.Above(f.somewhereOn(index), float32(bounds.Min.Y-bounds.Max.Y)), 40, f.dt)
	}
	for _, line := range cracks {
		for i := 1; i < len(line); i++ {
			from, to := sketch.FromSim(pose.Apply(line[i-1])), sketch.FromSim(pose.Apply(line[i]))
			side := to.Sub(from).Cross(vec{Y: 1}).Unit().Scale(width / float32(len(line)))
			near, far := side.Scale(float32(len(line)-i+1)), side.Scale(float32(len(line)-i))
			f.ground.Quad(sketch.Point{Pos: from.Sub(near), Color: color}, sketch.Point{Pos: from.Add(near), Color: color},
				sketch.Point{Pos: to.Add(far), Color: color}, sketch.Point{Pos: to.Sub(far), Color: color})
		}
	}
}
