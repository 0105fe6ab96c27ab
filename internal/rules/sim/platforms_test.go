package sim_test

import (
	"testing"

	"lanternfall/event"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
	"lanternfall/player"
)

func platform(m physics.Motion) testlevel.Builder {
	b := testlevel.Empty()
	b.Box(-4, -1, -4, 4, 0, 4).Motion = b.Motion(m)
	b.Spawn.Pos = at(2, 0, 1)
	return b
}

func TestRidersNeitherDriftNorBounce(t *testing.T) {
	for name, m := range map[string]physics.Motion{
		"sideways": {Travel: at(20, 0, 5), Ticks: 120},
		"plunging": {Travel: at(0, -30, 0), Ticks: 60},
		"spinning": {Spin: 120},
		"both":     {Travel: at(5, 9, 0), Ticks: 90, Spin: -45},
	} {
		r := start(t, platform(m))
		for range 1200 {
			if rest := r.wait(1).World().Pose(1).Undo(r.pos()); r.airborne() || rest.Dist(at(2, 0, 1)) > 0.002 {
				t.Fatalf("%s: at tick %d the hero is %v, at %v on the platform", name, r.Tick(), r.Hero().State, rest)
			}
		}
		near(t, "the facing against the platform's", r.Hero().Facing.Dot(r.World().Pose(1).Turn(at(0, 0, -1)).XZ()), 1, 1e-6)
	}
}

func TestAPlatformEasesThereAndBackInItsTime(t *testing.T) {
	r := start(t, platform(physics.Motion{Travel: at(12, 0, 0), Ticks: 180}))
	near(t, "the first tick's travel", r.wait(1).pos().X-2, 0, 0.005)
	near(t, "halfway", r.wait(89).pos().X-2, 6, 1e-3)
	near(t, "the far end", r.wait(90).pos().X-2, 12, 1e-3)
	near(t, "home", r.wait(180).pos().X-2, 0, 1e-3)
}

func TestAPlatformLendsItsVelocityToAJump(t *testing.T) {
	r := start(t, platform(physics.Motion{Travel: at(60, 0, 0), Ticks: 600})).wait(276).press(player.Jump)
	near(t, "the speed", r.speed(), 9, 0.1)
	r.until(still, player.Jump, r.grounded)
	near(t, "the landing's miss", r.World().Pose(1).Undo(r.pos()).Dist(at(2, 0, 1)), 0, 0.2)

	r = start(t, platform(physics.Motion{Travel: at(0, 20, 0), Ticks: 600})).wait(300).press(player.Jump)
	near(t, "the launch", r.Hero().Vel.Y, 8+3, 0.4)
}

func TestAMovingWallPushesTheHeroAlong(t *testing.T) {
	b := testlevel.Field()
	b.Box(-3, 0, -3, -2, 3, 3).Motion = b.Motion(physics.Motion{Travel: at(10, 0, 0), Ticks: 120})
	near(t, "the hero's place", start(t, b).wait(120).pos().X, 8.4, 0.01)
}

func TestACrusherNeverLeavesTheHeroInsideASolidOrBeyondAWall(t *testing.T) {
	for name, travel := range map[string]physics.Vec3{"down": at(0, -4, 0), "across": at(5, 0, 0)} {
		b := testlevel.Field()
		b.Box(1, 0, -20, 1.05, 9, 20)
		from := at(0, 0, 0).Sub(travel)
		b.Box(from.X-1, from.Y, -1.5, from.X+1, from.Y+3, 1.5).Motion = b.Motion(physics.Motion{Travel: travel, Ticks: 40})
		r := start(t, b)
		for range 200 {
			if _, inside := r.wait(1).World().Overlaps(r.HeroBody().Capsule, r.pos()); inside || r.pos().X > 1 || r.pos().Y < 0 {
				t.Fatalf("%s: at tick %d the hero is at %v", name, r.Tick(), r.pos())
			}
		}
	}
}

func TestAPickupMovesWithItsPlatform(t *testing.T) {
	b := testlevel.Field()
	b.Pickup("ember", at(10, 1, 0))
	b.Pickups[0].Motion = b.Motion(physics.Motion{Travel: at(-10, 0, 0), Ticks: 60})
	start(t, b).wait(60).expect(event.Pickup, 1)
}
