package navgrid

import (
	"math/rand/v2"
	"slices"
	"testing"

	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
)

// jumble is rough ground with slots in it, strewn with all that can be in the way. Half of
// its numbers fall on quarters of a metre, where the grid's own lines make close calls of them.
func jumble(random *rand.Rand) testlevel.Builder {
	number := func(low, high float64) float64 {
		x := low + (high-low)*random.Float64()
		if random.IntN(2) == 0 {
			return float64(int(4*x)) / 4
		}
		return x
	}
	b, rough := testlevel.Empty(), number(0, 1.2)
	var triangles [][3]physics.Vec3
	for i := range 64 {
		corner := func(dx, dz int) physics.Vec3 {
			x, z := i%8+dx, i/8+dz
			return testlevel.At(float64(2*x-8), rough*float64((x*x+3*z*z+x*z)%5)/3, float64(2*z-8))
		}
		slot := physics.Vec3{X: []float64{0, 0, 0.1, 0.4}[random.IntN(4)]}
		triangles = append(triangles, [3]physics.Vec3{corner(0, 0).Add(slot), corner(0, 1).Add(slot), corner(1, 0)}, [3]physics.Vec3{corner(1, 0), corner(1, 1), corner(0, 1)})
		if random.IntN(6) == 0 { // a thin fence
			triangles = append(triangles, [3]physics.Vec3{corner(0, 0), corner(random.IntN(2), 1), corner(0, 1).Up(number(0.3, 3))})
		}
	}
	b.Solid(physics.NewTerrain(triangles))
	for range 24 {
		at, size := testlevel.At(number(-8, 8), number(-0.5, 2.5), number(-8, 8)), testlevel.At(number(0.25, 3), number(0.25, 2), number(0.25, 3))
		switch end := at.Add(size); random.IntN(6) {
		case 0:
			b.Hazard(at.X, at.Y, at.Z, end.X, end.Y, end.Z)
		case 1:
			b.Turned(at, size, 0, number(0, 90))
		case 2:
			b.Turned(at, size, number(0, 40), number(0, 90))
		case 3:
			b.Solid(physics.NewWedge([3]physics.Vec3{at, end.XZ().At(at.Y), {X: at.X, Y: at.Y, Z: end.Z}}, physics.Vec3{Y: size.Y}))
		default:
			b.Box(at.X, at.Y, at.Z, end.X, end.Y, end.Z).Gate = random.IntN(6) == 0
		}
	}
	return b
}

// Recordings depend on every node and jump.
func TestShortcutsChangeNothingInTheGrid(t *testing.T) {
	bodies := []physics.Capsule{{Radius: 0.45, Height: 1.2}, {Radius: 0.4, Height: 1.3}, {Radius: 0.6, Height: 0.7}, {Radius: 0.8, Height: 2.4}}
	for seed := range uint64(24) {
		random := rand.New(rand.NewPCG(seed, 1))
		lvl := jumble(random).Level
		random.Shuffle(len(bodies), func(i, j int) { bodies[i], bodies[j] = bodies[j], bodies[i] })
		settings := Settings{Bodies: bodies[:1+seed%4], Jumper: bodies[0], JumpGap: 4, JumpRise: 2, JumpDrop: 4}
		quick, slow := Bake(lvl, settings), (&baker{Settings: settings, level: lvl, noShortcuts: true}).bake()
		if len(slow.nodes) < 800 || !slices.Equal(quick.nodes, slow.nodes) || !slices.Equal(quick.jumps, slow.jumps) {
			t.Errorf("seed %d: the grids differ, with %d and %d nodes", seed, len(quick.nodes), len(slow.nodes))
		}
	}
}
