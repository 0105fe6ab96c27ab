package enemy_test

import (
	"math"
	"testing"

	"lanternfall/combat"
	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
)

func TestALeaperOutrunsAChaserAndABruteLagsBehindIt(t *testing.T) {
	for kind, want := range map[string]float64{"leaper": 5, "chaser": 3.5, "brute": 2} {
		b := yard()
		b.Enemy(kind, at(0, 0, -28)).Alert = true
		s := newTrial(b.Level)
		s.run(2 * second)
		start := s.Pos(0)
		if s.run(second); math.Abs(s.Pos(0).Dist(start)-want) > 0.01 {
			t.Errorf("a %s covered %v m in a second, want %v", kind, s.Pos(0).Dist(start), want)
		}
	}
}

func TestATouchTakesOneHeartWithinOnePointTwoMetres(t *testing.T) {
	for _, kind := range []string{"chaser", "leaper"} {
		for _, sight := range []float64{0.5, 12} {
			b := yard()
			b.Enemy(kind, at(0, 0, -1.7)).Sight = sight
			s := newTrial(b.Level)
			if sight < 1.7 {
				s.HeroPos.Z = -0.51
			}
			var hits []combat.Hit
			for range second {
				hits = s.Step(s.Senses, new(event.List))
				if distance := s.Pos(0).Dist(s.HeroPos); (len(hits) > 0) != (distance <= 1.2) {
					t.Fatalf("a %s with a sight of %v dealt %+v from %v m", kind, sight, hits, distance)
				}
				if s.Tick++; len(hits) > 0 {
					break
				}
			}
			if len(hits) != 1 || hits[0].Amount != 1 {
				t.Errorf("a %s with a sight of %v dealt %+v", kind, sight, hits)
			}
		}
	}
}

func TestALungeIsMadeFromCloseByAndASidestepLateInItsTellEscapesIt(t *testing.T) {
	for _, sidestep := range []float64{0, 2} {
		b := yard()
		b.Enemy("chaser", at(0, 0, -9))
		s := newTrial(b.Level)
		if !s.until(5*second, s.in(enemy.WindUp)) || s.Status(0).Move != "lunge" || s.Pos(0).Len() > 3 {
			t.Fatalf("it is in state %v at %v", s.Status(0).State, s.Pos(0))
		}
		s.run(20)
		s.HeroPos.X = sidestep
		if s.until(second, s.in(enemy.Recover)); s.struck() != (sidestep == 0) {
			t.Errorf("after a step of %v m: blows at %v", sidestep, s.hits)
		}
	}
}

func TestABrutesSlamHurtsOnlyInsideTheCircleThatItShows(t *testing.T) {
	for _, beyond := range []float64{-0.05, 0.05} {
		b := yard()
		b.Enemy("brute", at(0, 0, -6))
		s := newTrial(b.Level)
		if !s.until(5*second, s.in(enemy.WindUp)) {
			t.Fatal("it never wound up")
		}
		s.run(second / 2) // by now it has stopped turning
		shown := s.Status(0)
		s.HeroPos = shown.Aim.Add(at(shown.Reach+beyond, 0, 0))
		if s.until(2*second, s.in(enemy.Recover)); s.struck() != (beyond < 0) || len(s.hits) > 1 {
			t.Errorf("%v m beyond the circle: blows at %v", beyond, s.hits)
		}
	}
}

func TestNoEnemyWalksLungesOrBacksOffAnEdge(t *testing.T) {
	for _, kind := range enemy.Types() {
		b := testlevel.Empty()
		b.Turned(at(0, -0.5, 0), at(7, 1, 7), 0, 25)
		for _, post := range []physics.Vec3{at(-1.5, 0, 0), at(1.5, 0, 0)} {
			b.Enemy(kind, post).Alert = true
		}
		s := newTrial(b.Level)
		for range 30 * second {
			// The hero circles, now over the floor and now out beyond its brink.
			x, z := physics.SinCos(float64(s.Tick) / 70)
			reach := 4.5 + 2.5*math.Sin(float64(s.Tick)/110)
			s.HeroPos = at(x*reach, 0, z*reach)
			if s.step(); min(s.Pos(0).Y, s.Pos(1).Y) < -0.1 {
				t.Fatalf("at tick %d two of %s are at %v and %v", s.Tick, kind, s.Pos(0), s.Pos(1))
			}
		}
		if len(s.all(event.Strike)) == 0 {
			t.Errorf("no %s made a move", kind)
		}
	}
}
