package chart

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/draw"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/rules/check"
	"lanternfall/level"
	"lanternfall/physics"
)

const (
	fineness  = 2   // samples to a pixel, each way
	cutRadius = 6.0 // metres round a route within which roofs are lifted off
	headroom  = 2.5 // metres above a route at which a roof begins

	// A mesh may be floor, walls and roof in one, so it is cut open as a floor plan is.
	ceilingHeight = 1.9 // metres above the floor from which it is left out
	wallHeight    = 1.2 // metres above the floor at which its walls are drawn
)

var (
	sunward = physics.Vec3{X: -0.45, Y: 0.77, Z: -0.45}
	nothing = float32(math.Inf(-1))
)

// relief is the level from above: the highest surface at each sample.
type relief struct {
	width, depth int
	corner       physics.Vec2
	scale        float64 // samples to a metre
	heights      []float32
	colors       []paint.Color
	walked       []float32 // the height of the highest route nearby
	roofs        []bool    // by solid: routes pass under it, and never over
	storey       []float32 // the height of the highest floor that a route takes nearby
	buildings    []bool    // by solid: a mesh that routes pass under
}

func (c *chart) drawGround() {
	r := &relief{width: c.area.Dx() * fineness, depth: c.area.Dy() * fineness, corner: c.corner, scale: c.scale * fineness}
	r.heights = slices.Repeat([]float32{nothing}, r.width*r.depth)
	r.walked, r.storey, r.colors = slices.Clone(r.heights), slices.Clone(r.heights), make([]paint.Color, len(r.heights))
	lvl := c.report.Level
	r.followRoutes(c.report)
	drawn := make([]bool, len(lvl.Solids))
	for _, part := range lvl.Parts {
		if part.Solid >= 0 {
			drawn[part.Solid] = true
		}
		if !part.Backdrop {
			r.addPart(lvl, part)
		}
	}
	r.addHidden(lvl, drawn)
	c.relief = r
	draw.BiLinear.Scale(c.Image, c.area, r.shade(), image.Rect(0, 0, r.width, r.depth), draw.Over, nil)
}

// each visits the samples within some bounds, with the place of each.
func (r *relief) each(bounds physics.Bounds, visit func(i int, at physics.Vec2)) {
	low, high := bounds.Min.XZ().Sub(r.corner).Scale(r.scale), bounds.Max.XZ().Sub(r.corner).Scale(r.scale)
	for z := max(int(low.Z), 0); z <= min(int(high.Z), r.depth-1); z++ {
		for x := max(int(low.X), 0); x <= min(int(high.X), r.width-1); x++ {
			visit(z*r.width+x, r.corner.Add(physics.Vec2{X: float64(x) + 0.5, Z: float64(z) + 0.5}.Scale(1/r.scale)))
		}
	}
}

// raise lifts a layer to the height of a place, all round it.
func (r *relief) raise(layer []float32, place physics.Vec3) {
	r.each(physics.BoundsOf(place).Grow(cutRadius), func(i int, at physics.Vec2) {
		if at.Dist(place.XZ()) <= cutRadius {
			layer[i] = max(layer[i], float32(place.Y))
		}
	})
}

// followRoutes notes how high the routes go, and what they pass under.
func (r *relief) followRoutes(report *check.Report) {
	world := report.Level.World()
	r.roofs, r.buildings = make([]bool, len(report.Level.Solids)), make([]bool, len(report.Level.Solids))
	var floors []physics.Floor
	var trodden []int
	walked, stood := map[physics.Vec3]bool{}, map[physics.Vec3]bool{} // so that each square metre is done once
	for _, route := range report.Routes {
		steps := 0 // in a row on the ground; a sill or a post that is only touched is no storey
		for _, feet := range route.Route {
			before := len(trodden)
			square := physics.Vec2{X: math.Round(feet.X), Z: math.Round(feet.Z)}
			if near := square.At(math.Ceil(feet.Y)); !walked[near] {
				walked[near] = true
				r.raise(r.walked, near)
			}
			floors = world.Floors(feet.X, feet.Z, floors[:0])
			for _, floor := range floors {
				if floor.Bottom > feet.Y+physics.StepHeight {
					r.roofs[floor.Solid] = true
					r.buildings[floor.Solid] = floor.Top == floor.Bottom
				} else if math.Abs(floor.Top-feet.Y) < physics.StepHeight {
					trodden = append(trodden, floor.Solid)
					if near := square.At(math.Round(floor.Top*10) / 10); steps >= 2 && !stood[near] {
						stood[near] = true
						r.raise(r.storey, near)
					}
				}
			}
			if steps++; len(trodden) == before {
				steps = 0
			}
		}
	}
	for _, solid := range trodden {
		r.roofs[solid] = false
	}
	// A building that a route climbs is shown at its top storey, and one that it only passes under, round the route.
	for i, building := range r.buildings {
		if bounds := report.Level.Solids[i].Shape.Bounds(); building {
			r.openUp(bounds)
		}
	}
}

// openUp spreads the nearest storey over the rest of a small building, so that all its rooms show.
func (r *relief) openUp(bounds physics.Bounds) {
	const largest = 60 // metres across
	if bounds.Max.XZ().Dist(bounds.Min.XZ()) > largest {
		return
	}
	top := nothing
	r.each(bounds, func(i int, _ physics.Vec2) {
		if float64(r.storey[i]) < bounds.Max.Y-ceilingHeight {
			top = max(top, r.storey[i])
		}
	})
	r.each(bounds.Grow(0.2), func(i int, _ physics.Vec2) { r.storey[i] = max(r.storey[i], top) })
}

// addWall draws the line along which an upright face of a building is cut.
func (r *relief) addWall(a, b, c, normal physics.Vec3) {
	width := max(0.06, 2/r.scale)
	r.each(physics.BoundsOf(a, b, c).Grow(width), func(i int, at physics.Vec2) {
		p := at.At(float64(r.storey[i]) + wallHeight)
		within := func(from, to physics.Vec3) bool { return to.Sub(from).Cross(p.Sub(from)).Dot(normal) >= 0 }
		if height := r.storey[i] + ceilingHeight; height > r.heights[i] &&
			math.Abs(p.Sub(a).Dot(normal)) < width && within(a, b) && within(b, c) && within(c, a) {
			r.heights[i], r.colors[i] = height, night
		}
	})
}

// hides reports whether the ground is drawn over the head of someone at a place.
func (r *relief) hides(feet physics.Vec3) (hidden bool) {
	r.each(physics.BoundsOf(feet), func(i int, _ physics.Vec2) { hidden = float64(r.heights[i]) > feet.Y+headroom })
	return hidden
}

func (r *relief) addPart(lvl *level.Level, part level.Part) {
	for face := range lvl.Faces(part) {
		a, b, c := face.Corners[0], face.Corners[1], face.Corners[2]
		normal := b.Sub(a).Cross(c.Sub(a)).Unit()
		if part.Solid >= 0 && r.buildings[part.Solid] && !physics.Walkable(physics.Vec3{Y: math.Abs(normal.Y)}) {
			r.addWall(a, b, c, normal)
		}
		if math.Abs(normal.Y) < 1e-3 {
			continue
		}
		light := float32(0.6 + 0.5*max(0, normal.Scale(math.Copysign(1, normal.Y)).Dot(sunward)))
		area := b.Sub(a).XZ().Cross(c.Sub(a).XZ())
		r.each(physics.BoundsOf(a, b, c), func(i int, at physics.Vec2) {
			toA, toB, toC := a.XZ().Sub(at), b.XZ().Sub(at), c.XZ().Sub(at)
			shares := [3]float64{toB.Cross(toC) / area, toC.Cross(toA) / area, toA.Cross(toB) / area}
			height := shares[0]*a.Y + shares[1]*b.Y + shares[2]*c.Y
			if min(shares[0], shares[1], shares[2]) < -1e-9 || float32(height) <= r.heights[i] || r.isRoof(i, part, height) {
				return
			}
			if color, opacity := face.ColorAt(shares); opacity >= 0.5 {
				r.heights[i] = float32(height)
				r.colors[i] = paint.Color{R: float32(color.R) * light, G: float32(color.G) * light, B: float32(color.B) * light, A: 1}
			}
		})
	}
}

// isRoof reports whether a surface would hide the ground round a route.
func (r *relief) isRoof(i int, part level.Part, height float64) bool {
	if part.Solid >= 0 && r.buildings[part.Solid] {
		return r.storey[i] != nothing && height > float64(r.storey[i])+ceilingHeight
	}
	return (part.Solid < 0 || r.roofs[part.Solid]) && r.walked[i] != nothing && height > float64(r.walked[i])+headroom
}

// addHidden shows solids that are not drawn, where nothing else is.
func (r *relief) addHidden(lvl *level.Level, drawn []bool) {
	world := lvl.World()
	var floors []physics.Floor
	for index, solid := range lvl.Solids {
		if drawn[index] {
			continue
		}
		r.each(solid.Shape.Bounds(), func(i int, at physics.Vec2) {
			if r.heights[i] != nothing {
				return
			}
			if floors = world.Floors(at.X, at.Z, floors[:0]); len(floors) > 0 {
				r.heights[i], r.colors[i] = float32(floors[len(floors)-1].Top), muted.Mix(dusk, 0.5)
			}
		})
	}
}

// shade makes height readable: edges are inked, and what stands higher casts a shadow.
func (r *relief) shade() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, r.width, r.depth))
	heightAt := func(x, z int) float32 {
		if x < 0 || z < 0 || x >= r.width || z >= r.depth {
			return nothing
		}
		return r.heights[z*r.width+x]
	}
	step := float32(0.2 + 3/r.scale) // more than a slope falls from one sample to the next
	for i, height := range r.heights {
		if height == nothing {
			continue
		}
		x, z := i%r.width, i/r.width
		color := r.colors[i]
		for reach := 1; reach <= 7; reach++ {
			if d := reach * fineness; heightAt(x-d, z-d) > height+float32(2*float64(d)/r.scale) {
				color = color.Mix(night, 0.08)
			}
		}
		if min(heightAt(x-2, z), heightAt(x, z-2)) < height-step {
			color = color.Mix(cream, 0.35)
		} else if min(heightAt(x+2, z), heightAt(x, z+2)) < height-step {
			color = color.Mix(night, 0.45)
		}
		copy(picture.Pix[4*i:], []uint8{toByte(color.R), toByte(color.G), toByte(color.B), 255})
	}
	return picture
}

func toByte(channel float32) uint8 { return uint8(min(channel, 1) * 255) }
