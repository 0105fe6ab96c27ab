// Package coach tells a new player each control when it is first needed, and stops once it has been used.
package coach

import (
	"slices"

	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/words"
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
	onGlass    string // the text for a touchscreen, if that differs
	after      string // the lesson that comes before it
	needed     func(Moment) bool
	used       func(Moment) bool
	practice   float64 // seconds of use that it takes, beyond the first frame
}

// lessons are in order of urgency.
var lessons = []lesson{
	{name: "move", text: words.Mark("Move with {move}"), onGlass: words.Mark("Drag the stick to move"), practice: 0.6, used: func(m Moment) bool { return m.Hero.Vel.XZ().Len() > 1 }},
	{name: "attack", text: words.Mark("Strike with {attack}"), needed: threatened, used: saw(event.Hit)},
	{name: "dodge", text: words.Mark("Dodge a blow with {dodge}"), after: "attack", needed: threatened, used: saw(event.Dodge)},
	{name: "lock", text: words.Mark("Lock on with {lock}"), after: "dodge", needed: threatened, used: saw(event.Lock)},
	{name: "spin", text: words.Mark("Strike all round you with {spin}"), after: "lock", needed: foesWithin(5, 2), used: saw(event.Spin)},
	{name: "jump", text: words.Mark("Jump with {jump}"), after: "move", used: saw(event.Jump)},
	{name: "look", text: words.Mark("Look around with {look}"), onGlass: words.Mark("Drag on the buttons' side to look around"), after: "jump", practice: 0.3, used: func(m Moment) bool { return m.Looked }},
	{name: "flutter", text: words.Mark("Press {jump} again in the air to flutter"), after: "jump", used: saw(event.AirJump)},
	{name: "glide", text: words.Mark("Flutter, and keep {jump} held to glide"), after: "flutter", needed: has(level.Glide), used: saw(event.Glide)},
	{
		name: "long jump", text: words.Mark("Press {dodge} and then {jump} for a long jump"), onGlass: words.Mark("Slide your thumb from {dodge} to {jump} for a long jump"),
		after: "glide", needed: has(level.LongJump), used: saw(event.LongJump),
	},
}

func saw(kind event.Kind) func(Moment) bool {
	return func(m Moment) bool {
		return slices.ContainsFunc(m.Events, func(e event.Event) bool { return e.Kind == kind })
	}
}

func has(move level.Moves) func(Moment) bool {
	return func(m Moment) bool { return m.Hero.Moves&move != 0 }
}

var threatened = foesWithin(9, 1)

func foesWithin(metres float64, least int) func(Moment) bool {
	return func(m Moment) bool {
		count := 0
		for _, e := range m.Enemies {
			if e.Hostile && e.Health > 0 && e.Pos.Dist(m.Hero.Pos) < metres {
				count++
			}
		}
		return count >= least
	}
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
func (c *Coach) Hint(onTouchscreen bool) string {
	switch {
	case c.hint == nil:
		return ""
	case onTouchscreen && c.hint.onGlass != "":
		return words.T(c.hint.onGlass)
	}
	return words.T(c.hint.text)
}
