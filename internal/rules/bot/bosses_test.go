package bot_test

import (
	"encoding/json"
	"testing"

	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/internal/content/bosstest"
	"lanternfall/internal/rules/bot"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

var (
	bossArenas = map[string]*sim.Prepared{}
	bossStarts = []physics.Vec3{at(0, 0, 11), at(6, 0, 2), at(-5, 0, -7)}
)

func arenaOf(t *testing.T, boss string) *sim.Prepared {
	t.Helper()
	if bossArenas[boss] == nil {
		lvl, err := level.Parse(boss, bosstest.Arena(t, boss))
		if err != nil || len(lvl.Warnings) > 0 {
			t.Fatal(err, lvl.Warnings)
		}
		bossArenas[boss] = sim.Prepare(lvl)
	}
	return bossArenas[boss]
}

func TestTheLateBotBeatsBothBossesWithoutDying(t *testing.T) {
	for _, boss := range bosstest.Types {
		for _, start := range bossStarts {
			s := startAt(arenaOf(t, boss), start)
			o := bot.Fight(s, bot.Late(), 200)
			if t.Logf("against the %s from %v it %v", boss, start, o); !o.Won || o.Events[event.Phase] != s.Crowd().Status(0).Phases-1 || !s.GoalOpen() {
				t.Error("which is not a win through every phase")
			}
			if flew := o.Events[event.Glide] > 0; flew != (boss == "warden") {
				t.Errorf("it glided %d times", o.Events[event.Glide])
			}
		}
	}
}

// Phases that are won stay won, so a bot that wins one in each life would win in the end.
func TestTheMasherAndTheBouncerLoseToBothBossesLifeAfterLife(t *testing.T) {
	for _, boss := range bosstest.Types {
		for name, newBot := range map[string]func() bot.Bot{"masher": bot.Masher, "bouncer": bot.Bouncer} {
			for _, start := range bossStarts {
				s := startAt(arenaOf(t, boss), start)
				for life := range 3 {
					o := bot.Fight(s, newBot(), 60)
					if !o.Died {
						t.Fatalf("against the %s from %v, in life %d, the %s %v", boss, start, life+1, name, o)
					}
					progress := s.Progress()
					progress.Place = &sim.Place{Pos: start}
					s = arenaOf(t, boss).Start(sim.Options{Resume: &progress})
				}
				if won := s.Crowd().Status(0).Fight.Won; won >= s.Crowd().Status(0).Phases-1 {
					t.Errorf("against the %s from %v the %s won %d phases", boss, start, name, won)
				}
			}
		}
	}
}

// The pogo starts over the warden's head in each phase, and only ever steers for that head and strikes down.
func TestAHeroWhoNeverLandsIsThrownOffTheWardenInEveryPhase(t *testing.T) {
	for won := range 3 {
		s := arenaOf(t, "warden").Start(sim.Options{Resume: &sim.Progress{
			Phases: map[string]int{"Enemy_warden.001": won}, Place: &sim.Place{Pos: at(0, 6, 0.5)},
		}})
		before := s.Crowd().Status(0)
		o := bot.Fight(s, bot.Bouncer(), 60)
		if after := s.Crowd().Status(0); before.Phase != won+1 || !o.Died || o.Events[event.Bounce] < 3 || after.Fight.Won != won {
			t.Errorf("in phase %d it %v and %d bounces, and left %d health of %d", before.Phase, o, o.Events[event.Bounce], after.Health, before.Health)
		}
	}
}

func TestBothBossesCanBeBeatenOnABareFloorWithNoNewMoves(t *testing.T) {
	for _, boss := range bosstest.Types {
		b := testlevel.Empty()
		b.Box(-20, -1, -28, 20, 0, 12)
		b.Enemy(boss, at(0, 0, -9))
		b.Withheld = level.LongJump | level.Glide
		if o := bot.Fight(sim.New(b.Level, sim.Options{}), bot.Late(), 300); !o.Won {
			t.Errorf("against the %s it %v", boss, o)
		}
	}
}

// throughASave returns a run that goes on from another's progress, as it would be stored.
func throughASave(t *testing.T, arena *sim.Prepared, s *sim.Sim) *sim.Sim {
	t.Helper()
	var progress sim.Progress
	if text, err := json.Marshal(s.Progress()); err != nil || json.Unmarshal(text, &progress) != nil {
		t.Fatal("the progress does not survive JSON:", err)
	}
	return arena.Start(sim.Options{Resume: &progress})
}

// runOffTheEdge makes for the nearest place with no floor, until the hero is dead.
func runOffTheEdge(s *sim.Sim) player.Input {
	return player.NewInput(physics.Vec2{X: 1, Z: 0.1}, player.Jump*player.Buttons(s.Tick()/20%2))
}

func TestNoDeathFallOrQuitUndoesAPhaseOrLeavesTheFightUnwinnable(t *testing.T) {
	for _, boss := range bosstest.Types {
		arena := arenaOf(t, boss)
		s := arena.Start(sim.Options{})
		for mishap := 0; s.Crowd().Alive(0); mishap++ {
			// Each mishap comes as a rally or the death begins, or at the height of a phase.
			play, before := bot.Late(), s.Crowd().Status(0)
			for ticks := 0; ; ticks++ {
				s.Step(play(s))
				now := s.Crowd().Status(0)
				if now.Fight.Won > before.Fight.Won || mishap%2 == 0 && ticks > 9*physics.TicksPerSecond {
					break
				}
				if ticks > 200*physics.TicksPerSecond {
					t.Fatalf("after %d mishaps the %s cannot be beaten from %v: %+v", mishap, boss, s.Hero().Pos, now)
				}
			}
			won := s.Crowd().Status(0).Fight.Won
			resumed := throughASave(t, arena, s)
			if o := bot.Fight(s, runOffTheEdge, 60); !o.Died && !o.Won {
				t.Fatalf("running off the edge, it %v", o)
			}
			bot.Fight(s, func(*sim.Sim) player.Input { return player.Input{} }, 10)
			for how, after := range map[string]*sim.Sim{"death": s, "quitting": resumed} {
				status := after.Crowd().Status(0)
				if won == status.Phases && status.State != enemy.Dead || won < status.Phases && (status.Phase != won+1 || status.Health != status.MaxHealth/status.Phases*(status.Phases-won)) {
					t.Fatalf("with %d phases won, after %s: %+v", won, how, status)
				}
			}
			if won%2 == 1 {
				s = resumed
			}
		}
	}
}
