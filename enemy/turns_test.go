package enemy_test

import (
	"math"
	"testing"

	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/level"
	"lanternfall/physics"
)

// mob stands a hero among six brutes for 40 s, and returns the most that attacked at once, and each one's attacks.
func mob(fights level.Fights, firstRules bool) (atOnce int, attacks [6]int) {
	b := yard()
	b.Fights = fights
	for i := range attacks {
		b.Enemy("brute", physics.Vec2{X: 6}.Turn(physics.SinCos(float64(i)*math.Pi/3)).At(0)).Alert = true
	}
	s := newTrial(b.Level)
	if s.HeroFacing = (physics.Vec2{Z: -1}); firstRules {
		s.UseFirstRules()
	}
	for range 40 * second {
		s.step()
		now := 0
		for i := range attacks {
			if state := s.Status(i).State; state == enemy.WindUp || state == enemy.Attack || state == enemy.Recover {
				now++
			}
		}
		atOnce = max(atOnce, now)
	}
	for _, e := range s.all(event.Strike) {
		attacks[e.Index]++
	}
	return atOnce, attacks
}

func TestACrowdTakesTurnsAsItsLevelSaysAndNobodyIsLeftOut(t *testing.T) {
	for fights, want := range map[level.Fights]int{level.GentleFights: 1, level.NormalFights: 2, level.FierceFights: 3} {
		atOnce, attacks := mob(fights, false)
		if atOnce != want || min(attacks[0], attacks[1], attacks[2], attacks[3], attacks[4], attacks[5]) == 0 {
			t.Errorf("%v: %d attacked at once, want %d; each attacked %v times", fights, atOnce, want, attacks)
		}
	}
	if atOnce, _ := mob(level.GentleFights, true); atOnce < 4 {
		t.Errorf("under rules 1, only %d attacked at once", atOnce)
	}
}

func TestInGentleFightsEveryBlowComesAfterALongerTell(t *testing.T) {
	b := yard()
	b.Fights = level.GentleFights
	b.Enemy("chaser", at(0, 0, -1)).Alert = true
	s := newTrial(b.Level)
	s.run(10 * second)
	tells := s.all(event.Tell)
	if len(s.hits) < 2 || len(s.hits) > len(tells) {
		t.Fatalf("%d hits after %d tells", len(s.hits), len(tells))
	}
	for i, tick := range s.hits {
		if warning := tick - tells[i].tick; warning < 42 {
			t.Errorf("blow %d came %d ticks after its tell", i, warning)
		}
	}
}
