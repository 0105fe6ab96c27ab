package view

import (
	"cmp"
	"math"
	"runtime"
	"slices"

	"lanternfall/combat"
	"lanternfall/enemy"
	"lanternfall/internal/graphics/view/puppet"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
)

const (
	enemySight   = 70   // metres
	mostEnemies  = 80   // shown at once: the nearest
	dyingSeconds = 0.55 // from the last blow until the body bursts
)

// enemies shows the creatures, their tells and their health.
type enemies struct {
	all     []creature
	inView  []int
	lockAge float32 // seconds since the lock-on marker found its enemy
	locked  int
	arcs    arcs
	leanIn  float32 // seconds left of the camera's lean
}

// creature is what the view remembers of one enemy. It has a puppet only while in view.
type creature struct {
	body
	model    string
	pool     *pool // nil until it is first seen
	feet     vec
	distance float32 // from the eye

	stride       float64 // cycles
	pace         float32 // the speed that the legs show
	dying        float32 // seconds since it died
	alarmed      float32 // seconds left of having just noticed the hero
	stung        float32 // seconds left of having been struck with what it fears
	stungBy      combat.Element
	scene        sceneClock
	recentHealth float32 // the share of its health that the bar's pale end still shows
}

func newEnemies(lvl *level.Level, models *models) *enemies {
	e := &enemies{all: make([]creature, len(lvl.Enemies)), locked: -1}
	for i, post := range lvl.Enemies {
		e.all[i] = creature{model: modelOf(post), stride: float64(sketch.Noise(i, 0))}
		if runtime.GOOS == "js" { // which has no thread to spare for PreloadEnemies, and whose download may fail
			models.pool(modelOf(post))
		}
	}
	return e
}

func modelOf(post level.Enemy) string { return cmp.Or(post.Type, enemy.Types()[0]) }

// PreloadEnemies reads the models of a level's enemies, on any goroutine. A view reads any that it needs sooner.
func PreloadEnemies(lvl *level.Level) {
	for _, post := range lvl.Enemies {
		_, _ = loadBuiltIn(modelOf(post)) // those in the program cannot fail
	}
}

func (e *enemies) update(f *frame) {
	e.inView = e.inView[:0]
	for i := range f.After.Enemies {
		c, status := &e.all[i], asShown(f.After.Enemies[i])
		c.feet = f.between(f.Before.Enemies[i].Pos, status.Pos)
		c.distance, c.alarmed = c.feet.DistanceTo(f.paint.Eye), max(0, c.alarmed-f.dt)
		c.stung = max(0, c.stung-f.dt)
		// Its tell may reach into the picture when it does not.
		if c.timeDeath(f, status); c.dying < c.dyingTime(status) && f.paint.Sees(c.feet, float32(status.Body.Height+2*status.Reach), enemySight) {
			e.inView = append(e.inView, i)
		}
	}
	slices.SortFunc(e.inView, func(a, b int) int { return cmp.Compare(e.all[a].distance, e.all[b].distance) })
	e.inView = e.inView[:min(len(e.inView), mostEnemies)]
	for i := range e.all {
		if c := &e.all[i]; c.puppet != nil && !slices.Contains(e.inView, i) {
			c.pool.release(c.puppet)
			c.body = body{}
		}
	}
	e.markTarget(f)
	e.arcs.update(f)
	for _, i := range e.inView {
		e.all[i].show(f, i)
	}
}

// dyingTime is longer for a tall enemy.
func (c *creature) dyingTime(status *enemy.Status) float32 {
	return dyingSeconds * max(1, float32(status.Body.Height)/1.4)
}

// timeDeath times a death, and bursts the body at its end.
func (c *creature) timeDeath(f *frame, status *enemy.Status) {
	end := c.dyingTime(status)
	switch {
	case status.State != enemy.Dead:
		c.dying = 0
	case f.first, duels(status): // a boss has shown its own death
		c.dying = end
	case c.dying < end:
		if c.dying += f.dt; c.dying >= end {
			at, size := sketch.Above(c.feet, 0.35*float32(status.Body.Height)), 0.4+1.3*float32(status.Body.Radius)
			f.particles.Burst(gloomSmoke.Scaled(size), at)
			f.particles.Burst(freedLight.Scaled(size), at)
			f.particles.Burst(halo.Scaled(size).Tinted(sketch.Gloom.Bright, sketch.Gloom.Bright), at)
		}
	}
}

func (c *creature) show(f *frame, index int) {
	status := asShown(f.After.Enemies[index])
	if c.puppet == nil {
		c.pool = f.models.pool(c.model)
		c.puppet = c.pool.take()
	}
	progress := sketch.Ramp(0, float32(max(status.StateLength, 1)), ticksInto(status.StateTicks, f.Blend))
	c.pose(f, status, progress, index)
	c.puppet.Apply(f.dt)

	width, height := c.settle(f.dt)
	left := 1 - 0.5*sketch.Ease(0.7, 1, c.dying/c.dyingTime(status))
	left *= max(1, bossLooks[status.Type].stature)
	ahead := sketch.FromSim(blendFacing(f.Before.Enemies[index].Facing, status.Facing, f.Blend).At(0))
	sketch.Place(c.puppet.Root, placeLeaning(c.feet, ahead, vec{}, width*left, height*left))

	chest := sketch.Above(c.feet, float32(status.Body.Height)/2)
	var glow sketch.Color
	if status.State == enemy.WindUp {
		glow = sketch.Dim(sketch.Color{R: 2.2, G: 0.35}, progress)
	} else if status.Stone && !status.Hostile {
		glow = sketch.Color{R: 0.55, G: 0.45, B: -0.3}
	}
	c.paint(f, chest, status.Effects, c.alpha(f, status), glow)
	f.shadow(c.feet, 1.25*float32(status.Body.Radius)*left, 0.85)
	c.showWeakness(f, status, f.After.Target == index)
	if status.State == enemy.Dead {
		f.particles.Trickle(embersRising.Tinted(sketch.Gloom.Bright, sketch.Gloom.Bright), chest, 30, f.dt)
		return
	}
	f.showEffects(c.feet, status.Body, status.Effects)
	if c.distance < 30 {
		f.aura(sketch.Above(chest, 0.3*float32(status.Body.Height)), status.Element, 0.8+float32(status.Body.Radius))
		c.showHealth(f, status, f.After.Target == index)
	}
	if status.Stone {
		c.showStone(f, status)
	}
	if status.Carries {
		c.showLoot(f, ahead)
	}
	c.showIntent(f, status, ahead, progress)
}

func (c *creature) pose(f *frame, status *enemy.Status, progress float32, index int) {
	if c.poseBoss(f, status, progress) {
		return
	}
	rig := c.pool.rig
	play := func(name string, fade, phase float32) {
		c.puppet.Begin(name, fade)
		c.puppet.Pose(clipFor(rig, name, status.Move), phase)
	}
	switch status.State {
	case enemy.WindUp:
		play("windup", crossFade/2, progress)
	case enemy.Attack:
		play("attack", 0, progress)
	case enemy.Recover:
		if play("recover", crossFade/2, progress); status.Open > 0 { // it reels
			c.puppet.Mix(rig.Clip("hurt"), 0.2+0.08*sketch.Wave(2*f.seconds), 0.75*sketch.Ramp(0, 20, float32(status.Open)))
		}
	case enemy.Leap:
		play("leap", quickFade, progress)
	case enemy.Stagger:
		play("hurt", quickFade, progress)
	case enemy.Dead:
		play("dead", quickFade, sketch.Ramp(0, 0.85*c.dyingTime(status), c.dying))
	default:
		speed, walk, run := float32(status.Vel.XZ().Len()), metres(rig, "walk_stride"), metres(rig, "run_stride")
		c.pace += (speed - c.pace) * approach(12, f.dt)
		running := sketch.Ramp(1.8, 3.2, c.pace)
		cycles := float64(speed * f.dt / max(0.5, walk+(run-walk)*running))
		c.stride = math.Mod(c.stride+1+math.Copysign(math.Mod(cycles, 1), status.Vel.XZ().Dot(status.Facing)+0.1), 1)
		play("idle", crossFade, rig.Clip("idle").Loop(f.seconds+0.37*float64(index)))
		if walk == 0 { // it flies
			return
		}
		c.puppet.Mix(rig.Clip("walk"), float32(c.stride), sketch.Ramp(0.05, 0.7, c.pace))
		c.puppet.Mix(rig.Clip("run"), float32(c.stride), running)
	}
}

// clipFor prefers a clip made for the move, such as "windup_slam".
func clipFor(rig *puppet.Rig, name, move string) *puppet.Clip {
	return cmp.Or(rig.Clip(name+"_"+move), rig.Clip(name))
}

// metres reads a length from a model's scene properties, such as the ground that one cycle of a clip covers.
func metres(rig *puppet.Rig, property string) float32 {
	length, _ := rig.File.Properties[property].(float64)
	return float32(length)
}
