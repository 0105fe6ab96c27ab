package assets_test

import (
	"fmt"
	"slices"
	"testing"

	"lanternfall/assets"
	"lanternfall/event"
	"lanternfall/internal/rules/autopilot"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

func openVillage(t *testing.T) *level.Level {
	t.Helper()
	lvl, err := levelfile.Open(assets.Village)
	if err != nil {
		t.Fatal(err)
	}
	return lvl
}

// arrive starts a visit without wings, so that no way depends on them.
func arrive(lvl *level.Level, past sim.Past) *sim.Sim {
	return sim.New(lvl, sim.Options{Past: &past, Withheld: level.AllMoves()})
}

// eachStage runs a check for a new player, after each beacon, and with everything found.
func eachStage(t *testing.T, check func(t *testing.T, past sim.Past)) {
	stages := []sim.Past{{Finished: assets.Campaign(), Relics: 15}, {Finished: append(assets.Campaign(), "reunion"), Relics: 15}}
	for beacons := range len(assets.Campaign()) + 1 {
		stages = append(stages, sim.Past{Finished: assets.Campaign()[:beacons], Relics: 2 * beacons})
	}
	for _, past := range stages {
		t.Run(fmt.Sprintf("%d beacons, %d relics", len(past.Finished), past.Relics), func(t *testing.T) { check(t, past) })
	}
}

// runAt runs straight toward a place until an event of a kind comes, and reports whether it did in time.
func runAt(s *sim.Sim, place physics.Vec3, kind event.Kind, seconds int) (event.Event, bool) {
	for range seconds * physics.TicksPerSecond {
		for _, e := range s.Step(player.NewInput(place.Sub(s.HeroBody().Pos).XZ().Unit(), 0)) {
			if e.Kind == kind {
				return e, true
			}
		}
	}
	return event.Event{}, false
}

// atTheEnd returns a visit in which the village's beacon has just been lit, if it can be.
func atTheEnd(lvl *level.Level, past sim.Past) *sim.Sim {
	s := sim.New(lvl, sim.Options{Past: &past, Resume: &sim.Progress{Place: &sim.Place{Pos: lvl.Goal.Pos.Up(0.3), Facing: physics.Vec2{Z: -1}}}})
	for range 30 {
		s.Step(player.Input{})
	}
	return s
}

func TestEveryVillagerStandsOnTheGroundInAPlaceOfItsOwn(t *testing.T) {
	lvl, met := openVillage(t), map[string]bool{}
	eachStage(t, func(t *testing.T, past sim.Past) {
		for _, s := range []*sim.Sim{arrive(lvl, past), atTheEnd(lvl, past)} {
			here := slices.DeleteFunc(slices.Clone(lvl.Speakers), func(who level.Speaker) bool { return !s.Holds(who.When) })
			for i, who := range here {
				met[who.Name] = true
				if s.World().Sees(who.Pos.Up(0.1), who.Pos.Up(-0.1)) {
					t.Errorf("%s at %.1f has no floor", who.Called, who.Pos)
				}
				if _, buried := s.World().Overlaps(physics.Capsule{Radius: 0.45, Height: 1.6}, who.Pos.Up(0.15)); buried {
					t.Errorf("%s at %.1f is in a solid", who.Called, who.Pos)
				}
				if !slices.ContainsFunc(who.Pages, func(page level.Page) bool { return s.Holds(page.When) }) {
					t.Errorf("%s has nothing to say", who.Called)
				}
				for _, other := range here[:i] {
					if other.Called == who.Called || other.Pos.Dist(who.Pos) < 1.5 {
						t.Errorf("%s is at %.1f, and %s at %.1f", who.Called, who.Pos, other.Called, other.Pos)
					}
				}
			}
		}
	})
	if len(met) != len(lvl.Speakers) {
		t.Errorf("only %d of the %d speakers ever appear", len(met), len(lvl.Speakers))
	}
}

// runsToPortals finds a run to the doorstep of each level's portal. The autopilot seeks lanterns, so each is given one.
func runsToPortals(t *testing.T) map[string][]player.Input {
	lvl, runs := openVillage(t), map[string][]player.Input{}
	lvl.Goal = nil
	for _, portal := range lvl.Portals {
		if !portal.OwnLook {
			lvl.Checkpoints = append(lvl.Checkpoints, level.Marker{Name: portal.Level, Pos: portal.Pos.Sub(portal.Facing.At(0).Scale(2.6))})
		}
	}
	for _, result := range autopilot.Survey(t.Context(), lvl, autopilot.Options{Start: arrive(lvl, sim.Past{}), Withheld: level.AllMoves()}) {
		if runs[result.Target.Name] = result.Inputs; result.Err != nil {
			t.Fatalf("%s: %v", result.Target.Name, result.Err)
		}
	}
	return runs
}

func TestEveryPortalOfTheVillageCanBeWalkedIntoAndIsBoardedUpUntilItIsEarned(t *testing.T) {
	lvl, runs := openVillage(t), runsToPortals(t)
	eachStage(t, func(t *testing.T, past sim.Past) {
		earned := map[string]bool{"yard": true}
		for i, name := range assets.Campaign() {
			earned[name] = i <= len(past.Finished)
		}
		for i, relics := range []int{1, 2, 3, 4, 6, 7, 9, 11, 13, 15} {
			earned[fmt.Sprint("trial-", i+1)] = past.Relics >= relics
		}
		for name, open := range earned {
			s := arrive(lvl, past)
			for _, in := range runs[name] {
				s.Step(in)
			}
			portal := lvl.Portals[slices.IndexFunc(lvl.Portals, func(p level.Portal) bool { return p.Level == name })]
			if e, _ := runAt(s, portal.Pos, event.Portal, 2); e.Detail != name || lvl.Portals[e.Index].OwnLook == open {
				t.Errorf("the way to %s (earned: %v) leads to %q, through %q", name, open, e.Detail, e.Target)
			}
		}
	})
}

func TestTheNotesOnTheVillagesRaftsCanBeReachedAfterTheMeadow(t *testing.T) {
	lvl := openVillage(t)
	lvl.Goal = nil
	for _, note := range lvl.Signs {
		lvl.Checkpoints = append(lvl.Checkpoints, note.Marker)
	}
	visit := sim.New(lvl, sim.Options{Past: &sim.Past{Finished: []string{"meadow"}}, Withheld: level.LongJump})
	results := autopilot.Survey(t.Context(), lvl, autopilot.Options{Start: visit, Withheld: level.LongJump})
	for _, result := range results[1:] {
		if result.Err != nil {
			t.Errorf("%s: %v", result.Target.Name, result.Err)
		}
	}
	if len(results) != 3 {
		t.Errorf("there are %d places to reach", len(results))
	}
}

func TestANewPlayerWhoRunsAheadLightsALanternBouncesAndReachesTheMeadow(t *testing.T) {
	lvl := openVillage(t)
	s, ahead := arrive(lvl, sim.Past{}), lvl.Spawn.Pos.Add(lvl.Spawn.Facing.At(0).Scale(100))
	meadow := lvl.Portals[slices.IndexFunc(lvl.Portals, func(p level.Portal) bool { return p.Level == "meadow" })]
	for _, kind := range []event.Kind{event.Checkpoint, event.Speak, event.Spring} {
		if _, came := runAt(s, ahead, kind, 3); !came {
			t.Fatalf("no %v on the way; the hero is at %.1f", kind, s.HeroBody().Pos)
		}
	}
	if e, _ := runAt(s, meadow.Pos, event.Portal, 5); e.Detail != "meadow" {
		t.Errorf("the spring leads to %.1f", s.HeroBody().Pos)
	}
}

// cutscenesDue plays the cutscenes that are due, and returns how many seconds each lasted.
func cutscenesDue(s *sim.Sim) (lengths []float64) {
	for d := play.NewDirector(s, false); d.Advance(0); lengths = append(lengths, d.Age()) {
		for d.Showing() {
			d.Advance(0.05)
		}
	}
	return lengths
}

func TestOnlyANewPlayerSeesTheOpeningAndItLastsUnderTwentySeconds(t *testing.T) {
	lvl := openVillage(t)
	eachStage(t, func(t *testing.T, past sim.Past) {
		lengths := cutscenesDue(arrive(lvl, past))
		if isNew := len(past.Finished) == 0; isNew && (len(lengths) != 1 || lengths[0] >= 20) || !isNew && len(lengths) > 0 {
			t.Errorf("the cutscenes on arrival last %.1f s", lengths)
		}
	})
}

func TestTheLastBeaconOpensOneEndingAndIselComesOnlyForEveryRelic(t *testing.T) {
	lvl := openVillage(t)
	eachStage(t, func(t *testing.T, past sim.Past) {
		s, ready := atTheEnd(lvl, past), slices.Contains(past.Finished, "beacon")
		isel := slices.ContainsFunc(lvl.Speakers, func(who level.Speaker) bool { return who.Called == "Isel" && s.Holds(who.When) })
		if s.Finished() != ready || ready && len(cutscenesDue(s)) != 1 || isel != (past.Relics == 15) {
			t.Errorf("finished: %v; cutscenes: %.1f; Isel is home: %v", s.Finished(), cutscenesDue(s), isel)
		}
	})
}

func TestIselIsThereOnArrivalOnlyAfterTheReunion(t *testing.T) {
	lvl := openVillage(t)
	eachStage(t, func(t *testing.T, past sim.Past) {
		s := arrive(lvl, past)
		isel := slices.ContainsFunc(lvl.Speakers, func(who level.Speaker) bool { return who.Called == "Isel" && s.Holds(who.When) })
		if isel != slices.Contains(past.Finished, "reunion") {
			t.Errorf("Isel is home: %v", isel)
		}
	})
}
