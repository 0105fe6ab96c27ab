package view

import (
	"cmp"
	"math"

	"github.com/solarlune/tetra3d"

	"lanternfall/combat"
	"lanternfall/internal/graphics/fromgltf"
	"lanternfall/internal/graphics/view/puppet"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
)

const (
	speakerSight  = 60 // metres
	mostSpeakers  = 40 // shown at once
	noticeWithin  = 8  // metres; a speaker turns to a hero this close
	beckonWithin  = 16 // and waves to one this close, if it has news
	speakingSpeed = 40 // letters a second
)

// person is what the view remembers of one speaker. It has a puppet only while in view.
type person struct {
	body
	*level.Speaker
	pool             *pool
	idle, talk, wave *puppet.Clip
	rest             tetra3d.Matrix4 // brings its model's feet to the origin, facing +Z
	height           float32
	yaw, there       float32 // radians from its own facing; 0 to 1 as it comes and goes
}

func speakerLook(f *frame) {
	people, own := make([]person, len(f.level.Speakers)), ownModels(f)
	for i := range people {
		p := &people[i]
		p.Speaker, p.rest, p.pool = &f.level.Speakers[i], tetra3d.NewMatrix4(), own[i]
		if p.pool == nil {
			p.pool = f.models.pool(p.Type)
		} else {
			p.rest = placeUpright(sketch.FromSim(p.Pos), sketch.FromSim(p.Facing.At(0)), 1).Inverted()
		}
		if rig := p.pool.rig; rig != nil {
			p.idle = cmp.Or(rig.Find("idle", "stand", "survey", "breath"), rig.FindExcept([]string{"talk", "wave"}, ""))
			p.talk, p.wave = cmp.Or(rig.Find("talk", "speak", "interact"), p.idle), cmp.Or(rig.Find("wave", "greet", "cheer"), p.idle)
		}
	}
	f.passes = append(f.passes, func() {
		shown := 0
		for i := range people {
			if people[i].update(f, i, shown < mostSpeakers) {
				shown++
			}
		}
	})
}

// ownModels loads the speakers that their maker modelled, by index. One that cannot be loaded is left to be a villager.
func ownModels(f *frame) map[int]*pool {
	var speakers, nodes []int
	for i, speaker := range f.level.Speakers {
		if speaker.Node >= 0 && f.level.File() != nil {
			speakers, nodes = append(speakers, i), append(nodes, speaker.Node)
		}
	}
	if len(nodes) == 0 {
		return nil
	}
	pools, figures := map[int]*pool{}, f.level.File().Figures(nodes)
	materials := fromgltf.Materials(figures[0])
	for n, figure := range figures {
		if rig, err := puppet.LoadWith(figure, materials); err == nil {
			pools[speakers[n]] = &pool{rig: rig, root: f.models.root}
		}
	}
	return pools
}

func (p *person) update(f *frame, index int, room bool) (shown bool) {
	feet, present := f.where(&p.Marker), f.After.Holds[p.When]
	if p.there = min(max(p.there+4*f.dt*either(present, 1, -1), 0), 1); f.first {
		p.there = either(present, 1, 0)
	}
	if p.there == 0 || !room || !f.paint.Sees(feet, 2+2*p.height, speakerSight) {
		if p.puppet != nil {
			p.pool.release(p.puppet)
			p.body = body{}
		}
		return false
	}
	if p.puppet == nil {
		p.puppet = p.pool.take()
	}
	talk, distance := f.After.Talk, feet.DistanceTo(f.heroFeet)
	talking, news := talk.Speaker == index && talk.Page >= 0, f.After.News[index] && !f.After.Finished
	action, clip := "idle", p.idle
	switch {
	case talking && float64(talk.Ticks)/60 < 0.4+float64(len([]rune(p.Pages[talk.Page].Text)))/speakingSpeed:
		action, clip = "talk", p.talk
	case news && talk.Speaker != index && distance < beckonWithin && math.Mod(f.seconds+float64(index), 4) < 1.7:
		action, clip = "wave", p.wave
	}
	p.puppet.Begin(action, crossFade)
	p.puppet.Pose(clip, clip.Loop(f.seconds+0.61*float64(index)))
	p.puppet.Apply(f.dt)
	if p.height == 0 {
		sketch.Place(p.puppet.Root, p.rest)
		p.height = max(p.puppet.Bounds().Max.Y, 0.1)
	}

	width, height := p.settle(f.dt)
	if p.talk == nil && p.Turns { // a model with no clips breathes, and bobs as it talks
		bob := either(action == "talk", 0.04*sketch.Wave(5*f.seconds), 0.012*sketch.Wave(0.4*f.seconds))
		width, height = width-bob/2, height+bob
	}
	grown := sketch.Ease(0, 1, p.there)
	sketch.Place(p.puppet.Root, p.rest.Mult(placeLeaning(feet, p.turn(f, feet, distance < noticeWithin || action == "wave"), vec{}, width*grown, height*grown)))
	chest := sketch.Above(feet, p.height/2)
	p.paint(f, chest, combat.Effects{}, f.thinning(feet, 0.4, p.height), sketch.Color{})
	f.shadow(feet, 0.55*grown, 0.8)
	if news && !talking {
		showNews(f, sketch.Above(feet, p.height+0.45+0.05*sketch.Wave(0.8*f.seconds)))
	}
	return true
}

// turn eases a speaker toward the hero or back to its own facing, and returns the way that it looks.
func (p *person) turn(f *frame, feet vec, attends bool) vec {
	yawOf := func(v vec) float64 { return math.Atan2(float64(v.X), float64(v.Z)) }
	own, wanted := yawOf(sketch.FromSim(f.poses[p.Motion].Turn(p.Facing.At(0)))), 0.0
	if attends && p.Turns {
		wanted = yawOf(f.heroFeet.Sub(feet)) - own
	}
	p.yaw += float32(math.Remainder(wanted-float64(p.yaw), 2*math.Pi)) * either(f.first, 1, approach(5, f.dt))
	return sketch.Around((own + float64(p.yaw)) / (2 * math.Pi))
}

// showNews draws a speech bubble with three dots in it.
func showNews(f *frame, at vec) {
	size := 0.26 + 0.008*at.DistanceTo(f.paint.Eye)
	plane, paper := f.paint.Facing(at, size, 0), sketch.Hex(0xfff6e0)
	f.paint.Disc(sketch.Plane{Center: at, X: plane.X.Scale(1.2), Y: plane.Y.Scale(0.85)}, 16, paper, paper)
	corner := func(x, y float32) sketch.Point { return sketch.Point{Pos: plane.At(x, y), Color: paper} }
	f.paint.Triangle(corner(-0.45, -0.7), corner(-0.15, -1.3), corner(0.2, -0.7))
	for i := range 3 {
		dot := plane.At(0.55*float32(i-1), 0.12*max(sketch.Wave(f.seconds-0.15*float64(i)), 0)).Sub(f.paint.Forward.Scale(0.03))
		f.paint.Disc(f.paint.Facing(dot, 0.17*size, 0), 8, sketch.Gloom.Deep, sketch.Gloom.Deep)
	}
}

func either(condition bool, yes, no float32) float32 {
	if condition {
		return yes
	}
	return no
}
