// Package bot holds three simple players, which show whether a fight asks
// a question: [Masher] and [Bouncer] should lose one that does, and [Late] should win it.
// The autopilot also lets Late fight its bosses.
//
// A bot gives the simulation the player's inputs and nothing else. It can take
// over a run at any tick; make a new one for each fight.
package bot

import (
	"fmt"
	"math"

	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/physics"
	"lanternfall/player"
)

// A Bot returns the input for a run's next tick. It must be asked on every tick.
type Bot func(s *sim.Sim) player.Input

// An Outcome is how a fight went. If it was neither won nor died in, the time ran out.
type Outcome struct {
	Won, Died bool
	Ticks     int
	Events    map[event.Kind]int // how many there were of each
	Inputs    []player.Input
}

func (o Outcome) String() string {
	end := "ran out of time"
	if o.Won {
		end = "won"
	} else if o.Died {
		end = "died"
	}
	return fmt.Sprintf("%s after %.1f s, with %d hurts, %d falls, %d kills and %d counters", end, float64(o.Ticks)*physics.TickSeconds,
		o.Events[event.Hurt], o.Events[event.Fell], o.Events[event.Kill], o.Events[event.Counter])
}

// Fight lets a bot play until the foes are dead, the hero is, or so many seconds
// have passed. The foes are indices of enemies; with none given, they are all the hostile ones.
func Fight(s *sim.Sim, bot Bot, seconds int, foes ...int) Outcome {
	crowd := s.Crowd()
	if len(foes) == 0 {
		for i := range crowd.Len() {
			if crowd.Status(i).Hostile {
				foes = append(foes, i)
			}
		}
	}
	o := Outcome{Events: map[event.Kind]int{}}
	for !o.Won && !o.Died && o.Ticks < seconds*physics.TicksPerSecond {
		in := bot(s)
		for _, e := range s.Step(in) {
			o.Events[e.Kind]++
		}
		o.Ticks, o.Inputs, o.Died = o.Ticks+1, append(o.Inputs, in), o.Events[event.Died] > 0
		o.Won = !o.Died
		for _, i := range foes {
			o.Won = o.Won && !crowd.Alive(i)
		}
	}
	return o
}

// nearestFoe returns the living, hostile enemy that is nearest to a place, or −1.
func nearestFoe(seen *sim.Snapshot, pos physics.Vec3) int {
	nearest, least := -1, math.Inf(1)
	for i := range seen.Enemies {
		if e := &seen.Enemies[i]; e.Health > 0 && e.Hostile && e.Pos.Dist(pos) < least {
			nearest, least = i, e.Pos.Dist(pos)
		}
	}
	return nearest
}
