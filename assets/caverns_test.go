package assets_test

import (
	"slices"
	"testing"

	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// The sinkhole's brinks, which the way crosses toward +X.
var nearBrink, farBrink = physics.Vec3{X: -66, Y: 12.05, Z: 112}, physics.Vec3{X: -44, Y: 12.05, Z: 112}

// A leap is when the buttons are pressed: the jump by metres before the brink, and the others by ticks after the jump.
type leap struct {
	rolled           bool
	early            float64
	airJump, airRoll int
}

func (l leap) crosses(start *sim.Sim) bool {
	run, jumped, rolled := start.Clone(), 0, !l.rolled
	for range 8 * second {
		hero, since := run.Hero(), run.Tick()-jumped
		var buttons player.Buttons
		switch toGo := nearBrink.X - hero.Pos.X - l.early; {
		case hero.Grounded && hero.Pos.X > nearBrink.X+2:
			return hero.Pos.Y > farBrink.Y-0.5
		case !rolled && toGo < 2.5:
			buttons, rolled = player.Dodge, true
		case jumped == 0 && toGo < 0:
			buttons, jumped = player.Jump, run.Tick()
		case jumped == 0 || since == l.airJump-1:
		case since == l.airRoll:
			buttons = player.Dodge
		case since > l.airJump:
			buttons = player.Jump | player.Glide
		default:
			buttons = player.Jump
		}
		if run.Step(player.NewInput(physics.Vec2{X: 1}, buttons)); hero.Pos.Y < farBrink.Y-5 {
			break
		}
	}
	return false
}

func TestTheSinkholeForgivesARoughLongJumpAndNoPlainJumpCrossesIt(t *testing.T) {
	t.Parallel()
	lvl := studied(t, "caverns").level
	start := sim.New(lvl, sim.Options{Resume: &sim.Progress{Place: &sim.Place{Pos: nearBrink.Add(physics.Vec3{X: -9, Y: 0.1}), Facing: physics.Vec2{X: 1}}}})
	plain := start.Clone()
	plain.Withhold(level.LongJump)
	for _, early := range []float64{-0.6, 0.5, 2} {
		for _, airJump := range []int{20, 30, 40, 50} {
			if l := (leap{rolled: true, early: early, airJump: airJump}); !l.crosses(start) {
				t.Errorf("%+v falls short", l)
			}
			for airRoll := -5; airRoll < 190; airRoll += 15 { // the first is none
				if l := (leap{early: early, airJump: airJump, airRoll: airRoll}); l.crosses(plain) {
					t.Errorf("%+v crosses", l)
				}
			}
		}
	}
}

// The autopilot tries every ledge and wall before it tries a flight.
func TestTheStoredRunFindsNoWayRoundTheSinkhole(t *testing.T) {
	s := studied(t, "caverns")
	run, cursor, longJumped := sim.New(s.level, s.script.Options), s.script.Cursor(), false
	for in, more := cursor.Next(nil); more && run.Hero().Pos.X < farBrink.X; in, more = cursor.Next(nil) {
		longJumped = slices.ContainsFunc(run.Step(in), func(e event.Event) bool { return e.Kind == event.LongJump }) || longJumped
	}
	if !longJumped {
		t.Errorf("it gets to %.0f with no long jump", run.Hero().Pos)
	}
}
