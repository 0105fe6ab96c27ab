package play_test

import (
	"testing"

	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
	"lanternfall/player"
)

func TestOnADeviceTheGlideIsJumpHeldOnAfterTheAirJump(t *testing.T) {
	for name, test := range map[string]struct {
		spans   []int // ticks with jump held, then let go, and so on
		updraft bool
		glides  bool
	}{
		"one jump, held":                  {spans: []int{100}},
		"the air jump, held":              {spans: []int{15, 5, 60}, glides: true},
		"the air jump, let go at its top": {spans: []int{15, 5, 26, 60}},
		"a third press":                   {spans: []int{15, 5, 20, 5, 30}, glides: true},
		"a press kept for the landing":    {spans: []int{15, 5, 20, 29, 100}},
		"one jump, held in an updraft":    {spans: []int{30}, updraft: true, glides: true},
	} {
		b := testlevel.Field()
		if test.updraft {
			b.Updraft(-1, 0, -1, 1, 9, 1)
		}
		run, glided := start(b), false
		for i, ticks := range test.spans {
			for range ticks {
				run.Step(run.WithGlide(player.NewInput(physics.Vec2{}, player.Jump*player.Buttons(1-i%2))))
				glided = glided || run.Sim.Hero().State == player.Gliding
			}
		}
		if glided != test.glides {
			t.Errorf("%s: glided is %v", name, glided)
		}
	}
}
