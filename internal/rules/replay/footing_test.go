package replay_test

import (
	"strings"
	"testing"

	"lanternfall/internal/rules/replay"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
	"lanternfall/player"
)

func TestOnlyARecordingUnderTheFirstRulesStopsAtARiserInAMesh(t *testing.T) {
	b, at := testlevel.Field(), testlevel.At
	b.Hash = "abc"
	b.Solid(physics.NewTerrain([][3]physics.Vec3{
		{at(-9, 0.3, -2), at(9, 0.3, -2), at(0, -9, -2)}, {at(-9, 0.3, -2), at(9, 0.3, -2), at(0, 0.3, -30)},
	}))
	recorder := replay.NewRecorder(b.Level, sim.Options{})
	for range 60 {
		recorder.Add(player.NewInput(physics.Vec2{Z: -1}, 0), nil)
	}
	recorded := string(recorder.Bytes())
	first := strings.Replace(recorded, "#! rules 2", "#! rules 1", 1)
	for text, climbs := range map[string]bool{"60 move=0,-1": true, recorded: true, first: false, "#! footing 2\n" + first: true} {
		for range 2 { // and again once it has been written out
			script, err := replay.Parse("script", []byte(text))
			if err != nil {
				t.Fatal(err)
			}
			if pos := script.Play(b.Level).Sim.Hero().Pos; (pos.Z < -3) != climbs {
				t.Errorf("%q ends at %v", text, pos)
			}
			text = string(script.Bytes())
		}
	}
}
