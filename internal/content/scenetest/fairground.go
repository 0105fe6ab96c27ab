package scenetest

import (
	"math/rand/v2"

	"github.com/qmuntal/gltf"

	"lanternfall/physics"
)

// Fairground returns a level in which the hero and two enemies are among things that are keyed in every way.
func Fairground(seed uint64) *Scene {
	random := rand.New(rand.NewPCG(seed, 1))
	spread := func(reach float64) float64 { return reach * (2*random.Float64() - 1) }
	point := func(across, up float64) physics.Vec3 { return V(spread(across), spread(up), spread(across)) }
	seconds := func() []float32 {
		step := 0.5 + 2*random.Float32()
		return []float32{0, step, 2 * step}
	}
	s := Level()
	s.Empty("Enemy", V(8, 0, 8), nil)
	s.Empty("Enemy_leaper", V(-8, 0, 8), nil)
	for i := range 9 {
		home, name := V(float64(i%3-1)*6, 0.3, float64(i/3-1)*6-3), "Ride"
		if i == 0 {
			name = "Hazard"
		}
		pivot, ride := s.Empty("Pivot", home, nil), s.Object(name, point(0.5, 0.2), []Triangles{Cube(1), Wedge(1), Ball(5)}[random.IntN(3)], nil)
		ride.Scale = [3]float64{2, 0.3, 1.2}
		s.Adopt(pivot, ride)
		s.Rotate(pivot, point(1, 1), seconds(), 0, spread(120), 0)
		switch still, away := V(0, 0, 0), home.Add(point(3, 1)); i % 4 {
		case 0:
			s.Move(pivot, gltf.InterpolationCubicSpline, seconds(), still, home, still, still, away, still, still, home, still)
		case 1:
			s.Move(pivot, gltf.InterpolationStep, seconds(), home, away, away)
		case 2:
			s.Resize(pivot, gltf.InterpolationLinear, seconds(), V(1, 1, 1), V(1, 1, 1).Scale(max(0, spread(2))), V(1, 1, 1))
		}
	}
	return s
}

// Aviary returns a walled level in which any play meets updrafts, wisps and platforms that crumble.
func Aviary() *Scene {
	s := Level()
	for _, side := range []float64{-10, 10} {
		s.Box("Wall", V(side, 15, 0), V(1, 30, 21), nil)
		s.Box("Wall", V(0, 15, side), V(21, 30, 1), nil)
	}
	for i := range 9 {
		home := V(float64(i%3-1)*7, 0, float64(i/3-1)*7)
		s.Box("Slab", home.Add(V(2, 0.2+float64(i%2), 0)), V(3, 0.2, 3), map[string]any{"crumbles": 0.2, "returns_after": 1})
		s.Empty("Pickup_wisp", home.Up(3), nil)
		if i%2 == 0 {
			s.Empty("Updraft", home.Add(V(-1, 3, -1)), nil).Scale = [3]float64{1.5, 3, 1.5}
		}
	}
	return s
}
