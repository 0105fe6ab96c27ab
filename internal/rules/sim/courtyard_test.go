package sim_test

import (
	"testing"

	"lanternfall/event"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// steer runs to a place as a simple bot would. If it is to leap, it jumps at
// the edge, and again as it starts to fall.
func (r *run) steer(x, z float64, leap bool) {
	r.t.Helper()
	to := physics.Vec2{X: x, Z: z}
	for range 600 {
		way, hero := to.Sub(r.pos().XZ()), r.Hero()
		if r.Finished() || way.Len() < 0.5 && hero.Grounded {
			return
		}
		var buttons player.Buttons
		ahead := r.pos().Add(way.Unit().Scale(0.5).At(0))
		atEdge := hero.Grounded && r.World().Sees(ahead.Up(1), ahead.Up(-1))
		if leap && (atEdge || !hero.Grounded && (hero.Vel.Y > 0 || hero.Vel.Y < -1)) {
			buttons = player.Jump
		}
		r.hold(1, way, buttons)
	}
	r.t.Fatalf("on the way to %v, the hero is %v at %.2f", to, r.Hero().State, r.pos())
}

func TestABotThatSteersByWaypointsFinishesTheCourtyardAndItsTwins(t *testing.T) {
	waypoints := []struct {
		x, z float64
		leap bool
	}{
		{2, -14, false}, {2, -23, false}, {0, -26, false}, // up the ramp to the lantern
		{0, -35, true}, {3, -42, true}, {4, -50, true}, // over the stones
		{-7, -50, false}, {-7, -61.5, false}, {7, -61.5, false}, // up the slope and along the bridge
	}
	for _, file := range []string{"courtyard.glb", "courtyard.gltf", "courtyard-names-only.glb"} {
		t.Run(file, func(t *testing.T) {
			lvl, err := level.Load("../../../level/testdata/" + file)
			if err != nil {
				t.Fatal(err)
			}
			r := start(t, testlevel.Builder{Level: lvl})
			for _, point := range waypoints {
				r.steer(point.x, point.z, point.leap)
			}
			r.expect(event.Checkpoint, 2)
			r.expect(event.Fell, 0)
			r.expect(event.Goal, 1)
		})
	}
}
