package navgrid_test

import (
	"math"
	"slices"
	"testing"

	"lanternfall/enemy/navgrid"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
)

var (
	at    = testlevel.At
	small = physics.Capsule{Radius: 0.45, Height: 1.2}
	large = physics.Capsule{Radius: 0.8, Height: 2.4}
)

func bake(b testlevel.Builder) (*navgrid.Grid, *navgrid.Rules) {
	return navgrid.Bake(b.Level, navgrid.Settings{
		Bodies: []physics.Capsule{small, large}, Around: []physics.Vec3{{}},
		Jumper: small, JumpGap: 4, JumpRise: 2, JumpDrop: 4, LightRadius: 3,
	}), &navgrid.Rules{World: b.World()}
}

// arrives reports whether there is a route, and checks that the regions and the search agree.
func arrives(t *testing.T, g *navgrid.Grid, from, to physics.Vec3, rules *navgrid.Rules) bool {
	t.Helper()
	path, _ := g.Find(from, to, rules, 1<<20)
	if reachable := g.Reachable(g.Nearest(from, rules), g.Nearest(to, rules), rules); reachable != path.Arrives {
		t.Errorf("from %v to %v: Reachable says %v but the search says %v", from, to, reachable, path.Arrives)
	}
	return path.Arrives
}

// hall is a floor 8 m wide, to be crossed from south to north.
func hall() testlevel.Builder {
	b := testlevel.Empty()
	b.Box(-4, -1, -8, 4, 0, 8)
	return b
}

var southEnd, northEnd = at(0, 0, 6), at(0, 0, -6)

func TestADoorLetsThroughOnlyTheBodiesThatFitWhereverItFallsOnTheGrid(t *testing.T) {
	for _, door := range []struct {
		width, height float64
		small, large  bool
	}{{0.7, 3, false, false}, {1, 3, true, false}, {1.4, 3, true, false}, {2.2, 3, true, true}, {2.2, 1.5, true, false}, {2.2, 1, false, false}} {
		for left := 0.0; left < navgrid.CellSize; left += 0.05 {
			b := hall()
			b.Box(-4, 0, -0.3, left, 5, 0.3)
			b.Box(left+door.width, 0, -0.3, 4, 5, 0.3)
			b.Box(-4, door.height, -0.3, 4, 5, 0.3)
			g, rules := bake(b)
			for body, want := range []bool{door.small, door.large} {
				if rules.Body = body; arrives(t, g, southEnd, northEnd, rules) != want {
					t.Errorf("door %+v at x=%.2f, body %d: passes = %v", door, left, body, !want)
				}
			}
		}
	}
}

func TestAThinWallBarsTheWayWhereverItFallsOnTheGrid(t *testing.T) {
	for z := 0.0; z < navgrid.CellSize; z += 0.05 {
		for _, height := range []float64{0.45, 3} {
			box := hall()
			box.Box(-4, 0, z, 4, height, z+0.02)
			sheet := hall()
			sheet.Solid(physics.NewTerrain([][3]physics.Vec3{
				{at(-4, 0, z), at(4, 0, z), at(4, height, z)}, {at(-4, 0, z), at(4, height, z), at(-4, height, z)},
			}))
			for _, b := range []testlevel.Builder{box, sheet} {
				if g, rules := bake(b); arrives(t, g, southEnd, northEnd, rules) {
					t.Errorf("a route passes a wall %v m high at z=%.2f", height, z)
				}
			}
		}
	}
}

func TestStepsAndSlopesAreWalkedUpToTheirLimits(t *testing.T) {
	for _, c := range []struct {
		name     string
		build    func(b testlevel.Builder)
		top      float64
		walkable bool
	}{
		{"a step of 0.35", func(testlevel.Builder) {}, 0.35, true},
		{"a step of 0.4", func(testlevel.Builder) {}, 0.4, false},
		{"a slope of 45°", func(b testlevel.Builder) { b.Ramp(at(0, 0, 1), 3, 3, 3) }, 3, true},
		{"a slope of 50°", func(b testlevel.Builder) { b.Ramp(at(0, 0, 0.5), 3, 2.5, 3) }, 3, false},
		{"steep stairs", func(b testlevel.Builder) {
			for i := 1.0; i < 10; i++ {
				b.Box(-1.5, 0, -2, 1.5, 0.3*i, 1-0.3*i)
			}
		}, 3, true},
	} {
		b := hall()
		b.Box(-4, 0, -8, 4, c.top, -2)
		c.build(b)
		if g, rules := bake(b); arrives(t, g, southEnd, northEnd.Up(c.top), rules) != c.walkable {
			t.Errorf("%s: walkable = %v", c.name, !c.walkable)
		}
	}
}

func TestCracksBetweenPlanksAreWalkedOver(t *testing.T) {
	b := testlevel.Empty()
	for z := -8.0; z < 8; z++ {
		b.Box(-1, -0.1, z+0.3, 1, 0, z+1.2) // each crack is right under a row of columns
	}
	if g, rules := bake(b); !g.Straight(southEnd, northEnd, rules) {
		t.Error("no straight line along the planks")
	}
}

func TestSlotsAndLowShelvesWithinOneMeshBarTheWay(t *testing.T) {
	sheet := func(y, x0, z0, x1, z1 float64) [][3]physics.Vec3 {
		return [][3]physics.Vec3{{at(x0, y, z0), at(x1, y, z0), at(x1, y, z1)}, {at(x0, y, z0), at(x1, y, z1), at(x0, y, z1)}}
	}
	floor := sheet(0, -4, -8, 4, 8)
	for name, c := range map[string]struct {
		mesh   [][3]physics.Vec3
		passes bool
	}{
		"a crack":                   {slices.Concat(sheet(0, -4, -8, 4, -0.05), sheet(0, -4, 0.05, 4, 8)), true},
		"a slot between two nodes":  {slices.Concat(sheet(0, -4, -8, 4, -0.22), sheet(0, -4, 0.22, 4, 8)), false},
		"a high shelf":              {slices.Concat(floor, sheet(1.5, -4, -0.1, 4, 0.1)), true},
		"a shelf between two nodes": {slices.Concat(floor, sheet(0.7, -4, -0.1, 4, 0.1)), false},
	} {
		b := testlevel.Empty()
		b.Solid(physics.NewTerrain(c.mesh))
		if g, rules := bake(b); arrives(t, g, southEnd, northEnd, rules) != c.passes {
			t.Errorf("%s: passes = %v", name, !c.passes)
		}
	}
}

func TestABridgeAndTheFloorUnderItAreDifferentPlaces(t *testing.T) {
	b := hall()
	b.Box(-4, 2.8, -8, 4, 3, -4)
	b.Ramp(at(3, 0, 2), 2, 6, 3)
	g, rules := bake(b)
	if g.Straight(northEnd, northEnd.Up(3), rules) {
		t.Error("a straight line joins the floor to the bridge above it")
	}
	path, _ := g.Find(northEnd, northEnd.Up(3), rules, 1<<20)
	southmost := math.Inf(-1)
	for _, corner := range path.Corners() {
		southmost = max(southmost, g.Pos(corner.Node).Z)
	}
	if !path.Arrives || southmost < 1 {
		t.Errorf("the route arrives (%v) without going to the foot of the ramp: it turns at z=%v", path.Arrives, southmost)
	}
}

func TestAPathOverOpenGroundIsOneStraightLine(t *testing.T) {
	g, rules := bake(testlevel.Field())
	if path, _ := g.Find(at(-40, 0, 3), at(31, 0, 27), rules, 1<<20); len(path.Corners()) != 1 || !path.Arrives {
		t.Errorf("got %d corners", len(path.Corners()))
	}
}

func TestASearchStopsAtItsLimitWithTheClosestApproach(t *testing.T) {
	g, rules := bake(testlevel.Field())
	path, looked := g.Find(at(0, 0, 0), at(90, 0, 0), rules, 40)
	if end := g.Pos(path.Corners()[len(path.Corners())-1].Node); looked != 40 || path.Arrives || end.X < 15 {
		t.Errorf("looked at %d nodes, arrives %v, ends at %v", looked, path.Arrives, end)
	}
}

func TestGatesLanternsAndHazardsBarTheWay(t *testing.T) {
	gated := hall()
	gated.Box(-4, 0, 0, 4, 4, 0.05).Gate = true
	g, rules := bake(gated)
	rules.Jumps = true
	for _, open := range []bool{false, true} {
		if rules.World.SetOpen(1, open); arrives(t, g, southEnd, northEnd, rules) != open {
			t.Errorf("gate open = %v, route = %v", open, !open)
		}
	}

	lanterns := hall()
	lanterns.Lantern(at(-2, 0, 0))
	lanterns.Lantern(at(2, 0, 0))
	g, rules = bake(lanterns)
	for _, lit := range [][]bool{{false, false}, {true, false}, {false, true}, {true, true}} {
		if rules.Lit = lit; arrives(t, g, southEnd, northEnd, rules) == (lit[0] && lit[1]) {
			t.Errorf("wrong with lanterns %v", lit)
		}
	}

	lava := hall()
	lava.Hazard(-4, 0, 0, 4, 0.1, 0.2)
	if g, rules = bake(lava); arrives(t, g, southEnd, northEnd, rules) {
		t.Error("a route crosses a hazard")
	}
}

func TestJumpsSpanGapsOfFourAndLedgesOfTwoAtAnyAngle(t *testing.T) {
	for _, c := range []struct {
		gap, rise float64
		possible  bool
	}{{1, 0, true}, {4, 0, true}, {4.5, 0, false}, {0, 2, true}, {0, 2.2, false}, {3, 2, true}, {2, -4, true}, {2, -4.5, false}} {
		for yaw := 0.0; yaw < 90; yaw += 11.25 {
			b := testlevel.Empty()
			sin, cos := physics.SinCos(yaw * math.Pi / 180)
			far := physics.Vec2{Z: -6 - c.gap}.Turn(sin, cos).At(c.rise)
			b.Turned(at(0, -3, 0), at(6, 6, 6), 0, yaw)
			b.Turned(far.Up(-3), at(6, 6, 6), 0, yaw)
			g, rules := bake(b)
			if arrives(t, g, at(0, 0, 0), far, rules) {
				t.Errorf("%+v at %v°: crossed without jumping", c, yaw)
			}
			if rules.Jumps = true; arrives(t, g, at(0, 0, 0), far, rules) != c.possible {
				t.Errorf("%+v at %v°: jumped = %v", c, yaw, !c.possible)
			}
		}
	}
}

func TestAVastLevelIsBakedOnlyAroundThePlacesThatMatter(t *testing.T) {
	b := testlevel.Empty()
	b.Box(-500, -1, -500, 500, 0, 500)
	g := navgrid.Bake(b.Level, navgrid.Settings{Bodies: []physics.Capsule{small}, Around: []physics.Vec3{at(-400, 0, 0), at(400, 0, 400)}})
	for place, want := range map[physics.Vec3]bool{at(-340, 0, 0): true, at(400, 0, 460): true, at(0, 0, 0): false} {
		if baked := g.Nearest(place, &navgrid.Rules{}) != 0; baked != want {
			t.Errorf("at %v: baked = %v", place, baked)
		}
	}
}

func TestALevelWithNoStillSolidHasAnEmptyGrid(t *testing.T) {
	g, rules := bake(testlevel.Empty())
	if arrives(t, g, southEnd, northEnd, rules) || g.Straight(southEnd, northEnd, rules) {
		t.Error("found a way through nothing")
	}
}
