package builder

import (
	"fmt"
	"math"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/content/parts"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/physics"
)

// A handle is something on the selected part that can be dragged.
type handle struct {
	name    string
	place   physics.Vec3
	picture *art.Picture
	color   paint.Color
	grab    func() (follow func(pixel))
}

// fingerReach is the pixels from a handle's middle within which it is hit.
func (b *Builder) fingerReach() float64 { return 22 * b.density() }

func (b *Builder) handleAt(at pixel) (nearest handle, found bool) {
	least := b.fingerReach()
	for _, h := range b.handles() {
		if shown, inFront := b.eye.project(h.place); inFront && apart(shown, at) < least {
			nearest, found, least = h, true, apart(shown, at)
		}
	}
	return nearest, found
}

// bringInReach glides to the selected part if a finger could not get at one of its handles, off the edge or under a bar.
func (b *Builder) bringInReach() {
	reach, size := b.fingerReach(), b.eye.size
	for _, h := range b.handles() {
		at, _ := b.eye.project(h.place)
		if b.onTouch() && (min(at.X, float64(size.W)-at.X) < reach || min(at.Y, float64(size.H)-at.Y) < 3*reach) {
			b.lookAtSelected()
		}
	}
}

// beyond returns the place so far from an origin, or farther if a handle there would crowd that on the screen.
func (b *Builder) beyond(origin, direction physics.Vec3, metres float64) physics.Vec3 {
	from, _ := b.eye.project(origin)
	to, _ := b.eye.project(origin.Add(direction))
	return origin.Add(direction.Scale(max(metres, min(2.3*b.fingerReach()/apart(from, to), 0.4*b.eye.distance))))
}

// along returns how many metres in a direction a place must go to show nearest to a pixel.
func (b *Builder) along(place, direction physics.Vec3, at pixel) float64 {
	r := b.eye.ray(at)
	to, slant := r.from.Sub(place), direction.Dot(r.along)
	return min(max((to.Dot(direction)-slant*to.Dot(r.along))/max(1-slant*slant, 0.02), -100), 100)
}

func (b *Builder) handles() []handle {
	if b.selected < 0 {
		return nil
	}
	switch part, size := b.part(), b.site.geometries[b.selected].bounds; b.mode {
	case stretching:
		return b.stretchHandles(part)
	case routing:
		return b.stopHandles(part)
	case selecting:
		ahead := plan.Turned(physics.Vec3{Z: -1}, part.Turn)
		top := size.Max.Y
		if part.Kind.Is(parts.Footing) {
			top = part.Size(1)
		}
		return []handle{
			b.heightHandle(b.beyond(part.At.Vec().Up(min(top, 8)), physics.Vec3{Y: 1}, 1), func(p plan.Plan, by plan.Point) plan.Plan { return p.Move(b.selected, part.At.Add(by), 0) }),
			b.turnHandle(part, b.beyond(part.At.Vec(), plan.Turned(ahead, plan.Turns/4), size.Max.X+0.8)),
		}
	}
	return nil
}

func (b *Builder) heightHandle(place physics.Vec3, move func(plan.Plan, plan.Point) plan.Plan) handle {
	return handle{"Height handle", place, art.UpDown, art.Gold, func() func(pixel) {
		before := b.plan()
		return func(at pixel) {
			_ = b.site.show(move(before, plan.PointAt(physics.Vec3{Y: b.snap(b.along(place, physics.Vec3{Y: 1}, at))}))) // it stops at a limit
			b.choose(b.selected)
		}
	}}
}

func (b *Builder) turnHandle(part *plan.Part, place physics.Vec3) handle {
	heading := func(to physics.Vec3) float64 {
		to = to.Sub(part.At.Vec())
		return math.Atan2(to.X, -to.Z) * 180 / math.Pi
	}
	return handle{"Turn handle", place, art.Turn, art.Gold, func() func(pixel) {
		before := b.plan()
		return func(at pixel) {
			to, _ := b.eye.ray(at).meetsHeight(place.Y, 1000)
			_ = b.site.show(before.Move(b.selected, part.At, int(math.Round((heading(to)-heading(place))/plan.TurnStep))))
		}
	}}
}

// stretchHandles has one for each side that can move. The opposite side stays where it is.
func (b *Builder) stretchHandles(part *plan.Part) (handles []handle) {
	for _, side := range []struct {
		name string
		axis int
		out  physics.Vec3
	}{{"Right", 0, physics.Vec3{X: 1}}, {"Left", 0, physics.Vec3{X: -1}}, {"Top", 1, physics.Vec3{Y: 1}}, {"Near", 2, physics.Vec3{Z: 1}}, {"Far", 2, physics.Vec3{Z: -1}}} {
		size := part.Size(side.axis)
		if size == 0 {
			continue
		}
		out, share, middle := plan.Turned(side.out, part.Turn), 0.5, part.At.Vec().Up(part.Size(1)/2)
		if side.axis == 1 {
			share, middle = 1, part.At.Vec()
		}
		place := b.beyond(middle, out, size*share)
		handles = append(handles, handle{side.name + " handle", place, art.Stretch, art.Aqua, func() func(pixel) {
			before := b.plan()
			return func(at pixel) {
				_ = b.site.show(before.Change(b.selected, func(p *plan.Part) {
					p.Variant = p.Stretched(side.axis, int(math.Round(b.along(place, out, at)/parts.SizeStep)))
					p.At = p.At.Add(plan.PointAt(out.Scale((p.Size(side.axis) - size) * (1 - share))))
				}))
			}
		}})
	}
	return handles
}

func (b *Builder) stopHandles(part *plan.Part) (handles []handle) {
	for i, stop := range part.Path {
		place := part.At.Add(stop).Vec()
		put := func(p plan.Plan, to plan.Point) plan.Plan {
			return p.Change(b.selected, func(p *plan.Part) { p.Path[i] = to })
		}
		handles = append(handles, handle{fmt.Sprint("Stop ", i+1), place, art.Route, art.Aqua, func() func(pixel) {
			before := b.plan()
			b.stop = i
			return func(at pixel) {
				to, _ := b.rest(part, at, resting{height: place.Y})
				_ = b.site.show(put(before, to.Sub(part.At)))
			}
		}})
		if i == b.stop {
			handles = append(handles, b.heightHandle(b.beyond(place, physics.Vec3{Y: 1}, 1), func(p plan.Plan, by plan.Point) plan.Plan { return put(p, stop.Add(by)) }))
		}
	}
	return handles
}
