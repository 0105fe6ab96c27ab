package combat

import "strings"

// An Element is what a hit is made of.
type Element uint8

// The elements. A new one needs a name here and a row in the table below.
const (
	Physical Element = iota
	Fire
	Frost
	Shock
	elementCount
)

// An elementRule is what an element does to whoever it hits.
type elementRule struct {
	name        string
	ticks       int     // how long the effect lasts
	damage      int     // dealt every damageEvery ticks
	damageEvery int     // ticks
	slow        float64 // fraction of speed taken away
	stuns       bool
	arcs        bool    // the hit jumps to one neighbour
	ends        Element // an effect that this one puts out
}

var elements = [elementCount]elementRule{
	Physical: {name: "physical"},
	Fire:     {name: "fire", ticks: 180, damage: 5, damageEvery: 30},
	Frost:    {name: "frost", ticks: 180, slow: 0.5, ends: Fire},
	Shock:    {name: "shock", ticks: 60, stuns: true, arcs: true},
}

// String returns the element's name in levels and traces.
func (e Element) String() string {
	if e >= elementCount {
		return "unknown"
	}
	return elements[e].name
}

// Arcs reports whether a hit of this element jumps on to one neighbour.
func (e Element) Arcs() bool { return elements[e].arcs }

// Elements lists every element.
func Elements() []Element {
	all := make([]Element, elementCount)
	for i := range all {
		all[i] = Element(i)
	}
	return all
}

// ParseElement finds an element by name, in any letter case.
func ParseElement(name string) (Element, bool) {
	for i, rule := range elements {
		if strings.EqualFold(strings.TrimSpace(name), rule.name) {
			return Element(i), true
		}
	}
	return Physical, false
}
