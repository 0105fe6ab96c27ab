package sim_test

import (
	"testing"

	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

func TestTheHeroCannotGetInsideALargeEnemy(t *testing.T) {
	for _, kind := range []string{"brute", "warden", "ram"} {
		for _, button := range []player.Buttons{0, player.Dodge, player.Jump} {
			b := testlevel.Empty()
			b.Box(-12, -1, -16, 12, 0, 8)
			b.Enemy(kind, testlevel.At(0, 0, -4)).Sight = 0
			s, touched := sim.New(b.Level, sim.Options{}), false
			for tick := range 240 {
				e := s.Crowd().Status(0)
				s.Step(player.NewInput(e.Pos.Sub(s.Hero().Pos).XZ().Unit(), button*player.Buttons(tick/30%2)))
				gap := s.Hero().Pos.XZ().Dist(e.Pos.XZ()) - e.Body.Radius - player.Radius
				if touched = touched || gap < 0.01; gap < -0.01 && s.Hero().Pos.Y < 0.5 {
					t.Fatalf("with buttons %v the hero is %.2f m inside the %s", button, -gap, kind)
				}
			}
			if !touched {
				t.Errorf("with buttons %v the hero never met the %s", button, kind)
			}
		}
	}
}

func TestABosssFloorIsGoneForItsLastPhaseAndForNoOther(t *testing.T) {
	b := testlevel.Empty()
	b.Box(-12, -1, -16, 12, 0, 8)
	b.Box(12, -1, -16, 16, 0, 8).Crumble = level.Crumble{Breaks: true}
	b.Enemy("warden", testlevel.At(0, 0, -6))
	s := sim.New(b.Level, sim.Options{Assists: sim.Assists{NoDamage: true}})
	wait := func(seconds float64) {
		for range int(seconds * physics.TicksPerSecond) {
			s.Step(player.Input{})
		}
	}
	// A blow from outside the run is not followed up, but the burn that it leaves is.
	winPhase := func() {
		for won := s.Crowd().Status(0).Fight.Won; s.Crowd().Status(0).Fight.Won == won && s.Tick() < 9000; s.Step(player.Input{}) {
			if boss := s.Crowd().Status(0); !boss.Effects.Burning() {
				s.Crowd().Strike(0, combat.Hit{Amount: (boss.Health - 1) % (boss.MaxHealth / 3), Element: combat.Fire}, s.World(), new(event.List))
			}
		}
	}
	expect := func(when string, gone bool) {
		t.Helper()
		if s.World().Open(1) != gone {
			t.Fatalf("%s, at tick %d, the floor is gone: %v", when, s.Tick(), !gone)
		}
	}
	winPhase()
	wait(5)
	expect("in the second phase", false)
	winPhase()
	wait(3)
	expect("while it shakes", false)
	wait(0.5)
	expect("in the last phase", true)
	s.Step(player.Input{Buttons: player.Recall})
	wait(0.1)
	expect("back at the lantern", true)
	progress := s.Progress()
	s = sim.New(b.Level, sim.Options{Resume: &progress, Assists: sim.Assists{NoDamage: true}})
	wait(0.1)
	expect("after quitting", true)
	winPhase()
	wait(6)
	expect("as the warden dies", false)
}
