// Package coach tells a new player each control when it is first needed, and stops once it has been used.
package coach

import (
	"slices"

	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
)

// A Moment is one frame of play.
type Moment struct {
	*sim.Snapshot
	Events  []event.Event
	Looked  bool // the player turned the camera
	Seconds float64
}

type lesson struct {
	name, text string
	after      string // the lesson that comes before it
	needed     func(Moment) bool
	used       func(Moment) bool
	practice   float64 // seconds of use that it takes, beyond the first frame
}

// lessons are in order of urgency.
var lessons = []lesson{
	{name: "move", text: "Move with {move}", practice: 0.6, used: func(m Moment) bool { return m.Hero.Vel.XZ().Len() > 1 }},
	{name: "attack", text: "Strike with {attack}", needed: threatened, used: saw(event.Hit)},
	{name: "dodge", text: "Dodge a blow with {dodge}", after: "attack", needed: threatened, used: saw(event.Dodge)},
	{name: "lock", text: "Lock on with {lock}", after: "dodge", needed: threatened, used: saw(event.Lock)},
	{name: "jump", text: "Jump with {jump}", after: "move", used: saw(event.Jump)},
	{name: "look", text: "Look around with {look}", after: "jump", practice: 0.3, used: func(m Moment) bool { return m.Looked }},
	{name: "flutter", text: "Press {jump} again in the air to flutter", after: "jump", used: saw(event.AirJump)},
	{name: "glide", text: "Flutter, and keep {jump} held to glide", after: "flutter", needed: has(level.Glide), used: saw(event.Glide)},
	{name: "long jump", text: "Press {dodge} and then {jump} for a long jump", after: "glide", needed: has(level.LongJump), used: saw(event.LongJump)},
}

func saw(kind event.Kind) func(Moment) bool {
	return func(m Moment) bool {
		return slices.ContainsFunc(m.Events, func(e event.Event) bool { return e.Kind == kind })
	}
}

func has(move level.Moves) func(Moment) bool {
	return func(m Moment) bool { return m.Hero.Moves&move != 0 }
}

func threatened(m Moment) bool {
	const near = 9 // metres
	return slices.ContainsFunc(m.Enemies, func(e enemy.Status) bool { return e.Hostile && e.Health > 0 && e.Pos.Dist(m.Hero.Pos) < near })
}

const (
	breather = 1.2 // seconds between two hints
	patience = 12  // seconds for which a hint that is ignored stays; the first stays for good
)

// A Coach follows one run. Its zero value works.
type Coach struct {
	practised, shown map[string]float64 // seconds, by lesson
	quiet            float64            // seconds since a hint was last obeyed
	hint             *lesson
}

// Watch takes a frame and the lessons that the player knows. It returns those that they have just learnt.
func (c *Coach) Watch(m Moment, known []string) (learnt []string) {
	if c.shown == nil {
		c.practised, c.shown = map[string]float64{}, map[string]float64{}
	}
	last := c.hint
	c.hint, c.quiet = nil, c.quiet+m.Seconds
	for i := range lessons {
		l := &lessons[i]
		if slices.Contains(known, l.name) {
			continue
		}
		if l.used(m) {
			if c.practised[l.name] += m.Seconds; c.practised[l.name] >= l.practice {
				if learnt = append(learnt, l.name); l == last {
					c.quiet = 0
				}
				continue
			}
		}
		ready := (l.after == "" || slices.Contains(known, l.after)) && (l.needed == nil || l.needed(m))
		if c.hint == nil && ready && c.quiet > breather && (i == 0 || c.shown[l.name] < patience) {
			c.hint, c.shown[l.name] = l, c.shown[l.name]+m.Seconds
		}
	}
	return learnt
}

// Hint is what to tell the player now, with each control's name in braces. It may be empty.
func (c *Coach) Hint() string {
	if c.hint == nil {
		return ""
	}
	return c.hint.text
}
