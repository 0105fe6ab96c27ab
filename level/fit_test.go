package level

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"lanternfall/internal/content/scenetest"
	"lanternfall/physics"
)

// collider returns the corners of the solid made from a mesh under a matrix.
func collider(t *testing.T, faces scenetest.Triangles, matrix [16]float64) []physics.Vec3 {
	t.Helper()
	return colliderWith(t, nil, faces, matrix)
}

var boxed = scenetest.Props{"collision": "box"}

func colliderWith(t *testing.T, props scenetest.Props, faces scenetest.Triangles, matrix [16]float64) (corners []physics.Vec3) {
	t.Helper()
	s := scenetest.Level()
	s.Object("Thing", origin, faces, props).Matrix = matrix
	parseClean(t, s).Solids[1].Shape.Edges(func(a, b physics.Vec3) { corners = append(corners, a, b) })
	return corners
}

// stray returns how far the worst point of one set is from the other set.
func stray(a, b []physics.Vec3) (worst float64) {
	for _, pair := range [][2][]physics.Vec3{{a, b}, {b, a}} {
		for _, p := range pair[0] {
			nearest := math.Inf(1)
			for _, q := range pair[1] {
				nearest = min(nearest, p.Dist(q))
			}
			worst = max(worst, nearest)
		}
	}
	return worst
}

// placement is an affine transform: three axes and an origin.
type placement [4]physics.Vec3

func (p placement) apply(q physics.Vec3) physics.Vec3 {
	return p[3].Add(p[0].Scale(q.X)).Add(p[1].Scale(q.Y)).Add(p[2].Scale(q.Z))
}

func (p placement) matrix() (m [16]float64) {
	for i, column := range p {
		m[4*i], m[4*i+1], m[4*i+2] = column.X, column.Y, column.Z
	}
	m[15] = 1
	return m
}

func (p placement) corners(faces scenetest.Triangles) (all []physics.Vec3) {
	for _, face := range scenetest.Map(faces, p.apply) {
		all = append(all, face[:]...)
	}
	return all
}

// randomPlacement turns, scales from 5 cm to 40 m, mirrors and shears.
func randomPlacement(random *rand.Rand) placement {
	some := func() physics.Vec3 { return v(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()) }
	x := some().Unit()
	y := x.Cross(some()).Unit()
	if random.IntN(3) == 0 {
		x, y = v(x.X, 0, x.Z).Unit(), v(0, 1, 0)
	}
	p := placement{x, y, x.Cross(y), some().Scale(40)}
	if random.IntN(3) == 0 {
		p[1] = p[1].Add(x.Scale(random.Float64()))
	}
	for i := range 3 {
		p[i] = p[i].Scale([]float64{0.025, 0.25, -1, 2, 20}[random.IntN(5)])
	}
	return p
}

var unplaced = placement{axes[0], axes[1], axes[2]}

func TestBoxesPlanesAndWedgesCollideAsTheyLook(t *testing.T) {
	for name, shape := range map[string]func(cuts int) scenetest.Triangles{
		"box": scenetest.Cube, "plane": scenetest.Plane, "wedge": scenetest.Wedge,
		"box without a bottom": func(cuts int) scenetest.Triangles {
			return slices.DeleteFunc(scenetest.Cube(cuts), func(f [3]physics.Vec3) bool { return f[0].Y+f[1].Y+f[2].Y == -3 })
		},
	} {
		random := rand.New(rand.NewPCG(1, 2))
		var props scenetest.Props
		if name == "box without a bottom" { // turned over, it is a bin
			props = boxed
		}
		for trial := range 150 {
			p, faces := randomPlacement(random), shape(1+trial%4)
			want := p.corners(shape(1))
			if off := stray(colliderWith(t, props, faces, p.matrix()), want); off > 0.002 {
				t.Errorf("%s %d: the collider is %.4f m off under %v", name, trial, off, p)
			}
			if off := stray(colliderWith(t, props, scenetest.Map(faces, p.apply), unplaced.matrix()), want); off > 0.01 {
				t.Errorf("%s %d: the collider is %.4f m off with %v applied", name, trial, off, p)
			}
		}
	}
}

func TestAWedgeLeftOpenAtItsSidesIsStillAWedge(t *testing.T) {
	open := slices.DeleteFunc(scenetest.Wedge(1), func(f [3]physics.Vec3) bool { return math.Abs(f[0].X+f[1].X+f[2].X) == 3 })
	if off := stray(collider(t, open, unplaced.matrix()), unplaced.corners(open)); off > 0.002 {
		t.Errorf("the collider is %.4f m off", off)
	}
}

func TestAWedgeShapedByEyeIsStillAWedge(t *testing.T) {
	p := placement{v(2, 0, 0), v(0, 1, 0), v(0, 0, 3)}
	faces := scenetest.Map(scenetest.Map(scenetest.Wedge(1), p.apply), func(q physics.Vec3) physics.Vec3 {
		if q.X > 0 && q.Y > 0 {
			return q.Up(0.004)
		}
		return q
	})
	if off := stray(collider(t, faces, unplaced.matrix()), p.corners(scenetest.Wedge(1))); off > 0.01 {
		t.Errorf("the collider is %.4f m off", off)
	}
}

func TestCollisionBoxGivesAnyOtherMeshItsOrientedBoundingBox(t *testing.T) {
	sin, cos := math.Sincos(0.5)
	turned := placement{v(cos, 0, -sin).Scale(4), v(0, 1, 0), v(sin, 0, cos), v(3, 2, 1)}
	tilted := placement{v(cos, sin, 0).Scale(4), v(-sin, cos, 0), v(0, 0, 2), v(3, 2, 1)}
	rounded := scenetest.Map(scenetest.Cube(8), func(q physics.Vec3) physics.Vec3 {
		return q.Scale(min(1, 1.5/q.Len()))
	})
	for name, c := range map[string]struct {
		faces           scenetest.Triangles
		unapplied, want placement
	}{
		"a turned ball":                  {scenetest.Ball(16), turned, turned},
		"a tilted ball":                  {scenetest.Ball(16), tilted, tilted},
		"a rounded box, turn applied":    {scenetest.Map(rounded, turned.apply), unplaced, turned},
		"a rounded box, tilt applied":    {scenetest.Map(rounded, tilted.apply), unplaced, tilted},
		"a pyramid, which stays upright": {scenetest.Map(scenetest.Cube(1), func(q physics.Vec3) physics.Vec3 { return v(q.X*(1-q.Y)/2, q.Y, q.Z*(1-q.Y)/2) }), unplaced, unplaced},
	} {
		if off := stray(colliderWith(t, boxed, c.faces, c.unapplied.matrix()), c.want.corners(scenetest.Cube(1))); off > 0.01 {
			t.Errorf("%s: the collider is %.4f m off", name, off)
		}
	}
}

func TestAQuarterTurnStoredInFloat32LeavesAFloorExactlyLevel(t *testing.T) {
	s := scenetest.Level()
	s.Box("Slab", v(0, 4, 0), v(400, 400, 2), nil).Rotation = [4]float64{0.7071068286895752, 0, 0, 0.7071067094802856}
	equal(t, "bounds", parse(t, s).Solids[1].Shape.Bounds(), physics.Bounds{Min: v(-200, 3, -200), Max: v(200, 5, 200)})
}

func TestASolidScaledFlatIsAPlaneAndOneScaledToALineIsLeftOut(t *testing.T) {
	flat := placement{v(2, 0, 0), {}, v(0, 0, 3), v(0, 1, 0)}
	for _, faces := range []scenetest.Triangles{scenetest.Cube(1), scenetest.Wedge(1)} {
		if off := stray(collider(t, faces, flat.matrix()), flat.corners(scenetest.Plane(1))); off > 0.002 {
			t.Errorf("the collider is %.4f m off", off)
		}
	}
	s := scenetest.Level()
	s.Box("Line", origin, v(1, 0, 0), nil)
	if lvl := parse(t, s); len(lvl.Solids) != 1 || len(lvl.Warnings) != 1 {
		t.Errorf("got %d solids and the warnings %v", len(lvl.Solids), lvl.Warnings)
	}
}

func TestTerrainCollidesTriangleByTriangle(t *testing.T) {
	s := scenetest.Level()
	bowl := scenetest.Map(scenetest.Plane(4), func(q physics.Vec3) physics.Vec3 { return v(4*q.X, 2*math.Abs(q.X), 4*q.Z) })
	s.Object("Terrain", v(0, 3, 0), bowl, nil)
	if hit, _ := parseClean(t, s).World().Ray(v(1, 9, 0.5), v(1, -9, 0.5)); math.Abs(hit.Point.Y-3.5) > 1e-6 {
		t.Errorf("the ground is at %v, want 3.5 high", hit.Point)
	}
}
