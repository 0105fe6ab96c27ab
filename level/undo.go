package level

import "slices"

// markUndone finds the senders that could leave a hero who returns to a lantern with no way on.
func (w *wiring) markUndone() {
	type effect struct {
		when          When
		onHolding     bool // it bars a way when the condition comes to hold; otherwise when it stops
		evenForGroups bool
	}
	seen := map[effect]bool{}
	note := func(e effect) {
		if seen[e] {
			return
		}
		seen[e] = true
		for _, term := range w.Terms(e.when) {
			for _, i := range w.Signals[term.Signal].Senders {
				if sender := &w.Senders[i]; term.Not != e.onHolding && (e.evenForGroups || sender.Task != Beat) {
					sender.Undone = true
				}
			}
		}
	}
	spent := map[When]bool{} // those of switches that go when they are struck, as brambles do
	for _, sender := range w.Senders {
		if slices.Equal(w.Terms(sender.When), Condition{{sender.Signal, true}}) {
			spent[sender.When] = true
		}
	}
	for _, l := range w.Listeners {
		switch {
		case l.Moves:
			note(effect{l.When, true, false})
			note(effect{l.When, false, true})
		case l.Kind == KindHazard:
			note(effect{l.When, true, true})
		case spent[l.When] && (l.Kind == KindSwitch || l.Kind == KindZone):
		case l.Solid >= 0 && l.Kind != KindGate:
			// Any solid may be a floor or a lid. A fight is fought again only for one that is plainly in the way.
			wall := w.Solids[l.Solid].Wall()
			note(effect{l.When, true, wall})
			note(effect{l.When, false, !wall})
		case l.Kind != KindDecor && l.Kind != KindSign && l.Kind != "":
			note(effect{l.When, false, true})
		}
	}
	for i := range w.Senders {
		sender := &w.Senders[i]
		sender.Undone = sender.Kind != KindCheckpoint && sender.Kind != KindPhase && (sender.Undone || sender.Timed())
	}
}
