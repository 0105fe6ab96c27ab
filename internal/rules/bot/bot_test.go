package bot_test

import (
	"slices"
	"testing"

	"lanternfall/event"
	"lanternfall/internal/rules/bot"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
	"lanternfall/player"
)

var at = testlevel.At

// ring is a walled floor 28 m square.
func ring() testlevel.Builder {
	b := testlevel.Empty()
	b.Box(-15, -1, -15, 15, 0, 15)
	for _, side := range []float64{-15, 14} {
		b.Box(side, 0, -15, side+1, 5, 15)
		b.Box(-15, 0, side, 15, 5, side+1)
	}
	return b
}

func startAt(level *sim.Prepared, pos physics.Vec3) *sim.Sim {
	return level.Start(sim.Options{Resume: &sim.Progress{Place: &sim.Place{Pos: pos, Facing: physics.Vec2{Z: -1}}}})
}

var starts = []physics.Vec3{at(0, 0, 4), at(7, 0, 2), at(-9, 0, 3), at(2, 0, -12), at(-11, 0, -10), at(1, 0, -1)}

func TestEachBotBeatsWhatItsOneTrickSuits(t *testing.T) {
	b := ring()
	b.Enemy("chaser", at(0, 0, -6))
	level := sim.Prepare(b.Level)
	masher, bouncer := bot.Fight(startAt(level, starts[0]), bot.Masher(), 20), bot.Fight(startAt(level, starts[0]), bot.Bouncer(), 20)
	if steers := slices.ContainsFunc(masher.Inputs, func(in player.Input) bool { return in.Move() != physics.Vec2{} }); !masher.Won || steers || masher.Events[event.Lock] == 0 {
		t.Errorf("the masher %v; events %v", masher, masher.Events)
	}
	if !bouncer.Won || bouncer.Events[event.Bounce] != bouncer.Events[event.Hit] {
		t.Errorf("the bouncer %v; events %v", bouncer, bouncer.Events)
	}
}

func TestTheLateBotBeatsEachOfTheFirstCreaturesAndAllTogether(t *testing.T) {
	for _, types := range [][]string{{"chaser"}, {"leaper"}, {"spitter"}, {"brute"}, {"chaser", "leaper", "spitter", "brute"}} {
		b := ring()
		b.Box(-4, 0, -3.5, -1, 3, -3)
		for i, name := range types {
			b.Enemy(name, at(3*float64(i)-3, 0, -6))
		}
		level := sim.Prepare(b.Level)
		for _, start := range starts {
			o := bot.Fight(startAt(level, start), bot.Late(), 60)
			if !o.Won {
				t.Errorf("against %v from %v it %v", types, start, o)
			}
		}
	}
}

// Two runs are the same until one's enemy vanishes. The bot's inputs must not differ any sooner than it could see that.
func TestTheLateBotActsOnWhatItSawEighteenTicksAgo(t *testing.T) {
	b := ring()
	b.Enemy("brute", at(0, 0, -12))
	const vanishes = 30
	var inputs [2][]player.Input
	for i := range inputs {
		s, late := sim.New(b.Level, sim.Options{}), bot.Late()
		for tick := range 2 * vanishes {
			if i == 1 && tick == vanishes {
				s.Crowd().Remove(0)
			}
			inputs[i] = append(inputs[i], late(s))
			s.Step(inputs[i][tick])
		}
	}
	const first = vanishes + 18
	if !slices.Equal(inputs[0][:first], inputs[1][:first]) || inputs[0][first] == inputs[1][first] {
		t.Errorf("the inputs should first differ at tick %d:\n%v\n%v", first, inputs[0], inputs[1])
	}
}
