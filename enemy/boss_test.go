package enemy_test

import (
	"testing"

	"lanternfall/combat"
	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
)

var bosses = []string{"warden", "ram"}

// floorWith is a floor 36 m square with a boss 8 m from the hero.
func floorWith(boss string) testlevel.Builder {
	b := testlevel.Empty()
	b.Box(-18, -1, -22, 18, 0, 14)
	b.Enemy(boss, at(0, 0, -8))
	return b
}

// inPhase starts a trial in a phase of its boss, just after the entrance.
func inPhase(b testlevel.Builder, phase int) *trial {
	s := newTrial(b.Level)
	s.ResumeFight(0, phase-1)
	s.until(second, s.in(enemy.Waking))
	s.until(5*second, s.in(enemy.Chase))
	return s
}

// dealt strikes the boss, and returns the health that it lost.
func (s *trial) dealt(hit combat.Hit) int {
	before := s.Status(0).Health
	s.step(hit)
	return before - s.Status(0).Health
}

func (s *trial) open() bool { return !s.Status(0).Fight.Guarded }

func (s *trial) inMove(state enemy.State, move string) func() bool {
	return func() bool { return s.Status(0).State == state && s.Status(0).Move == move }
}

func TestOnlyABossTellsTheHUDItsTitleAndPhases(t *testing.T) {
	b := floorWith("warden")
	b.Enemy("brute", at(10, 0, -20))
	s := newTrial(b.Level)
	if boss := s.Status(0); boss.Boss != "The Warden" || boss.Phase != 1 || boss.Phases != 3 {
		t.Errorf("the warden is %q, in phase %d of %d", boss.Boss, boss.Phase, boss.Phases)
	}
	if other := s.Status(1); other.Boss != "" || other.Phase != 0 || other.Phases != 0 || other.Fight != (enemy.Fight{}) {
		t.Errorf("a brute is %q, in phase %d of %d", other.Boss, other.Phase, other.Phases)
	}
}

func TestABossMakesAHarmlessEntranceInFullOnlyOnce(t *testing.T) {
	for _, boss := range bosses {
		s := newTrial(floorWith(boss).Level)
		s.HeroPos = at(0, 0, 10)
		if s.run(second); !s.Status(0).Fight.Asleep {
			t.Fatalf("%s woke with the hero 18 m away", boss)
		}
		s.HeroPos = at(0, 0, -6)
		s.until(second, s.in(enemy.Waking))
		if s.run(3 * second); s.Status(0).State != enemy.Waking || s.struck() || s.dealt(blow(combat.Fire)) != 0 {
			t.Errorf("%s, 3 s into its entrance: %+v", boss, s.Status(0))
		}
		s.Reset()
		if s.run(second + 10); len(s.all(event.Wake)) != 2 || s.Status(0).State == enemy.Waking {
			t.Errorf("%s, a second into its second entrance, is %v", boss, s.Status(0).State)
		}
	}
}

func TestEveryBlowOfEveryPhaseIsToldThreeQuartersOfASecondAhead(t *testing.T) {
	moves := map[string]bool{}
	for boss, phases := range map[string]int{"warden": 3, "ram": 2} {
		for phase := 1; phase <= phases; phase++ {
			s := inPhase(floorWith(boss), phase)
			s.HeroPos = at(0, 0, -5.5)
			s.run(20 * second)
			tells := s.all(event.Tell)
			for i, strike := range s.all(event.Strike) {
				if moves[strike.Detail] = true; tells[i].Detail != strike.Detail || strike.tick-tells[i].tick < 45 {
					t.Errorf("%s, phase %d: %s at tick %d was told as %s at %d", boss, phase, strike.Detail, strike.tick, tells[i].Detail, tells[i].tick)
				}
			}
		}
	}
	for _, move := range []string{"slam", "sweep", "tide", "leap", "plummet", "volley", "stamp", "charge"} {
		if !moves[move] {
			t.Errorf("no boss made the move %q", move)
		}
	}
}

func TestABossIsHurtOnlyWhileOpenAndNoBlowSkipsAPhase(t *testing.T) {
	s := inPhase(floorWith("warden"), 1)
	if s.dealt(blow(combat.Fire)) != 0 || s.Status(0).Effects.Burning() {
		t.Errorf("a blow got through its guard: %+v", s.Status(0))
	}
	s.until(10*second, s.open)
	if plain, huge := s.dealt(blow(combat.Physical)), s.dealt(combat.Hit{Amount: 1e6}); plain != 25 || plain+huge != s.Status(0).MaxHealth/3 {
		t.Errorf("a blow dealt %d, and a huge one %d", plain, huge)
	}
	s.hits = nil
	if s.run(4 * second); s.Status(0).State != enemy.Rallying || s.Status(0).Phase != 2 || s.struck() || s.dealt(blow(combat.Fire)) != 0 {
		t.Errorf("4 s into its rally: %+v", s.Status(0))
	}
}

func TestABounceOnABosssGuardIsAnsweredWithAToss(t *testing.T) {
	for _, boss := range bosses {
		s := inPhase(floorWith(boss), 1)
		s.HeroPos = s.Pos(0).Up(6)
		if s.dealt(combat.Hit{From: s.HeroPos, Amount: 25}) != 0 || !s.until(second, s.struck) || s.Status(0).Move != "toss" {
			t.Errorf("%s: %+v", boss, s.Status(0))
		}
	}
}

func TestOnlyAFlameStripsTheShroud(t *testing.T) {
	flames := map[string]func(s *trial) combat.Element{
		"the spark that it sheds": func(s *trial) combat.Element {
			s.until(10*second, func() bool { left := s.Status(0).Fight.Spark.Left; return left > 0 && left < enemy.SparkTicks-60 })
			s.HeroPos = s.Status(0).Fight.Spark.Pos
			return combat.Physical
		},
		"a lantern": func(s *trial) combat.Element {
			s.Lit[0], s.HeroPos = true, at(12, 0, 10)
			return combat.Physical
		},
		"a staff of fire": func(*trial) combat.Element { return combat.Fire },
	}
	for name, fetch := range flames {
		b := floorWith("warden")
		b.Lantern(at(12, 0, 10))
		s := inPhase(b, 2)
		if !s.until(10*second, s.inMove(enemy.Recover, "slam")) || s.dealt(blow(combat.Frost)) != 0 {
			t.Fatalf("with no flame: %+v", s.Status(0))
		}
		element := fetch(s)
		if s.step(); s.dealt(blow(element)) != 25 || !s.open() || s.Status(0).Fight.Spark.Left != 0 {
			t.Errorf("with %s: %+v", name, s.Status(0))
		}
		if s.run(4 * second); s.Status(0).Ward != combat.Fire {
			t.Errorf("with %s, the shroud did not come back", name)
		}
	}
}

func TestATideDrownsACarriedFlameUnlessTheHeroIsOverIt(t *testing.T) {
	for height, drowned := range map[float64]bool{0: true, enemy.TideHeight + 0.1: false} {
		b := floorWith("warden")
		b.Lantern(at(0, 0, 0))
		s := inPhase(b, 2)
		s.Lit[0] = true
		s.step()
		s.Lit[0], s.HeroPos = false, at(0, height, 0)
		s.until(5*second, s.inMove(enemy.Attack, "tide"))
		s.hits = nil
		if s.run(2 * second); s.struck() != drowned || s.Status(0).Fight.Spark.Carried == drowned {
			t.Errorf("%.1f m up: blows at %v, and %+v", height, s.hits, s.Status(0).Fight.Spark)
		}
		if dodge := 18; drowned && len(s.hits) <= dodge {
			t.Errorf("it passed in %d ticks, which a dodge would outlast", len(s.hits))
		}
	}
}

func TestInFlightTheWardenFallsOnlyToABlowFromHigherThanTwoJumps(t *testing.T) {
	const twoJumps = 3.55
	s := inPhase(floorWith("warden"), 3)
	s.until(10*second, s.inMove(enemy.WindUp, "volley"))
	if s.dealt(combat.Hit{From: s.Pos(0).XZ().At(twoJumps), Amount: 25}) != 0 || !s.Status(0).Fight.Aloft {
		t.Errorf("after a blow from below: %+v", s.Status(0))
	}
	if s.dealt(combat.Hit{From: s.Pos(0).Up(3), Amount: 25}) != 25 || !s.until(second, s.in(enemy.Recover)) || s.Pos(0).Y > 0.1 || !s.open() {
		t.Errorf("after a blow from above: %+v", s.Status(0))
	}
}

func TestTheRamCrashesIntoWhatIsTallAndPullsUpAtWhatIsNot(t *testing.T) {
	for height, crashes := range map[float64]bool{3: true, 1.5: true, 0.6: false, 0: false} {
		b := testlevel.Empty()
		b.Box(-10, -1, -14, 10, 0, 4)
		b.Box(-10, -1, 3, 10, height, 4)
		b.Enemy("ram", at(0, 0, -8))
		s := inPhase(b, 1)
		s.until(5*second, s.inMove(enemy.Attack, "charge"))
		if s.until(2*second, s.open) != crashes || s.Pos(0).Y < -0.01 {
			t.Errorf("at a wall of %.1f m: %+v", height, s.Status(0))
		}
	}
}

func TestABosssDeathLastsSomeSecondsAndOutlastsTheHeros(t *testing.T) {
	for boss, phases := range map[string]int{"warden": 3, "ram": 2} {
		s := inPhase(floorWith(boss), phases)
		if !s.until(40*second, s.open) {
			t.Fatalf("%s never opens to a hero who only waits", boss)
		}
		s.step(combat.Hit{Amount: 1e6})
		s.hits = nil
		s.Reset()
		if s.run(5 * second); s.Status(0).State != enemy.Dying || len(s.all(event.Kill)) > 0 {
			t.Errorf("%s, 5 s after the last blow: %v", boss, s.Status(0).State)
		}
		if s.run(4 * second); s.Alive(0) || len(s.all(event.Kill)) != 1 || s.struck() {
			t.Errorf("%s, 9 s after the last blow: %v, with blows at %v", boss, s.Status(0).State, s.hits)
		}
	}
}

func TestABossWithAnyHealthCanBeBeaten(t *testing.T) {
	for _, health := range []int{1, 2, 3, 4, 1_000_000_000} {
		b := floorWith("warden")
		b.Enemies[0].Health = health
		s := newTrial(b.Level)
		s.until(60*second, func() bool {
			if status := s.Status(0); s.open() || status.Ward == combat.Fire {
				s.step(combat.Hit{Amount: health, Element: combat.Fire})
			}
			return !s.Alive(0)
		})
		if s.Alive(0) {
			t.Errorf("with %d health: %+v", health, s.Status(0))
		}
	}
}

func TestABossThatLosesItsFloorComesBackToItsPost(t *testing.T) {
	b := testlevel.Empty()
	b.Box(-4, -1, -12, 4, 0, -6)
	b.Box(-4, -1, -6, 4, 0, 4)
	b.Enemy("warden", at(0, 0, -9))
	s := inPhase(b, 1)
	s.until(10*second, func() bool { return s.Pos(0).Z > -5.6 })
	s.HeroPos = physics.Vec3{Z: 3}
	s.until(10*second, func() bool { return s.Pos(0).Z > -4 })
	s.World.SetOpen(1, true)
	fell := s.until(3*second, func() bool { return s.Pos(0).Y < -3 })
	if !fell || !s.until(second, func() bool { return s.Pos(0).Dist(at(0, 0, -9)) < 0.5 }) || !s.Alive(0) {
		t.Errorf("fell %v: %+v", fell, s.Status(0))
	}
}
