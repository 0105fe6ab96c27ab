package enemy_test

import (
	"testing"

	"lanternfall/assets"
	"lanternfall/event"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/testlevel"
)

func TestSearchesThatOverrunATicksBudgetWaitTheirTurn(t *testing.T) {
	const lanes = 12
	b := testlevel.Field()
	for i := range lanes {
		// Each is in a lane of its own, whose mouth faces away, so that none can borrow a route.
		x := float64(i*8 - 44)
		b.Box(x-1.3, 0, -50, x-1, 3, -20)
		b.Box(x+1, 0, -50, x+1.3, 3, -20)
		b.Box(x-1, 0, -20.3, x+1, 3, -20)
		b.Enemy("chaser", at(x, 0, -22)).Alert = true
	}
	s := newTrial(b.Level)
	routed, most := 0, 0
	s.until(10*second, func() bool {
		before := routed
		routed = 0
		for i := range lanes {
			routed += min(len(s.Path(i)), 1)
		}
		most = max(most, routed-before)
		return routed == lanes
	})
	if routed != lanes || most > lanes/3 {
		t.Errorf("after %d ticks %d of %d have a route, and %d got theirs in one tick", s.Tick, routed, lanes, most)
	}
}

func TestTheCampaignsEnemiesStandOnTheGridAndComeToNoHarmAlone(t *testing.T) {
	for _, name := range assets.Campaign() {
		lvl, err := levelfile.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		s := newTrial(lvl)
		for i, enemy := range lvl.Enemies {
			if enemy.Motion == 0 && !s.OnGrid(i) {
				t.Errorf("%s: %s at %.1f is off the grid", name, enemy.Name, enemy.Pos)
			}
		}
		s.run(30 * second)
		for _, harm := range append(s.all(event.Hit), s.all(event.Kill)...) {
			t.Errorf("%s: %v of %s at tick %d", name, harm.Kind, harm.Target, harm.tick)
		}
	}
}
