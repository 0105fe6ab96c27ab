package cast

import (
	"math"

	"lanternfall/assets/gen/internal/mesh"
	"lanternfall/assets/gen/internal/rig"
)

// Colours that several models share.
var (
	cream     = mesh.Hex(0xfff1d6)
	gold      = mesh.Hex(0xffc34d)
	brass     = mesh.Hex(0xd9953a)
	wood      = mesh.Hex(0x8a5638)
	ink       = mesh.Hex(0x2b1b38)
	ivory     = mesh.Hex(0xf3ecf5)
	flameCore = mesh.Hex(0xfff6c8)
	flameEdge = mesh.Hex(0xff9a2e)
)

// soft is the crease angle, in degrees, of cloth and flesh.
const soft = 75

// hose returns the skin of a limb with the given radius at each of its three joints.
func hose(sides int, top, middle, end float64, near, far mesh.Color) func(a, b, c mesh.Vec3) mesh.Mesh {
	return func(a, b, c mesh.Vec3) mesh.Mesh {
		return mesh.Tube(sides, mesh.Knot{Pos: a, Radius: top}, mesh.Knot{Pos: b, Radius: middle}, mesh.Knot{Pos: c, Radius: end}).
			PaintBy(func(p mesh.Vec3) mesh.Color { return near.Mix(far, p.Sub(a).Len()/c.Sub(a).Len()) }).Smooth(100)
	}
}

// spike returns a tooth, claw or thorn.
func spike(base, tip mesh.Vec3, radius float64, sides int) mesh.Mesh {
	return mesh.Tube(sides, mesh.Knot{Pos: base, Radius: radius}, mesh.Knot{Pos: tip})
}

// oval returns a low dome that faces +Z: an eye, a spot or a button.
func oval(width, height float64, sides int, c mesh.Color) mesh.Mesh {
	return mesh.Cone(0.5, 0.12, sides).RotateX(90).Scale(width, height, min(width, height)).Paint(c)
}

// egg is an ellipsoid that markings can be laid on.
type egg struct{ center, radii mesh.Vec3 }

func (e egg) shape(sides, bands int) mesh.Mesh { return mesh.Blob(e.radii, sides, bands).At(e.center) }

// wear wraps a marking, drawn facing +Z round the origin, onto the egg at the
// given degrees to the left and up. The marking's Z is its height off the surface.
func (e egg) wear(marking mesh.Mesh, left, up float64) mesh.Mesh {
	turn := mesh.Euler(-up, left, 0)
	return marking.Warp(func(p mesh.Vec3) mesh.Vec3 {
		out := turn.Apply(mesh.V(p.X, p.Y, e.radii.Z)).Unit()
		return e.center.Add(mesh.V(out.X*e.radii.X, out.Y*e.radii.Y, out.Z*e.radii.Z)).Add(out.Scale(p.Z))
	})
}

// glare returns a left eye, facing +Z, under a frowning lid.
func glare(size float64, iris mesh.Color) mesh.Mesh {
	white := mesh.Polygon(flat(-0.5, 0.05), flat(-0.38, -0.3), flat(0, -0.44), flat(0.42, -0.26), flat(0.58, 0.12), flat(0.5, 0.48)).
		Gradient(iris, iris.Mix(mesh.White, 0.7))
	pupil := oval(0.22, 0.5, 4, ink).Move(-0.04, -0.07, 0.04)
	return mesh.Join(white, pupil).Move(0, 0, 0.08).Grow(size)
}

// flat returns a point of a drawing in the XY plane.
func flat(x, y float64) mesh.Vec3 { return mesh.V(x, y, 0) }

// leaf returns a two-sided blade along +Y, folded a little along its rib: an ear, feather or fin.
func leaf(width, length float64, base, tip mesh.Color) mesh.Mesh {
	rib := mesh.V(0, length*0.45, -width*0.2)
	return mesh.Polygon(rib, flat(0, 0), flat(width/2, length*0.55), flat(0, length), flat(-width/2, length*0.55), flat(0, 0)).
		Gradient(base, tip).TwoSided()
}

// zigzag returns a level loop whose points alternate between two rings: a ruff or a ragged hem.
func zigzag(points int, even, odd mesh.Ring) []mesh.Vec3 {
	loop, other := mesh.Circle(even.Radius, even.Y, points), mesh.Circle(odd.Radius, odd.Y, points)
	for i := 1; i < points; i += 2 {
		loop[i] = other[i]
	}
	return loop
}

// teardrop returns a flame whose round part is centred on the origin.
func teardrop(radius float64, core, edge mesh.Color) mesh.Mesh {
	return mesh.Lathe(6, mesh.R(0, -1), mesh.R(0.8, -0.65), mesh.R(1, 0.05), mesh.R(0.5, 0.95), mesh.R(0, 2)).
		Gradient(core, edge).Grow(radius)
}

// blink shuts the bone "eyes" for an instant round a moment.
func blink(t float64) rig.Motion { return rig.Pulse(t-0.04, t+0.04, eyesShut) }

var eyesShut = rig.Swell("eyes", 0, -0.85, 0)

// tremble shakes ever harder through a clip and is still at both ends.
func tremble(times float64, poses ...rig.Pose) rig.Motion {
	return func(t float64) rig.Pose { return rig.Sum(poses...).Times(t * math.Sin(2*math.Pi*times*t)) }
}
