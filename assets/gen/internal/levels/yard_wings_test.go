package levels

import (
	"testing"

	"lanternfall/internal/content/kit"
	"lanternfall/internal/rules/autopilot"
	"lanternfall/level"
)

// Each is built by itself over a strip of ground, since the whole yard is slow to chart.
func TestTheAutopilotTakesTheRelicOfEachWingCourse(t *testing.T) {
	for heading, course := range wingCourses {
		made, err := kit.Plan{Name: "yard", Sky: yardSky, Palette: &meadowPalette, Walk: func(start kit.Spot) {
			start.Ahead(-2).Spawn()
			start.Ahead(6).Slab(kit.Turf, 6, 1, 20)
			course.build(start)
		}}.Build()
		if err != nil {
			t.Fatal(err)
		}
		lvl, err := level.Parse("course.glb", made.File)
		if err != nil {
			t.Fatal(err)
		}
		results := autopilot.Survey(t.Context(), lvl, autopilot.Options{})
		if last := results[len(results)-1]; last.Target.Kind != autopilot.Relic || last.Err != nil {
			t.Errorf("the course at %v°: %v, at %.1f", heading, last.Err, last.Farthest)
		}
	}
}
