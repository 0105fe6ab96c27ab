package builder

import (
	"math"

	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/kit"
	"lanternfall/internal/content/parts"
	"lanternfall/internal/content/shape"
	"lanternfall/internal/rules/plan"
	"lanternfall/physics"
)

// A site is a plan with the shapes of its parts, to draw and to point at.
type site struct {
	plan       plan.Plan
	geometries []*geometry // by part
	heard      []bool

	palette *kit.Palette
	press   *parts.Press
	known   map[*parts.Stamp]*geometry
	skyline skyline
}

type skyline struct {
	stamp *parts.Stamp
	reach float64
	sky   int
}

// A geometry is the shape of a stamp, in its own space.
type geometry struct {
	*parts.Stamp
	solid   [][3]physics.Vec3
	floor   [][3]physics.Vec3 // those of solid that are the top to stand on
	rim     []physics.Vec3    // along the edges of that
	figures []physics.Vec3    // the feet of the models that the game shows for it
	grip    *physics.Bounds   // picks it, as well as its solids
	bounds  physics.Bounds
}

// show makes the site another plan, unless that is not allowed.
func (s *site) show(next plan.Plan) error {
	const mostSpare = 1500 // stamps that stretching has left behind
	if err := next.Validate(); err != nil {
		return err
	}
	now := *s
	if next.Palette() != now.palette || now.press.Count() > len(next.Parts)+mostSpare {
		now = site{palette: next.Palette(), press: parts.NewPress(next.Palette()), known: map[*parts.Stamp]*geometry{}}
	}
	stamps, err := next.Stamps(now.press)
	if err != nil {
		return err
	}
	now.plan, now.heard, now.geometries = next, next.Heard(), make([]*geometry, len(stamps))
	for i, stamp := range stamps {
		now.geometries[i] = now.geometryOf(stamp, next.Parts[i].Variant)
	}
	if _, reach := next.Horizon(); reach != now.skyline.reach || next.Sky != now.skyline.sky {
		now.skyline = skyline{reach: reach, sky: next.Sky}
		if now.skyline.stamp, err = next.Skyline(now.press); err != nil {
			return err
		}
	}
	*s = now
	return nil
}

// geometry returns the shape of any variant. The catalogue's tests see to it that each can be made.
func (s *site) geometry(v parts.Variant) *geometry {
	stamp, err := s.press.Stamp(v)
	if err != nil {
		stamp = &parts.Stamp{}
	}
	return s.geometryOf(stamp, v)
}

func (s *site) geometryOf(stamp *parts.Stamp, v parts.Variant) *geometry {
	if s.known[stamp] == nil {
		s.known[stamp] = newGeometry(stamp, v)
	}
	return s.known[stamp]
}

// figureSizes are the radius and the height of the models that are not a person's size.
var figureSizes = map[string][2]float64{
	"beacon": {1.5, 5}, "lantern": {0.7, 3.4}, "brute": {1.2, 2.8}, "warden": {1.5, 3.8}, "ram": {1.8, 2.8}, "flyer": {0.9, 0.9},
}

func newGeometry(stamp *parts.Stamp, v parts.Variant) *geometry {
	f := &geometry{Stamp: stamp, bounds: physics.BoundsOf(physics.Vec3{})}
	include := func(t shape.Triangle) {
		f.bounds = f.bounds.Union(physics.BoundsOf(t.Corners[0].Pos, t.Corners[1].Pos, t.Corners[2].Pos))
	}
	stamp.Seen(include)
	stamp.Solid(func(t shape.Triangle) {
		if corners := [3]physics.Vec3{t.Corners[0].Pos, t.Corners[1].Pos, t.Corners[2].Pos}; t.Normal() != (physics.Vec3{}) {
			f.solid = append(f.solid, corners)
			include(t)
			// The tops of an island's trees and of a bridge's ropes are no floor.
			if top := t.Center().Y; t.Normal().Y > 0.7 && v.Kind.Is(parts.Footing) && top > -0.3 && (top < v.Size(1)+0.3 || t.Normal().Y < 0.999) {
				f.floor = append(f.floor, corners)
			}
		}
	})
	f.rim = rimOf(f.floor)
	switch {
	case v.Kind.Figure != "":
		f.addFigures(v, stamp.Body)
	case v.Kind.Is(parts.Opens): // a ray must not slip between its bars
		half := shape.V(max(v.Size(0), 4)/2, 0, 0.3)
		f.grip = new(physics.BoundsOf(half.Scale(-1), half.Up(max(v.Size(1), 4.5))))
	case v.Kind.Is(parts.Volume):
		f.grip = &physics.Bounds{Min: shape.V(-0.9, 0, -0.9), Max: shape.V(0.9, 1.8, 0.9)}
		f.bounds = f.bounds.Union(physics.BoundsOf(shape.V(-v.Size(0)/2, 0, -v.Size(2)/2), shape.V(v.Size(0)/2, v.Size(1), v.Size(2)/2)))
	case len(f.solid) == 0 || f.bounds.Max.Dist(f.bounds.Min) < 3:
		f.grip = new(f.bounds.Grow(0.15))
	}
	return f
}

func (f *geometry) addFigures(v parts.Variant, body []*glb.Node) {
	size, known := figureSizes[v.Kind.Figure]
	if !known {
		size = [2]float64{0.65, 1.8}
	}
	for _, node := range body {
		if node.Model != nil {
			continue
		}
		box := physics.BoundsOf(node.Pos.Add(shape.V(-size[0], 0, -size[0])), node.Pos.Add(shape.V(size[0], size[1], size[0])))
		if node.Props["kind"] == "pickup" {
			box = physics.BoundsOf(node.Pos).Grow(0.55)
		}
		if f.grip != nil {
			box = box.Union(*f.grip)
		}
		f.figures, f.grip, f.bounds = append(f.figures, node.Pos), &box, f.bounds.Union(box)
	}
}

// rimOf returns points about a metre apart on the edges that only one triangle has.
func rimOf(floor [][3]physics.Vec3) (rim []physics.Vec3) {
	edges := map[[2]physics.Vec3]bool{}
	for _, t := range floor {
		for i := range t {
			edges[[2]physics.Vec3{t[i], t[(i+1)%3]}] = true
		}
	}
	for _, t := range floor {
		for i, from := range t {
			if to := t[(i+1)%3]; !edges[[2]physics.Vec3{to, from}] {
				count := math.Ceil(from.Dist(to))
				for n := range int(count) {
					rim = append(rim, from.Lerp(to, float64(n)/count))
				}
			}
		}
	}
	return rim
}

// toWorld takes a place in a part's own space to the level's, and toLocal takes it back.
func toWorld(p *plan.Part, local physics.Vec3) physics.Vec3 {
	return plan.Turned(local, p.Turn).Add(p.At.Vec())
}

func toLocal(p *plan.Part, world physics.Vec3) physics.Vec3 {
	return plan.Turned(world.Sub(p.At.Vec()), -p.Turn)
}

// radius is how far the geometry reaches from its origin.
func (f *geometry) radius() float64 {
	return max(f.bounds.Min.Len(), f.bounds.Max.Len(), f.bounds.Max.Dist(f.bounds.Min))
}
