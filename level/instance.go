package level

import (
	"slices"

	"lanternfall/internal/base/spelling"
)

// Blender exports a collection instance as an empty, with the collection's objects
// as its children. So what is said of an empty is said of everything under it,
// unless something nearer says otherwise.

// ownProperties are not looked up on an empty above: children take part in their effect already.
var ownProperties = []string{"kind", "to", "seconds", "spin", "roll", "backdrop"}

// holds reports whether the object is an empty with children.
func (o *object) holds() bool { return o.mesh == nil && len(o.node.Children) > 0 }

// meansItsKind tells "Spring.001" or "Hazard_fire" from "Gate house" or "Spring
// meadow", whose walls and ground must stay as they are.
func (o *object) meansItsKind() bool {
	_, element := spelling.Nearest(o.words[1], elementNames)
	return o.values["kind"] != nil || o.words[1] == "" || o.kind == KindHazard && element && o.words[2] == ""
}

// inherit links an object to the empties above it, and gives it their kind if it states none.
func (o *object) inherit(parent *object) {
	if o.above = parent.above; parent.node != nil && parent.holds() {
		o.above = &parent.properties
	}
	o.giver = parent.giver
	giver := o.giver
	switch {
	case o.kind != "":
		// An instance is named after its collection, which is often named after the marker in it.
		if parent.kind == o.kind && o.kind.rules().point && parent.holds() && parent.origin == o.origin {
			parent.taken, o.namer = true, parent
		}
		if o.holds() && o.meansItsKind() || o.kind == KindDecor {
			o.giver = o
		}
	case giver == nil || o.mesh == nil || o.backdrop || giver.kind == KindDecor:
	case !giver.kind.rules().point:
		o.kind, o.namer, giver.taken = giver.kind, giver, true
	case giver.values["kind"] != nil:
		o.kind, o.standsIn = KindDecor, !giver.kind.rules().drawn // the mesh is that marker's own
	}
}

// lookUp finds a property on the nearest empty above that has it.
func (p *properties) lookUp(key string) (any, bool) {
	if p.above == nil || slices.Contains(ownProperties, key) {
		return nil, false
	}
	return p.above.get(key)
}
