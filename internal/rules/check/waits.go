package check

import (
	"fmt"
	"math"
	"slices"

	"lanternfall/internal/rules/autopilot"
	"lanternfall/level"
	"lanternfall/physics"
)

var roleWords = map[autopilot.Role]string{
	autopilot.Door: "stays shut", autopilot.Wanted: "is not there", autopilot.InWay: "is in the way", autopilot.Mover: "stands still",
}

// describeWait says which signal something waits for, and why that does not come.
func (r *Report) describeWait(w *autopilot.Wait) (cause, remedy string) {
	object, signal := r.names.marker(w.Need.Marker), r.Level.Signals[w.Signal].Name
	if w.Loops {
		return object + " " + roleWords[w.Need.Role] + " until then, so each waits for the other", "move one of them into the open"
	}
	cause = fmt.Sprintf("%s %s without the signal %.80q", object, roleWords[w.Need.Role], signal)
	if w.Why == autopilot.NoSender {
		return cause + ", which nothing sends", "add what sends it, or correct the name"
	}
	sender := &r.Level.Senders[w.Sender]
	noun := senderNoun(r.Level, sender)
	source := "the " + noun + " " + r.names.marker(sender.Marker)
	switch before := w.Before; {
	case w.Why == autopilot.StaysOn:
		return fmt.Sprintf("%s %s while the signal %.80q is on, and no way there leaves %s off", object, roleWords[w.Need.Role], signal, source),
			`give the hero a way past it, or give it "seconds"`
	case w.Why == autopilot.TooShort:
		given := float64(sender.Ticks) * physics.TickSeconds
		return fmt.Sprintf("%s, and the timer of %s is too short: it goes off after %.3g s", cause, source, given),
			fmt.Sprintf(`raise its "seconds" to %.0f or more, or bring the two closer`, math.Ceil(max(1.2*w.Seconds, given)+0.5))
	case w.Why == autopilot.OnlyHeld:
		return fmt.Sprintf("%s, and %s sends it only while the hero is inside", cause, source), `make the zone reach that far, or give it "seconds" in place of "hold"`
	case w.Why == autopilot.Conflicts:
		return cause + ", which never came on together with the rest that the way needs", "make sure that its signals can all be so at once"
	case w.Why == autopilot.NoElement && before == nil:
		return fmt.Sprintf("%s, and %s needs %v, which the hero cannot get", cause, source, sender.Element),
			fmt.Sprintf(`add an empty named "Pickup_%v" before it`, sender.Element)
	case w.Why == autopilot.NoElement:
		source, noun = fmt.Sprintf("the %v that %s needs", sender.Element, source), "pickup"
	case before == nil:
		return fmt.Sprintf("%s, and every try at %s failed", cause, source), "make it easier to get at"
	}
	if behind := w.Before.Wait; behind != nil && behind.Need == w.Need {
		if w.Need.Role == autopilot.Wanted {
			return fmt.Sprintf("%s, and %s cannot be had without it", cause, source), fmt.Sprintf("move the %s to this side of it, or have it wait for something else", noun)
		}
		return fmt.Sprintf("%s, and %s is behind it", cause, source), fmt.Sprintf("move the %s in front of it", noun)
	}
	why, remedy := r.describe(w.Before)
	return fmt.Sprintf("%s, and %s cannot be reached: %s", cause, source, why), remedy
}

// senderNoun is what a maker calls a sender.
func senderNoun(lvl *level.Level, sender *level.Sender) string {
	switch sender.Kind {
	case level.KindPickup:
		return lvl.Pickups[sender.Index].Type
	case level.KindCheckpoint:
		return "lantern"
	}
	return string(sender.Kind)
}

// lasting reports whether a solid that something was found in is always there.
func (r *Report) lasting(solid int) bool { return r.Level.Solids[solid].When == 0 }

// thereAtFirst reports whether a solid is there while every signal is off.
func (r *Report) thereAtFirst(index int) bool {
	solid := &r.Level.Solids[index]
	return solid.Gate == slices.ContainsFunc(r.Level.Terms(solid.When), func(term level.Term) bool { return !term.Not })
}
