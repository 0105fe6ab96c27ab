package level

import "lanternfall/physics"

// An Updraft is a box of rising air, which lifts open wings to its top.
type Updraft struct {
	Name   string
	Shape  physics.Shape
	Motion int
	When   When
}

var updraftRules = kindRules{kind: KindUpdraft, box: true, read: readUpdraft}

// readUpdraft takes a mesh for its box alone, and does not draw it.
func readUpdraft(b *builder, o *object) {
	updraft := Updraft{Name: o.owner, Motion: o.motion, When: o.when}
	if o.mesh != nil {
		updraft.Shape = b.form(o).boxed().place(&o.node.World)
	} else if !o.isDestination {
		updraft.Shape = emptyCube.place(&o.node.World)
	}
	if updraft.Shape != (physics.Shape{}) {
		b.Updrafts = append(b.Updrafts, updraft)
	} else if !o.isDestination {
		o.warn("give it a size, or delete it", "it has no size, so it makes no updraft")
	}
}
