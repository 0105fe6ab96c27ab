package level

// when adds a condition. Signals are numbered as they are met, so that those which only decor hears do not count.
func (d *digest) when(when When) {
	if when == 0 {
		return
	}
	number, met := d.whens[when]
	if !met {
		number = len(d.whens)
		d.whens[when] = number
		for _, term := range d.level.Terms(when) {
			if _, met := d.signalNumbers[term.Signal]; !met {
				d.signalNumbers[term.Signal], d.signals = len(d.signals), append(d.signals, term.Signal)
			}
			d.words(term.Not, d.signalNumbers[term.Signal])
		}
	}
	d.words("when", number)
}

// wires adds the drives, and the senders of every signal that has been met. They may bring in more.
func (d *digest) wires() {
	for _, drive := range d.level.Drives {
		d.words("drive", drive.Motion)
		d.when(drive.When)
	}
	for i := 0; i < len(d.signals); i++ {
		d.words("signal")
		if deed := d.level.Signals[d.signals[i]].Deed; deed != (Deed{}) {
			d.words(deed)
		}
		for _, index := range d.level.Signals[d.signals[i]].Senders {
			sender := &d.level.Senders[index]
			d.marker(string(sender.Kind), sender.Marker)
			d.words(sender.Index, sender.Hold, sender.Ticks, sender.Element, sender.Enemies)
			if sender.Shape.Edges(d.edge); sender.Kind == KindSpeaker {
				d.hashPages(&d.level.Speakers[sender.Index])
			}
		}
	}
}
