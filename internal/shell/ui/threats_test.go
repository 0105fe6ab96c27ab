package ui

import (
	"math"
	"testing"
)

func TestOnlyAThreatOffTheScreenIsPointedTo(t *testing.T) {
	for name, display := range displays {
		quads := func(threats ...Threat) int {
			r := &rig{display: display, screen: func(r *rig) { r.HUD(&r.hud, Play{Threats: threats}) }}
			r.frame(Input{})
			count, _ := r.c.Cost()
			return count
		}
		r := &rig{display: display, screen: func(*rig) {}}
		r.frame(Input{})
		side := r.UI.screen.W / r.UI.screen.H
		for threat, want := range map[Threat]bool{{X: 0.8 * side, Y: -0.8}: false, {X: -1.1 * side}: true, {Y: 1.1}: true, {X: math.Inf(1), Bearing: 0.5}: true} {
			if shown := quads(threat) > quads(); shown != want {
				t.Errorf("%s: %+v is shown: %v", name, threat, shown)
			}
		}
	}
}
