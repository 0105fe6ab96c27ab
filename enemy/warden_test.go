package enemy_test

import (
	"math"
	"testing"

	"lanternfall/combat"
	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
	"lanternfall/player"
)

func arena(elements bool) testlevel.Builder {
	b := yard()
	b.Enemy("warden", at(0, 0, -10))
	if elements {
		b.Pickup("fire", at(-8, 0.5, -4))
		b.Pickup("frost", at(8, 0.5, -4))
	}
	return b
}

// A duellist plays against the warden by what a player can see, and reacts to a tell no faster than one could.
type duellist struct {
	*sim.Sim
	jumps, dodges bool
	held          player.Buttons
}

const reactionTicks = 15

func (d *duellist) next() (player.Input, bool) {
	move, buttons := d.decide()
	// A button must be let go before it counts again, but jump is held for height.
	buttons &^= d.held &^ player.Jump
	d.held = buttons
	return player.NewInput(move, buttons), d.Crowd().Alive(0) && d.Hero().Hearts > 0
}

func (d *duellist) decide() (physics.Vec2, player.Buttons) {
	hero, warden := d.Hero(), d.Crowd().Status(0)
	toward, distance := warden.Pos.Sub(hero.Pos).XZ().Unit(), warden.Pos.XZ().Dist(hero.Pos.XZ())
	left := warden.StateLength - warden.StateTicks
	told := warden.State == enemy.WindUp && warden.StateTicks >= reactionTicks || warden.State == enemy.Leap || warden.State == enemy.Attack

	if !hero.Grounded && hero.Vel.Y > 0 {
		return toward.Scale(0.5), d.held & player.Jump
	}
	for _, shot := range d.Crowd().Shots() {
		gap := shot.Pos.XZ().Dist(hero.Pos.XZ()) - shot.Radius
		switch {
		case shot.Kind == enemy.Wave && gap > 0 && gap < 1.8 && d.jumps:
			return physics.Vec2{}, player.Jump
		case shot.Kind == enemy.Wave && gap > -0.5:
			return physics.Vec2{}, 0
		case shot.Kind == enemy.Ball && !shot.Batted:
			return toward.Turn(1, 0), 0
		}
	}
	switch {
	case told && warden.Move == "sweep":
		if warden.State == enemy.WindUp && left <= 4 && d.dodges {
			return toward, player.Dodge
		}
		return physics.Vec2{}, 0
	case told && warden.Move == "volley":
		return toward.Turn(1, 0), 0
	case told:
		if away := hero.Pos.Sub(warden.Aim).XZ(); away.Len() < warden.Reach+2 {
			return away.Add(toward.Scale(-0.1)).Unit(), 0
		}
		return physics.Vec2{}, 0
	case warden.Ward != combat.Physical && hero.Element != warden.Ward && warden.State != enemy.WindUp:
		for _, pickup := range d.Level().Pickups {
			if pickup.Type == warden.Ward.String() {
				return pickup.Pos.Sub(hero.Pos).XZ().Unit(), 0
			}
		}
	case warden.State == enemy.Recover && distance > 1.8:
		return toward, 0
	case warden.State == enemy.Recover && left > 10 && hero.State != player.Attacking:
		return toward.Scale(0.2), player.Attack
	}
	return physics.Vec2{}, 0
}

func TestABotThatReactsToTheTellsBeatsTheWardenUnhurt(t *testing.T) {
	for _, elements := range []bool{true, false} {
		s := sim.New(arena(elements).Level, sim.Options{})
		counts := play(t, s, 180*second, (&duellist{Sim: s, jumps: true, dodges: true}).next)
		if s.Crowd().Alive(0) || counts[event.Hurt] > 0 || counts[event.Phase] != 2 {
			t.Errorf("elements %v: the warden has %d health after %d s; events %v", elements, s.Crowd().Status(0).Health, s.Tick()/second, counts)
		}
		t.Logf("elements %v: won in %d s, after %d tells", elements, s.Tick()/second, counts[event.Tell])
	}
}

func TestTheSameBotLosesInPhaseOneWithoutJumpingAndInPhaseTwoWithoutDodging(t *testing.T) {
	for phase, bot := range map[int]*duellist{1: {dodges: true}, 2: {jumps: true}} {
		bot.Sim = sim.New(arena(true).Level, sim.Options{})
		firstHurt := 0
		play(t, bot.Sim, 180*second, func() (player.Input, bool) {
			if firstHurt == 0 && bot.Hero().Hearts < 3 {
				firstHurt = bot.Crowd().Status(0).Phase
			}
			return bot.next()
		})
		if firstHurt != phase || !bot.Crowd().Alive(0) {
			t.Errorf("first hurt in phase %d, want %d; the warden has %d health", firstHurt, phase, bot.Crowd().Status(0).Health)
		}
	}
}

func TestABotThatOnlyStandsAndAttacksLosesToTheWarden(t *testing.T) {
	for _, closesIn := range []bool{false, true} {
		s := sim.New(arena(true).Level, sim.Options{})
		counts := play(t, s, 60*second, func() (player.Input, bool) {
			var move physics.Vec2
			if between := s.Crowd().Pos(0).Sub(s.Hero().Pos).XZ(); closesIn && between.Len() > 1.8 {
				move = between.Unit()
			} else if s.Tick()%2 == 0 {
				return player.NewInput(move, player.Attack), s.Hero().Hearts > 0
			}
			return player.NewInput(move, 0), s.Hero().Hearts > 0
		})
		if counts[event.Died] != 1 || !s.Crowd().Alive(0) {
			t.Errorf("closing in %v: the warden has %d health; events %v", closesIn, s.Crowd().Status(0).Health, counts)
		}
	}
}

func TestTheWardensLaterPhasesAskForAnElementOnlyIfTheLevelHasIt(t *testing.T) {
	for elements, wards := range map[bool][]combat.Element{true: {combat.Physical, combat.Fire, combat.Frost}, false: {0, 0, 0}} {
		s := newTrial(arena(elements).Level)
		for phase, ward := range wards {
			if !s.until(20*second, s.in(enemy.Recover)) || s.Status(0).Phase != phase+1 || s.Status(0).Ward != ward {
				t.Fatalf("elements %v, phase %d: %+v", elements, phase+1, s.Status(0))
			}
			s.events = nil
			s.step(blow(combat.Physical), blow(ward))
			want := 25
			if ward != combat.Physical {
				want = 10
			}
			if hits := s.all(event.Hit); hits[0].Amount != want || hits[1].Amount != 25 {
				t.Errorf("elements %v, phase %d: a plain blow dealt %d and %v dealt %d", elements, phase+1, hits[0].Amount, ward, hits[1].Amount)
			}
			s.step(combat.Hit{Amount: int(math.Ceil(float64(s.Status(0).MaxHealth) / 3.3)), Element: ward})
		}
	}
}

func TestOnlyABossTellsTheHUDItsTitleAndPhases(t *testing.T) {
	b := yard()
	b.Enemy("warden", at(0, 0, -20))
	b.Enemy("brute", at(10, 0, -20))
	s := newTrial(b.Level)
	if boss := s.Status(0); boss.Boss != "The Warden" || boss.Phase != 1 || boss.Phases != 3 {
		t.Errorf("the warden is %q, in phase %d of %d", boss.Boss, boss.Phase, boss.Phases)
	}
	if other := s.Status(1); other.Boss != "" || other.Phase != 0 || other.Phases != 0 {
		t.Errorf("a brute is %q, in phase %d of %d", other.Boss, other.Phase, other.Phases)
	}
}
