package cast

import (
	"math"

	"lanternfall/assets/gen/internal/rig"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// Colours that several models share.
const (
	cream     = shape.Color(0xfff1d6)
	gold      = shape.Color(0xffc34d)
	brass     = shape.Color(0xd9953a)
	wood      = shape.Color(0x8a5638)
	ink       = shape.Color(0x2b1b38)
	ivory     = shape.Color(0xf3ecf5)
	flameCore = shape.Color(0xfff6c8)
	flameEdge = shape.Color(0xff9a2e)
)

// soft is the crease angle, in degrees, of cloth and flesh.
const soft = 75

// lathe is shape.Lathe with a corner to the front, where a face has its nose.
func lathe(sides int, outline ...shape.Ring) shape.Mesh {
	return shape.Lathe(sides, outline...).RotateY(-180 / float64(sides))
}

func ring(radius, y float64) shape.Ring { return shape.Ring{Radius: radius, Y: y} }

func knot(x, y, z, radius float64) shape.Knot {
	return shape.Knot{Pos: shape.V(x, y, z), Radius: radius}
}

// blob returns an ellipsoid round the origin, with a corner to the front.
func blob(radii physics.Vec3, sides, bands int) shape.Mesh {
	return shape.Ball(1, sides, bands, shape.Paint{}).RotateY(-180/float64(sides)).Scale(radii.X, radii.Y, radii.Z)
}

// limbSkin returns the skin of a limb with the given radius at each of its three joints.
func limbSkin(sides int, top, middle, end float64, near, far shape.Color) func(a, b, c physics.Vec3) shape.Mesh {
	return func(a, b, c physics.Vec3) shape.Mesh {
		return shape.Tube(sides, shape.Knot{Pos: a, Radius: top}, shape.Knot{Pos: b, Radius: middle}, shape.Knot{Pos: c, Radius: end}).
			PaintBy(func(p physics.Vec3) shape.Color { return near.Blend(far, p.Sub(a).Len()/c.Sub(a).Len()) }).Smooth(100)
	}
}

// spike returns a tooth, claw or thorn.
func spike(base, tip physics.Vec3, radius float64, sides int) shape.Mesh {
	return shape.Tube(sides, shape.Knot{Pos: base, Radius: radius}, shape.Knot{Pos: tip})
}

// oval returns a low dome that faces +Z: an eye, a spot or a button.
func oval(width, height float64, sides int, c shape.Color) shape.Mesh {
	return lathe(sides, ring(0.5, 0), ring(0, 0.12)).RotateX(90).Scale(width, height, min(width, height)).Paint(c)
}

// egg is an ellipsoid that markings can be laid on.
type egg struct{ center, radii physics.Vec3 }

func (e egg) shape(sides, bands int) shape.Mesh { return blob(e.radii, sides, bands).At(e.center) }

// mark wraps a marking, drawn facing +Z round the origin, onto the egg at the
// given degrees to the left and up. The marking's Z is its height off the surface.
func (e egg) mark(marking shape.Mesh, left, up float64) shape.Mesh {
	turn := shape.Euler(-up, left, 0)
	return marking.Warp(func(p physics.Vec3) physics.Vec3 {
		out := turn.Apply(shape.V(p.X, p.Y, e.radii.Z)).Unit()
		return e.center.Add(shape.V(out.X*e.radii.X, out.Y*e.radii.Y, out.Z*e.radii.Z)).Add(out.Scale(p.Z))
	})
}

// angryEye returns a left eye, facing +Z, under a frowning lid.
func angryEye(size float64, iris shape.Color) shape.Mesh {
	white := shape.Polygon(shape.White, flat(-0.5, 0.05), flat(-0.38, -0.3), flat(0, -0.44), flat(0.42, -0.26), flat(0.58, 0.12), flat(0.5, 0.48)).
		Fade(iris, iris.Blend(shape.White, 0.7))
	pupil := oval(0.22, 0.5, 4, ink).Move(-0.04, -0.07, 0.04)
	return shape.Join(white, pupil).Move(0, 0, 0.08).Grow(size)
}

// flat returns a point of a drawing in the XY plane.
func flat(x, y float64) physics.Vec3 { return shape.V(x, y, 0) }

// leaf returns a two-sided blade along +Y, folded a little along its rib: an ear, feather or fin.
func leaf(width, length float64, base, tip shape.Color) shape.Mesh {
	rib := shape.V(0, length*0.45, -width*0.2)
	return shape.Polygon(shape.White, rib, flat(0, 0), flat(width/2, length*0.55), flat(0, length), flat(-width/2, length*0.55), flat(0, 0)).
		Fade(base, tip).TwoSided()
}

// zigzag returns a level loop whose points alternate between two rings: a ruff or a ragged hem.
func zigzag(points int, even, odd shape.Ring) []physics.Vec3 {
	loop, other := shape.Circle(even.Radius, even.Y, points), shape.Circle(odd.Radius, odd.Y, points)
	for i := 1; i < points; i += 2 {
		loop[i] = other[i]
	}
	return loop
}

// teardrop returns a flame whose round part is centred on the origin.
func teardrop(radius float64, core, edge shape.Color) shape.Mesh {
	return lathe(6, ring(0, -1), ring(0.8, -0.65), ring(1, 0.05), ring(0.5, 0.95), ring(0, 2)).
		Fade(core, edge).Grow(radius)
}

// blink shuts the bone "eyes" for an instant round a moment.
func blink(t float64) rig.Motion { return rig.Pulse(t-0.04, t+0.04, eyesShut) }

var eyesShut = rig.Swell("eyes", 0, -0.85, 0)

// tremble shakes ever harder through a clip and is still at both ends.
func tremble(times float64, poses ...rig.Pose) rig.Motion {
	return func(t float64) rig.Pose { return rig.Sum(poses...).Times(t * math.Sin(2*math.Pi*times*t)) }
}
