package view

import (
	"lanternfall/combat"
	"lanternfall/enemy"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
	"lanternfall/physics"
)

const (
	itemSight  = 60 // metres
	modelSight = 34 // beyond it an ember is only its glow
	mostItems  = 160
)

// itemLook is how one type of pickup shows.
type itemLook struct {
	size, glow float32 // the model's scale, and its glow's radius in metres
	tones      sketch.Tones
}

var itemLooks = map[string]itemLook{
	level.Ember: {1, 0.62, sketch.Lantern},
	level.Relic: {1.5, 1.4, sketch.Tones{Bright: sketch.Hex(0xd9fff0), Deep: sketch.Hex(0x4fe8c0)}},
	level.Heart: {1.15, 0.8, sketch.Tones{Bright: sketch.Hex(0xffc2d0), Deep: sketch.Hex(0xff4d7a)}},
	"fire":      {1.35, 1.1, fire},
	"frost":     {1.35, 1.1, frost},
	"shock":     {1.35, 1.1, shock},
}

// items shows pickups, drops and the enemies' shots.
type items struct {
	pools map[string]*pool
	shot  *pool
	all   []*pool
	shown int
}

func newItems(models *models) *items {
	it := &items{pools: map[string]*pool{}, shot: models.pool("shot")}
	it.all = append(it.all, it.shot)
	for name := range itemLooks {
		it.pools[name] = models.pool(name)
		it.all = append(it.all, it.pools[name])
	}
	return it
}

func (it *items) update(f *frame) {
	for _, t := range it.all {
		t.clear()
	}
	it.shown = 0
	for i := range f.After.Shots {
		it.showShot(f, &f.After.Shots[i])
	}
	for i, drop := range f.After.Drops {
		// It hops out of the body, and dwindles when its time is nearly up.
		age := ticksInto(drop.Age, f.Blend)
		hop := 0.9 * sketch.Wave(float64(sketch.Ramp(0, 26, age))/2)
		it.showPickup(f, drop.Type, sketch.Above(sketch.FromSim(drop.Pos), hop), sketch.Ramp(0, 10, age)*sketch.Ramp(0, 60, float32(drop.Left)), i)
	}
	for i := range f.level.Pickups {
		if pickup := &f.level.Pickups[i]; !f.After.Taken[i] {
			it.showPickup(f, pickup.Type, f.where(&pickup.Marker), 1, i)
		}
	}
}

func (it *items) showPickup(f *frame, kind string, at vec, size float32, seed int) {
	if !f.paint.Sees(at, 1.5, itemSight) {
		return
	}
	look, known := itemLooks[kind]
	if !known {
		return
	}
	distance, turns := at.DistanceTo(f.paint.Eye), 0.45*f.seconds-0.11*float64(seed) // a trail bobs as a wave
	if distance < 22 {
		// One that its maker left on the floor floats clear of it.
		f.shadow(at, 0.2*size, 0.55*sketch.Ramp(22, 18, distance))
	}
	if ground, found := f.groundBelow(sketch.Above(at, 0.2), 0.7); found {
		at.Y = float32(ground.Point.Y) + 0.5
	}
	at.Y += 0.09 * sketch.Wave(turns)
	fade := sketch.Ramp(itemSight, 0.75*itemSight, distance)
	f.light.Backlight(at, look.glow*size*(1+0.006*distance), sketch.Fade(look.tones.Deep, 0.6*fade))
	if it.shown == mostItems || kind == level.Ember && distance > modelSight {
		f.paint.Shard(f.paint.Facing(at, 0.26*size*fade, 0), look.tones.Bright)
		return
	}
	it.shown++
	it.pools[kind].show(placeUpright(at, sketch.Around(0.8*turns), look.size*size), sketch.White)
	if element, is := combat.ParseElement(kind); is && distance < 25 {
		f.aura(at, element, 0.9)
	} else if kind == level.Relic {
		f.light.Star(f.light.Facing(at.Add(f.light.Forward.Scale(0.4)), 1.3, float32(turns)), 6, 0.16, sketch.Fade(look.tones.Bright, 0.55*fade), sketch.Fade(look.tones.Deep, 0))
		f.particles.Trickle(glint.Tinted(look.tones.Bright, look.tones.Deep), at, 4, f.dt)
	}
}

func (it *items) showShot(f *frame, shot *enemy.Shot) {
	at, radius := sketch.FromSim(shot.Pos), float32(shot.Radius)
	for i := range f.Before.Shots {
		if before := &f.Before.Shots[i]; before.ID == shot.ID {
			at, radius = f.between(before.Pos, shot.Pos), float32(before.Radius+(shot.Radius-before.Radius)*f.Blend)
		}
	}
	if shot.Kind == enemy.Wave {
		showWave(f, at, radius, sketch.TonesOf(shot.Element, sketch.Danger))
		return
	}
	if !f.paint.Sees(at, 8, itemSight) {
		return
	}
	tones := sketch.TonesOf(shot.Element, sketch.Danger)
	if shot.Batted {
		tones = sketch.Lantern
	}
	const modelRadius = 0.3
	it.shot.show(placeUpright(at, sketch.Around(1.5*f.seconds), radius/modelRadius), tones.Bright)
	f.paint.Backlight(at, 3*radius, tones.Deep)
	f.paint.Streak(at, at.Sub(sketch.FromSim(shot.Vel).Scale(10*physics.TickSeconds)), 1.6*radius, sketch.Fade(tones.Deep, 0.6))
	f.particles.Trickle(wake.Tinted(tones.Bright, tones.Deep), at, 25, f.dt)
	f.aura(at, shot.Element, 0.9)
	f.shadow(at, 1.3*radius, 0.9)
}

// showWave draws a spreading ring as a low wall, exactly as high as it hurts.
func showWave(f *frame, center vec, radius float32, tones sketch.Tones) {
	const sides = 48
	foot, crest := sketch.Flat(sketch.Above(center, 2*groundLift), radius), sketch.Flat(sketch.Above(center, enemy.WaveHeight), radius)
	f.ground.Ring(foot, sides, max(0, 1-1.2/radius), 1, sketch.Fade(tones.Deep, 0), sketch.Fade(tones.Deep, 0.6))
	f.paint.Wall(foot, sides, vec{Y: enemy.WaveHeight}, sketch.Fade(tones.Deep, 0.9), sketch.Fade(tones.Bright, 0.75))
	f.light.Ring(crest, sides, max(0, 1-0.25/radius), 1, sketch.Fade(tones.Bright, 0), tones.Bright)
}
