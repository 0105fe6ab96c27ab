package builder

import (
	"math"

	"lanternfall/camera"
	"lanternfall/internal/content/kit"
	"lanternfall/internal/content/parts"
	"lanternfall/internal/content/shape"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/level"
	"lanternfall/physics"
)

// photos are the palette's pictures, drawn from the parts themselves, a few in each frame.
type photos struct {
	palette *kit.Palette
	taken   map[*parts.Kind]*art.Picture
	studio  *view.Bench
	budget  int
}

const (
	photosInAFrame        = 3
	partShape, levelShape = 0.8, 0.56 // height over width
)

func (p *photos) of(kind *parts.Kind, s *site) *art.Picture {
	if p.palette != s.palette {
		look := lookOf(kit.MeadowSky)
		look.Fog, look.SunYaw = level.Color{R: 0.36, G: 0.35, B: 0.6}, 50
		p.palette, p.taken, p.studio = s.palette, map[*parts.Kind]*art.Picture{}, view.NewBench(look, false)
	}
	if p.taken[kind] == nil && p.budget > 0 {
		p.budget--
		part := plan.NewPart(kind)
		if kind.ID == parts.StartID {
			part.Turn = plan.Turns / 2
		} else if kind.Figure != "" {
			part.Variant = part.Stretched(2, -6) // a row of them would be specks
		}
		f := s.form(part.Variant)
		bounds := f.bounds
		if kind.Figure != "" && f.Look == nil {
			bounds = *f.grip
		}
		p.studio.Begin(framing(bounds, shape.V(0.55, 0.5, 1), 0.78), 0)
		drawPart(p.studio, &part, f, physics.Vec3{}, sketch.White)
		p.taken[kind] = photograph(p.studio, 200, partShape)
	}
	return p.taken[kind]
}

// ofLevel draws a level from behind its start. It leaves out what is far from there, so that a large one takes no longer.
func (p *photos) ofLevel(whole plan.Plan) *art.Picture {
	const within, most = 70, 150
	p.budget = 0
	start, bounds := whole.Parts[whole.Find(parts.StartID)], physics.BoundsOf(whole.Parts[whole.Find(parts.StartID)].At.Vec()).Grow(9)
	s := site{press: parts.NewPress(whole.Palette()), known: map[*parts.Stamp]*form{}}
	var near []*plan.Part
	for _, part := range whole.Parts {
		if part.At.Vec().Dist(start.At.Vec()) < within && len(near) < most {
			near, bounds = append(near, part), bounds.Union(physics.BoundsOf(part.At.Vec()))
		}
	}
	look := lookOf(whole.Air())
	studio := view.NewBench(look, false)
	studio.Begin(framing(bounds, plan.Turned(shape.V(0.9, 0.62, 0.75), start.Turn), 0.55), 0)
	for _, part := range near {
		drawPart(studio, part, s.form(part.Variant), part.At.Vec(), sketch.White)
	}
	return photograph(studio, 480, levelShape)
}

// framing looks at a box from a direction, from so near that a share of the ball round it is in the picture.
func framing(box physics.Bounds, from physics.Vec3, share float64) camera.View {
	const degrees = 30
	distance := share * box.Max.Dist(box.Min) / 2 / math.Tan(degrees*math.Pi/360)
	return camera.View{Eye: box.Center().Add(from.Unit().Scale(distance * 1.1)), Target: box.Center(), FOV: degrees, Near: distance / 20}
}

func photograph(studio *view.Bench, width int, heightShare float64) *art.Picture {
	studio.End()
	return art.Photo(render.Picture(studio.Scene(), studio.Camera(), width, int(float64(width)*heightShare)))
}
