package level

import (
	"fmt"
	"strings"

	"lanternfall/physics"
)

// lightName is the signal that is on wherever a lit lantern is near, and everywhere while the hero carries a flame.
const lightName = "light"

const (
	lanternLight = 12.0 // metres from a lantern to the nearest part of what it lights
	flameSeconds = 10
)

// KindFlame is a fire from which the hero takes a flame, which gutters after a while.
const KindFlame Kind = "flame"

var flameRules = kindRules{kind: KindFlame, needsEmpty: true, point: true, drawn: true, later: true, properties: []string{"signal", "seconds"}, read: readFlame}

func readFlame(b *builder, o *object) {
	if o.isDestination {
		return
	}
	flame := o.sender(Reach, 0)
	flame.Hold, flame.Ticks, flame.OwnLook = true, o.timer(flameSeconds), b.hasOwnLook(o)
	b.addSender(flame)
	b.addPart(o)
}

func mentionsLight(list string) bool { return strings.Contains(fold(list), lightName) }

// lightAt returns the signal of all that can light an object.
func (w *wiring) lightAt(o *object) int {
	bounds := o.restBounds()
	var senders []int
	for i := range w.Senders {
		sender := &w.Senders[i]
		if sender.Kind == KindFlame || sender.Kind == KindCheckpoint && physics.Snap(bounds.Nearest(sender.Pos).Dist(sender.Pos)) <= lanternLight {
			senders = append(senders, i)
		}
	}
	if len(senders) == 0 {
		o.fail(fmt.Sprintf(`put a lantern within %v m of it, or add an empty named "Flame"`, lanternLight), "it waits for light, and none can reach it")
	}
	key := fmt.Sprint(senders)
	if _, known := w.lights[key]; !known {
		w.lights[key], w.Signals = len(w.Signals), append(w.Signals, Signal{Name: lightName, Senders: senders, Light: true})
	}
	return w.lights[key]
}
