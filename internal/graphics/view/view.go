// Package view keeps the Tetra3D scene that shows a run: the lit level, the sky,
// the characters and every effect. It only reads the simulation, and knows
// nothing of how the scene is drawn. [View.Update] lists a frame's passes.
package view

import (
	"cmp"
	"sync"

	"github.com/solarlune/tetra3d"

	"lanternfall/event"
	"lanternfall/internal/base/parallel"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/bake"
	"lanternfall/internal/graphics/view/particle"
	"lanternfall/internal/graphics/view/scenery"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/internal/graphics/view/sky"
	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
)

type vec = sketch.Vec

// Options are what is fixed for a view's life.
type Options struct {
	HeroModel string // the path of a glTF character to play as; empty for our own
}

// View is the scene of one level. Its exported fields may change between any two frames.
type View struct {
	NoShake   bool        // keep the camera still
	NoFlashes bool        // no white flashes, blinking or flicker
	Thumbs    bool        // they lie on the lower corners of the picture, so marks keep clear of those
	Aspect    float64     // the picture's width over its height; 0 means 16 to 9
	Ghost     *play.Frame // another run of the level, whose hero is shown see-through; may be nil
	Cloak     uint32      // its colour, as 0xRRGGBB; 0 is the hero's own
	Hinted    []int       // pickups to raise a beam over
	Debug     *sim.Sim    // if not nil, its colliders, navgrid and paths are drawn

	surroundings surroundings
	frame        frame
	scenery      *scenery.Scenery
	hero         *hero
	ghost        *hero
	enemies      *enemies
	landmarks    *landmarks
	gloom        gloom
	shake        shake
	overlay      overlay
}

// New loads and lights a level. It may run on any goroutine, while other views are updated and drawn.
func New(lvl *level.Level, options Options) (*View, error) {
	v := &View{landmarks: &landmarks{from: lvl.Spawn.Pos, dusk: sketch.White}}
	lanterns := sync.OnceValue(func() []scenery.Lantern {
		v.furnish(lvl)
		return v.landmarks.lamps()
	})
	// Stretches of the bake keep only one processor busy.
	parallel.Do(func() { v.scenery = scenery.New(lvl, lightOf(lvl.Look), lanterns) }, func() {
		lanterns()
		v.surroundings.sky = sky.New(lvl.Look, lvl.File().Sky())
		if lvl.Look.Storm {
			v.surroundings.storm = newStorm(v.Scene().Root)
		}
		v.hero, v.ghost = v.frame.models.heroes(options.HeroModel)
		v.enemies, v.frame.canvas = newEnemies(lvl, v.frame.models), newCanvas(v.Scene().Root)
	})
	if err := v.frame.models.err; err != nil {
		return nil, err
	}
	v.Scene().Root.AddChildren(v.scenery.Root, v.surroundings.sky.Root)
	v.frame.baked = v.scenery.Light
	return v, nil
}

// furnish makes the scene, with a look for each of the level's objects.
func (v *View) furnish(lvl *level.Level) {
	v.surroundings = render.Construct(func() surroundings { return newSurroundings(lvl.Look) })
	models := &models{root: v.Scene().Root, pools: map[string]*pool{}}
	v.frame = frame{level: lvl, world: lvl.World(), landmarks: v.landmarks, models: models, particles: particle.NewPool(), first: true}
	v.frame.effects = newEffects(v.Scene(), lvl.Look)
	for _, look := range objectLooks {
		look(&v.frame)
	}
}

// Preload reads the models that nearly every level needs, so that a spare processor can do that while a level's file is read.
func Preload() {
	_, _ = ownHero() // New reports any error
	for _, name := range []string{"lantern", "beacon", "portal", "shot", "sign", "ember", "relic"} {
		_, _ = loadBuiltIn(name)
	}
}

// CheckHero reports whether the file at a path will do as [Options.HeroModel].
func CheckHero(path string) error {
	_, err := loadHero(path)
	return err
}

// Scene returns the scene as of the last Update.
func (v *View) Scene() *tetra3d.Scene { return v.surroundings.scene }

// Camera returns the camera as of the last Update.
func (v *View) Camera() *tetra3d.Camera { return v.surroundings.camera }

// Triangles counts the level's triangles, after lighting has split them.
func (v *View) Triangles() int { return v.scenery.Triangles }

// Finish readies the scenery that is beyond the fog as the level begins, so that no later frame waits for it.
// It may be called on any goroutine, beside Update.
func (v *View) Finish() { v.scenery.Finish() }

// ShowAll puts that scenery into the scene now, rather than once it is ready or may be seen.
func (v *View) ShowAll() { v.scenery.ShowAll() }

// Whole reports whether all of the scenery is in the scene.
func (v *View) Whole() bool { return v.scenery.Whole() }

// Reset makes the next Update start afresh, for another run of the level: what
// is lit or open then is simply so, and nothing lingers.
func (v *View) Reset() { v.frame.first = true }

// Update shows a frame, dt seconds after the last. The events are those of the
// ticks run since. With a dt of 0 nothing moves but the camera, as for a pause.
// A frame from earlier in the run than the last starts the view afresh.
func (v *View) Update(shown play.Frame, events []event.Event, dt float64) {
	f := &v.frame
	f.begin(shown, dt, v.NoFlashes)
	f.aspect, f.thumbs = float32(cmp.Or(v.Aspect, 16.0/9)), v.Thumbs
	if f.first {
		f.particles.Clear()
		v.shake = shake{}
	}
	f.particles.Step(f.dt)
	for i := range events {
		v.react(&events[i])
	}

	viewer := v.surroundings.aim(v.enemies.lean(f, watchScenes(f, shown.Camera, v.NoShake), v.NoShake || v.NoFlashes), v.shake.offset(f, v.NoShake))
	f.wipe(viewer)
	f.Camera.HeroOpacity *= f.givingWay()
	f.models.clear()
	f.effects.Lamps, f.effects.Casters, f.effects.Calm = f.effects.Lamps[:0], f.effects.Casters[:0], f.calm
	v.landmarks.time(f)
	v.gloom.update(f, &f.effects.Gloom)
	v.scenery.Update(&scenery.Moment{
		Seconds: f.seconds, Elapsed: f.dt, Poses: f.poses, Open: shown.After.Open, Holds: shown.After.Holds, Viewer: viewer, Hero: f.heroFeet, First: f.first, Scales: solidScales,
		Lit: v.gloom.lit, Far: v.Camera().Far(),
		Crumbling: shown.After.Crumbling, Blend: float32(f.Blend),
	})
	v.hero.dress(v.Cloak)
	v.hero.update(f) // first, so that its shadow is on the sheet however full that gets
	v.ghost.showAsGhost(f, v.Ghost)
	v.enemies.update(f)
	v.showBosses(f)
	v.landmarks.update(f, v.scenery)
	daylight := v.surroundings.update(f, v.landmarks.dusk.Multiply(v.gloom.skyTint(f)))
	v.scenery.Tint(v.landmarks.dusk.Multiply(daylight))
	for _, pass := range f.passes {
		pass()
	}
	showHints(f, v.Hinted)
	weather(f)
	v.surroundings.storm.rain(f)
	v.shine(f)
	f.particles.Draw(f.paint, f.light, sketch.Above(f.heroFeet, 1))
	v.overlay.update(f, v.Debug, v.surroundings.scene.Root)
	f.show()
	f.first = false
}

// frame is what every pass is given: the moment to show, and things to draw with.
type frame struct {
	play.Frame
	canvas
	level     *level.Level
	world     *physics.World // the view's own copy, for finding the ground
	baked     *bake.Light
	effects   *render.Effects
	landmarks *landmarks
	wiring    *wiring
	models    *models
	passes    []func() // those that objectLooks added
	particles *particle.Pool

	seconds  float64 // the view's clock, which runs on through hit-stop and after the goal
	dt       float32
	first    bool    // nothing has been shown yet, so nothing should ease in
	aspect   float32 // of the picture
	thumbs   bool
	calm     bool // flashes are off
	poses    []physics.Pose
	heroFeet vec
	staffTip vec // set by the hero's pass
	lastTick int
}

const (
	longestStep = 0.1 // seconds
	jump        = 3   // metres; anything that went farther in a tick was put there
)

func (f *frame) begin(shown play.Frame, dt float64, calm bool) {
	if !(dt > 0) {
		dt = 0
	}
	dt = min(dt, longestStep)
	shown.Blend = min(shown.Blend, 1)
	f.Frame, f.dt, f.calm, f.seconds = shown, float32(dt), calm, f.seconds+dt
	f.first, f.lastTick = f.first || shown.After.Tick < f.lastTick, shown.After.Tick
	f.heroFeet = f.between(shown.Before.Hero.Pos, shown.After.Hero.Pos)

	f.poses = f.poses[:0]
	for i, after := range shown.After.Poses {
		pivot := physics.Vec3{}
		if i < len(f.level.Motions) {
			pivot = f.level.Motions[i].Pivot
		}
		f.poses = append(f.poses, blendPose(shown.Before.Poses[i], after, pivot, shown.Blend))
	}
	for i, time := range shown.After.Times {
		f.world.SetTime(f.level.Drives[i].Motion, time, false)
	}
	f.world.SetTick(shown.After.Tick)
	for solid, open := range shown.After.Open {
		if open != f.world.Open(solid) {
			f.world.SetOpen(solid, open)
		}
	}
}

// blendPose turns about the motion's own pivot. Blending the offsets instead
// would make a platform far from the origin tremble.
func blendPose(before, after physics.Pose, pivot physics.Vec3, blend float64) physics.Pose {
	from, to := before.Apply(pivot), after.Apply(pivot)
	if from.Dist(to) > jump {
		return after
	}
	if !before.Upright() || !after.Upright() {
		axes := [3]physics.Vec3{{X: 1}, {Y: 1}, {Z: 1}}
		for i, axis := range axes {
			if before.Turn(axis).Unit().Dot(after.Turn(axis).Unit()) < 0.9 {
				return after // a stepped key
			}
			axes[i] = before.Turn(axis).Lerp(after.Turn(axis), blend)
		}
		return physics.NewPose(axes[0], axes[1], axes[2], pivot, from.Lerp(to, blend))
	}
	turn := blendFacing(physics.Vec2{X: before.Sin, Z: before.Cos}, physics.Vec2{X: after.Sin, Z: after.Cos}, blend)
	pose := physics.Pose{Sin: turn.X, Cos: turn.Z}
	pose.Offset = from.Lerp(to, blend).Sub(pose.Turn(pivot))
	return pose
}

func blendFacing(before, after physics.Vec2, blend float64) physics.Vec2 {
	if mixed := before.Scale(1 - blend).Add(after.Scale(blend)).Unit(); mixed != (physics.Vec2{}) {
		return mixed
	}
	return physics.Vec2{Z: 1}
}

// between is where something is shown that moved from before to after in the last tick.
func (f *frame) between(before, after physics.Vec3) vec {
	if before.Dist(after) > jump {
		return sketch.FromSim(after)
	}
	return sketch.FromSim(before.Lerp(after, f.Blend))
}

// where is a marker's place, on whatever carries it.
func (f *frame) where(marker *level.Marker) vec {
	return sketch.FromSim(f.poses[marker.Motion].Apply(marker.Pos))
}

// ticksInto is the time shown in a state that was so many ticks old after the last tick.
func ticksInto(stateTicks int, blend float64) float32 {
	return max(0, float32(stateTicks-1)+float32(blend))
}

// flicker wavers round 1, by depth at most. It is steady when flashes are off.
func (f *frame) flicker(seed int, depth float32) float32 {
	if f.calm {
		return 1
	}
	phase := float64(sketch.Noise(seed, 7))
	return 1 + depth*(0.6*sketch.Wave(2.3*f.seconds+phase)+0.4*sketch.Wave(5.9*f.seconds+3*phase))
}
