package player

const (
	actionBufferTicks = 24 // 0.4 s
	chordTicks        = 6  // 0.1 s
)

// A history remembers recent presses, so that one made a little early still
// counts, and two made nearly together count as a chord. Each is used once.
type history struct {
	held, pressed       Buttons // on this tick
	jump, attack, dodge press
	chord               press
}

// A press is the last time that a button went down.
type press struct {
	age int // ticks ago
	use pressUse
}

type pressUse uint8

const (
	spent   pressUse = iota // or never made
	waiting                 // for the hero to be free
	acting                  // it started what the hero is doing now
)

// within reports whether the press is unused and at most so many ticks old.
func (p press) within(ticks int) bool { return p.use == waiting && p.age <= ticks }

// record takes in one tick's buttons. It returns true when a chord was just
// completed whose first half is already under way, and so must cut in.
func (h *history) record(buttons Buttons) (cutsIn bool) {
	h.held, h.pressed = buttons, buttons&^h.held
	h.jump.update(h.pressed&Jump != 0)
	h.attack.update(h.pressed&Attack != 0)
	h.dodge.update(h.pressed&Dodge != 0)

	together := h.pressed&(Attack|Dodge) != 0 &&
		h.attack.use != spent && h.dodge.use != spent &&
		max(h.attack.age, h.dodge.age) <= chordTicks
	h.chord.update(together)
	if together {
		cutsIn = h.attack.use == acting || h.dodge.use == acting
		h.attack.use, h.dodge.use = spent, spent
	}
	return cutsIn
}

func (p *press) update(down bool) {
	if down {
		*p = press{use: waiting}
	} else if p.age <= actionBufferTicks {
		p.age++
	}
}

// actionEnded notes that no press is driving the hero any longer.
func (h *history) actionEnded() {
	for _, p := range [...]*press{&h.attack, &h.dodge, &h.chord} {
		if p.use == acting {
			p.use = spent
		}
	}
}
