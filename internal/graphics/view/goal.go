package view

import (
	"github.com/solarlune/tetra3d"

	"lanternfall/event"
	"lanternfall/internal/graphics/view/sketch"
)

func goalLook(f *frame) {
	if f.level.Goal != nil {
		f.landmarks.add(landmark{marker: &f.level.Goal.Marker, pool: f.models.pool("beacon"), reach: 13, show: showBeacon,
			burning: func() bool { return f.After.Finished }})
	}
}

func init() {
	roles["cheer"] = role{wishes: []string{"cheer", "victory", "win", "dance", "wave"}, fallback: "idle"}
	reactions[event.GoalOpen] = func(_ *View, f *frame, e *event.Event) {
		f.particles.Burst(halo.Scaled(4), sketch.Above(sketch.FromSim(e.Pos), 2))
	}
}

func showBeacon(f *frame, m *landmark, standing tetra3d.Matrix4, flame vec) {
	switch {
	case !f.After.GoalOpen:
		m.opened = 0
	case f.first:
		m.opened = 1
	default:
		m.opened = min(1, m.opened+f.dt)
	}
	distance, flameSize := flame.DistanceTo(f.paint.Eye), m.flameSize()
	tint := sketch.Fade(sketch.Mix(darkTint, litTint, m.opened), f.thinning(sketch.Above(standing.RowAsVector3(3), 2.4), 1.4, 2.6))
	showFlame(f, m.pool.show(standing, tint), 0.55*m.opened+0.75*flameSize, -1)

	// The beam widens with distance, so that it shows from anywhere in the level.
	color := sketch.Mix(sketch.Fade(sketch.Gloom.Bright, 0.45), sketch.Fade(sketch.Mix(sketch.Lantern.Deep, sketch.Lantern.Bright, 0.4), 0.7), m.opened)
	width, top := (1.5+0.028*distance)*(0.6+0.4*m.opened+0.8*flameSize), sketch.Above(flame, 90+0.4*distance)
	f.light.Beam(sketch.Point{Pos: flame, Color: color}, sketch.Point{Pos: top, Color: sketch.Fade(color, 0)}, width)
	core := sketch.Fade(sketch.Mix(color, sketch.White, 0.5), m.opened)
	f.light.Beam(sketch.Point{Pos: flame, Color: core}, sketch.Point{Pos: flame.Lerp(top, 0.6), Color: sketch.Fade(core, 0)}, 0.3*width)
	f.light.Glow(flame, (2.2+0.03*distance+flameSize)*f.flicker(-1, 0.05), sketch.Fade(color, 0.4+0.6*sketch.Ramp(10, 40, distance)))

	foot := standing.RowAsVector3(3)
	if m.opened < 1 {
		showSeal(f, foot, 1-m.opened)
	} else if distance < 45 {
		f.particles.Trickle(embersRising.Scaled(2), flame, 8+20*flameSize, f.dt)
		f.particles.Trickle(paperLantern, sketch.Above(foot, 0.5), 6*min(flameSize, 1), f.dt)
	}
}

// showSeal rings a shut beacon with dark shards, which fly apart as it opens.
func showSeal(f *frame, foot vec, strength float32) {
	const shards = 8
	radius := 1.6 + 4*(1-strength)
	f.paint.Wall(sketch.Flat(foot, radius), 16, vec{Y: 2.6}, sketch.Fade(sketch.Gloom.Deep, 0.5*strength), sketch.Fade(sketch.Gloom.Bright, 0))
	for i := range shards {
		turns := 0.08*f.seconds + float64(i)/shards
		at := sketch.Above(foot.Add(sketch.Around(turns).Scale(radius)), 1.5+0.2*sketch.Wave(3*turns))
		f.paint.Shard(f.paint.Facing(at, 0.5*strength, 0), sketch.Mix(sketch.Gloom.Deep, sketch.Gloom.Bright, 0.3))
	}
}
