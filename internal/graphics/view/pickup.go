package view

import (
	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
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
	level.Key:   {1.5, 1.2, sketch.Lantern},
	"fire":      {1.35, 1.1, fire},
	"frost":     {1.35, 1.1, frost},
	"shock":     {1.35, 1.1, shock},
}

func pickupLook(f *frame) {
	for name := range itemLooks {
		f.models.pool(name) // loaded at once, so that the first one seen does not stall a frame
	}
	f.passes = append(f.passes, func() { showPickups(f) })
}

func init() {
	reactions[event.Pickup] = func(_ *View, f *frame, e *event.Event) {
		look, at := itemLooks[e.Detail], sketch.FromSim(e.Pos)
		if e.Detail == level.Wisp {
			look = itemLook{1.5, 1.5, wispTones}
		}
		f.particles.Burst(twinkles.Scaled(look.size).Tinted(look.tones.Bright, look.tones.Deep), at)
		f.particles.Burst(halo.Scaled(look.glow).Tinted(look.tones.Bright, look.tones.Deep), at)
		if e.Detail == level.Relic {
			f.flash(flare.Tinted(look.tones.Bright, look.tones.Deep), at)
			f.particles.Burst(kindleSpiral.Scaled(0.7).Tinted(look.tones.Bright, look.tones.Deep), f.heroFeet)
		}
	}
}

func showPickups(f *frame) {
	shown := 0 // as models
	for i, drop := range f.After.Drops {
		// It hops out of the body, and dwindles when its time is nearly up.
		age := ticksInto(drop.Age, f.Blend)
		hop := 0.9 * sketch.Wave(float64(sketch.Ramp(0, 26, age))/2)
		showPickup(f, &shown, drop.Type, sketch.Above(sketch.FromSim(drop.Pos), hop), sketch.Ramp(0, 10, age)*sketch.Ramp(0, 60, float32(drop.Left)), i)
	}
	for i := range f.level.Pickups {
		if pickup := &f.level.Pickups[i]; !f.After.Taken[i] && f.After.Holds[pickup.When] {
			showPickup(f, &shown, pickup.Type, f.where(&pickup.Marker), 1, i)
		}
	}
}

// showHints raises a beam, which shows from anywhere, over each of some pickups that is still there.
func showHints(f *frame, pickups []int) {
	for _, i := range pickups {
		if at := f.where(&f.level.Pickups[i].Marker); !f.After.Taken[i] {
			color, distance := itemLooks[level.Relic].tones.Deep, at.DistanceTo(f.paint.Eye)
			f.light.Beam(sketch.Point{Pos: at, Color: sketch.Fade(color, 0.8)}, sketch.Point{Pos: sketch.Above(at, 40+0.3*distance), Color: sketch.Fade(color, 0)}, 0.7+0.02*distance)
		}
	}
}

func showPickup(f *frame, shown *int, kind string, at vec, size float32, seed int) {
	look, known := itemLooks[kind]
	if !known || !f.paint.Sees(at, 1.5, itemSight) {
		return
	}
	tint := sketch.White
	if color, isKey := f.wiring.keyColors[seed]; isKey && kind == level.Key {
		tint, look.tones.Deep = sketch.Dim(color, 1.1), color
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
	if *shown == mostItems || kind == level.Ember && distance > modelSight {
		f.paint.Shard(f.paint.Facing(at, 0.26*size*fade, 0), look.tones.Bright)
		return
	}
	*shown++
	f.models.pool(kind).show(placeUpright(at, sketch.Around(0.8*turns), look.size*size), tint)
	if element, is := combat.ParseElement(kind); is && distance < 25 {
		f.aura(at, element, 0.9)
	} else if kind == level.Relic || kind == level.Key {
		f.light.Star(f.light.Facing(at.Add(f.light.Forward.Scale(0.4)), 1.3, float32(turns)), 6, 0.16, sketch.Fade(look.tones.Bright, 0.55*fade), sketch.Fade(look.tones.Deep, 0))
		f.particles.Trickle(glint.Tinted(look.tones.Bright, look.tones.Deep), at, 4, f.dt)
	}
}
