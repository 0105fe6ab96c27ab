package sound

import (
	"cmp"
	"slices"

	"lanternfall/event"
	"lanternfall/internal/content/synth"
)

// effect is the sound of an event and how it is played.
type effect struct {
	patch synth.Patch
	// placed effects pan and fade with distance. The rest are the hero's own,
	// or news that must be heard from anywhere.
	placed bool
	// tuned effects are written in C and moved to the music's key. The rest
	// vary a little in pitch, so that no two are quite alike.
	tuned bool
	duck  float64 // seconds that the music makes room
}

// detailed is a kind of event with its Detail. A row with no detail serves for all that have none of their own.
type detailed struct {
	kind   event.Kind
	detail string
}

func effectOf(e event.Event) effect {
	const briefEntrance = 90 // ticks
	switch {
	case e.Kind == event.Wake && e.Amount > 0 && e.Amount < briefEntrance:
		e.Detail = "again"
	case e.Kind == event.Speak:
		return effect{patch: babble(e), placed: true}
	case e.Kind == event.Pickup:
		return pickup(e)
	case e.Kind == event.Countdown:
		return effect{patch: tickTock(e.Amount), tuned: true}
	}
	for _, key := range []detailed{{e.Kind, e.Detail}, {e.Kind, ""}} {
		for _, table := range []map[detailed]effect{bossEffects, signalEffects} {
			if found, has := table[key]; has {
				return found
			}
		}
	}
	if patch := heroPatch(e); patch != nil {
		return effect{patch: patch}
	}
	if patch := creaturePatch(e); patch != nil {
		return effect{patch: patch, placed: true}
	}
	return worldEffects[e.Kind]
}

// rowFor returns a table's row for a name, or else the row that has no name.
func rowFor[Row any](table map[string]Row, name string) Row {
	if row, found := table[name]; found {
		return row
	}
	return table[""]
}

// loudest keeps the nearest few events of each kind: fifty creatures that
// notice the hero at once should not be fifty times as loud.
func (s *System) loudest(events []event.Event) []event.Event {
	const mostOfAKind = 3
	if len(events) <= mostOfAKind {
		return events
	}
	events = slices.Clone(events)
	slices.SortStableFunc(events, func(a, b event.Event) int {
		return cmp.Compare(s.listener.falloff(b.Pos), s.listener.falloff(a.Pos))
	})
	count := map[event.Kind]int{}
	return slices.DeleteFunc(events, func(e event.Event) bool {
		count[e.Kind]++
		return count[e.Kind] > mostOfAKind
	})
}

func (s *System) start(e event.Event) {
	const variety = 0.7 // semitones
	effect := effectOf(e)
	pitch := spread(s.random, variety)
	if effect.tuned {
		pitch = s.key()
	}
	if e.Kind == event.Pickup && e.Detail == "ember" {
		pitch += s.embers.climb(s.mixer.blocks)
	}
	s.duckBlocks = max(s.duckBlocks, int(effect.duck/synth.BlockSeconds))
	source := newEmitter(effect.patch.Up(pitch), s.random.Uint32())
	if e.Kind == event.Speak {
		s.speak(source)
	}
	if !effect.placed {
		s.near.add(source)
	} else if s.listener.falloff(e.Pos) > 0 {
		source.pos = e.Pos
		source.place(s.listener.gains(e.Pos))
		s.world.add(source)
	}
}

// emberRun makes embers taken in quick succession climb a scale.
type emberRun struct{ count, lastBlock int }

// climb returns the semitones to raise the ember taken now.
func (r *emberRun) climb(block int) float64 {
	const patience = 1.5 // seconds
	scale := [...]float64{0, 2, 4, 7, 9, 12, 14, 16}
	if float64(block-r.lastBlock)*synth.BlockSeconds > patience {
		r.count = 0
	}
	step := r.count
	if top := len(scale) - 1; step > top {
		step = top - 2 + (step-top-1)%3 // circle the last three notes
	}
	r.count, r.lastBlock = r.count+1, block
	return scale[step]
}
