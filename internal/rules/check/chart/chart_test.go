package chart

import (
	"image/color"
	"slices"
	"testing"

	"github.com/qmuntal/gltf"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/rules/check"
	"lanternfall/level"
	"lanternfall/physics"
)

func TestTheMapShowsGroundRouteAndProblemsWhereTheyAre(t *testing.T) {
	v := scenetest.V
	s := scenetest.Level()
	s.Materials = []*gltf.Material{{PBRMetallicRoughness: &gltf.PBRMetallicRoughness{BaseColorFactor: &[4]float64{0, 1, 0, 1}}}}
	s.Meshes[0].Primitives[0].Material = gltf.Index(0)
	s.Object("Roof", v(0, 6, 0), scenetest.Map(scenetest.Plane(1), func(p physics.Vec3) physics.Vec3 { return p.Scale(9) }), nil)
	s.Empty("Goal", v(0, 0, -8), nil)
	s.Box("Ferry", v(14, 0, 0), v(2, 1, 2), scenetest.Props{"to": "Nowhere"})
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
	route := report.Routes[0].Route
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
		x, y := layout.place(c.at)
		if got := picture.RGBAAt(int(x)+c.right, int(y)); !c.is(got) {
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
	shown := func(at physics.Vec3) color.RGBA {
		x, y := layout.place(at)
		return picture.RGBAAt(int(x), int(y))
	}
	route := report.Routes[0].Route
	if wall, floor, way := shown(v(2, 0, -4)), shown(v(-4, 0, -4)), shown(route[len(route)/2]); wall.R > 100 || floor.R < 200 || way.B > 130 {
		t.Errorf("the wall is drawn as %v, the floor as %v and the route as %v", wall, floor, way)
	}
}
