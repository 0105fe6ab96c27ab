package view

import (
	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/internal/graphics/view/particle"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/physics"
)

// A bossLook is what only one type of boss has.
type bossLook struct {
	show    func(b *bossFrame)
	stature float32 // how much larger than its model it is shown
}

// bossLooks has a row for each type of boss. Each one's file adds its own.
var bossLooks = map[string]bossLook{}

// sceneClips are the clips of a boss's entrance, rally and death.
var sceneClips = map[enemy.State]string{enemy.Waking: "wake", enemy.Rallying: "rally", enemy.Dying: "dead"}

// A bossFrame is one boss in one frame.
type bossFrame struct {
	*frame
	*creature
	paint    *sketch.Sheet // the frame's
	status   *enemy.Status
	shake    *shake
	chest    vec
	ahead    vec
	progress float32 // through its state
	earlier  float32 // the same, in the last frame; negative if the state is new
}

// sceneClock remembers how far a boss's state had got when it was last shown.
type sceneClock struct {
	state    enemy.State
	progress float32
}

func init() {
	reactions[event.Opening] = func(v *View, f *frame, e *event.Event) {
		at := sketch.FromSim(e.Pos)
		v.shake.knock(0.9)
		f.flash(flare.Scaled(2), at)
		f.particles.Burst(halo.Scaled(4), at)
		f.particles.Burst(kindleSparks, at)
		f.particles.Burst(gloomSmoke.Scaled(2), at)
	}
	for _, kind := range []event.Kind{event.Rally, event.Yield} {
		reactions[kind] = func(v *View, f *frame, e *event.Event) {
			at := sketch.Above(sketch.FromSim(e.Pos), 2)
			v.shake.knock(1)
			f.flash(impact.Scaled(3.5), at)
			f.particles.Burst(halo.Scaled(5), at)
			f.particles.Burst(freedLight.Scaled(2), at)
		}
	}
}

// duels reports whether an enemy is a boss, and not one that is only a practice target.
func duels(status *enemy.Status) bool { return status.Boss != "" && status.Hostile }

// showBosses draws the bosses' own effects, which reach into the picture even when their bodies do not.
func (v *View) showBosses(f *frame) {
	for i := range f.After.Enemies {
		status, c := &f.After.Enemies[i], &v.enemies.all[i]
		if !duels(status) || c.distance > enemySight || status.State == enemy.Dead && status.Fight.Asleep {
			continue
		}
		b := bossFrame{
			frame: f, creature: c, paint: f.paint, status: status, shake: &v.shake, earlier: -1,
			chest: sketch.Above(c.feet, 0.55*float32(status.Body.Height)), ahead: sketch.FromSim(status.Facing.At(0)),
			progress: f.progressOf(status),
		}
		if c.scene.state == status.State && c.scene.progress <= b.progress {
			b.earlier = c.scene.progress
		}
		c.scene, c.alarmed = sceneClock{status.State, b.progress}, 0
		b.showOpenAndToss()
		bossLooks[status.Type].show(&b)
	}
}

// poseBoss plays the clips that only bosses have, and reports whether one was due.
func (c *creature) poseBoss(f *frame, status *enemy.Status, progress float32) bool {
	rig := c.pool.rig
	moving := status.State == enemy.WindUp || status.State == enemy.Attack || status.State == enemy.Leap
	name, phase := sceneClips[status.State], progress
	switch {
	case name != "":
	case status.Fight.Asleep:
		name, phase = "wake", 0
	case status.Move == "fall" && moving:
		name, phase = "hurt", 0.1*progress
	case status.State == enemy.Attack && status.Dashes:
		name, phase = "run", rig.Clip("run").Loop(2*f.seconds)
	case status.Fight.Aloft && !moving:
		name, phase = "hover", rig.Clip("hover").Loop(f.seconds)
	default:
		return false
	}
	c.puppet.Begin(name, crossFade)
	c.puppet.Pose(rig.Clip(name), phase)
	return true
}

// passes reports whether the boss's state went past a share of its length in this frame.
func (b *bossFrame) passes(state enemy.State, share float32) bool {
	return b.status.State == state && !b.first && b.earlier < share && share <= b.progress
}

// dress colours the body, if it is in view, over what its place has lent it.
func (b *bossFrame) dress(color sketch.Color, amount, alpha float32) {
	if b.puppet == nil || b.creature.flash > 0 {
		return
	}
	tint := b.puppet.Models[0].Color
	shown := sketch.Mix(tint, color, amount)
	if shown.A = tint.A; b.status.State == enemy.Dying { // which is not thinned for being in the way
		shown.A = alpha
	}
	b.puppet.Tint(shown, false)
}

// roar blows the gloom out over the floor.
func (b *bossFrame) roar(size float32) {
	b.shake.knock(1)
	b.particles.Burst(halo.Scaled(2*size).Tinted(sketch.Gloom.Bright, sketch.Gloom.Bright), b.chest)
	b.particles.Burst(ripple.Scaled(3*size).Tinted(sketch.Gloom.Bright, sketch.Gloom.Deep), sketch.Above(b.feet, 0.2))
	b.particles.Burst(gloomGust.Scaled(size/3), sketch.Above(b.feet, 0.4))
}

var (
	gloomGust = recipe{Shape: particle.Spark, Count: 48, Life: 0.8, Level: true, Radius: 1.2, Speed: 20, Rise: 2, Drag: 2.2, Size: 0.14, EndSize: 0.03, Color: sketch.Gloom.Bright, EndColor: gloomSmoke.Color}
	gloomWisp = recipe{Shape: particle.Flame, Life: 1, Level: true, Radius: 1.2, Speed: 0.4, Rise: 1.5, Swirl: 2, Size: 0.26, EndSize: 0.04, Color: gloomSmoke.Color, EndColor: gloomSmoke.EndColor}
)

// showOpenAndToss draws what all bosses share: a gold ring that closes as an opening runs out, and the column that a toss hurts in.
func (b *bossFrame) showOpenAndToss() {
	status := b.status
	if status.Move == "toss" && status.State != enemy.Recover {
		color, height := sketch.Fade(sketch.Danger.Deep, 0.4), 2+6*b.progress
		if status.State == enemy.Attack {
			color, height = sketch.Fade(sketch.Danger.Bright, 0.8*(1-b.progress)), 9
		}
		b.light.Wall(sketch.Flat(b.feet, float32(status.Reach)), 24, vec{Y: height}, color, sketch.Fade(color, 0.1))
	}
	if status.Fight.Guarded || status.State == enemy.Dead {
		return
	}
	left := 1 - b.progress
	b.dress(sketch.Color{R: 1.7, G: 1.45, B: 0.7}, 0.8*sketch.Ramp(0, 0.2, left), 1)
	b.particles.Trickle(glint.Scaled(2), b.chest, 8, b.dt)
	b.lamp(b.chest, sketch.Fade(amber, 0.5*sketch.Ramp(0, 0.2, left)), 6)
	if ground, found := b.groundBelow(sketch.Above(b.feet, 1), 2); found {
		ring := b.lay(ground, float32(status.Body.Radius)+0.4+1.7*left, maxSides, true)
		ring.band(b.ground, 0.5, 0.93, sketch.Fade(amber, 0), sketch.Fade(amber, 0.45))
		ring.band(b.ground, 0.93, 1, gold, gold)
	}
}

// showRelease draws the light that a dying boss gives off: slow, soft shafts behind it, as of a dawn.
func (b *bossFrame) showRelease(at vec, strength float32) {
	const shafts = 11
	sky := b.light.Facing(at.Add(at.Sub(b.light.Eye).Unit().Scale(2.5)), 1, 0)
	for i := range shafts {
		way := sketch.Around((float64(i)-shafts/2)*0.055 + 0.012*float64(sketch.Wave(0.2*b.seconds+float64(sketch.Noise(i, 5)))))
		length := strength * (7 + 6*sketch.Noise(i, 4))
		color := sketch.Fade(sketch.Mix(amber, gold, sketch.Noise(i, 6)), 0.3*strength)
		b.light.Beam(sketch.Point{Pos: sky.At(way.X, way.Z), Color: color}, sketch.Point{Pos: sky.At(way.X*length, way.Z*length), Color: sketch.Fade(amber, 0)}, 1.7)
	}
	b.light.Backlight(at, 3*strength, sketch.Fade(amber, 0.35*strength))
	b.lamp(sketch.Above(b.feet, 0.6), sketch.Fade(amber, 0.9*strength), 12)
}

// showTide draws a tide as a bank of gloom, exactly as high and as deep as it hurts.
func showTide(f *frame, center vec, radius float32) {
	const sides = 48
	back, front := max(0, 1-enemy.TideDepth/radius), sketch.Fade(sketch.Danger.Deep, 0.85)
	foot, crest := sketch.Flat(sketch.Above(center, 2*groundLift), radius), sketch.Flat(sketch.Above(center, enemy.TideHeight), radius)
	body := sketch.Fade(gloomSmoke.Color, 0.7)
	f.paint.Wall(sketch.Flat(foot.Center, radius*back), sides, vec{Y: enemy.TideHeight}, body, body)
	f.paint.Ring(crest, sides, back, 1, sketch.Fade(sketch.Gloom.Deep, 0.7), body)
	f.paint.Wall(foot, sides, vec{Y: enemy.TideHeight}, sketch.Fade(sketch.Gloom.Deep, 0.9), front)
	for i, inside := range [...]float32{0, 1.6, 3.2, enemy.TideDepth - 0.2} {
		if edge := 1 - inside/radius; edge > 0 {
			f.light.Ring(crest, sides, max(0, edge-0.3/radius), edge, sketch.Fade(front, 0), sketch.Fade(sketch.Danger.Bright, 1-0.2*float32(i)))
		}
	}
	spray := gloomWisp
	spray.Radius, spray.Count, spray.Life, spray.Swirl, spray.Speed = radius, 16, 0.4, 0, 6
	f.particles.Trickle(spray, crest.Center, 20, f.dt)
}

// secondsDead is how long ago a boss's death ended.
func (b *bossFrame) secondsDead() float32 {
	return ticksInto(b.status.StateTicks, b.Blend) * physics.TickSeconds
}
