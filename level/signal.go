package level

import (
	"cmp"
	"math"

	"lanternfall/combat"
	"lanternfall/physics"
)

// A Signal is on while any of its senders is.
type Signal struct {
	Name    string // as its maker wrote it; letter case and surrounding spaces do not matter
	Senders []int  // indexes into Level.Senders; none if its name is a mistake
	Deed    Deed   // that turns it on, if its name is one
	Heard   bool   // some condition names it
	Light   bool   // it is the "light" at one place, and has no name of its own
}

// A Task is what the hero does to turn a sender on.
type Task uint8

// The tasks.
const (
	Reach  Task = iota // go to it
	Strike             // hit it, with its element if it has one
	Beat               // fight its enemies
	Attend             // stand by it until it has finished
)

// A Sender is one thing that can turn a signal on.
type Sender struct {
	Marker
	Kind   Kind // of its object, which chooses its rules in the simulation
	Index  int  // into the level's list for that kind, if there is one
	Signal int  // index into Level.Signals
	Task   Task

	// With neither of these, it stays on once it has been set off.
	Hold  bool // it is on only while its cause lasts
	Ticks int  // it goes off this long after it was set off or, with Hold, after its cause ended

	// Undone marks one that can bar a way or take one away. Death puts it back as it was at the last lantern.
	Undone bool

	Shape   physics.Shape  // the box of a zone or a switch
	Solid   int            // a switch's own mesh: an index into Level.Solids, or −1
	OwnLook bool           // its maker gave it a mesh
	Element combat.Element // the only one that works a switch; Physical if any blow does
	Enemies []int          // those to beat: indexes into Level.Enemies

	signal       string
	mayGoUnheard bool // it is worth having for its own sake
	optional     bool // it is left out unless something hears it
}

// KindGroup is the kind of the sender that stands for a group of enemies.
const KindGroup Kind = "group"

// Timed reports whether the sender goes off again after a while.
func (s *Sender) Timed() bool { return s.Ticks > 0 }

// sender returns an object as the sender of the signal that its "signal" property names, or else its name.
func (o *object) sender(task Task, index int) Sender {
	name := o.owner
	if o.namer != nil {
		name = o.namer.owner
	}
	return Sender{Marker: o.marker(), Kind: o.kind, Index: index, Task: task, Solid: -1, signal: cmp.Or(o.text("signal"), name)}
}

// optionalSender is sender for the kinds that most levels use for their own sake, such as lanterns.
func (o *object) optionalSender(task Task, index int) Sender {
	s := o.sender(task, index)
	s.optional = o.text("signal") == ""
	return s
}

// timer reads "seconds" as the ticks for which a sender stays on.
func (o *object) timer(fallback float64) int {
	return int(math.Ceil(float64(o.number("seconds", fallback, 0.01, 3600)*physics.TicksPerSecond) - 0.01))
}

func (b *builder) addSender(s Sender) { b.Senders = append(b.Senders, s) }

// joinGroup adds the enemy that was read last to its group's sender.
func (b *builder) joinGroup(o *object, group string) {
	if _, known := b.groupSenders[group]; !known {
		b.groupSenders[group] = len(b.Senders)
		first := Marker{Name: o.text("group"), Pos: o.origin, Motion: o.motion}
		b.addSender(Sender{Marker: first, Kind: KindGroup, Task: Beat, Hold: true, Solid: -1, signal: first.Name, optional: true})
	}
	sender := &b.Senders[b.groupSenders[group]]
	sender.Enemies = append(sender.Enemies, len(b.Enemies)-1)
}
