package coach_test

import (
	"strings"
	"testing"

	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/internal/shell/coach"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

type pupil struct {
	coach.Coach
	*sim.Sim
	known []string
}

func (p *pupil) play(seconds float64, move physics.Vec2, buttons player.Buttons) string {
	for range int(seconds * physics.TicksPerSecond) {
		m := coach.Moment{Snapshot: new(sim.Snapshot), Events: []event.Event(p.Step(player.NewInput(move, buttons))), Seconds: physics.TickSeconds}
		p.Snapshot(m.Snapshot)
		p.known = append(p.known, p.Watch(m, p.known)...)
	}
	return p.Hint(false)
}

func (p *pupil) expect(t *testing.T, afterSeconds float64, words string) {
	t.Helper()
	if hint := p.play(afterSeconds, physics.Vec2{}, 0); !strings.Contains(hint, words) || words == "" && hint != "" {
		t.Fatalf("knowing %q, the hint is %q; want %q", p.known, hint, words)
	}
}

func TestEachControlIsShownUntilItIsUsedAndOnlyOnceItIsNeeded(t *testing.T) {
	field := testlevel.Field()
	field.Enemy("chaser", testlevel.At(0, 0, -60))
	p := &pupil{Sim: sim.New(field.Level, sim.Options{Withheld: level.AllMoves(), Assists: sim.Assists{NoDamage: true}})}
	p.expect(t, 2, "{move}")
	p.expect(t, 60, "{move}")
	p.play(1, physics.Vec2{Z: -1}, 0)
	p.expect(t, 2, "Jump with")
	p.play(0.2, physics.Vec2{}, player.Jump)
	p.expect(t, 2, "{look}")
	p.expect(t, 13, "flutter") // a hint that is ignored makes way
	p.play(0.2, physics.Vec2{}, player.Jump)
	p.play(0.1, physics.Vec2{}, 0)
	p.play(0.2, physics.Vec2{}, player.Jump)
	p.expect(t, 3, "") // the hero cannot glide yet
	p.play(6, physics.Vec2{Z: -1}, 0)
	p.expect(t, 1, "{attack}")
}

func TestANewMoveIsTaughtInTheFirstRunThatHasIt(t *testing.T) {
	p := &pupil{Sim: sim.New(testlevel.Field().Level, sim.Options{Withheld: level.LongJump}), known: []string{"move", "jump", "look", "flutter"}}
	p.expect(t, 2, "glide")
	p.play(1, physics.Vec2{}, player.Jump|player.Glide)
	p.expect(t, 3, "")
}

func TestATouchscreenIsToldOfItsOwnGestures(t *testing.T) {
	p := &pupil{Sim: sim.New(testlevel.Field().Level, sim.Options{}), known: []string{"move", "jump", "look", "flutter", "glide"}}
	if p.expect(t, 2, "Press {dodge}"); !strings.HasPrefix(p.Hint(true), "Slide") {
		t.Errorf("the hint is %q", p.Hint(true))
	}
}

func TestTheSpinIsTaughtOnlyInACrowd(t *testing.T) {
	for foes, hint := range map[int]string{1: "", 2: "{spin}"} {
		field := testlevel.Field()
		for i := range foes {
			field.Enemy("chaser", testlevel.At(float64(4*i-2), 0, -2))
		}
		p := &pupil{Sim: sim.New(field.Level, sim.Options{Assists: sim.Assists{NoDamage: true}}), known: []string{"move", "attack", "dodge", "lock"}}
		p.known = append(p.known, "jump", "look", "flutter", "glide", "long jump")
		p.expect(t, 3, hint)
	}
}
