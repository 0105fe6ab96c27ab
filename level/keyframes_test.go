package level

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/qmuntal/gltf"

	"lanternfall/internal/content/scenetest"
	"lanternfall/physics"
)

const (
	linear  = gltf.InterpolationLinear
	stepped = gltf.InterpolationStep
	cubic   = gltf.InterpolationCubicSpline
)

func expectAt(t *testing.T, lvl *Level, m Marker, places map[int]physics.Vec3) {
	t.Helper()
	for tick, want := range places {
		if got := physics.PoseAt(lvl.Motions, m.Motion, tick).Apply(m.Pos); got.Dist(want) > 1e-3 {
			t.Errorf("%s at tick %d: got %.3f, want %.3f", m.Name, tick, got, want)
		}
	}
}

func TestKeyframesKeepTheFilesTiming(t *testing.T) {
	s := scenetest.Level()
	exportedAt := v(3, 3, 3)
	s.Move(s.Empty("Pickup", exportedAt, nil), linear, []float32{0.5, 1, 3}, v(0, 1, 0), v(4, 1, 0), v(0, 1, 0))
	s.Move(s.Empty("Pickup", exportedAt, nil), stepped, []float32{0, 0.1, 2}, v(0, 1, 0), v(4, 1, 0), v(0, 1, 0))
	s.Move(s.Empty("Pickup", exportedAt, nil), cubic, []float32{0, 2}, origin, origin, v(0, 3, 0), origin, v(10, 0, 0), origin)
	lvl := parseClean(t, s)
	expectAt(t, lvl, lvl.Pickups[0].Marker, map[int]physics.Vec3{0: v(0, 1, 0), 30: v(0, 1, 0), 45: v(2, 1, 0), 120: v(2, 1, 0), 180 + 60: v(4, 1, 0)})
	expectAt(t, lvl, lvl.Pickups[1].Marker, map[int]physics.Vec3{5: v(0, 1, 0), 6: v(4, 1, 0), 119: v(4, 1, 0), 120: v(0, 1, 0), 120*1000 + 6: v(4, 1, 0)})
	expectAt(t, lvl, lvl.Pickups[2].Marker, map[int]physics.Vec3{12: v(0.28, 0.486, 0), 60: v(5, 0.75, 0), 120 + 12: v(0.28, 0.486, 0)})
}

func TestChildrenFollowKeyframesAboutAnyAxis(t *testing.T) {
	s := scenetest.Level()
	base, arm, pickup := s.Empty("Base", origin, nil), s.Empty("Arm", v(0, 2, 0), nil), s.Empty("Pickup", v(1, 0, 0), nil)
	base.Scale, base.Rotation = [3]float64{2, 2, 2}, scenetest.Turn(v(0, 1, 0), 90)
	s.Adopt(base, arm)
	s.Adopt(arm, pickup)
	s.Move(base, linear, []float32{0, 4}, origin, v(8, 0, 0))
	s.Rotate(arm, v(0, 0, 1), []float32{0, 1, 2, 3}, 0, 120, 240, 360)
	lvl := parseClean(t, s)
	places := map[int]physics.Vec3{}
	for tick := 0; tick < 800; tick += 7 {
		sin, cos := math.Sincos(float64(tick) / 180 * 2 * math.Pi)
		places[tick] = v(float64(tick%240)/30, 4+2*sin, -2*cos)
	}
	expectAt(t, lvl, lvl.Pickups[0].Marker, places)
}

func TestADrawbridgeRestsLoweredAndStartsRaised(t *testing.T) {
	s := scenetest.Level()
	hinge := s.Empty("Hinge", v(0, 0, -10), nil)
	s.Adopt(hinge, s.Box("Deck", v(0, 0, -4), v(3, 0.2, 8), nil))
	s.Rotate(hinge, v(1, 0, 0), []float32{0, 2, 4, 6}, 90, 0, 0, 90)
	lvl := parseClean(t, s)
	world := lvl.World()
	if top := lvl.Solids[1].Shape.Bounds().Max.Y; math.Abs(top-0.1) > 1e-3 {
		t.Errorf("at rest its top is at %v", top)
	}
	for tick, floors := range map[int]int{0: 0, 180: 1} {
		world.SetTick(tick)
		equal(t, "floors over the moat", len(world.Floors(0, -16, nil)), floors)
	}
}

func TestKeyframesThatMoveNothingLeaveTheHash(t *testing.T) {
	hash := func(animate func(s *scenetest.Scene, floor *gltf.Node)) string {
		s := scenetest.Level()
		animate(s, s.Nodes[1])
		return parseClean(t, s).Hash
	}
	lift := func(seconds float32) string {
		return hash(func(s *scenetest.Scene, floor *gltf.Node) {
			s.Move(floor, linear, []float32{0, seconds}, v(0, -0.5, 0), v(0, 2, 0))
		})
	}
	plain := hash(func(*scenetest.Scene, *gltf.Node) {})
	equal(t, "with constant keys and a moving camera", hash(func(s *scenetest.Scene, floor *gltf.Node) {
		s.Move(floor, linear, []float32{0, 1}, v(0, -0.5, 0), v(0, -0.5, 0))
		s.Move(s.Empty("Camera", origin, nil), linear, []float32{0, 1}, origin, v(5000, 0, 0))
	}), plain)
	if lift(1) == plain || lift(1) == lift(2) {
		t.Error("the hash does not cover keyframes")
	}
}

func TestKeyframesThatCannotPlayAreReported(t *testing.T) {
	for want, spoil := range map[string]func(s *scenetest.Scene, box *gltf.Node){
		"only its first action": func(s *scenetest.Scene, box *gltf.Node) { s.Move(box, linear, []float32{0, 1}, origin, v(0, 5, 0)) },
		"the file is damaged":   func(s *scenetest.Scene, box *gltf.Node) { s.Resize(box, linear, []float32{0, 1}, metre) },
		"over the limit of 1 km": func(s *scenetest.Scene, _ *gltf.Node) {
			s.Move(s.Box("Rocket", origin, metre, nil), linear, []float32{0, 1}, origin, v(0, 1e30, 0))
		},
	} {
		s := scenetest.Level()
		box := s.Box("Box", origin, metre, nil)
		s.Move(box, linear, []float32{0, 1}, origin, metre)
		spoil(s, box)
		if warnings := parse(t, s).Warnings; len(warnings) != 1 || !strings.Contains(warnings[0].String(), want) {
			t.Errorf("got %v, want %q", warnings, want)
		}
	}
}

// A solid in any pose must act as a still one that was modelled there.
func TestAKeyedSolidCollidesAsItLooks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	point := func(reach float64) physics.Vec3 {
		return v(2*random.Float64()-1, 2*random.Float64()-1, 2*random.Float64()-1).Scale(reach)
	}
	for round := range 60 {
		s := scenetest.New()
		s.Empty("Spawn", v(0, 50, 0), nil)
		faces := []scenetest.Triangles{scenetest.Cube(1), scenetest.Wedge(1), scenetest.Ball(5)}[round%3]
		pivot, thing := s.Empty("Pivot", origin, nil), s.Object("Thing", point(3), faces, nil)
		s.Adopt(pivot, thing)
		s.Rotate(pivot, point(1), []float32{0, 1, 2}, 0, 170*random.Float64(), -9)
		s.Move(pivot, cubic, []float32{0, 1.5}, origin, point(3), point(9), point(9), point(3), origin)
		if round%2 == 0 {
			s.Resize(thing, linear, []float32{0, 0.7}, metre, point(1).Add(v(1.5, 1.5, 1.5)))
		}
		lvl := parseClean(t, s)
		solid, world := lvl.Solids[0], lvl.World()
		world.SetTick(random.IntN(2000))
		pose := world.Pose(solid.Motion)
		var placed scenetest.Triangles
		for face := range lvl.Faces(lvl.Parts[0]) {
			placed = append(placed, scenetest.Map(scenetest.Triangles{face.Corners}, pose.Apply)...)
			if corner := pose.Apply(face.Corners[0]); !world.Reach(0).Grow(1e-4).Touches(physics.BoundsOf(corner)) {
				t.Fatalf("round %d: %v is outside its reach, %v", round, corner, world.Reach(0))
			}
		}
		twin := physics.NewWorld([]physics.Solid{{Shape: physics.NewTerrain(placed)}}, nil)
		middle := twin.Bounds().Center()
		for range 20 {
			from, to := middle.Add(point(1).Unit().Scale(12)), middle.Add(point(1))
			same := func(what string, got physics.Hit, hit bool, want physics.Hit, wantHit bool) {
				if hit != wantHit || hit && (math.Abs(got.Fraction-want.Fraction) > 1e-4 || got.Normal.Dist(want.Normal) > 0.02) {
					t.Fatalf("round %d: %s gave %+v, want %+v", round, what, got, want)
				}
			}
			got, hit := world.Ray(from, to)
			want, wantHit := twin.Ray(from, to)
			same("a ray", got, hit, want, wantHit)
			got, hit = world.Sweep(heroBody, from, to)
			want, wantHit = twin.Sweep(heroBody, from, to)
			same("a sweep", got, hit, want, wantHit)
			if contact := from.Lerp(to, want.Fraction); hit {
				equal(t, "touching when 1 cm off", solid.Shape.TouchesAt(pose, heroBody, contact.Add(want.Normal.Scale(0.01))), false)
				equal(t, "touching when 1 cm in", solid.Shape.TouchesAt(pose, heroBody, contact.Sub(want.Normal.Scale(0.01))), true)
			}
		}
	}
}
