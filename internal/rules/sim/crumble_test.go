package sim_test

import (
	"testing"

	"lanternfall/event"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/level"
	"lanternfall/player"
)

// brittle returns a slab that crumbles under the spawn, at a height over a floor.
func brittle(height float64) testlevel.Builder {
	b := testlevel.Field()
	b.Box(-2, height-0.5, -2, 2, height, 2).Crumble = level.Crumble{Breaks: true, Holds: 36, Gone: 180}
	b.Spawn.Pos.Y = height
	return b
}

func TestAPlatformCrumblesOnceStoodOnAndComesBack(t *testing.T) {
	r := start(t, brittle(5)).wait(36)
	near(t, "the height while it shakes", r.pos().Y, 5, 1e-9)
	near(t, "the height after", r.wait(300).pos().Y, 0, 1e-9)
	for kind, tick := range map[event.Kind]int{event.Crack: 1, event.Crumble: 37, event.Mend: 217} {
		r.expect(kind, 1)
		equal(t, "the tick of "+string(kind), r.all(kind)[0].tick, tick)
	}
	equal(t, "open", r.World().Open(1), false)
}

func TestAJumpJustAfterTheFloorHasGoneStillWorks(t *testing.T) {
	r := start(t, brittle(5))
	r.until(still, 0, r.airborne).wait(4).press(player.Jump).expect(event.Jump, 1)
}

func TestACrumbledPlatformWaitsForRoomAndIsBackWithTheHero(t *testing.T) {
	r := start(t, brittle(1.5)).wait(400)
	r.expect(event.Mend, 0)
	r.hold(40, forward, 0).expect(event.Mend, 1)

	r = start(t, brittle(5)).wait(60).press(player.Recall).wait(10)
	near(t, "the height after a return", r.pos().Y, 5, 1e-9)
}

func TestAFallNeverReturnsToAPlatformThatCrumbles(t *testing.T) {
	b := testlevel.Empty()
	b.Box(-3, -1, -3, 3, 0, 3)
	b.Box(-3, -1, -30, 3, 0, -3).Crumble = level.Crumble{Breaks: true, Holds: 90, Gone: 600}
	r := start(t, b).hold(80, forward, 0)
	r.until(still, 0, r.saw(event.Fell)).wait(60)
	equal(t, "standing on the firm part", r.grounded() && r.pos().Z > -3, true)
}
