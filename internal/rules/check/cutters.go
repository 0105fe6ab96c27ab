package check

import (
	"regexp"
	"slices"

	"lanternfall/physics"
)

// Blender exports hidden objects unless it is told not to, so the cutter of a
// Boolean modifier arrives as a solid that fills the very opening that it made.

const leaveOutHidden = "tick Include > Visible Objects when exporting"

var cutterName = regexp.MustCompile(`(?i)cut|bool`)

// checkCutters reports cutters, on the way or not. A door fits its doorway
// too, so the name must also say so.
func (r *Report) checkCutters() {
	for i, solid := range r.Level.Solids {
		if !solid.Plain() || !cutterName.MatchString(solid.Name) || r.outOfTime("cutters") {
			continue
		}
		if r.cutFrom(i) >= 0 {
			r.warn(solid.Name, solid.Shape.Bounds().Center(), "this looks like a Boolean cutter, and as a solid it fills the opening that it cut", "hide it in Blender, and "+leaveOutHidden)
		}
	}
}

// cutFrom returns the solid that has an opening of exactly another's shape, or −1.
// Such a one has whole faces that lie on opposite sides of the other.
func (r *Report) cutFrom(cutter int) int {
	const hair = 0.01 // metres
	shape := r.Level.Solids[cutter].Shape
	bounds := shape.Bounds().Grow(hair)
	outside := func(p physics.Vec3) bool {
		return !bounds.Touches(physics.BoundsOf(p)) || !shape.Touches(physics.Capsule{Radius: hair}, p.Up(-hair))
	}
	for i := range r.Level.Solids {
		host := r.Level.Solids[i].Shape
		if i == cutter || !host.Bounds().Touches(bounds) || host.Bounds().Min.Dist(bounds.Min)+host.Bounds().Max.Dist(bounds.Max) < 10*hair {
			continue
		}
		var sides []physics.Vec3 // the ways that those faces look
		for t := range host.Triangles() {
			if slices.ContainsFunc(t[:], outside) {
				continue
			}
			middle, normal := t[0].Add(t[1]).Add(t[2]).Scale(1.0/3), t[1].Sub(t[0]).Cross(t[2].Sub(t[0])).Unit()
			if normal.Dot(middle.Sub(bounds.Center())) < 0 {
				normal = normal.Scale(-1)
			}
			if outside(middle) || !outside(middle.Add(normal.Scale(3*hair))) {
				continue
			}
			if slices.ContainsFunc(sides, func(side physics.Vec3) bool { return side.Dot(normal) < -0.7 }) {
				return i
			}
			if !slices.ContainsFunc(sides, func(side physics.Vec3) bool { return side.Dot(normal) > 0.95 }) {
				sides = append(sides, normal)
			}
		}
	}
	return -1
}
