package sim_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"lanternfall/event"
	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
	"lanternfall/player"
)

type triangles = scenetest.Triangles

// boxFaces returns a box as triangles, with each side cut into cuts × cuts squares.
func boxFaces(cuts int, center, halfX, halfY, halfZ physics.Vec3) triangles {
	return scenetest.Map(scenetest.Cube(cuts), func(p physics.Vec3) physics.Vec3 {
		return center.Add(halfX.Scale(p.X)).Add(halfY.Scale(p.Y)).Add(halfZ.Scale(p.Z))
	})
}

// extruded returns a sheet 80 m wide through a side view, whose points are a distance ahead and a height.
func extruded(cuts int, profile ...[2]float64) (faces triangles) {
	for i, to := range profile[1:] {
		from := profile[i]
		faces = append(faces, scenetest.Sheet(cuts, func(u, v float64) physics.Vec3 {
			return at(80*u-40, from[1]+v*(to[1]-from[1]), -from[0]-v*(to[0]-from[0]))
		})...)
	}
	return faces
}

// stairProfile rises by steps from 2 m ahead to a wide landing. Each riser leans back by lean, and has a bevel.
func stairProfile(steps int, rise, tread, lean, bevel float64) (profile [][2]float64) {
	ahead := 2.0
	for i := range steps {
		low, high := float64(i)*rise, float64(i+1)*rise
		profile = append(profile, [2]float64{ahead, low}, [2]float64{ahead + lean, high - bevel},
			[2]float64{ahead + lean + bevel/3, high - bevel/3}, [2]float64{ahead + lean + bevel, high})
		ahead += lean + bevel + tread
	}
	return append(profile, [2]float64{ahead + 40, float64(steps) * rise})
}

func heading(degrees float64) physics.Vec2 {
	return forward.Turn(physics.SinCos(degrees * math.Pi / 180))
}

func TestNoStepThatTheRulesAllowSlowsTheHeroOnAnyMesh(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		steps, rise := int(between(t, 1, 6)), between(t, 0.03, physics.StepHeight)
		lean, bevel := max(0, between(t, -rise, rise)), max(0, between(t, -rise/2, rise/2))
		b := testlevel.Field()
		b.Solid(physics.NewTerrain(extruded(int(between(t, 1, 5)), stairProfile(steps, rise, between(t, 0.35, 1), lean, bevel)...)))
		stick := heading(between(t, -60, 60)).Scale(between(t, 0.3, 1))
		onStairs, onField := sim.New(b.Level, sim.Options{}), sim.New(testlevel.Field().Level, sim.Options{})
		for onField.Hero().Pos.Z > -13 {
			onStairs.Step(player.NewInput(stick, 0))
			onField.Step(player.NewInput(stick, 0))
			if got, want := onStairs.Hero(), onField.Hero(); !got.Grounded || got.Pos.XZ().Dist(want.Pos.XZ()) > 1e-3 {
				t.Fatalf("%d steps of %.3f, lean %.3f, bevel %.3f: the hero is at %.3f (grounded: %v), not over %.3f", steps, rise, lean, bevel, got.Pos, got.Grounded, want.Pos)
			}
		}
	})
}

func TestARiserOverAStepHighStopsTheHeroOnAnyMesh(t *testing.T) {
	for _, lean := range []float64{0, 0.1, 0.3} {
		b := testlevel.Field()
		b.Solid(physics.NewTerrain(extruded(3, stairProfile(1, 0.4, 1, lean, 0)...)))
		near(t, fmt.Sprint("the height reached with a lean of ", lean), start(t, b).hold(120, forward, 0).highest, 0, 1e-6)
	}
}

func TestALowRidgeOrRailIsWalkedOver(t *testing.T) {
	for _, halfWidth := range []float64{0, 0.1, 0.25} {
		b := testlevel.Field()
		b.Solid(physics.NewTerrain(extruded(2, [2]float64{2 - halfWidth, 0}, [2]float64{2, 0.3}, [2]float64{2 + halfWidth, 0})))
		near(t, "the distance", start(t, b).hold(60, forward, 0).pos().Z, start(t, testlevel.Field()).hold(60, forward, 0).pos().Z, 1e-3)
	}
}

func TestTheSeamsOfASteepMeshGiveNoFoothold(t *testing.T) {
	b := testlevel.Field()
	b.Solid(physics.NewTerrain(extruded(40, [2]float64{2, 0}, [2]float64{10, 8 * slope(50)})))
	r := start(t, b)
	for tick := range 600 {
		if r.hold(1, forward, player.Jump*player.Buttons(tick/20%2)); r.grounded() && r.pos().Y > 0.01 {
			t.Fatalf("the hero stands at %.2f", r.pos())
		}
	}
}

func TestTheHeroRestsInASteepTroughOrPitAndCanLeaveIt(t *testing.T) {
	vee := func(left, right, tilt float64) triangles {
		return scenetest.Map(extruded(1, [2]float64{-4 / slope(left), 4}, [2]float64{0, 0}, [2]float64{4 / slope(right), 4}),
			func(p physics.Vec3) physics.Vec3 { return p.Up(p.X * tilt) })
	}
	pit := scenetest.Sheet(7, func(u, v float64) physics.Vec3 { return heading(360 * u).Scale(2 * v).At(4 * v) })
	for name, faces := range map[string]triangles{
		"even": vee(60, 60, 0), "narrow": vee(82, 78, 0), "against a wall": vee(90, 50, 0), "sloping": vee(65, 65, 0.4), "pit": pit,
	} {
		t.Run(name, func(t *testing.T) {
			b := testlevel.Empty()
			b.Spawn.Pos = at(0, 4, -0.42)
			b.Solid(physics.NewTerrain(faces))
			r := start(t, b).wait(90)
			rest := r.pos()
			r.wait(120).expect(event.Land, 1)
			near(t, "the creep", r.pos().Dist(rest), 0, 1e-3)
			if name != "pit" {
				r.hold(40, right, 0).hold(80, left, 0).hold(40, right, 0).expect(event.Land, 1)
				near(t, "the top of the walk", r.hold(60, right, 0).pos().X, 7, 2)
			}
			r.wait(30).press(player.Jump).expect(event.Jump, 1)
		})
	}
}

// Two runs part for good at the least difference, so each move starts both bodies from the same place.
func TestAShapeMovesABodyAlikeAsBoxesAndAsOneMesh(t *testing.T) {
	moves, parted := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		boxes, mesh := testlevel.Field(), testlevel.Field()
		var faces triangles
		for range 12 {
			top, across := between(t, 0.05, 0.4)*between(t, 1, 5), heading(between(t, 0, 180))
			center, y := point(t, 4, 0, 0).Up(top/2), at(0, top/2, 0)
			x, z := across.Scale(between(t, 0.1, 2)).At(0), across.Turn(1, 0).Scale(between(t, 0.1, 2)).At(0)
			boxes.Solid(physics.NewBox(center, x, y, z))
			faces = append(faces, boxFaces(int(between(t, 1, 4)), center, x, y, z)...)
		}
		mesh.Solid(physics.NewTerrain(faces))
		boxes.Spawn.Pos.Y = 3
		run, meshWorld := sim.New(boxes.Level, sim.Options{}), mesh.World()
		mash(t, func(in player.Input, _ bool) {
			run.Step(in)
			a, b := run.HeroBody(), run.HeroBody()
			if a.Pos.XZ().Len() > 6 {
				run.Step(player.NewInput(still, player.Recall))
			}
			delta := in.Move().Scale(player.RunSpeed).At(a.Vel.Y).Scale(physics.TickSeconds)
			run.World().Move(&a, delta)
			meshWorld.Move(&b, delta)
			if moves++; a.Pos.Dist(b.Pos) > 1e-3 || a.Grounded != b.Grounded {
				parted++
				t.Logf("from %v by %v: %v and %v", run.HeroBody(), delta, a, b)
			}
		})
	})
	// Where one stride meets two lips at once, the order in which they lift the body can tell.
	if parted > moves/20_000 {
		t.Errorf("%d of %d moves differed", parted, moves)
	}
}

// A closedMesh is a lump that nothing may get into.
type closedMesh struct {
	faces  triangles
	motion int
}

// holds counts the crossings of a line from p, which is odd from inside.
func (m closedMesh) holds(p physics.Vec3) (inside bool) {
	way := at(0.31, 0.83, 0.46)
	for _, f := range m.faces {
		a, b, c := f[0].Sub(p), f[1].Sub(p), f[2].Sub(p)
		volume := a.Cross(b).Dot(c)
		if volume*a.Cross(b).Dot(way) > 0 && volume*b.Cross(c).Dot(way) > 0 && volume*c.Cross(a).Dot(way) > 0 {
			inside = !inside
		}
	}
	return inside
}

// meshClutter fills a room that is one mesh with rocks, stairs and loose triangles, some of them moving.
func meshClutter(t *rapid.T) (b testlevel.Builder, lumps []closedMesh) {
	b = testlevel.Empty()
	b.Spawn.Pos.Y = 9.5
	b.Solid(physics.NewTerrain(boxFaces(3, at(0, 6, 0), at(room, 0, 0), at(0, 6, 0), at(0, 0, room))))
	for range rapid.IntRange(4, 16).Draw(t, "meshes") {
		center, size := point(t, room, 0, 3), at(between(t, 0.3, 3), between(t, 0.2, 2), between(t, 0.3, 3))
		var faces triangles
		kind, rough := int(between(t, 0, 3.99)), between(t, 0, 0.3)
		switch kind {
		case 0:
			faces = scenetest.Map(scenetest.Cube(3), func(p physics.Vec3) physics.Vec3 {
				p = p.Snap().Unit().Scale(1 + rough*math.Sin(7*p.X+5*p.Y+3*p.Z))
				return center.Add(at(p.X*size.X, p.Y*size.Y, p.Z*size.Z))
			})
		case 1:
			faces = boxFaces(2, center, at(size.X, rough, 0), at(0, size.Y, rough), at(rough, 0, size.Z))
		case 2:
			faces = scenetest.Map(extruded(1, stairProfile(6, between(t, 0.1, 0.45), 0.4, rough, 0)[:22]...), func(p physics.Vec3) physics.Vec3 {
				return center.XZ().At(0).Add(at(p.X/40*size.X, p.Y, p.Z+3))
			})
		default:
			for range 6 {
				faces = append(faces, [3]physics.Vec3{center.Add(point(t, 2, -2, 2)), center.Add(point(t, 2, -2, 2)), center.Add(point(t, 2, -2, 2))})
			}
		}
		if rapid.Bool().Draw(t, "inside out") {
			for i := range faces {
				slices.Reverse(faces[i][:])
			}
		}
		solid := b.Solid(physics.NewTerrain(faces))
		switch int(between(t, 0, 10)) {
		case 0:
			solid.Motion = b.Motion(physics.Motion{Travel: point(t, 6, -3, 3), Ticks: int(between(t, 5, 150))})
		case 1:
			solid.Motion = b.Motion(physics.Motion{Pivot: center, Spin: between(t, -400, 400)})
		case 2:
			solid.Spring = between(t, 1, 30)
		}
		if kind <= 1 {
			lumps = append(lumps, closedMesh{faces, solid.Motion})
		}
	}
	return b, lumps
}

func TestRandomPlayNeverPutsTheHeroInAMeshOrThroughOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, lumps := meshClutter(t)
		run := sim.New(b.Level, sim.Options{})
		world, still := run.World(), b.World()
		for i, solid := range b.Solids {
			still.SetOpen(i, solid.Motion != 0)
		}
		mash(t, func(in player.Input, _ bool) {
			from := run.Hero().Pos
			returned := slices.ContainsFunc(run.Step(in), func(e event.Event) bool { return e.Kind == event.Respawn || e.Detail == "crush" })
			to := run.Hero().Pos
			if solid, sunk := world.Overlaps(physics.Capsule{Radius: 0.399, Height: 1.998}, to.Up(0.001)); sunk || math.IsNaN(to.Len()) {
				t.Fatalf("tick %d: the hero at %v is in solid %d", run.Tick(), to, solid)
			}
			if outside := max(math.Abs(to.X), math.Abs(to.Z)) > room || to.Y < -1e-4 || to.Y > 12; outside ||
				!returned && from.Dist(to) < 1 && !still.Sees(from.Up(1), to.Up(1)) {
				t.Fatalf("tick %d: the hero went through a mesh from %v to %v", run.Tick(), from, to)
			}
			for _, lump := range lumps {
				if lump.holds(world.Pose(lump.motion).Undo(to.Up(1))) {
					t.Fatalf("tick %d: the hero went from %v to %v, inside a closed mesh", run.Tick(), from, to)
				}
			}
		})
	})
}
