package view

import (
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/internal/rules/sim"
	"lanternfall/physics"
)

const overlayReach = 18 // metres round the hero

// The debug overlay's colours.
var (
	solidLines  = sketch.Hex(0x5cf2ff)
	hazardLines = sketch.Hex(0xff4040)
	bodyLines   = sketch.White
	gridDots    = sketch.Fade(sketch.Hex(0x7dff6e), 0.55)
	linkLines   = sketch.Hex(0xffb02e)
	pathLines   = sketch.Hex(0xff5ce1)
)

// overlay draws what the simulation sees. Its mesh is made when first asked for.
type overlay struct{ layer }

func (o *overlay) update(f *frame, s *sim.Sim, root *tetra3d.Node) {
	if o.sheet == nil {
		if s == nil {
			return
		}
		o.layer = newLayer(root, layerStyle{name: "debug", triangles: 20000, order: 4, pull: 0.2})
	}
	o.sheet.Wipe(f.paint.Viewer)
	if s != nil {
		o.drawBodies(f, s)
		o.drawWires(f)
		o.drawColliders(f)
		o.drawGrid(f, s)
	}
	o.show()
}

// line is about a pixel and a half wide at 360 lines, however far it is.
func (o *overlay) line(a, b physics.Vec3, color sketch.Color) {
	parts := 1 + int(min(a.Dist(b)/4, 60))
	for i := range parts {
		from, to := sketch.FromSim(a.Lerp(b, float64(i)/float64(parts))), sketch.FromSim(a.Lerp(b, float64(i+1)/float64(parts)))
		if middle := from.Lerp(to, 0.5); o.sheet.Sees(middle, 2, 2*overlayReach) {
			o.sheet.Line(sketch.Point{Pos: from, Color: color}, sketch.Point{Pos: to, Color: color}, 0.0045*middle.DistanceTo(o.sheet.Eye))
		}
	}
}

func (o *overlay) drawBodies(f *frame, s *sim.Sim) {
	o.capsule(f.After.Hero.Pos, heroSize)
	for i := range f.After.Enemies {
		status := &f.After.Enemies[i]
		if status.Health == 0 {
			continue
		}
		o.capsule(status.Pos, status.Body)
		from := status.Pos
		for _, corner := range s.Crowd().Path(i) {
			o.line(from.Up(0.15), corner.Up(0.15), pathLines)
			from = corner
		}
	}
}

func (o *overlay) capsule(feet physics.Vec3, size physics.Capsule) {
	const sides = 8
	low, high := feet.Up(size.Radius), feet.Up(size.Height-size.Radius)
	for i := range sides {
		out := sketch.ToSim(sketch.Around(float64(i) / sides)).Scale(size.Radius)
		next := sketch.ToSim(sketch.Around(float64(i+1) / sides)).Scale(size.Radius)
		o.line(low.Add(out), low.Add(next), bodyLines)
		o.line(high.Add(out), high.Add(next), bodyLines)
		if i%2 == 0 {
			o.line(feet, low.Add(out), bodyLines)
			o.line(low.Add(out), high.Add(out), bodyLines)
			o.line(high.Add(out), feet.Up(size.Height), bodyLines)
		}
	}
}

func (o *overlay) drawColliders(f *frame) {
	outline := func(shape physics.Shape, motion int, color sketch.Color) {
		pose := f.poses[motion]
		near := physics.BoundsOf(pose.Undo(f.After.Hero.Pos)).Grow(overlayReach)
		if shape.Bounds().Touches(near) {
			shape.Edges(func(a, b physics.Vec3) {
				if physics.BoundsOf(a, b).Touches(near) {
					o.line(pose.Apply(a), pose.Apply(b), color)
				}
			})
		}
	}
	for i, solid := range f.level.Solids {
		if !f.After.Open[i] {
			outline(solid.Shape, solid.Motion, solidLines)
		}
	}
	for _, hazard := range f.level.Hazards {
		if f.After.Holds[hazard.When] {
			outline(hazard.Shape, hazard.Motion, hazardLines)
		}
	}
}

func (o *overlay) drawGrid(f *frame, s *sim.Sim) {
	grid := s.Crowd().Grid()
	if grid == nil {
		return
	}
	for jump := range grid.Jumps() {
		const parts = 6
		for i := 0; i < parts && jump.From.Dist(f.After.Hero.Pos) < overlayReach; i++ {
			o.line(jump.At(float64(i)/parts), jump.At(float64(i+1)/parts), linkLines)
		}
	}
	for floor := range grid.FloorsNear(f.After.Hero.Pos, overlayReach) {
		if at := sketch.FromSim(floor); o.sheet.Sees(at, 0.5, 2*overlayReach) {
			o.sheet.Rect(sketch.Flat(sketch.Above(at, groundLift), 0.09), -1, -1, 1, 1, gridDots)
		}
	}
}
