package chart

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/qmuntal/gltf"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/rules/autopilot"
	"lanternfall/internal/rules/check"
	"lanternfall/level"
	"lanternfall/physics"
)

// drawn is a level's map, and how it is laid out.
type drawn struct {
	*chart
	picture *image.RGBA
}

func mapOf(t *testing.T, s *scenetest.Scene) drawn {
	t.Helper()
	lvl, err := level.Parse("test", s.GLB(t))
	if err != nil {
		t.Fatal(err)
	}
	report := check.Level(t.Context(), lvl, check.Options{})
	picture, err := Draw(report)
	if err != nil {
		t.Fatal(err)
	}
	layout := &chart{report: report}
	layout.frame()
	return drawn{layout, picture}
}

// at returns the colour some pixels to the right of a place.
func (m drawn) at(place physics.Vec3, right int) color.RGBA {
	x, y := m.place(place)
	return m.picture.RGBAAt(int(x)+right, int(y))
}

func TestAWireIsDrawnFromASwitchToItsGate(t *testing.T) {
	v, s := scenetest.V, scenetest.Level()
	s.Empty("Switch", v(-6, 0, -6), nil)
	s.Box("Gate", v(6, 1, -6), v(1, 2, 1), scenetest.Props{"when": "switch"})
	if got := mapOf(t, s).at(v(0, 0, -7), 0); got.R < 180 || got.G > 180 || got.B < got.G+30 {
		t.Errorf("the wire's middle is drawn as %v", got)
	}
}

func TestTheMapShowsGroundRouteAndProblemsWhereTheyAre(t *testing.T) {
	v := scenetest.V
	s := scenetest.Level()
	s.Materials = []*gltf.Material{{PBRMetallicRoughness: &gltf.PBRMetallicRoughness{BaseColorFactor: &[4]float64{0, 1, 0, 1}}}}
	s.Meshes[0].Primitives[0].Material = gltf.Index(0)
	s.Object("Roof", v(0, 6, 0), scenetest.Map(scenetest.Plane(1), func(p physics.Vec3) physics.Vec3 { return p.Scale(9) }), nil)
	s.Empty("Goal", v(0, 0, -8), nil)
	s.Box("Ferry", v(14, 0, 0), v(2, 1, 2), scenetest.Props{"to": "Nowhere"})
	m := mapOf(t, s)
	route := m.report.Routes[0].Route
	for what, c := range map[string]struct {
		at    physics.Vec3
		right int // pixels
		is    func(color.RGBA) bool
	}{
		"the floor, with the roof lifted near the route": {v(3, 0, -3), 0, func(p color.RGBA) bool { return p.G > 200 && p.R < 30 }},
		"the roof, away from the route":                  {v(-8, 0, 7), 0, func(p color.RGBA) bool { return p.R > 200 && p.B > 200 }},
		"the sky":                                        {v(12.5, 0, 8.5), 0, func(p color.RGBA) bool { return p.B > p.G && p.G < 90 }},
		"the route":                                      {route[len(route)/2], 0, func(p color.RGBA) bool { return p.R > 200 && p.G > 170 && p.B < 130 }},
		"the ring round the error":                       {v(14, 0, 0), -13, func(p color.RGBA) bool { return p.R > 120 && p.G < 180 }},
	} {
		if got := m.at(c.at, c.right); !c.is(got) {
			t.Errorf("%s is drawn as %v", what, got)
		}
	}
}

func TestABuildingOfOneMeshIsDrawnAsAFloorPlan(t *testing.T) {
	v, block := scenetest.V, scenetest.Block
	s := scenetest.New()
	s.Empty("Spawn", v(0, 0, 0), nil)
	s.Object("House", v(0, 0, 0), slices.Concat(block(-10, -1, -10, 10, 0, 2), block(-10, 3, -10, 10, 4, 2), block(2, 0, -10, 2.5, 3, 2)), nil)
	s.Empty("Goal", v(0, 0, -8), nil)
	m := mapOf(t, s)
	route := m.report.Routes[0].Route
	if wall, floor, way := m.at(v(2, 0, -4), 0), m.at(v(-4, 0, -4), 0), m.at(route[len(route)/2], 0); wall.R > 100 || floor.R < 200 || way.B > 130 {
		t.Errorf("the wall is drawn as %v, the floor as %v and the route as %v", wall, floor, way)
	}
}

func TestLongTitlesAndVerdictsStayInThePanel(t *testing.T) {
	s := scenetest.Level()
	s.Scenes[0].Extras = scenetest.Props{"title": strings.Repeat("W", 40)}
	s.Empty("Goal", scenetest.V(0, 0, -8), nil)
	report := mapOf(t, s).report
	report.Demands[0] = autopilot.Demand{Needed: level.LongJump, Unsure: level.Glide}
	picture, err := Draw(report)
	if err != nil {
		t.Fatal(err)
	}
	corner := picture.Rect.Max
	for y := range corner.Y {
		for x := corner.X - padding + 2; x < corner.X; x++ {
			if picture.At(x, y) != picture.At(corner.X-1, 0) {
				t.Fatalf("something is drawn in the margin, at %d,%d", x, y)
			}
		}
	}
}
