package ui

import (
	"math"
	"testing"

	"lanternfall/internal/shell/ui/canvas"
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

func TestAWarningIsOverTheHintAndClearOfTheThumbs(t *testing.T) {
	const reach = 380 // pixels
	for _, name := range []string{"phone", "upright"} {
		for bearing := 0.0; bearing < 1; bearing += 1.0 / 16 {
			play := Play{Threats: []Threat{{X: math.Inf(1), Bearing: bearing}}, Hint: []Span{{Text: "Dodge"}}, TouchReach: reach}
			r := &rig{display: displays[name], screen: func(r *rig) { r.HUD(&r.hud, play) }}
			r.c.Trace = &canvas.Trace{}
			for range 30 {
				r.frame(Input{})
			}
			last, w, h := r.c.Trace.Marks[len(r.c.Trace.Marks)-1], float64(r.display.W), float64(r.display.H)
			x, y := last.Place.MidX()*r.scale, last.Place.MidY()*r.scale
			if last.Text != "" || min(x, w-x) < reach && h-y < reach {
				t.Errorf("%s, at %v turns: the last thing drawn is %q at %.0f, %.0f", name, bearing, last.Text, x, y)
			}
		}
	}
}
