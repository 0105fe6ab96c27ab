package autopilot_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"lanternfall/event"
	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/rules/autopilot"
	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// An airway is a course in the making, whose last floor ends at edge.
type airway struct {
	testlevel.Builder
	random *rand.Rand
	edge   physics.Vec3
}

// on moves the edge ahead by about a distance, up by a height, and a little aside.
func (a *airway) on(ahead, up float64) physics.Vec3 {
	a.edge = a.edge.Add(at(4*a.random.Float64()-2, up, -ahead*(0.9+0.1*a.random.Float64())))
	return a.edge
}

func (a *airway) floor(side float64) *level.Solid {
	near := a.edge
	a.edge.Z -= side
	return a.Box(near.X-side/2, near.Y-0.5, near.Z-side, near.X+side/2, near.Y, near.Z)
}

func (a *airway) updraft(ahead, below, rise float64) {
	foot := a.on(ahead, 0)
	a.Updraft(foot.X-1, foot.Y-below, foot.Z-1, foot.X+1, foot.Y+rise, foot.Z+1)
	a.edge.Y += rise
}

// airways are the ways across that ask for wings or aids, each with the moves that it cannot do without.
var airways = map[string]struct {
	needs level.Moves
	build func(a *airway)
}{
	"long jump":           {level.LongJump, func(a *airway) { a.on(19, 0) }},
	"glide":               {level.Glide, func(a *airway) { a.on(25, -2) }},
	"long jump and glide": {level.LongJump | level.Glide, func(a *airway) { a.on(36, -2) }},
	"updraft":             {level.Glide, func(a *airway) { a.updraft(6, 4, 14); a.on(8, -1) }},
	"updrafts":            {level.Glide, func(a *airway) { a.updraft(14, 9, 6); a.updraft(16, 9, 6); a.on(14, -2) }},
	"wisps across": {0, func(a *airway) {
		for range 4 {
			a.Pickup(level.Wisp, a.on(8, 0).Up(1.5))
		}
		a.on(7, 0)
	}},
	"wisps up": {0, func(a *airway) {
		for range 4 {
			a.Pickup(level.Wisp, a.on(2, 1.4).Up(2))
		}
		a.on(3, 1.4)
	}},
	"flyers": {0, func(a *airway) {
		for range 4 {
			a.Enemy("flyer", a.on(8, 1.5)).Sight = float64(12 * a.random.IntN(2))
		}
		a.on(7, 1.5)
	}},
	"slabs": {0, func(a *airway) {
		for range 5 {
			a.on(4, 1)
			a.floor(3).Crumble = level.Crumble{Breaks: true, Holds: 6 + 30*a.random.IntN(2), Gone: 180}
		}
		a.on(4, 1)
	}},
	"a bit of each": {level.Glide, func(a *airway) {
		a.Pickup(level.Wisp, a.on(12, 0).Up(1))
		a.on(10, -1)
		a.floor(3).Crumble = level.Crumble{Breaks: true, Holds: 20, Gone: 180}
		a.updraft(12, 6, 10)
		a.Enemy("flyer", a.on(12, -2)).Sight = 0
		a.on(10, 1)
	}},
}

func newAirway(seed uint64, names ...string) *level.Level {
	a := airway{testlevel.Empty(), rand.New(rand.NewPCG(seed, 2)), at(0, 0, 3)}
	a.floor(6)
	for _, name := range names {
		airways[name].build(&a)
		a.floor(6)
	}
	a.Beacon(a.edge.Add(at(0, 0, 2)))
	return a.Level
}

func TestEachAirwayIsFlownWithOnlyTheMovesAllowedAndAsADeviceCould(t *testing.T) {
	for _, name := range slices.Sorted(maps.Keys(airways)) {
		for seed := range uint64(2) {
			lvl := newAirway(seed, name)
			if seed%2 == 0 {
				lvl.Withheld = level.AllMoves() &^ airways[name].needs
			}
			result, err := autopilot.Solve(t.Context(), lvl, autopilot.Options{})
			if err != nil {
				t.Errorf("%s, seed %d: %v; got to %.1f", name, seed, err, result.Farthest)
				continue
			}
			run := play.New(lvl, sim.Options{})
			for _, in := range result.Inputs {
				in.Buttons &^= player.Glide
				run.Step(run.WithGlide(in))
			}
			if !run.Sim.Finished() || result.Used&lvl.Withheld != 0 {
				t.Errorf("%s, seed %d: the run uses %v, and on a device ends at %.1f", name, seed, result.Used.Names(), run.Sim.Hero().Pos)
			}
		}
	}
}

func TestRandomAirwaysAreFinished(t *testing.T) {
	all := slices.Sorted(maps.Keys(airways))
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 3))
		names := []string{all[random.IntN(len(all))], all[random.IntN(len(all))], all[random.IntN(len(all))]}
		if !solves(t, newAirway(seed, names...)) {
			t.Errorf("seed %d: %q", seed, names)
		}
	}
}

func TestAnUpdraftThatWaitsForASwitchIsTurnedOnFirst(t *testing.T) {
	s, v := scenetest.New(), scenetest.V
	s.Empty("Spawn", v(0, 0, 0), nil)
	s.Box("Floor", v(0, -0.5, 0), v(14, 1, 14), nil)
	s.Empty("Switch", v(5, 0, 5), scenetest.Props{"signal": "wind"})
	s.Empty("Updraft", v(0, 6, -4), scenetest.Props{"when": "wind"}).Scale = [3]float64{1, 6, 1}
	s.Box("Perch", v(0, 10.5, -12), v(4, 1, 4), nil)
	s.Empty("Goal", v(0, 11, -12), nil)
	lvl, err := level.Parse("test", s.GLB(t))
	if err != nil || !solves(t, lvl) {
		t.Errorf("not solved (%v)", err)
	}
}

func TestAGoalUnderAFloorThatCrumblesIsReachedByWaiting(t *testing.T) {
	b := testlevel.Empty()
	b.Box(-3, -7, -3, 3, -6, 3)
	for _, side := range []float64{-4, 3} {
		b.Box(side, -7, -4, side+1, 30, 4)
		b.Box(-4, -7, side, 4, 30, side+1)
	}
	b.Box(-3, -0.5, -3, 3, 0, 3).Crumble = level.Crumble{Breaks: true, Holds: 200, Gone: 180}
	b.Beacon(at(2, -6, 2))
	if !solves(t, b.Level) {
		t.Fail()
	}
}

func TestAMoveIsNeededOnlyIfNoRunIsFoundWithoutIt(t *testing.T) {
	for name, test := range map[string]struct {
		airway   string
		withheld level.Moves
		want     autopilot.Demand
	}{
		"either will do":     {"long jump", 0, autopilot.Demand{Either: true}},
		"the only one given": {"long jump", level.Glide, autopilot.Demand{Needed: level.LongJump}},
		"one":                {"updraft", 0, autopilot.Demand{Needed: level.Glide}},
		"both":               {"long jump and glide", 0, autopilot.Demand{Needed: level.AllMoves()}},
		"merely used":        {"wisps across", 0, autopilot.Demand{}},
	} {
		lvl := newAirway(1, test.airway)
		lvl.Withheld = test.withheld
		results := autopilot.Survey(t.Context(), lvl, autopilot.Options{})
		used := level.Moves(0)
		s := sim.New(lvl, sim.Options{})
		for _, in := range results[0].Inputs {
			for _, e := range s.Step(in) {
				used |= map[event.Kind]level.Moves{event.LongJump: level.LongJump, event.Glide: level.Glide}[e.Kind]
			}
		}
		if got := autopilot.Demands(t.Context(), lvl, results, autopilot.Options{})[0]; got != test.want || used == 0 || used&^results[0].Used != 0 {
			t.Errorf("%s: the run uses %v and says %v, and its demand is %+v", name, used.Names(), results[0].Used.Names(), got)
		}
	}
}
