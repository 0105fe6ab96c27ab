package sim_test

import (
	"math/rand/v2"
	"testing"

	"github.com/qmuntal/gltf"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

func startScene(t *testing.T, s *scenetest.Scene) *run {
	t.Helper()
	lvl, err := level.Parse("test.glb", s.GLB(t))
	if err != nil {
		t.Fatal(err)
	}
	return start(t, testlevel.Builder{Level: lvl})
}

// onDeck starts the hero off the middle of a deck, 4 m above a floor.
func onDeck(t *testing.T, animate func(s *scenetest.Scene, carrier *gltf.Node)) *run {
	t.Helper()
	s := scenetest.New()
	s.Empty("Spawn", at(2, 0, 1), nil)
	carrier := s.Empty("Carrier", at(0, 0, 0), nil)
	s.Adopt(carrier, s.Box("Deck", at(0, -0.25, 0), at(8, 0.5, 8), nil))
	s.Box("Floor", at(0, -4.5, 0), at(60, 1, 60), nil)
	animate(s, carrier)
	return startScene(t, s)
}

func TestKeyframesCarryTheHero(t *testing.T) {
	seconds, home, away := []float32{0, 1, 2, 3}, at(0, 0, 0), at(6, 3, 0)
	for name, animate := range map[string]func(*scenetest.Scene, *gltf.Node){
		"a ferry": func(s *scenetest.Scene, n *gltf.Node) {
			s.Move(n, gltf.InterpolationLinear, seconds, home, away, away, home)
		},
		"steps": func(s *scenetest.Scene, n *gltf.Node) {
			s.Move(n, gltf.InterpolationStep, seconds, home, away, at(0, -2, 9), home)
		},
		"an open loop": func(s *scenetest.Scene, n *gltf.Node) {
			s.Move(n, gltf.InterpolationLinear, []float32{0, 2}, home, away)
		},
		"a turntable":    func(s *scenetest.Scene, n *gltf.Node) { s.Rotate(n, at(0, 1, 0), seconds, 0, 120, 240, 360) },
		"a tilted plank": func(s *scenetest.Scene, n *gltf.Node) { s.Rotate(n, at(1, 0, 2), seconds, 0, 30, -30, 0) },
		"a swelling deck": func(s *scenetest.Scene, n *gltf.Node) {
			s.Resize(n, gltf.InterpolationLinear, seconds, at(1, 1, 1), at(2, 1, 2), at(0.5, 2, 1), at(1, 1, 1))
		},
	} {
		r := onDeck(t, animate)
		spot := r.World().Pose(1).Undo(r.pos())
		for range 1800 {
			if rest := r.wait(1).World().Pose(1).Undo(r.pos()); r.airborne() || rest.Dist(spot) > 0.35 {
				t.Fatalf("%s: at tick %d the hero is %v at %.2f of it", name, r.Tick(), r.Hero().State, rest)
			}
		}
	}
}

func TestASteppedKeyDoesNotFlingAJumpingHero(t *testing.T) {
	for _, how := range []gltf.Interpolation{gltf.InterpolationStep, gltf.InterpolationLinear} { // Blender samples a step as one frame's slide
		for wait := 58; wait < 66; wait++ {
			r := onDeck(t, func(s *scenetest.Scene, n *gltf.Node) {
				s.Move(n, how, []float32{0, 1, 1 + 1.0/24, 9}, at(0, 0, 0), at(0, 0, 0), at(1, 0.3, 0), at(1, 0.3, 0))
			})
			if r.wait(wait).press(player.Jump).wait(90); r.pos().X > 3.01 || r.highest > 2.5 {
				t.Errorf("a jump at tick %d rose to %.2f and ended at %.2f", wait, r.highest, r.pos())
			}
		}
	}
}

func TestADeckThatTipsOrVanishesDropsTheHero(t *testing.T) {
	seconds, whole := []float32{0, 1, 9}, at(1, 1, 1)
	for name, animate := range map[string]func(*scenetest.Scene, *gltf.Node){
		"tips": func(s *scenetest.Scene, n *gltf.Node) { s.Rotate(n, at(0, 0, 1), seconds, 0, -90, -90) },
		"vanishes": func(s *scenetest.Scene, n *gltf.Node) {
			s.Resize(n, gltf.InterpolationLinear, seconds, whole, at(0, 0, 0), at(0, 0, 0))
		},
	} {
		near(t, "the hero's height once the deck "+name, onDeck(t, animate).wait(240).pos().Y, -4, 0.01)
	}
}

func TestASwingingHazardHurtsOnlyWhereItIs(t *testing.T) {
	s := scenetest.Level()
	pivot := s.Empty("Pivot", at(0, 6, 0), nil)
	s.Adopt(pivot, s.Box("Hazard", at(0, -4, 0), at(0.2, 1, 2), nil))
	s.Rotate(pivot, at(0, 0, 1), []float32{0, 2, 4}, 80, -80, 80)
	r := startScene(t, s)
	r.until(still, 0, func() bool { return r.Hero().State == player.Hurt })
	near(t, "the tick of the blow", float64(r.Tick()), 56, 2)
}

func TestRandomPlayNeverPutsTheHeroInAKeyedSolid(t *testing.T) {
	for seed := range uint64(12) {
		r, random := startScene(t, scenetest.Fairground(seed)), rand.New(rand.NewPCG(seed, 2))
		for range 100 {
			homeward := at(0, 0, -3).Sub(r.pos()).XZ().Scale(0.12)
			move, buttons := homeward.Add(physics.Vec2{X: 2*random.Float64() - 1, Z: 2*random.Float64() - 1}), player.Jump*player.Buttons(random.IntN(2))
			for range random.IntN(40) {
				feet := r.hold(1, move, buttons).pos()
				if solid, sunk := r.World().Overlaps(physics.Capsule{Radius: 0.399, Height: 1.998}, feet.Up(0.001)); sunk || !(feet.Y < 40) {
					t.Fatalf("seed %d, tick %d: the hero at %v is flung away, or in solid %d", seed, r.Tick(), feet, solid)
				}
			}
		}
	}
}
