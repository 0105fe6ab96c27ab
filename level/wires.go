package level

// A Wire joins a sender to a listener of its signal.
type Wire struct {
	Sender, Listener int
	Not              bool
}

// Wires lists the wires that are worth drawing: at most 2,000, and none to decor whose condition has another listener.
func (l *Level) Wires() (wires []Wire) {
	const most = 2000
	shown := map[When]bool{}
	for _, decor := range []bool{false, true} {
		for i, listener := range l.Listeners {
			if decor != (listener.Kind == KindDecor) || decor && shown[listener.When] {
				continue
			}
			shown[listener.When] = true
			for _, term := range l.Terms(listener.When) {
				for _, sender := range l.Signals[term.Signal].Senders {
					if len(wires) == most {
						return wires
					}
					if l.Senders[sender].Pos != listener.Pos {
						wires = append(wires, Wire{sender, i, term.Not})
					}
				}
			}
		}
	}
	return wires
}
