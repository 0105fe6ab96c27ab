package view

import (
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/view/bake"
	"lanternfall/internal/graphics/view/puppet"
	"lanternfall/internal/graphics/view/scenery"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
	"lanternfall/physics"
)

const (
	lanternReach = 8.5 // metres of warm light on the level

	// Lighting a lantern: a spark flies from the staff, the flame catches, and the light runs outward.
	sparkSeconds  = 0.3
	spreadSeconds = 1.5
	dimSeconds    = 2.2
	dimReach      = 8.0 // metres
	longLit       = 60  // seconds; as good as for ever
)

var (
	warmth   = bake.RGB{R: 0.85, G: 0.34}
	dimmed   = sketch.Color{R: 0.72, G: 0.73, B: 0.86, A: 1} // what the world dims to while a flame catches
	litTint  = sketch.Color{R: 1.15, G: 0.96, B: 0.8, A: 1}  // the tint of one that burns
	darkTint = sketch.Hex(0xa6a4d6)                          // the tint of a dark lantern or a shut beacon
)

// landmarks shows the objects that can be lit, and the light that they give.
type landmarks struct {
	lights []landmark
	from   physics.Vec3 // the place of the last one added
	near   []bake.Lamp  // those burning near the eye, for tinting figures
	dusk   sketch.Color // the tint of the world: the deepest dimming of any landmark
}

// landmark is one object that can be lit. Its model has a node called "flame".
type landmark struct {
	marker  *level.Marker
	pool    *pool
	reach   float32 // metres
	burning func() bool
	show    func(f *frame, m *landmark, standing tetra3d.Matrix4, flame vec)

	index           int
	ahead, flamePos physics.Vec3 // the way it faces and the flame's place, at rest
	lit             float32      // seconds since the hero came; negative while dark
	before          float32      // lit, in the last frame
	opened          float32      // 0 to 1, for one that starts sealed
}

// add turns a landmark to face the one before, which is most likely where the hero comes from.
func (l *landmarks) add(m landmark) {
	if m.pool.rig == nil {
		return // its model did not load, which New reports
	}
	m.index, m.lit, m.ahead = len(l.lights), -1, blendFacing(physics.Vec2{}, l.from.Sub(m.marker.Pos).XZ(), 1).At(0)
	flame := flameOf(m.pool.rig.New()).WorldPosition()
	m.flamePos = sketch.ToSim(placeUpright(sketch.FromSim(m.marker.Pos), sketch.FromSim(m.ahead), 1).MultVec(flame))
	l.lights, l.from = append(l.lights, m), m.marker.Pos
}

func flameOf(prop *puppet.Puppet) tetra3d.INode { return prop.Node("flame") }

func (m *landmark) lamp(flame vec) bake.Lamp {
	return bake.Lamp{Min: flame, Max: flame, Reach: m.reach, Color: warmth, Switched: true}
}

// lamps lists the lights for the bake.
func (l *landmarks) lamps() (lanterns []scenery.Lantern) {
	for i := range l.lights {
		m := &l.lights[i]
		lanterns = append(lanterns, scenery.Lantern{Lamp: m.lamp(sketch.FromSim(m.flamePos)), Motion: m.marker.Motion})
	}
	return lanterns
}

// warmthAt is the light of the burning lanterns at a point in the air.
func (l *landmarks) warmthAt(p vec) bake.RGB {
	var most float32
	for i := range l.near {
		most = max(most, l.near[i].Shine(p, vec{}))
	}
	return warmth.MultiplyScalar(most)
}

func (l *landmarks) update(f *frame, land *scenery.Scenery) {
	l.near, l.dusk = l.near[:0], sketch.White
	for i := range l.lights {
		m := &l.lights[i]
		pose := f.poses[m.marker.Motion]
		flame := sketch.FromSim(pose.Apply(m.flamePos))
		m.kindle(f, flame)
		dimming := m.dimming(f)
		if dimming.R < l.dusk.R {
			l.dusk = dimming
		}
		land.Kindle(i, sketch.Ramp(sparkSeconds, sparkSeconds+spreadSeconds, m.lit), 1/dimming.R) // its own light is not dimmed
		if m.lit > sparkSeconds && flame.DistanceTo(f.paint.Eye) < 40 {
			l.near = append(l.near, m.lamp(flame))
			// Its steady light is baked. This is the leap as it catches, and the flicker.
			leap := 0.9 * sketch.Ease(sparkSeconds+1.2, sparkSeconds, m.lit)
			if f.calm {
				leap = 0
			}
			f.lamp(flame, sketch.Fade(sketch.Lantern.Deep, 0.2*f.flicker(m.index, 0.7)+leap), 0.8*m.reach)
		}
		m.show(f, m, placeUpright(f.where(m.marker), sketch.FromSim(pose.Turn(m.ahead)), 1), flame)
	}
}

// time moves on how long each landmark has burned.
func (l *landmarks) time(f *frame) {
	for i := range l.lights {
		switch m := &l.lights[i]; {
		case !m.burning():
			m.before, m.lit = -1, -1
		case f.first:
			m.before, m.lit = longLit, longLit
		default:
			m.before, m.lit = m.lit, min(max(m.lit, 0)+f.dt, longLit)
		}
	}
}

// kindle plays the start of a landmark's lighting: the spark's flight and the catch.
func (m *landmark) kindle(f *frame, flame vec) {
	if m.lit < 0 {
		return
	}
	if m.lit < sparkSeconds {
		flown := m.lit / sparkSeconds
		spark := sketch.Above(f.staffTip.Lerp(flame, flown*flown), 0.8*sketch.Wave(float64(flown)/2))
		f.lamp(spark, sketch.Lantern.Deep, 4)
		f.light.Glow(spark, 0.5, sketch.Lantern.Deep)
		f.light.Star(f.light.Facing(spark, 0.3, 6*flown), 4, 0.3, sketch.White, sketch.Lantern.Bright)
		f.particles.Trickle(wake, spark, 120, f.dt)
	} else if m.before < sparkSeconds {
		size := m.reach / lanternReach
		f.flash(flare.Scaled(size), flame)
		f.particles.Burst(kindleSparks.Scaled(size), flame)
		f.particles.Burst(halo.Scaled(1.5*size), flame)
		if f.effects.Gloom.Strength == 0 { // or else the wave of colour is the ring
			f.particles.Burst(kindleRipple.Scaled(size), sketch.Above(f.where(m.marker), 0.15))
		}
		f.particles.Burst(kindleSpiral.Scaled(size), sketch.Above(f.where(m.marker), 0.2))
		f.particles.Burst(paperLanterns.Scaled(size), sketch.Above(f.where(m.marker), 0.5))
	}
}

// dimming is the tint that a landmark asks of the world. It deepens as the spark flies, so
// that the new flame is the brightest thing in sight, and lifts once its light has spread.
// It also lifts as the hero runs on, who must see the next jump.
func (m *landmark) dimming(f *frame) sketch.Color {
	if f.calm {
		return sketch.White
	}
	near := sketch.Ease(dimReach, dimReach/4, f.heroFeet.DistanceTo(f.where(m.marker)))
	return sketch.Mix(sketch.White, dimmed, near*sketch.Ease(0, sparkSeconds+0.1, m.lit)*sketch.Ease(dimSeconds, dimSeconds/3, m.lit))
}

// flameSize is the size of a landmark's flame: nothing, then a leap, then its own.
func (m *landmark) flameSize() float32 {
	since := m.lit - sparkSeconds
	return sketch.Ramp(0, 0.1, since) * (1 + 0.7*sketch.Ease(0.7, 0.1, since))
}

func showFlame(f *frame, prop *puppet.Puppet, size float32, seed int) {
	flame := flameOf(prop)
	flame.SetVisible(size > 0, false)
	flame.SetLocalScale(size, size*f.flicker(seed, 0.12), size)
	flame.SetLocalRotation(placeUpright(vec{}, sketch.Around(0.3*f.seconds), 1))
}
