package level

import (
	"math"
	"slices"
	"testing"

	"lanternfall/internal/content/scenetest"
	"lanternfall/physics"
)

// block returns the faces of the box between two corners, without those whose middles lie one of the given ways.
func block(low, high physics.Vec3, without ...physics.Vec3) scenetest.Triangles {
	faces := slices.DeleteFunc(scenetest.Cube(1), func(f [3]physics.Vec3) bool {
		return slices.ContainsFunc(without, func(way physics.Vec3) bool { return f[0].Add(f[1]).Add(f[2]).Dot(way) == 3 })
	})
	half := high.Sub(low).Scale(0.5)
	return scenetest.Map(faces, placement{v(half.X, 0, 0), v(0, half.Y, 0), v(0, 0, half.Z), low.Add(half)}.apply)
}

func insideOut(faces scenetest.Triangles) scenetest.Triangles {
	faces = slices.Clone(faces)
	for i := range faces {
		slices.Reverse(faces[i][:])
	}
	return faces
}

// disc returns an upright prism of radius 3, from 3 to 4 high.
func disc(sides int) (faces scenetest.Triangles) {
	rim := func(i int, y float64) physics.Vec3 {
		sin, cos := math.Sincos(2 * math.Pi * float64(i%sides) / float64(sides))
		return v(3*cos, y, 3*sin)
	}
	for i := range sides {
		faces = append(faces, [3]physics.Vec3{v(0, 3, 0), rim(i, 3), rim(i+1, 3)}, [3]physics.Vec3{v(0, 4, 0), rim(i+1, 4), rim(i, 4)},
			[3]physics.Vec3{rim(i, 3), rim(i, 4), rim(i+1, 4)}, [3]physics.Vec3{rim(i, 3), rim(i+1, 4), rim(i+1, 3)})
	}
	return faces
}

func levelWith(t *testing.T, name string, faces scenetest.Triangles, props scenetest.Props) *Level {
	t.Helper()
	s := scenetest.Level()
	s.Object(name, origin, faces, props)
	return parse(t, s)
}

func TestASolidLeavesRoomWhereItLooksEmptyUnlessItAsksForItsBox(t *testing.T) {
	up, down, east := v(0, 1, 0), v(0, -1, 0), v(1, 0, 0)
	for name, c := range map[string]struct {
		faces      scenetest.Triangles
		free, hard physics.Vec3 // for the hero's feet
	}{
		"a doorway": {slices.Concat(block(v(-4, 0, 4), v(-1, 4, 5)), block(v(1, 0, 4), v(4, 4, 5)), block(v(-1, 3, 4), v(1, 4, 5))), v(0, 0, 4.5), v(1, 0, 4.5)},
		"a doorway whose overlaps are as large as its gap": {
			slices.Concat(block(v(-2, 0, 4), v(-1, 6, 5)), block(v(1, 0, 4), v(2, 6, 5)), block(v(-2, 3, 4), v(2, 6, 5))), v(0, 0, 4.5), v(1, 0, 4.5),
		},
		"a tunnel":              {block(v(3, 0, 3), v(9, 3, 6), east, east.Scale(-1)), v(6, 0, 4.5), v(6, 0, 3)},
		"a bin":                 {block(v(3, 0, 3), v(6, 1, 6), up), v(4.5, 0, 4.5), v(3, 0, 4.5)},
		"a hood":                {block(v(3, 2.5, 3), v(6, 6, 6), down), v(4.5, 3, 4.5), v(4.5, 5, 4.5)},
		"a room":                {block(v(-5, 0, -5), v(5, 4, 5)), v(1, 0, 1), v(5, 0, 0)},
		"a room with no floor":  {block(v(-5, 0, -5), v(5, 4, 5), down), v(1, 0, 1), v(5, 0, 0)},
		"a room in thick walls": {slices.Concat(block(v(-6, -5, -6), v(6, 5, 6)), insideOut(block(v(-5, 0, -5), v(5, 4, 5)))), v(1, 0, 1), v(5, 0, 0)},
		"a disc":                {disc(24), v(2.7, 3, 2.7), v(2.9, 3, 0)},
		"a finely cut disc":     {disc(90), v(2.7, 3, 2.7), v(2.9, 3, 0)},
		"a floor with a hole": {slices.DeleteFunc(scenetest.Map(scenetest.Plane(3), placement{v(3, 0, 0), up, v(0, 0, 3), v(0, 5, 0)}.apply),
			func(f [3]physics.Vec3) bool { return f[0].Add(f[1]).Add(f[2]).XZ().Len() < 2 }), v(0, 4, 0), v(2, 4, 0)},
	} {
		for _, faces := range []scenetest.Triangles{c.faces, insideOut(c.faces)} {
			for _, kind := range []string{"Thing", "Gate", "Spring"} {
				shape := levelWith(t, kind, faces, nil).Solids[1].Shape
				if shape.Touches(heroBody, c.free.Up(0.01)) || !shape.Touches(heroBody, c.hard) {
					t.Errorf("%s, as a %s, does not collide as it looks", name, kind)
				}
			}
			if !levelWith(t, "Thing", faces, boxed).Solids[1].Shape.Touches(heroBody, c.free) {
				t.Errorf("%s has room in it with collision: box", name)
			}
		}
	}
}

func TestWhatCannotBeToldFromABoxKeepsTheHashOfOne(t *testing.T) {
	crate := block(v(3, 0, 3), v(6, 3, 6))
	for name, faces := range map[string]scenetest.Triangles{
		"inside out":                  insideOut(crate),
		"with faces both ways":        slices.Concat(crate, insideOut(crate)),
		"open where it meets ground":  block(v(3, 0, 3), v(6, 3, 6), v(0, -1, 0)),
		"open at a side, but low":     block(v(3, 0, 3), v(6, 1, 6), v(1, 0, 0)),
		"made of two boxes":           slices.Concat(block(v(3, 0, 3), v(4, 3, 6)), block(v(4, 0, 3), v(6, 3, 6))),
		"ground with the spawn in it": block(v(-9, -3, -9), v(9, 3, 9)),
	} {
		equal(t, "the hash of a box "+name, levelWith(t, "Thing", faces, nil).Hash, levelWith(t, "Thing", faces, boxed).Hash)
	}
}

func TestAConvexPrismIsSolidThroughout(t *testing.T) {
	for _, sides := range []int{3, 5, 8, physics.MostSides} {
		if !levelWith(t, "Thing", disc(sides), nil).Solids[1].Shape.Touches(physics.Capsule{Radius: 0.1}, v(0, 3.4, 0)) {
			t.Errorf("a prism of %d sides is hollow", sides)
		}
	}
}

func TestAHazardHurtsAsItsBoxUnlessItAsksForItsMesh(t *testing.T) {
	corner := v(2.7, 3, 2.7)
	equal(t, "a touch at the corner", levelWith(t, "Hazard", disc(90), nil).Hazards[0].Shape.Touches(heroBody, corner), true)
	round := levelWith(t, "Hazard", disc(90), scenetest.Props{"collision": "mesh"}).Hazards[0].Shape
	equal(t, "a touch at the corner of the mesh", round.Touches(heroBody, corner), false)
	equal(t, "a touch on the mesh", round.Touches(heroBody, v(0, 3.9, 0)), true)
}

func TestAnUnknownCollisionGetsAWarningAndTheUsualShape(t *testing.T) {
	lvl := levelWith(t, "Thing", disc(24), scenetest.Props{"collision": "bxo"})
	equal(t, "warnings", len(lvl.Warnings), 1)
	equal(t, "hash", lvl.Hash, levelWith(t, "Thing", disc(24), nil).Hash)
}
