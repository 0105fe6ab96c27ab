package check

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/qmuntal/gltf"

	"lanternfall/internal/content/scenetest"
)

// tunnel returns a closed corridor 40 m long, with the goal at its end.
func tunnel() *scenetest.Scene {
	s := scenetest.New()
	s.Empty("Spawn", v(0, 0, -4), nil)
	s.Box("Tunnel", v(0, 2, -20), v(6, 4, 40), nil)
	s.Empty("Goal", v(0, 0, -38), nil)
	return s
}

func bar(s *scenetest.Scene, name string, z float64, when string) {
	s.Box(name, v(0, 2, z), v(6, 4, 0.4), props{"when": when})
}

func TestAPuzzleThatCannotBeWonIsExplained(t *testing.T) {
	for want, spoil := range map[string]func(s *scenetest.Scene){
		`"Gate" stays shut without the signal "brass", and the key "Pickup_key" is behind it; move the key in front of it`: func(s *scenetest.Scene) {
			bar(s, "Gate", -10, "brass")
			s.Empty("Pickup_key", v(0, 1, -15), props{"signal": "brass"})
		},
		`the timer of the switch "Switch" is too short: it goes off after 1 s; raise its "seconds" to`: func(s *scenetest.Scene) {
			bar(s, "Gate", -32, "switch")
			s.Empty("Switch", v(2, 0, -2), props{"seconds": 1})
		},
		`the switch "Switch_fire" needs fire, which the hero cannot get; add an empty named "Pickup_fire"`: func(s *scenetest.Scene) {
			s.Box("Switch_fire", v(0, 2, -10), v(6, 4, 1), props{"when": "not switch_fire"})
		},
		`the zone "Zone" sends it only while the hero is inside`: func(s *scenetest.Scene) {
			bar(s, "Gate", -20, "zone")
			s.Empty("Zone", v(2, 0, -2), props{"hold": true})
		},
		`"Gate" stays shut while the signal "Zone" is on`: func(s *scenetest.Scene) {
			bar(s, "Gate", -20, "not zone")
			s.Box("Zone", v(0, 2, -10), v(6, 4, 1), nil)
		},
		`"Switch" is not there without the signal "Switch 2"`: func(s *scenetest.Scene) {
			bar(s, "Gate", -20, "switch")
			s.Empty("Switch", v(2, 0, -8), props{"when": "switch 2"})
			s.Empty("Switch 2", v(2, 0, -12), props{"when": "switch"})
		},
		`"Goal" stays shut without the signal "nobody", which nothing sends`: func(s *scenetest.Scene) {
			s.Nodes[2].Extras = props{"when": "nobody"}
		},
	} {
		s := tunnel()
		spoil(s)
		r := check(t.Context(), t, s)
		if got := fmt.Sprint(r.Problems); r.Errors() == 0 || !strings.Contains(got, want) {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}

func TestPuzzlesWhoseOrderMattersPass(t *testing.T) {
	for name, build := range map[string]func(s *scenetest.Scene){
		"a key to fetch before the clock starts": func(s *scenetest.Scene) {
			s.Empty("Switch", v(2, 0, -14), props{"seconds": 2})
			bar(s, "Gate", -22, "switch")
			bar(s, "Gate 2", -26, "pickup_key")
			s.Empty("Pickup_key", v(0, 1, -1), nil)
		},
		"a switch that shuts the way to the key": func(s *scenetest.Scene) {
			s.Empty("Switch", v(2, 0, -14), nil)
			bar(s, "Gate", -22, "switch")
			bar(s, "Gate 2", -26, "pickup_key")
			bar(s, "Gate 3", -3, "not switch")
			s.Empty("Pickup_key", v(0, 1, -1), nil)
		},
		"an alarm to go round": func(s *scenetest.Scene) {
			bar(s, "Gate", -20, "not zone")
			s.Box("Zone", v(-1, 2, -10), v(4, 4, 1), nil)
		},
		"a timer that needs dodges": func(s *scenetest.Scene) {
			bar(s, "Gate", -34, "switch")
			s.Empty("Switch", v(0, 0, -2), props{"seconds": 4.2})
		},
		"a relay of flames": func(s *scenetest.Scene) {
			bar(s, "Gate", -34, "light")
			s.Empty("Flame", v(0, 0, -2), props{"seconds": 2.5})
			s.Empty("Flame", v(2, 0, -20), props{"seconds": 2.5})
		},
	} {
		s := tunnel()
		build(s)
		if r := check(t.Context(), t, s); len(r.Problems) > 0 {
			t.Errorf("%s: %v", name, r.Problems)
		}
	}
}

func TestPuzzlesOfFloorsAndLiftsPass(t *testing.T) {
	lift := func(s *scenetest.Scene, when string) *gltf.Node {
		s.Empty("Top", v(0, 9.8, -8), nil)
		s.Box("Ledge", v(0, 9.5, -14), v(6, 1, 7), nil)
		s.Empty("Goal", v(0, 10, -15), nil)
		return s.Box("Lift", v(0, -0.2, -8), v(4, 0.4, 4), props{"to": "Top", "seconds": 3, "moves_when": when})
	}
	for name, build := range map[string]func(s *scenetest.Scene){
		"a lift that runs while it is stood on": func(s *scenetest.Scene) {
			zone := s.Empty("Zone", v(0, 6, 0), props{"hold": true})
			zone.Scale = [3]float64{0.8, 5, 0.8}
			s.Adopt(lift(s, "zone"), zone)
		},
		"a lift on a timer": func(s *scenetest.Scene) {
			lift(s, "switch")
			s.Empty("Switch", v(2, 0, -4), props{"seconds": 3})
		},
		"a trapdoor": func(s *scenetest.Scene) {
			s.Object("Well", v(0, 0, 0), slices.Concat(scenetest.Block(-2, -9, -10, 2, -8, -5), scenetest.Block(-2, -8, -10, -1.5, 0, -5),
				scenetest.Block(1.5, -8, -10, 2, 0, -5), scenetest.Block(-2, -8, -10, 2, 0, -9.5), scenetest.Block(-2, -8, -5.5, 2, -1, -5)), nil)
			s.Box("Gate", v(0, -0.1, -7.25), v(3, 0.2, 4.5), props{"when": "switch"})
			s.Empty("Switch", v(3, 0, 3), nil)
			s.Empty("Goal", v(0, -8, -7), nil)
		},
		"a bridge while a timer runs, and a goal once it has stopped": func(s *scenetest.Scene) {
			s.Empty("Switch", v(2, 0, -3), props{"seconds": 8})
			s.Box("Bridge", v(0, -0.1, -20), v(3, 0.2, 30), props{"when": "switch"})
			s.Box("Far", v(0, -0.5, -40), v(10, 1, 10), nil)
			s.Empty("Goal", v(0, 0, -41), props{"when": "not switch"})
		},
		"a key to take before a drop": func(s *scenetest.Scene) {
			s.Box("Below", v(0, -12.5, -12), v(10, 1, 14), nil)
			s.Empty("Switch", v(3, -12, -12), nil)
			s.Empty("Pickup_key", v(-4, 1, 4), nil)
			s.Empty("Goal", v(0, -12, -16), props{"when": "switch, pickup_key"})
		},
		"a key and a switch that hang over the void": func(s *scenetest.Scene) {
			s.Empty("Pickup_key", v(-8, 1.5, 0), nil)
			s.Empty("Switch", v(8, 1, 0), nil)
			s.Empty("Goal", v(0, 0, -4), props{"when": "switch, pickup_key"})
		},
		"walls to climb that must first be raised": func(s *scenetest.Scene) {
			s.Box("Below", v(0, -0.5, -7), v(10, 1, 4), nil)
			s.Box("Left", v(-2, 5, -6.5), v(1, 10, 5), props{"when": "switch"})
			s.Box("Right", v(2, 5, -6.5), v(1, 10, 5), props{"when": "switch"})
			s.Box("Ledge", v(0, 8.5, -12), v(6, 1, 6), nil)
			s.Empty("Switch", v(3, 0, 3), nil)
			s.Empty("Goal", v(0, 9, -13), nil)
		},
		"an updraft that must be started": func(s *scenetest.Scene) {
			s.Box("Updraft", v(0, 6, -7), v(3, 14, 3), props{"when": "switch"})
			s.Box("Ledge", v(0, 9.5, -14), v(6, 1, 7), nil)
			s.Empty("Switch", v(3, 0, 3), nil)
			s.Empty("Goal", v(0, 10, -15), nil)
		},
		"two waves of enemies": func(s *scenetest.Scene) {
			s.Empty("Enemy", v(3, 0, -3), props{"group": "first", "health": 1})
			s.Empty("Enemy", v(-3, 0, -3), props{"group": "second", "health": 1, "when": "first"})
			s.Empty("Goal", v(0, 0, 4), props{"group": "second"})
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := scenetest.New()
			s.Empty("Spawn", v(0, 0, 0), nil)
			s.Box("Floor", v(0, -0.5, 0), v(10, 1, 10), nil)
			build(s)
			if r := check(t.Context(), t, s); len(r.Problems) > 0 {
				t.Error(r.Problems)
			}
		})
	}
}

func TestAThousandSignalsThatWaitForEachOtherAreNamedInOneLine(t *testing.T) {
	const count = 1000
	s := tunnel()
	name := func(i int) string { return fmt.Sprintf("\x1b[2J\n%%s %d", i%count) }
	bar(s, "Gate", -20, name(0))
	for i := range count {
		s.Empty("Switch", v(2, 0, -8), props{"signal": name(i), "when": name(i + 1)})
	}
	r := check(t.Context(), t, s)
	if got := fmt.Sprint(r.Problems); r.Errors() != 1 || !strings.Contains(got, "is not there without the signal") || strings.ContainsAny(got, "\x1b\n") {
		t.Errorf("got %q", got)
	}
}
