package sim_test

import (
	"fmt"
	"slices"
	"testing"

	"lanternfall/event"
	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// forms are the two ways to make the box between two corners.
var forms = map[string]func(b testlevel.Builder, low, high physics.Vec3) *level.Solid{
	"box": func(b testlevel.Builder, low, high physics.Vec3) *level.Solid {
		return b.Box(low.X, low.Y, low.Z, high.X, high.Y, high.Z)
	},
	"mesh": func(b testlevel.Builder, low, high physics.Vec3) *level.Solid {
		half := high.Sub(low).Scale(0.5)
		return b.Solid(physics.NewTerrain(boxFaces(2, low.Add(half), at(half.X, 0, 0), at(0, half.Y, 0), at(0, 0, half.Z))))
	},
}

func TestACrushCostsAHeartAndReturnsTheHeroOutOfHarmsWay(t *testing.T) {
	for form, add := range forms {
		for name, build := range map[string]func(b testlevel.Builder){
			"a press": func(b testlevel.Builder) {
				add(b, at(-3, 5, -11), at(3, 6, -5)).Motion = b.Motion(physics.Motion{Travel: at(0, -5, 0), Ticks: 240})
			},
			"a lift under a roof": func(b testlevel.Builder) {
				add(b, at(-3, -1.3, -11), at(3, -1, -5)).Motion = b.Motion(physics.Motion{Travel: at(0, 4.9, 0), Ticks: 300})
				add(b, at(-5, 4, -12), at(5, 4.1, -4))
			},
			"a fast ram against a wall": func(b testlevel.Builder) {
				add(b, at(-90, 0, -11), at(-89.9, 5, -5)).Motion = b.Motion(physics.Motion{Travel: at(140, 0, 0), Ticks: 200})
				add(b, at(4, 0, -12), at(4.1, 5, -4))
			},
		} {
			t.Run(form+" as "+name, func(t *testing.T) {
				b := testlevel.Field()
				build(b)
				r := start(t, b).hold(60, forward, 0)
				r.until(still, 0, r.saw(event.Hurt))
				equal(t, "the cause", r.all(event.Hurt)[0].Detail, "crush")
				near(t, "where the hero is put", r.pos().Dist(at(0, 0, -3)), 0, 1.6)
				equal(t, "hearts, much later", r.wait(900).Hero().Hearts, 2)
				near(t, "the greatest height", r.highest, 1, 1.05)
			})
		}
	}
}

func TestAFastSolidPushesTheHeroAheadOfItUnhurt(t *testing.T) {
	for form, add := range forms {
		b := testlevel.Field()
		add(b, at(-20, 0, -3), at(-19.9, 5, 3)).Motion = b.Motion(physics.Motion{Travel: at(40, 0, 0), Ticks: 10})
		r := start(t, b).wait(10)
		near(t, form+": the hero's x", r.pos().X, 20.5, 0.01)
		r.expect(event.Hurt, 0)
	}
}

func TestNoHazardIsTooFastToHurt(t *testing.T) {
	for _, motion := range []physics.Motion{{Travel: at(41, 0, 0), Ticks: 1}, {Travel: at(41, 0, 0), Ticks: 9}, {Pivot: at(-10, 0, 0), Spin: 3300}} {
		b := testlevel.Field()
		b.Hazard(-20.05, 0, -0.5, -20, 2, 0.5).Motion = b.Motion(motion)
		start(t, b).wait(9).expect(event.Hurt, 1)
		b.Spawn.Pos.Z = 5
		start(t, b).wait(200).expect(event.Hurt, 0)
	}
}

func TestNothingIsReachedThroughAWallOrAShutGate(t *testing.T) {
	for form, add := range forms {
		for _, gate := range []bool{false, true} {
			b := testlevel.Field()
			wall := add(b, at(-9, 0, -2.1), at(9, 4, -2))
			wall.Gate, wall.Group = gate, "guards"
			b.Target(at(30, 0, 30)).Group = "guards"
			b.Pickup(level.Relic, at(0, 1, -2.6))
			b.Lantern(at(0, 0, -2.7))
			b.Beacon(at(0, 0, -2.9))
			reached := func() (count int) {
				r := start(t, b).hold(60, forward, 0)
				return r.count(event.Pickup) + r.count(event.Checkpoint) + r.count(event.Goal)
			}
			equal(t, fmt.Sprint("things reached through a ", form), reached(), 0)
			if b.Enemies = nil; gate {
				equal(t, "things reached through an open gate", reached(), 3)
			}
		}
	}
}

func TestAThingSetIntoTheGroundOrAPostIsStillReached(t *testing.T) {
	for form, add := range forms {
		t.Run(form, func(t *testing.T) {
			b := testlevel.Empty()
			add(b, at(-20, -1, -20), at(20, 0, 20))
			b.Pickup(level.Ember, at(0, -0.1, -2))
			b.Lantern(at(0, -0.5, -4))
			add(b, at(-0.6, 0, -8.6), at(0.6, 3, -7.4))
			b.Beacon(at(0, 0, -8))
			r := start(t, b).hold(90, forward, 0)
			for _, kind := range []event.Kind{event.Pickup, event.Checkpoint, event.Goal} {
				r.expect(kind, 1)
			}
		})
	}
}

func TestAReturnPointOnOrOverAPlatformGoesWithIt(t *testing.T) {
	for name, mark := range map[string]func(b testlevel.Builder, ferry int){
		"a spawn over it":          func(testlevel.Builder, int) {},
		"a spawn that it carries":  func(b testlevel.Builder, ferry int) { b.Spawn.Motion = ferry },
		"a lantern that it passes": func(b testlevel.Builder, _ int) { b.Lantern(at(0, 0.5, -20)) },
		"a lantern over lava": func(b testlevel.Builder, _ int) {
			b.Lantern(at(0, 0.5, -20))
			b.Box(-1, -6, -22, 1, -5, -18)
			b.Hazard(-1, -5, -22, 1, -4, -18)
		},
		"a lantern that it carries": func(b testlevel.Builder, ferry int) {
			b.Lantern(at(0, 1, 0))
			b.Checkpoints[0].Motion = ferry
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := testlevel.Empty()
			ferry := b.Motion(physics.Motion{Travel: at(0, 0, -40), Ticks: 300})
			b.Box(-2, -0.5, -2, 2, 0, 2).Motion = ferry
			mark(b, ferry)
			r := start(t, b).wait(200)
			for falls := 1; falls <= 7; falls++ {
				r.until(right, 0, r.airborne).hold(20, right, 0).until(still, 0, r.saw(event.Fell))
				r.wait(137).expect(event.Fell, falls)
				if !r.grounded() || r.Hero().State == player.Dead || r.count(event.Hurt) > 0 {
					t.Fatalf("after fall %d the hero is %v at %.1f", falls, r.Hero().State, r.pos())
				}
			}
		})
	}
}

func TestAReturnPointDoesNotFollowAPlatformThroughTheFloor(t *testing.T) {
	b := testlevel.Field()
	b.Box(-2, 0, -2, 2, 0.2, 2).Motion = b.Motion(physics.Motion{Travel: at(0, -6, 0), Ticks: 60})
	b.Spawn.Pos.Y = 0.2
	near(t, "the height", start(t, b).wait(60).press(player.Recall).wait(5).pos().Y, 0, 1e-3)
}

func TestAMeshGateBarsOnlyWhereItIsAndOpens(t *testing.T) {
	b := testlevel.Field()
	post := func(x float64) scenetest.Triangles {
		return boxFaces(1, at(x, 2, -3), at(1, 0, 0), at(0, 2, 0), at(0, 0, 0.1))
	}
	b.Solid(physics.NewTerrain(slices.Concat(post(0), post(4)))).Gate = true
	near(t, "z through the open gate", start(t, b).hold(60, forward, 0).pos().Z, -7.5, 0.1)
	b.Target(at(30, 0, 30))
	near(t, "z at the shut gate", start(t, b).hold(60, forward, 0).pos().Z, -2.5, 1e-3)
	b.Spawn.Pos.X = 2
	near(t, "z through its gap", start(t, b).hold(60, forward, 0).pos().Z, -7.5, 0.1)
}
