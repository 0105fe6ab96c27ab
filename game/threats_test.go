package game

import (
	"math"
	"testing"

	"lanternfall/camera"
	"lanternfall/enemy"
	"lanternfall/internal/rules/sim"
	"lanternfall/physics"
)

func TestAThreatIsPlacedAsTheCameraSeesItAndOnlyWhileItAttacks(t *testing.T) {
	view := camera.View{Eye: physics.Vec3{Z: 5}, FOV: 90}
	now := sim.Snapshot{
		Enemies: []enemy.Status{
			{State: enemy.WindUp, StateTicks: 10, StateLength: 40, Pos: physics.Vec3{X: 10}},
			{State: enemy.Attack, Pos: physics.Vec3{Z: 9}},
			{State: enemy.Chase, Pos: physics.Vec3{Z: 9}},
			{State: enemy.Leap, Move: "leap", Pos: physics.Vec3{Z: 9}},
			{State: enemy.WindUp, Pos: physics.Vec3{Z: 40}},
		},
		Shots: []enemy.Shot{{Pos: physics.Vec3{X: -5}, Vel: physics.Vec3{X: 9}}, {Pos: physics.Vec3{X: -5}, Vel: physics.Vec3{X: -9}}},
	}
	near := func(got, want float64) bool { return math.Abs(got-want) < 1e-9 }
	got := threats(&now, view)
	if len(got) != 3 {
		t.Fatalf("got %+v", got)
	}
	right, behind, ball := got[0], got[1], got[2]
	if !near(right.X, 2) || !near(right.Bearing, 0.25) || right.Progress != 0.25 ||
		!math.IsInf(behind.X, 0) || !near(math.Abs(behind.Bearing), 0.5) || !near(ball.X, -1) || !near(ball.Bearing, -0.25) {
		t.Errorf("got %+v", got)
	}
}
