package plan

import (
	"math"
	"slices"
	"strings"

	"lanternfall/internal/content/parts"
	"lanternfall/internal/content/shape"
)

// A Sample is a level that ships with the builder.
type Sample struct {
	Name string // on the command line
	Plan
}

// Samples returns them, the easiest first.
func Samples() []Sample {
	return []Sample{{"orchard", orchard()}, {"clockworks", clockworks()}, {"starfall", starfall()}}
}

// SampleNames lists the samples for a message.
func SampleNames() string {
	var names []string
	for _, sample := range Samples() {
		names = append(names, sample.Name)
	}
	return strings.Join(names, ", ")
}

// Starter returns what a new level begins as: an island with a start and a beacon.
func Starter() Plan {
	d := &drawing{Plan{Settings: Settings{Title: "My level"}}}
	home := d.put("Island", 0, 0, 0).size(18, 0, 22).seed(2).set("Trees", "No")
	home.put("Start", 0, 0, 6)
	home.put("Beacon", 0, 0, -7)
	home.put("Blossom tree", -6.5, 0, 1).size(0, 6)
	home.put("Pine", -5.5, 0, -6)
	home.put("Bush", 6.5, 0, 4)
	return d.Plan
}

// A drawing writes a plan down, with the same parts and numbers as the builder's screens.
type drawing struct{ Plan }

// A mark is one part of a drawing.
type mark struct {
	*Part
	in    *drawing
	index int
}

func (d *drawing) put(name string, x, y, z float64) mark {
	part := NewPart(parts.ByName(name))
	part.At, part.Path = PointAt(shape.V(x, y, z)), nil
	d.Plan = d.Add(part)
	return mark{d.Parts[len(d.Parts)-1], d, len(d.Parts) - 1}
}

// put rests a part on this one, so far from its middle.
func (m mark) put(name string, x, y, z float64) mark {
	at := m.At.Vec()
	child := m.in.put(name, at.X+x, at.Y+y, at.Z+z)
	child.On = m.index + 1
	return child
}

// size leaves a side of 0 as it is.
func (m mark) size(sides ...float64) mark {
	for axis, metres := range sides {
		if metres != 0 {
			m.Variant = m.Stretched(axis, int(math.Round((metres-m.Size(axis))/parts.SizeStep)))
		}
	}
	return m
}

func (m mark) seed(seed int) mark {
	m.Seed = seed
	return m
}

func (m mark) turn(degrees int) mark {
	m.TurnBy(degrees / TurnStep)
	return m
}

// set chooses in a field, by their labels.
func (m mark) set(field, choice string) mark {
	i := slices.IndexFunc(m.Kind.Fields, func(f *parts.Field) bool { return f.Label == field })
	m.Values[i] = slices.IndexFunc(m.Kind.Fields[i].Choices, func(c parts.Choice) bool { return c.Label == choice }) - m.Kind.Fields[i].Usual
	return m
}

func (m mark) to(x, y, z float64) mark {
	m.Path = append(m.Path, PointAt(shape.V(x, y, z)))
	return m
}

func (m mark) says(name, text string) { m.Name, m.Text = name, text }

// after wires some senders to the part, as pointing does.
func (m mark) after(senders ...mark) mark {
	for _, sender := range senders {
		m.Wires = m.in.Wire(sender.index, m.index).Parts[m.index].Wires
	}
	return m
}
