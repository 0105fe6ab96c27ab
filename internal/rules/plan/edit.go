package plan

import (
	"slices"

	"lanternfall/internal/content/parts"
)

// Add returns the plan with one more part, which comes last.
func (p Plan) Add(part Part) Plan {
	p.Parts = append(slices.Clip(p.Parts), &part)
	return p
}

// Change returns the plan with one part changed. The function is given a copy that shares nothing.
func (p Plan) Change(i int, change func(*Part)) Plan {
	p.Parts = slices.Clone(p.Parts)
	p.change(i, change)
	return p
}

// change is Change for a plan whose list is its own.
func (p Plan) change(i int, change func(*Part)) {
	part := *p.Parts[i]
	part.Path, part.Wires = slices.Clone(part.Path), slices.Clone(part.Wires)
	if change(&part); !part.Moves() {
		for w := range part.Wires {
			part.Wires[w].Moves = false
		}
	}
	if !part.Equal(p.Parts[i]) {
		p.Parts[i] = &part
	}
}

// Remove returns the plan without a part, or the wires from it.
func (p Plan) Remove(gone int) Plan {
	under := p.Parts[gone].On
	p.Parts = slices.Delete(slices.Clone(p.Parts), gone, gone+1)
	for i := range p.Parts {
		p.change(i, func(part *Part) {
			if part.On == gone+1 {
				part.On = under
			}
			if part.On > gone+1 {
				part.On--
			}
			part.Wires = slices.DeleteFunc(part.Wires, func(w Wire) bool { return w.From == gone })
			for w := range part.Wires {
				if part.Wires[w].From > gone {
					part.Wires[w].From--
				}
			}
		})
	}
	return p
}

// CarriedBy reports, for each part, whether it is a given one or rests on that, however indirectly.
func (p Plan) CarriedBy(carrier int) []bool {
	carried := make([]bool, len(p.Parts))
	for i := range p.Parts {
		for under := i; under >= 0 && !carried[i]; under = p.Parts[under].On - 1 {
			carried[i] = under == carrier
		}
	}
	return carried
}

// Move returns the plan with a part at another place, turned by some steps, and all that rests on it still in place on it.
func (p Plan) Move(carrier int, to Point, steps int) Plan {
	from := p.Parts[carrier].At
	p.Parts = slices.Clone(p.Parts)
	for i, carried := range p.CarriedBy(carrier) {
		if !carried {
			continue
		}
		p.change(i, func(part *Part) {
			part.At = to.Add(PointAt(Turned(part.At.Sub(from).Vec(), steps)))
			part.TurnBy(steps)
		})
	}
	return p
}

// CanWire reports whether a wire can run from one part to another.
func (p Plan) CanWire(from, to int) bool {
	return from != to && p.Parts[from].Kind.Is(parts.Sends) && !p.Parts[to].Kind.Is(parts.Fixed)
}

// Wire returns the plan with a wire that does what is most likely meant, or without it if it is there already.
func (p Plan) Wire(from, to int) Plan {
	return p.Change(to, func(part *Part) {
		if i := slices.IndexFunc(part.Wires, func(w Wire) bool { return w.From == from }); i >= 0 {
			part.Wires = slices.Delete(part.Wires, i, i+1)
		} else {
			harms := part.Kind.Is(parts.Harms)
			part.Wires = append(part.Wires, Wire{From: from, Moves: part.Moves() && !harms, Not: harms})
		}
	})
}

// Heard reports, for each part, whether a wire starts at it.
func (p Plan) Heard() []bool {
	heard := make([]bool, len(p.Parts))
	for _, part := range p.Parts {
		for _, wire := range part.Wires {
			heard[wire.From] = true
		}
	}
	return heard
}

// TurnBy turns a part that is in no plan yet, and its path with it.
func (p *Part) TurnBy(steps int) {
	p.Turn, p.Path = ((p.Turn+steps)%Turns+Turns)%Turns, slices.Clone(p.Path)
	for i, stop := range p.Path {
		p.Path[i] = PointAt(Turned(stop.Vec(), steps))
	}
}
