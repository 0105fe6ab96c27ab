package check

import (
	"fmt"
	"strings"
	"testing"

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
