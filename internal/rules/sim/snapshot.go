package sim

import (
	"lanternfall/enemy"
	"lanternfall/physics"
	"lanternfall/player"
)

// A Snapshot is all that can be seen of a run after one tick.
type Snapshot struct {
	Tick    int
	Hero    player.Status
	Target  int // the enemy locked on to, or −1
	Enemies []enemy.Status
	Shots   []enemy.Shot
	Drops   []Drop

	Crumbling []Crumbling

	Poses []physics.Pose // by motion; never empty
	Lit   []bool         // by checkpoint: it burns
	Taken []bool         // by pickup
	Open  []bool         // by solid
	Sign  int            // the one being read, or −1
	Talk  Talk
	News  []bool // by speaker: it has something new to say

	Beaten  []bool // by enemy; one that waits for a signal looks dead, but is not beaten
	Senders []Sending
	Signals []bool // which are on
	Holds   []bool // by level.When; never empty
	Times   []int  // by drive: ticks that its motion has run

	GoalOpen, Finished     bool
	Embers, Relics, Deaths int
}

// Snapshot fills in a snapshot, reusing its memory.
func (s *Sim) Snapshot(into *Snapshot) {
	*into = Snapshot{
		Tick: s.tick, Hero: s.hero.Status(), Target: s.lock.enemy,
		Enemies: fill(into.Enemies, s.crowd.Len(), s.crowd.Status),
		Shots:   append(into.Shots[:0], s.crowd.Shots()...),
		Drops:   append(into.Drops[:0], s.drops...),
		Poses:   fill(into.Poses, max(1, len(s.level.Motions)), s.world.Pose),
		Lit:     fill(into.Lit, len(s.lit), s.burning),
		Taken:   fill(into.Taken, len(s.pickups), s.Taken),
		Open:    fill(into.Open, len(s.level.Solids), s.world.Open),
		Beaten:  fill(into.Beaten, s.crowd.Len(), s.Beaten),
		Senders: append(into.Senders[:0], s.signals.senders...),
		Signals: append(into.Signals[:0], s.signals.on...),
		Holds:   append(into.Holds[:0], s.signals.holds...),
		Times:   fill(into.Times, len(s.level.Drives), func(i int) int { return s.world.Time(s.level.Drives[i].Motion) }),
		Talk:    s.talk, News: fill(into.News, len(s.level.Speakers), s.HasNews),
		Sign: s.sign, GoalOpen: s.goalOpen, Finished: s.finished,
		Embers: s.embers, Relics: s.relics, Deaths: s.deaths,
		Crumbling: append(into.Crumbling[:0], s.crumbling...),
	}
}

func fill[T any](list []T, count int, item func(int) T) []T {
	list = list[:0]
	for i := range count {
		list = append(list, item(i))
	}
	return list
}
