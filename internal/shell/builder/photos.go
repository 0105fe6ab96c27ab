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
		f := s.geometry(part.Variant)
		bounds := f.bounds
		if kind.Figure != "" && f.Look == nil {
			bounds = *f.grip
		}
		p.studio.Begin(framing(outline(&part, bounds), shape.V(0.55, 0.5, 1), partShape), 0)
		drawPart(p.studio, &part, f, physics.Vec3{}, sketch.White)
		p.taken[kind] = photograph(p.studio, 200, partShape)
	}
	return p.taken[kind]
}

// ofLevel draws a level from behind its start. It leaves out what is far from there, so that a large one takes no longer.
func (p *photos) ofLevel(whole plan.Plan) *art.Picture {
	const within, most = 70, 150
	p.budget = 0
	start := whole.Parts[whole.Find(parts.StartID)]
	s := site{press: parts.NewPress(whole.Palette()), known: map[*parts.Stamp]*geometry{}}
	var near []*plan.Part
	var places []physics.Vec3
	for _, part := range whole.Parts {
		if part.At.Vec().Dist(start.At.Vec()) < within && len(near) < most {
			box := s.geometry(part.Variant).bounds
			box.Min.Y, box.Max.Y = max(box.Min.Y, -1), min(box.Max.Y, 5) // roots and spires would leave the rest small
			near, places = append(near, part), append(places, outline(part, box)...)
		}
	}
	look := lookOf(whole.Atmosphere())
	studio := view.NewBench(look, false)
	studio.Begin(framing(places, plan.Turned(shape.V(0.9, 0.62, 0.75), start.Turn), levelShape), 0)
	for _, part := range near {
		drawPart(studio, part, s.geometry(part.Variant), part.At.Vec(), sketch.White)
	}
	return photograph(studio, 480, levelShape)
}

// outline returns a part's corners. They are drawn in a little, since most parts are round.
func outline(part *plan.Part, box physics.Bounds) (corners []physics.Vec3) {
	const rounding = 0.9
	half := box.Max.Sub(box.Min).Scale(0.5)
	for i := range 8 {
		sign := func(bit int) float64 { return float64(i>>bit&1*2 - 1) }
		corners = append(corners, toWorld(part, box.Center().Add(shape.V(sign(0)*half.X*rounding, sign(1)*half.Y, sign(2)*half.Z*rounding))))
	}
	return corners
}

// framing looks from a direction at the middle of some places, from just so far that all are in a picture of a shape.
func framing(places []physics.Vec3, from physics.Vec3, heightShare float64) camera.View {
	const degrees, margin = 30, 1.04
	back := from.Unit()
	right := physics.Vec3{Y: 1}.Cross(back).Unit()
	up := back.Cross(right)
	seen := func(place physics.Vec3) physics.Vec3 {
		return shape.V(place.Dot(right), place.Dot(up), place.Dot(back))
	}
	box := physics.BoundsOf(seen(places[0]))
	for _, place := range places {
		box = box.Union(physics.BoundsOf(seen(place)))
	}
	middle, distance := box.Center(), 0.0
	for _, place := range places {
		off := seen(place).Sub(middle)
		distance = max(distance, off.Z+margin*max(math.Abs(off.X)*heightShare, math.Abs(off.Y))/math.Tan(degrees*math.Pi/360))
	}
	target := right.Scale(middle.X).Add(up.Scale(middle.Y)).Add(back.Scale(middle.Z))
	return camera.View{Eye: target.Add(back.Scale(distance)), Target: target, FOV: degrees, Near: distance / 20}
}

func photograph(studio *view.Bench, width int, heightShare float64) *art.Picture {
	studio.End()
	return art.Photo(render.Picture(studio.Scene(), studio.Camera(), width, int(float64(width)*heightShare)))
}
