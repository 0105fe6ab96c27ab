package autopilot_test

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"lanternfall/internal/rules/autopilot"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/level"
	"lanternfall/player"
)

func replay(lvl *level.Level, inputs []player.Input) *sim.Sim {
	s := sim.New(lvl, sim.Options{})
	for _, in := range inputs {
		s.Step(in)
	}
	return s
}

// solves reports whether a run was found, and fails the test if one was that does not finish.
func solves(t *testing.T, lvl *level.Level) bool {
	t.Helper()
	result, err := autopilot.Solve(t.Context(), lvl, autopilot.Options{})
	if err != nil {
		t.Logf("%v; got to %.1f, and the goal is at %.1f", err, result.Farthest, lvl.Goal.Pos)
		return false
	}
	if !replay(lvl, result.Inputs).Finished() {
		t.Fatal("the run does not reach the goal")
	}
	return true
}

func TestEachKindOfObstacleIsPassed(t *testing.T) {
	for _, name := range slices.Sorted(maps.Keys(obstacles)) {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(4) {
				if !solves(t, newCourse(seed, name)) {
					t.Errorf("seed %d was not solved", seed)
				}
			}
		})
	}
}

func TestAtLeast95Of100RandomCoursesAreFinished(t *testing.T) {
	all := slices.Sorted(maps.Keys(obstacles))
	solved := 0
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 1))
		names := make([]string, 6)
		for i := range names {
			names[i] = all[random.IntN(len(all))]
		}
		if solves(t, newCourse(seed, names...)) {
			solved++
		} else {
			t.Logf("seed %d: %q", seed, names)
		}
	}
	if t.Logf("solved %d of 100", solved); solved < 95 {
		t.Fail()
	}
}

func TestTheCourtyardIsFinishedTheSameWayEachTime(t *testing.T) {
	lvl, err := level.Load("../../../level/testdata/courtyard.glb")
	if err != nil {
		t.Fatal(err)
	}
	first, _ := autopilot.Solve(t.Context(), lvl, autopilot.Options{})
	second, _ := autopilot.Solve(t.Context(), lvl, autopilot.Options{})
	if !replay(lvl, first.Inputs).Finished() || !slices.Equal(first.Inputs, second.Inputs) {
		t.Errorf("runs of %d and %d ticks; error %v", len(first.Inputs), len(second.Inputs), first.Err)
	}
}

func TestAThirtyMetreGapHasNoRouteAndTheBrinkIsReported(t *testing.T) {
	b := testlevel.Empty()
	b.Box(-3, -1, -20, 3, 0, 3)
	b.Box(-3, -1, -60, 3, 0, -50)
	b.Beacon(at(0, 0, -55))
	result, err := autopilot.Solve(t.Context(), b.Level, autopilot.Options{})
	if !errors.Is(err, autopilot.ErrNoRoute) || result.Farthest.Z > -18 || result.Farthest.Z < -20.5 {
		t.Errorf("got %v at %v", err, result.Farthest)
	}
}

func TestAShutGoalIsOpenedByBeatingTheWarden(t *testing.T) {
	b := testlevel.Empty()
	b.Box(-14, -1, -26, 14, 0, 2)
	b.Enemy("warden", at(0, 0, -14)).Group = "boss"
	b.Pickup("fire", at(-9, 1, -12))
	b.Pickup("frost", at(9, 1, -12))
	b.Pickup("shock", at(0, 1, -22))
	b.Beacon(at(0, 0, -24)).Group = "boss"
	if !solves(t, b.Level) {
		t.Fail()
	}
}

func TestASurveyTellsWhatCanBeReachedFromWhatCannot(t *testing.T) {
	b := testlevel.Empty()
	b.Box(-10, -1, -30, 10, 0, 3)
	b.Lantern(at(8, 0, -5))
	b.Lantern(at(0, 0, 60))
	b.Pickup(level.Relic, at(-15, 3, -10)) // over the void
	b.Pickup(level.Relic, at(0, 30, -10))
	b.Beacon(at(0, 0, -28))

	var reached []bool
	for _, result := range autopilot.Survey(t.Context(), b.Level, autopilot.Options{}) {
		reached = append(reached, result.Err == nil)
		if result.Err == nil && result.Target.Kind == autopilot.Relic && !replay(b.Level, result.Inputs).Taken(result.Target.Index) {
			t.Errorf("the run to %s does not take it", result.Target.Name)
		}
	}
	if want := []bool{true, true, false, true, false}; !slices.Equal(reached, want) {
		t.Errorf("reached %v, want %v", reached, want)
	}
}

func TestASearchEndsWithItsContextAndSaysSo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := autopilot.Solve(ctx, newCourse(1, "ferry", "chimney"), autopilot.Options{Progress: func(autopilot.Progress) { cancel() }})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestFreePlayHasNothingToSolve(t *testing.T) {
	if _, err := autopilot.Solve(t.Context(), testlevel.Field().Level, autopilot.Options{}); !errors.Is(err, autopilot.ErrNoGoal) {
		t.Errorf("got %v", err)
	}
}
