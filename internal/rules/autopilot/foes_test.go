package autopilot_test

import (
	"testing"

	"lanternfall/event"
	"lanternfall/internal/rules/autopilot"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/level"
	"lanternfall/physics"
)

func TestEachNewEnemyIsBeatenWhereItGuardsTheGoal(t *testing.T) {
	type guard struct {
		kind string
		pos  physics.Vec3
	}
	for name, c := range map[string]struct {
		guards   []guard
		sight    float64
		counters bool
	}{
		"a shielder":              {[]guard{{"shielder", at(0, 0, -12)}}, 12, true},
		"a flyer":                 {[]guard{{"flyer", at(3, 0, -14)}}, 12, true},
		"a flyer beyond the edge": {[]guard{{"flyer", at(17, 3, -14)}}, 12, true},
		"a short-sighted flyer":   {[]guard{{"flyer", at(3, 0, -14)}}, 4, true},
		"a harmless flyer":        {[]guard{{"flyer", at(3, 0, -14)}}, 0, false},
		"a snuffer":               {[]guard{{"snuffer", at(-2, 0, -15)}}, 12, false},
		"all at once":             {[]guard{{"shielder", at(0, 0, -12)}, {"flyer", at(3, 0, -14)}, {"snuffer", at(-2, 0, -15)}, {"leaper", at(5, 0, -10)}, {"spitter", at(-8, 0, -20)}}, 12, true},
	} {
		b := testlevel.Empty()
		b.Box(-12, -1, -26, 12, 0, 4)
		b.Box(-7, 0, -18, -1, 3, -17)
		b.Lantern(at(0, 0, -2))
		b.Beacon(at(0, 0, -24)).Group = "guards"
		b.Fights = level.FierceFights
		for _, g := range c.guards {
			e := b.Enemy(g.kind, g.pos)
			e.Group, e.Sight = "guards", c.sight
		}
		result, err := autopilot.Solve(t.Context(), b.Level, autopilot.Options{})
		s, counts := sim.New(b.Level, sim.Options{}), map[event.Kind]int{}
		for _, in := range result.Inputs {
			for _, e := range s.Step(in) {
				counts[e.Kind]++
			}
		}
		t.Logf("%s: %d ticks, %d hurts, %d counters, %d locks", name, s.Tick(), counts[event.Hurt], counts[event.Counter], counts[event.Lock])
		if err != nil || !s.Finished() || c.counters && counts[event.Counter] == 0 {
			t.Errorf("%s: %v; events %v", name, err, counts)
		}
	}
}
