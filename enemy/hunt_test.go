package enemy_test

import (
	"math"
	"slices"
	"testing"

	"lanternfall/combat"
	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

func TestInTheCourtyardTheChaserComesRoundItsWallAndTakesThreeHearts(t *testing.T) {
	lvl, err := level.Load("../level/testdata/courtyard.glb")
	if err != nil {
		t.Fatal(err)
	}
	s := sim.New(lvl, sim.Options{})
	var hurts []int
	for respawned := false; !respawned; {
		if s.Tick() > 15*second {
			t.Fatalf("no respawn; hurt at ticks %v", hurts)
		}
		for _, e := range s.Step(player.Input{}) {
			if respawned = respawned || e.Kind == event.Respawn; e.Kind == event.Hurt {
				hurts = append(hurts, s.Tick())
			}
		}
	}
	if len(hurts) != 3 || hurts[1]-hurts[0] != 48 || hurts[2]-hurts[1] != 48 {
		t.Errorf("hurt at ticks %v, want three, 0.8 s apart", hurts)
	}
	if got := s.Crowd().Pos(0); got.Dist(lvl.Enemies[0].Pos) > 0.01 {
		t.Errorf("after the respawn the chaser is at %v, not at its post", got)
	}
}

func TestAnEnemyNoticesOnlyWithinItsSightAndWithAClearLine(t *testing.T) {
	for _, c := range []struct {
		distance, sight float64
		wall, notices   bool
	}{{11.9, 12, false, true}, {12.1, 12, false, false}, {6, 12, true, false}, {19, 20, false, true}, {0.5, 0, false, false}} {
		b := yard()
		b.Enemy("brute", at(0, 0, -c.distance)).Sight = c.sight
		if c.wall {
			b.Box(-5, 0, -3, 5, 4, -2.95)
		}
		s := newTrial(b.Level)
		if s.until(3*second, s.in(enemy.Chase)) != c.notices || s.struck() {
			t.Errorf("%+v: state %v, blows %v", c, s.Status(0).State, s.hits)
		}
	}
}

func TestAChaserRunsAtThreeAndAHalfAndAtHalfThatWhenChilled(t *testing.T) {
	b := yard()
	b.Enemy("chaser", at(17, 0, -22)).Alert = true
	s := newTrial(b.Level)
	speed := func() float64 {
		start := s.Pos(0)
		s.run(second)
		return s.Pos(0).Dist(start)
	}
	plain := speed()
	s.step(combat.Hit{Element: combat.Frost})
	if chilled := speed(); math.Abs(plain-3.5) > 0.01 || math.Abs(chilled-1.75) > 0.01 {
		t.Errorf("speeds %v and %v", plain, chilled)
	}
	s.run(2 * second)
	if thawed := speed(); math.Abs(thawed-3.5) > 0.01 {
		t.Errorf("after 3 s its speed is %v", thawed)
	}
}

func TestAnEnemyThatLosesTheHeroSearchesWhereItSawItAndGoesHome(t *testing.T) {
	b := yard()
	post := b.Enemy("chaser", at(0, 0, -10)).Pos
	s := newTrial(b.Level)
	s.run(second / 2)
	s.HeroPos = at(28, 0, 28)
	if !s.until(8*second, s.in(enemy.Return)) || s.Pos(0).Len() > 1 {
		t.Fatalf("it is in state %v at %v, not turning back from the origin", s.Status(0).State, s.Pos(0))
	}
	if !s.until(8*second, s.in(enemy.Idle)) || s.Pos(0).Dist(post) > 0.1 {
		t.Errorf("it is in state %v at %v, not home", s.Status(0).State, s.Pos(0))
	}
}

func TestAnUnreachableHeroIsApproachedAndThenGivenUpUnlessTheEnemyIsAlert(t *testing.T) {
	for _, alert := range []bool{false, true} {
		b := testlevel.Empty()
		b.Box(-2, -1, -2, 2, 0, 2)
		b.Box(-8, -1, -14, 8, 0, -4)
		b.Enemy("chaser", at(3, 0, -10)).Alert = alert
		s := newTrial(b.Level)
		nearest := math.Inf(1)
		s.until(20*second, func() bool {
			nearest = min(nearest, s.Pos(0).Len())
			return s.Pos(0).Z > -4
		})
		if got := s.Status(0); nearest > 4.5 || got.Pos.Z > -4 || got.Pos.Y != 0 || (got.State == enemy.Chase) != alert {
			t.Errorf("alert %v: came within %v, and ended in state %v at %v", alert, nearest, got.State, got.Pos)
		}
		if notices := len(s.all(event.Notice)); notices > 1 {
			t.Errorf("alert %v: it began the hunt %d times", alert, notices)
		}
	}
}

func TestAChaserPatrolsBetweenLanternsAndStaysOutOfTheirLight(t *testing.T) {
	b := yard()
	b.Lantern(at(-8, 0, -25))
	b.Lantern(at(8, 0, -25))
	b.Enemy("chaser", at(1, 0, -25))
	s := newTrial(b.Level)
	west, east := 0.0, 0.0
	s.until(30*second, func() bool {
		west, east = min(west, s.Pos(0).X), max(east, s.Pos(0).X)
		return false
	})
	if west > -4 || west < -5.5 || east < 4 || east > 5.5 {
		t.Errorf("it ranged from x=%v to x=%v", west, east)
	}
}

func TestLanternLightIsSafeFromEveryEnemy(t *testing.T) {
	for _, kind := range enemy.Types() {
		b := yard()
		b.Lantern(at(0, 0, 2.4))
		b.Enemy(kind, at(0, 0, -1)).Alert = true
		s := newTrial(b.Level)
		s.Lit[0] = true
		s.until(10*second, func() bool { return s.Stolen(0) })
		backsAway := kind != "flyer" && kind != "snuffer" // one keeps its post, and the other comes to put the light out
		if distance := s.Pos(0).Dist(b.Checkpoints[0].Pos); s.struck() || distance < 5 && backsAway {
			t.Errorf("%s: blows at %v, and it stands %v from the lantern", kind, s.hits, distance)
		}
	}
}

func TestAChaserLeavesALightLitBesideItAndGoesRoundIt(t *testing.T) {
	b := yard()
	lantern := at(0, 0, -6)
	b.Lantern(lantern)
	b.Enemy("chaser", at(0, 0, -7)).Alert = true
	s := newTrial(b.Level)
	s.Lit[0] = true
	inLight := func() bool { return s.Pos(0).Dist(lantern) < 2.5 }
	if s.run(second); inLight() {
		t.Fatal("it stayed in the light")
	}
	if !s.until(6*second, func() bool { return s.struck() || inLight() }) || inLight() {
		t.Errorf("it is at %v, with blows at %v", s.Pos(0), s.hits)
	}
}

func TestNoEnemyHurtsThroughAWallOrAFloor(t *testing.T) {
	for _, kind := range enemy.Types() {
		walled := yard()
		walled.Box(-30, 0, -0.5, 30, 9, -0.45)
		walled.Enemy(kind, at(0, 0, -3)).Alert = true

		floored := testlevel.Empty()
		floored.Box(-30, -0.05, -30, 30, 0, 30)
		floored.Box(-30, -4.2, -30, 30, -4, 30)
		floored.Enemy(kind, at(0, -4, -3)).Alert = true

		for _, b := range []testlevel.Builder{walled, floored} {
			s := newTrial(b.Level)
			if s.run(10 * second); s.struck() {
				t.Errorf("%s from %v struck at ticks %v", kind, b.Enemies[0].Pos, s.hits)
			}
		}
	}
}

func TestABlowAlreadyWindingUpDoesNotFollowTheHeroBehindAWall(t *testing.T) {
	for _, kind := range []string{"spitter", "brute", "warden"} {
		b := yard()
		b.Box(-30, 0, 0.45, 30, 9, 0.5)
		b.Enemy(kind, at(0, 0, -2))
		s := newTrial(b.Level)
		if !s.until(5*second, s.in(enemy.WindUp)) {
			t.Fatalf("%s never wound up", kind)
		}
		s.HeroPos = at(0, 0, 0.9)
		if s.run(3 * second); s.struck() || len(s.all(event.Strike)) == 0 {
			t.Errorf("%s: %d moves, blows at %v", kind, len(s.all(event.Strike)), s.hits)
		}
	}
}

func TestEveryMoveHasATellOfAtLeastFourTenthsOfASecond(t *testing.T) {
	for _, kind := range enemy.Types() {
		b := yard()
		b.Enemy(kind, at(0, 0, -8))
		s := newTrial(b.Level)
		s.run(20 * second)
		tells, strikes := s.all(event.Tell), s.all(event.Strike)
		if len(strikes) == 0 || !s.struck() || s.hits[0] < strikes[0].tick {
			t.Fatalf("%s: %d moves, blows at %v", kind, len(strikes), s.hits)
		}
		for i, strike := range strikes {
			if tells[i].Detail != strike.Detail || strike.tick-tells[i].tick < 24 {
				t.Errorf("%s: %s at tick %d was told as %s at %d", kind, strike.Detail, strike.tick, tells[i].Detail, tells[i].tick)
			}
		}
	}
}

func TestALeaperFollowsOverGapsAndUpLedgesThatStopAChaser(t *testing.T) {
	for _, kind := range []string{"leaper", "chaser"} {
		b := testlevel.Empty()
		b.Box(-3, -6, -3, 3, 0, 3)
		b.Box(-3, -6, -8, 3, -2, -3)
		b.Turned(at(0, -5, -14), at(5, 4, 5), 0, 20)
		b.Box(-3, -6, -28, 3, -3, -21)
		b.Enemy(kind, at(0, -3, -25)).Alert = true
		s := newTrial(b.Level)
		if s.until(12*second, s.struck) != (kind == "leaper") || !s.Alive(0) {
			t.Errorf("the %s ended at %v in state %v", kind, s.Pos(0), s.Status(0).State)
		}
	}
}

func TestAChaserWaitsAtAGateAndComesWhenItOpens(t *testing.T) {
	b := yard()
	b.Box(-30, 0, -4.2, 30, 4, -4).Gate = true
	b.Enemy("chaser", at(0, 0, -9)).Alert = true
	s := newTrial(b.Level)
	if s.until(5*second, s.struck) {
		t.Fatal("it struck through the gate")
	}
	if s.World.SetOpen(1, true); !s.until(3*second, s.struck) {
		t.Errorf("it is still at %v", s.Pos(0))
	}
}

func TestAChaserGoesRoundAHazardUnhurt(t *testing.T) {
	b := yard()
	b.Hazard(-6, 0, -6, 6, 0.2, -3).Element = combat.Fire
	b.Enemy("chaser", at(0, 0, -9))
	s := newTrial(b.Level)
	if !s.until(8*second, s.struck) || s.Status(0).Health != 50 {
		t.Errorf("it is at %v with health %d", s.Pos(0), s.Status(0).Health)
	}
}

func TestAChaserCrossesHillsOfTerrain(t *testing.T) {
	b := testlevel.Empty()
	height := func(x, z float64) float64 { return 1.8 * math.Sin(x/3) * math.Cos(z/4) }
	b.Terrain(60, height)
	b.Enemy("chaser", at(22, height(22, -20), -20)).Alert = true
	if s := newTrial(b.Level); !s.until(12*second, s.struck) {
		t.Errorf("it is at %v", s.Pos(0))
	}
}

func TestAPlatformCarriesAnEnemyWhoStaysOnItAndIsBackOnItAfterAReset(t *testing.T) {
	b := yard()
	motion := b.Motion(physics.Motion{Pivot: at(0, 0, -8), Travel: at(9, 3, 0), Ticks: 2 * second, Spin: 40})
	b.Box(-2, 2, -10, 2, 2.5, -6).Motion = motion
	post := at(1, 2.5, -8)
	b.Enemy("chaser", post).Sight = 1
	b.Enemy("chaser", at(-1, 2.5, -8)).Alert = true
	s := newTrial(b.Level)
	s.HeroPos = at(-20, 0, 20)
	aboard := func(i int) physics.Vec3 { return s.World.Pose(motion).Undo(s.Pos(i)) }
	for range 9 * second {
		s.step()
		if p := aboard(1); math.Abs(p.X) > 2.01 || math.Abs(p.Z+8) > 2.01 || math.Abs(p.Y-2.5) > 0.01 {
			t.Fatalf("at tick %d the hunter is off the platform, at %v", s.Tick, p)
		}
	}
	s.Reset()
	if s.run(second); aboard(0).Dist(post) > 0.3 {
		t.Errorf("the idle one is at %v on the platform, want %v", aboard(0), post)
	}
}

func TestAPackNeverStacksEvenFromOneSpot(t *testing.T) {
	b := yard()
	for i := range 40 {
		b.Enemy([]string{"chaser", "leaper", "chaser", "brute"}[i%4], at(float64(i/8*3), 0, -12)).Alert = true
	}
	s := newTrial(b.Level)
	s.run(2 * second)
	closest := math.Inf(1)
	s.until(10*second, func() bool {
		for i := range s.Len() {
			for j := range i {
				closest = min(closest, s.Pos(i).Dist(s.Pos(j))/(s.Status(i).Body.Radius+s.Status(j).Body.Radius))
			}
		}
		return false
	})
	if closest < 0.8 || !s.struck() {
		t.Errorf("two came within %.2f of their radii; %d blows", closest, len(s.hits))
	}
}

func TestACloneRunsOnExactlyAsItsOriginalDoes(t *testing.T) {
	b := yard()
	b.Box(-6, 0, -6, 6, 3, -5)
	for i, kind := range enemy.Types() {
		b.Enemy(kind, at(float64(3*i-6), 0, -12)).Alert = true
	}
	original := sim.New(b.Level, sim.Options{Assists: sim.Assists{NoDamage: true}})
	run := func(s *sim.Sim) (hashes []uint64) {
		for range 4 * second {
			s.Step(player.Input{})
			hashes = append(hashes, s.Hash())
		}
		return hashes
	}
	run(original)
	clone := original.Clone()
	if !slices.Equal(run(original), run(clone)) {
		t.Error("the two runs differ")
	}
	if allocations := testing.AllocsPerRun(10, func() { clone.Crowd().CopyFrom(original.Crowd()) }); allocations > 0 {
		t.Errorf("CopyFrom allocates %v times", allocations)
	}
}
