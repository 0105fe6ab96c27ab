package enemy_test

import (
	"testing"

	"lanternfall/combat"
	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
	"lanternfall/player"
)

func TestEachTypeHasItsHealthUnlessTheLevelSetsAnother(t *testing.T) {
	for kind, want := range map[string]int{"chaser": 50, "leaper": 50, "spitter": 25, "brute": 150} {
		b := yard()
		b.Enemy(kind, at(0, 0, -20))
		b.Enemy(kind, at(9, 0, -20)).Health = 7
		if s := newTrial(b.Level); s.Status(0).Health != want || s.Status(1).Health != 7 {
			t.Errorf("%s: health %d and %d", kind, s.Status(0).Health, s.Status(1).Health)
		}
	}
}

func TestABlowStaggersForHalfASecondAndPushesBack(t *testing.T) {
	b := yard()
	b.Enemy("chaser", at(0, 0, -0.8))
	s := newTrial(b.Level)
	s.step(blow(combat.Physical))
	pushed := 0.0
	s.until(second, func() bool {
		pushed = max(pushed, -0.8-s.Pos(0).Z)
		return s.Status(0).State != enemy.Stagger
	})
	if s.Tick != 31 || pushed < 0.2 || s.struck() && s.hits[0] < 31 {
		t.Errorf("struck at tick 1, it acted at %d, pushed %v m; blows at %v", s.Tick, pushed, s.hits)
	}
}

func TestABurnDealsFiveEveryHalfSecondForThreeAndFrostPutsItOut(t *testing.T) {
	b := yard()
	b.Target(at(0, 0, -2))
	s := newTrial(b.Level)
	s.step(blow(combat.Fire))
	s.run(5 * second)
	burns := s.all(event.Burn)
	for i, burn := range burns {
		if burn.tick != 1+30*(i+1) || burn.Amount != 5 {
			t.Errorf("burn %d dealt %d at tick %d", i, burn.Amount, burn.tick)
		}
	}
	if len(burns) != 6 || s.Status(0).Health != 1000-25-30 {
		t.Errorf("%d burns left health %d", len(burns), s.Status(0).Health)
	}

	s.step(blow(combat.Fire))
	s.run(40)
	s.step(blow(combat.Frost))
	if s.run(5 * second); len(s.all(event.Burn)) != 7 {
		t.Errorf("a burn chilled after 40 ticks dealt damage %d times", len(s.all(event.Burn))-6)
	}
}

func TestAShockStunsForASecondAndArcsToTheNearestNeighbourInSight(t *testing.T) {
	b := yard()
	b.Enemy("chaser", at(0, 0, -2))
	b.Box(0.7, 0, -4, 0.75, 3, 0)
	b.Target(at(1.3, 0, -2)) // behind the wall
	b.Target(at(-3, 0, -2))
	b.Target(at(-2, 0, -2))
	s := newTrial(b.Level)
	s.step(blow(combat.Shock))
	for i, want := range []bool{true, false, false, true} {
		if got := s.Status(i); got.Effects.Stunned() != want || (got.Health < got.MaxHealth) != want {
			t.Errorf("enemy %d: stunned %v, health %d", i, got.Effects.Stunned(), got.Health)
		}
	}
	if s.until(2*second, s.in(enemy.Chase)); s.Tick < 61 || s.Tick > 62 {
		t.Errorf("shocked at tick 1, it acted at %d", s.Tick)
	}
}

func TestAnElementalEnemyResistsItsOwnElementAndDealsIt(t *testing.T) {
	b := yard()
	e := b.Enemy("chaser", at(0, 0, -1))
	e.Element, e.Health = combat.Fire, 200
	s := newTrial(b.Level)
	if hits := s.Step(s.Senses, new(event.List)); len(hits) != 1 || hits[0].Element != combat.Fire {
		t.Errorf("its touch dealt %+v", hits)
	}
	s.step(blow(combat.Fire))
	burning := s.Status(0).Effects.Burning()
	s.step(blow(combat.Frost))
	if hits := s.all(event.Hit); burning || hits[0].Amount != 12 || hits[1].Amount != 37 {
		t.Errorf("burning %v; fire dealt %d and frost %d", burning, hits[0].Amount, hits[1].Amount)
	}
}

func TestABrutesArmourHalvesOnlyPlainBlowsFromTheFront(t *testing.T) {
	for _, c := range []struct {
		from    physics.Vec3
		element combat.Element
		want    int
	}{{at(0, 0, 0), combat.Physical, 20}, {at(0, 0, -4), combat.Physical, 40}, {at(2, 0, -2), combat.Physical, 40}, {at(0, 0, 0), combat.Frost, 40}} {
		b := yard()
		b.Enemy("brute", at(0, 0, -2))
		s := newTrial(b.Level)
		s.step(combat.Hit{From: c.from, Amount: 40, Element: c.element, Stagger: 30})
		if got := s.Status(0); 150-got.Health != c.want || (got.State == enemy.Stagger) != (c.want == 40) {
			t.Errorf("%+v: dealt %d, state %v", c, 150-got.Health, got.State)
		}
	}
}

func TestAnEnemyKnockedOffAnEdgeDies(t *testing.T) {
	b := testlevel.Empty()
	b.Box(-2, -1, -2, 2, 0, 2)
	b.Enemy("chaser", at(0, 0, -1.7)).Health = 500
	s := newTrial(b.Level)
	s.step(combat.Hit{Amount: 40, Knockback: 7, Stagger: 30})
	if !s.until(3*second, s.in(enemy.Dead)) || len(s.all(event.Kill)) != 1 || s.Status(0).Health != 0 {
		t.Errorf("it is %v at %v", s.Status(0).State, s.Pos(0))
	}
}

func TestAnEnemyKnockedIntoAHazardTakesItsElement(t *testing.T) {
	b := yard()
	b.Hazard(-3, 0, -9, 3, 0.2, -3).Element = combat.Fire
	b.Target(at(0, 0, -2))
	s := newTrial(b.Level)
	s.step(combat.Hit{Knockback: 7, Stagger: 30})
	if s.run(second); !s.Status(0).Effects.Burning() || s.Status(0).Health > 950 {
		t.Errorf("health %d, burning %v", s.Status(0).Health, s.Status(0).Effects.Burning())
	}
}

func TestAResetHealsTheLivingAndLeavesTheDead(t *testing.T) {
	b := yard()
	b.Enemy("chaser", at(0, 0, -5))
	b.Enemy("spitter", at(7, 0, 0))
	b.Enemy("chaser", at(-7, 0, 0))
	s := newTrial(b.Level)
	s.Remove(2)
	s.step(blow(combat.Fire))
	s.until(3*second, func() bool { return len(s.Shots()) > 0 })
	s.Reset()
	if got := s.Status(0); got.Health != 50 || got.Pos != at(0, 0, -5) || got.Effects.Burning() || len(s.Shots()) > 0 || s.Alive(2) {
		t.Errorf("after a reset: %+v, %d shots, the dead one alive %v", got, len(s.Shots()), s.Alive(2))
	}
}

func TestASpitterKeepsItsDistance(t *testing.T) {
	for _, start := range []float64{2, 25} {
		b := yard()
		b.Enemy("spitter", at(0, 0, -start)).Alert = true
		s := newTrial(b.Level)
		if s.run(12 * second); s.Pos(0).Len() < 5.9 || s.Pos(0).Len() > 10.1 || !s.struck() {
			t.Errorf("from %v m it went to %v m, and struck %d times", start, s.Pos(0).Len(), len(s.hits))
		}
	}
}

func TestASpittersShotHurtsUnlessItIsDodgedOrBattedBack(t *testing.T) {
	for _, c := range []struct {
		answer       player.Buttons
		hurts, kills int
	}{{0, 1, 0}, {player.Dodge, 0, 0}, {player.Attack, 0, 1}} {
		b := yard()
		b.Enemy("spitter", at(1, 0, -9))
		s := sim.New(b.Level, sim.Options{})
		counts := play(t, s, 150, func() (player.Input, bool) {
			if shots := s.Crowd().Shots(); len(shots) > 0 && !shots[0].Batted && shots[0].Pos.Z > -3.2 && shots[0].Pos.Z < -2.5 {
				return player.NewInput(physics.Vec2{}, c.answer), true
			}
			return player.Input{}, true
		})
		if counts[event.Hurt] != c.hurts || counts[event.Kill] != c.kills {
			t.Errorf("answer %v: events %v", c.answer, counts)
		}
	}
}

func TestAChargedStaffLeavesItsElementsEffectAndNoOther(t *testing.T) {
	for _, element := range combat.Elements() {
		b := yard()
		if element != combat.Physical {
			b.Pickup(element.String(), at(0, 1, 0))
		}
		b.Target(at(0, 0, -1.5))
		s := sim.New(b.Level, sim.Options{})
		play(t, s, 25, func() (player.Input, bool) { return player.NewInput(physics.Vec2{}, player.Attack), true })
		got := s.Crowd().Status(0)
		for _, effect := range combat.Elements()[1:] {
			if (got.Effects.Left(effect) > 0) != (effect == element) || got.Health != 1000-25 {
				t.Errorf("after a blow of %v: health %d, and %d ticks of %v", element, got.Health, got.Effects.Left(effect), effect)
			}
		}
	}
}

func TestAnEnemysElementAffectsTheHeroAndDeathTakesTheStaffsCharge(t *testing.T) {
	for _, element := range combat.Elements()[1:] {
		b := yard()
		b.Spawn.Pos = at(0, 0, 5)
		b.Pickup("frost", at(0, 1, 1))
		b.Enemy("chaser", at(0, 0, -9)).Element = element
		s := sim.New(b.Level, sim.Options{})
		play(t, s, 10*second, func() (player.Input, bool) {
			return player.NewInput(physics.Vec2{Z: -0.5}, 0), s.Hero().Hearts == 3
		})
		if hero := s.Hero(); hero.Effects.Left(element) == 0 || hero.Element != combat.Frost {
			t.Errorf("touched by %v, the hero has effects %+v and a staff of %v", element, hero.Effects, hero.Element)
		}
		dead := false
		play(t, s, 20*second, func() (player.Input, bool) {
			dead = dead || s.Hero().Hearts == 0
			return player.Input{}, !dead || s.Hero().Hearts == 0
		})
		if hero := s.Hero(); !dead || hero.Element != combat.Physical || hero.Effects != (combat.Effects{}) {
			t.Errorf("killed by %v, the hero is back with effects %+v and a staff of %v", element, hero.Effects, hero.Element)
		}
	}
}
