package assets_test

import (
	"slices"
	"sync"
	"testing"

	"lanternfall/assets"
	"lanternfall/event"
	"lanternfall/internal/rules/bot"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
)

const second = physics.TicksPerSecond

// A study is what happened in a level's stored run.
type study struct {
	level    *level.Level
	script   *replay.Script
	finished bool
	ticks    int

	idle, longestIdle, idleEnd int // ticks
	longestLull, lullEnd       int
	fights                     []fight
}

// A fight is the run as it stood when the first enemy of a group noticed the hero.
type fight struct {
	group string
	start *sim.Sim
	foes  []int
}

// lively are the events in which the level asks something, or shows something new.
var lively = []event.Kind{
	event.Jump, event.AirJump, event.WallJump, event.LongJump, event.Glide, event.Spring, event.Bounce, event.Dodge, event.Attack,
	event.Checkpoint, event.Signal, event.Speak,
}

var studies sync.Map // from a level's name to a func() (*study, error)

func studied(t *testing.T, name string) *study {
	t.Helper()
	once, _ := studies.LoadOrStore(name, sync.OnceValues(func() (*study, error) { return watch(name) }))
	s, err := once.(func() (*study, error))()
	if err != nil {
		t.Fatal(err)
	}
	if s.script.LevelHash != s.level.Hash || !s.finished {
		t.Fatalf("the stored run of %s is out of date %v; run `make runs`", name, s.script.Mismatches(s.level))
	}
	return s
}

func watch(name string) (s *study, err error) {
	s = new(study)
	text, _ := assets.Run(name)
	if s.level, err = levelfile.Open(name); err != nil {
		return nil, err
	}
	if s.script, err = replay.Parse(name, text); err != nil {
		return nil, err
	}
	run, cursor, idle, lull := sim.New(s.level, s.script.Options), s.script.Cursor(), 0, 0
	for in, more := cursor.Next(nil); more && !run.Finished(); in, more = cursor.Next(nil) {
		lull++
		for _, e := range run.Step(in) {
			if slices.Contains(lively, e.Kind) {
				lull = 0
			} else if e.Kind == event.Notice {
				s.noteFight(run, s.level.Enemies[e.Index].Group)
			}
		}
		// Riding a platform counts as standing.
		if hero := run.Hero(); hero.Grounded && hero.State.Free() && in.Move().Len() < 0.3 {
			s.idle, idle = s.idle+1, idle+1
		} else {
			idle = 0
		}
		if idle > s.longestIdle {
			s.longestIdle, s.idleEnd = idle, run.Tick()
		}
		if lull > s.longestLull {
			s.longestLull, s.lullEnd = lull, run.Tick()
		}
	}
	s.finished, s.ticks = run.Finished(), run.Tick()
	return s, nil
}

func (s *study) noteFight(run *sim.Sim, group string) {
	if group == "" || slices.ContainsFunc(s.fights, func(f fight) bool { return f.group == group }) {
		return
	}
	f := fight{group: group, start: run.Clone()}
	for i, enemy := range s.level.Enemies {
		if enemy.Group == group {
			f.foes = append(f.foes, i)
		}
	}
	s.fights = append(s.fights, f)
}

// play lets a bot take over each fight, and returns how many it lost and the hearts that it lost in all.
func (s *study) play(t *testing.T, newBot func() bot.Bot) (lost, hearts int) {
	for _, f := range s.fights {
		outcome := bot.Fight(f.start.Clone(), newBot(), 400, f.foes...)
		t.Logf("%s, from tick %d with %d hearts: %v", f.group, f.start.Tick(), f.start.Hero().Hearts, outcome)
		if hearts += outcome.Events[event.Hurt] + outcome.Events[event.Fell]; !outcome.Won {
			lost++
		}
	}
	return lost, hearts
}

func TestEachStoredRunKeepsMovingWithTheMovesThatTheHeroHasByThen(t *testing.T) {
	for _, name := range slices.Concat(assets.Campaign(), assets.Trials()) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := studied(t, name)
			t.Logf("%d s; idle for %.1f%%, and at most %.1f s (until tick %d); the longest lull is %.1f s (until tick %d)", s.ticks/second,
				100*float64(s.idle)/float64(s.ticks), float64(s.longestIdle)/second, s.idleEnd, float64(s.longestLull)/second, s.lullEnd)
			if 10*s.idle >= s.ticks || s.longestIdle > 3*second || s.longestLull >= 20*second {
				t.Error("it must be idle for under a tenth of the time and at most 3 s, and have no lull of 20 s")
			}
			if s.script.Options != (sim.Options{Withheld: s.level.WithheldAtFirst, Rules: s.script.Options.Rules}) || s.script.Rules != sim.RulesVersion {
				t.Errorf("it plays by rules %d, with %+v", s.script.Rules, s.script.Options)
			}
		})
	}
}

func TestTheFiveLevelsLastTwentyMinutesAndATrialAboutOne(t *testing.T) {
	total := 0
	for _, name := range assets.Campaign() {
		total += studied(t, name).ticks / second
	}
	if t.Logf("the campaign lasts %d s", total); total < 20*60 {
		t.Fail()
	}
	for _, name := range assets.Trials() {
		if s := studied(t, name); s.ticks < 35*second || s.ticks > 75*second || len(s.level.Checkpoints) > 0 {
			t.Errorf("%s lasts %d s, with %d lanterns", name, s.ticks/second, len(s.level.Checkpoints))
		}
	}
}

func TestALatePlayerWinsEveryFightAndAMasherOnlyTheEarlyOnes(t *testing.T) {
	hearts := make([]int, len(assets.Campaign()))
	t.Run("in", func(t *testing.T) {
		for i, name := range assets.Campaign() {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				s, lost := studied(t, name), 0
				if lost, hearts[i] = s.play(t, bot.Late); lost > 0 || len(s.fights) < 2 {
					t.Errorf("the late bot loses %d of %d fights", lost, len(s.fights))
				}
				if lost, _ = s.play(t, bot.Masher); i == 0 && lost > 0 || i >= 2 && 2*lost < len(s.fights) {
					t.Errorf("the masher loses %d of %d fights", lost, len(s.fights))
				}
			})
		}
	})
	if t.Logf("the late bot loses %v hearts", hearts); hearts[3]+hearts[4] <= hearts[0]+hearts[1] {
		t.Error("the last two levels cost it no more than the first two")
	}
}
