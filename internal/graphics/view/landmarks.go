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
	beaconReach  = 13
	safeRadius   = 2.5 // of the circle that enemies keep out of

	// Lighting a lantern: a spark flies from the staff, the flame catches, and the light runs outward.
	sparkSeconds  = 0.3
	spreadSeconds = 1.5
	hushSeconds   = 3.0
	hushReach     = 8.0 // metres
	longLit       = 60  // seconds; as good as for ever
)

var (
	warmth  = bake.RGB{R: 1.1, G: 0.42}
	hushed  = sketch.Color{R: 0.56, G: 0.58, B: 0.78, A: 1} // what the world dims to while a flame catches
	cold    = sketch.Hex(0x6f9dff)
	aglow   = sketch.Color{R: 1.15, G: 0.96, B: 0.8, A: 1} // the tint of one that burns
	dormant = sketch.Hex(0xa6a4d6)                         // the tint of a dark lantern or a shut beacon
)

// landmarks shows the lanterns, the beacon and the signs.
type landmarks struct {
	lantern, beacon, sign *pool
	lights                []landmark   // the lanterns, then the beacon if there is one
	near                  []bake.Lamp  // those burning near the eye, for tinting figures
	dusk                  sketch.Color // the tint of the world: the deepest hush of any landmark
	opened                float32      // 0 to 1, as the beacon's seal breaks
}

// landmark is a lantern or the beacon.
type landmark struct {
	marker *level.Marker
	ahead  physics.Vec3
	wick   physics.Vec3 // the flame's place, at rest
	reach  float32
	lit    float32 // seconds since the hero came; negative while dark
}

func newLandmarks(lvl *level.Level, models *models) *landmarks {
	l := &landmarks{lantern: models.pool("lantern"), beacon: models.pool("beacon"), sign: models.pool("sign"), dusk: sketch.White}
	if models.err != nil {
		return l
	}
	from := lvl.Spawn.Pos
	add := func(marker *level.Marker, flame vec, reach float32) {
		// Each faces the one before, which is most likely where the hero comes from.
		ahead := blendFacing(physics.Vec2{}, from.Sub(marker.Pos).XZ(), 1).At(0)
		wick := placeUpright(sketch.FromSim(marker.Pos), sketch.FromSim(ahead), 1).MultVec(flame)
		l.lights = append(l.lights, landmark{marker: marker, ahead: ahead, wick: sketch.ToSim(wick), reach: reach, lit: -1})
		from = marker.Pos
	}
	flame := flameOf(l.lantern.rig.New()).WorldPosition()
	for i := range lvl.Checkpoints {
		add(&lvl.Checkpoints[i], flame, lanternReach)
	}
	if lvl.Goal != nil {
		add(&lvl.Goal.Marker, flameOf(l.beacon.rig.New()).WorldPosition(), beaconReach)
	}
	return l
}

func flameOf(prop *puppet.Puppet) tetra3d.INode { return prop.Node("flame") }

func (m *landmark) lamp(flame vec) bake.Lamp {
	return bake.Lamp{Min: flame, Max: flame, Reach: m.reach, Color: warmth, Switched: true}
}

// lamps lists the lights for the bake.
func (l *landmarks) lamps() (lanterns []scenery.Lantern) {
	for i := range l.lights {
		m := &l.lights[i]
		lanterns = append(lanterns, scenery.Lantern{Lamp: m.lamp(sketch.FromSim(m.wick)), Motion: m.marker.Motion})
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
	l.lantern.clear()
	l.beacon.clear()
	l.sign.clear()
	l.near, l.dusk = l.near[:0], sketch.White
	for i := range l.lights {
		m, isLantern := &l.lights[i], i < len(f.After.Lit)
		pose := f.poses[m.marker.Motion]
		flame := sketch.FromSim(pose.Apply(m.wick))
		m.burn(f, flame, isLantern && f.After.Lit[i] || !isLantern && f.After.Finished)
		hush := m.hush(f)
		if hush.R < l.dusk.R {
			l.dusk = hush
		}
		land.Kindle(i, sketch.Ramp(sparkSeconds, sparkSeconds+spreadSeconds, m.lit), 1/hush.R) // its own light is not hushed
		if m.lit > sparkSeconds && flame.DistanceTo(f.paint.Eye) < 40 {
			l.near = append(l.near, m.lamp(flame))
		}

		standing := placeUpright(f.where(m.marker), sketch.FromSim(pose.Turn(m.ahead)), 1)
		if !isLantern {
			l.showBeacon(f, m, standing, flame)
		} else if f.paint.Sees(flame, lanternReach, float32(f.level.Look.FogFar)) {
			l.showLantern(f, m, standing, flame, i)
		}
	}
	l.showSigns(f)
}

// burn times a landmark's lighting, and plays its opening: the spark's flight and the catch.
func (m *landmark) burn(f *frame, flame vec, lit bool) {
	before := m.lit
	switch {
	case !lit:
		m.lit = -1
		return
	case f.first:
		m.lit = longLit
		return
	}
	m.lit = min(max(m.lit, 0)+f.dt, longLit)
	if m.lit < sparkSeconds {
		flown := m.lit / sparkSeconds
		spark := sketch.Above(f.staffTip.Lerp(flame, flown*flown), 0.8*sketch.Wave(float64(flown)/2))
		f.light.Glow(spark, 0.5, sketch.Lantern.Deep)
		f.light.Star(f.light.Facing(spark, 0.3, 6*flown), 4, 0.3, sketch.White, sketch.Lantern.Bright)
		f.particles.Trickle(wake, spark, 120, f.dt)
	} else if before < sparkSeconds {
		size := m.reach / lanternReach
		f.flash(flare.Scaled(size), flame)
		f.particles.Burst(kindleSparks.Scaled(size), flame)
		f.particles.Burst(halo.Scaled(1.5*size), flame)
		f.particles.Burst(kindleRipple.Scaled(size), sketch.Above(f.where(m.marker), 0.15))
		f.particles.Burst(kindleSpiral.Scaled(size), sketch.Above(f.where(m.marker), 0.2))
		f.particles.Burst(paperLanterns.Scaled(size), sketch.Above(f.where(m.marker), 0.5))
	}
}

// hush is the tint that a landmark asks of the world. It deepens as the spark flies, so
// that the new flame is the brightest thing in sight, and lifts once its light has spread.
// It also lifts as the hero runs on, who must see the next jump.
func (m *landmark) hush(f *frame) sketch.Color {
	if f.calm {
		return sketch.White
	}
	near := sketch.Ease(hushReach, hushReach/4, f.heroFeet.DistanceTo(f.where(m.marker)))
	return sketch.Mix(sketch.White, hushed, near*sketch.Ease(0, sparkSeconds+0.1, m.lit)*sketch.Ease(hushSeconds, hushSeconds/3, m.lit))
}

// blaze is the size of a landmark's flame: nothing, then a leap, then its own.
func (m *landmark) blaze() float32 {
	since := m.lit - sparkSeconds
	return sketch.Ramp(0, 0.1, since) * (1 + 0.7*sketch.Ease(0.7, 0.1, since))
}

func showFlame(f *frame, prop *puppet.Puppet, size float32, seed int) {
	flame := flameOf(prop)
	flame.SetVisible(size > 0, false)
	flame.SetLocalScale(size, size*f.flicker(seed, 0.12), size)
	flame.SetLocalRotation(placeUpright(vec{}, sketch.Around(0.3*f.seconds), 1))
}

func (l *landmarks) showLantern(f *frame, m *landmark, standing tetra3d.Matrix4, flame vec, index int) {
	foot, distance, blaze := standing.RowAsVector3(3), flame.DistanceTo(f.paint.Eye), m.blaze()
	showFlame(f, l.lantern.show(standing, f.fadeNearCamera(sketch.Mix(dormant, aglow, min(blaze, 1)), foot, 3.5)), blaze, index)
	if blaze == 0 {
		// A dark lantern keeps a cold glimmer, and a thread of light that shows the way to it.
		breath := 0.8 + 0.2*sketch.Wave(0.4*f.seconds)
		f.paint.Glow(flame, 0.3+0.022*distance, sketch.Fade(cold, breath))
		thread := sketch.Fade(cold, 0.7*breath*sketch.Ramp(5, 16, distance))
		f.paint.Beam(sketch.Point{Pos: flame, Color: thread}, sketch.Point{Pos: sketch.Above(flame, 9), Color: sketch.Fade(cold, 0)}, 0.4+0.012*distance)
		return
	}
	waver := f.flicker(index, 0.07)
	f.light.Glow(flame, (1.5+0.015*distance)*waver, sketch.Fade(sketch.Lantern.Deep, 0.42*min(blaze, 1.3)))
	f.paint.Glow(flame, 0.45*blaze, sketch.Fade(sketch.Lantern.Deep, 0.5))
	if rays := sketch.Ease(sparkSeconds+1.1, sparkSeconds, m.lit); rays > 0 {
		plane := f.light.Facing(flame.Lerp(f.light.Eye, 0.1), 3.2*sketch.Ramp(sparkSeconds, sparkSeconds+0.2, m.lit), 0.4*m.lit)
		f.light.Star(plane, 12, 0.16, sketch.Fade(sketch.Lantern.Deep, 0.6*rays), sketch.Fade(sketch.Lantern.Deep, 0))
	}
	if ground, found := f.groundBelow(sketch.Above(foot, 0.5), 2); found && distance < 35 {
		ring := sketch.Fade(sketch.Lantern.Deep, 0.16*waver*sketch.Ramp(35, 25, distance))
		p := f.lay(ground, safeRadius*sketch.Ease(0, 0.9, m.lit), maxSides, true)
		p.band(f.pools, 0.72, 0.97, sketch.Fade(ring, 0), ring)
		p.band(f.pools, 0.97, 1, ring, sketch.Fade(ring, 0))
		f.particles.Trickle(moths, flame, 3.5, f.dt)
	}
}

func (l *landmarks) showBeacon(f *frame, m *landmark, standing tetra3d.Matrix4, flame vec) {
	switch {
	case !f.After.GoalOpen:
		l.opened = 0
	case f.first:
		l.opened = 1
	default:
		l.opened = min(1, l.opened+f.dt)
	}
	distance, blaze := flame.DistanceTo(f.paint.Eye), m.blaze()
	tint := sketch.Mix(dormant, aglow, l.opened)
	showFlame(f, l.beacon.show(standing, tint), 0.55*l.opened+0.75*blaze, -1)

	// The beam widens with distance, so that it shows from anywhere in the level.
	color := sketch.Mix(sketch.Fade(sketch.Gloom.Bright, 0.45), sketch.Fade(sketch.Mix(sketch.Lantern.Deep, sketch.Lantern.Bright, 0.4), 0.7), l.opened)
	width, top := (1.5+0.028*distance)*(0.6+0.4*l.opened+0.8*blaze), sketch.Above(flame, 90+0.4*distance)
	f.light.Beam(sketch.Point{Pos: flame, Color: color}, sketch.Point{Pos: top, Color: sketch.Fade(color, 0)}, width)
	core := sketch.Fade(sketch.Mix(color, sketch.White, 0.5), l.opened)
	f.light.Beam(sketch.Point{Pos: flame, Color: core}, sketch.Point{Pos: flame.Lerp(top, 0.6), Color: sketch.Fade(core, 0)}, 0.3*width)
	f.light.Glow(flame, (2.2+0.03*distance+blaze)*f.flicker(-1, 0.05), sketch.Fade(color, 0.4+0.6*sketch.Ramp(10, 40, distance)))

	foot := standing.RowAsVector3(3)
	if l.opened < 1 {
		showSeal(f, foot, 1-l.opened)
	} else if distance < 45 {
		f.particles.Trickle(embersRising.Scaled(2), flame, 8+20*blaze, f.dt)
		f.particles.Trickle(paperLantern, sketch.Above(foot, 0.5), 6*min(blaze, 1), f.dt)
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

func (l *landmarks) showSigns(f *frame) {
	for i := range f.level.Signs {
		sign := &f.level.Signs[i]
		if foot := f.where(&sign.Marker); f.paint.Sees(foot, 2, itemSight) {
			tint := f.tintAt(sketch.Above(foot, 1))
			if f.After.Sign == i {
				tint = sketch.Dim(tint, 1.25)
			}
			// A node faces its -Z, away from a hero who walks up to it as spawned; the writing is on the back.
			ahead := f.poses[sign.Motion].Turn(blendFacing(physics.Vec2{}, sign.Facing, 1).At(0))
			l.sign.show(placeUpright(foot, sketch.FromSim(ahead).Invert(), 1), f.fadeNearCamera(tint, foot, 1.6))
			f.shadow(foot, 0.24, 0.6)
		}
	}
}
