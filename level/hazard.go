package level

import (
	"lanternfall/combat"
	"lanternfall/physics"
)

// A Hazard is a shape that hurts.
type Hazard struct {
	Name    string
	Shape   physics.Shape
	Motion  int
	Element combat.Element
}

var hazardRules = kindRules{kind: KindHazard, box: true, spellChecked: true, properties: []string{"element", "collision"}, read: readHazard}

func readHazard(b *builder, o *object) {
	hazard := Hazard{Name: o.owner, Motion: o.motion}
	hazard.Element, _ = combat.ParseElement(o.subtype("element", elementNames[0], elementNames))
	switch {
	case o.mesh != nil:
		hazard.Shape = b.collider(o, asBox)
	case len(o.node.Children) > 0:
		o.warn("give the kind to the mesh itself; only decor passes to children", "it is an empty with children, so it makes no hazard")
	case !o.isDestination:
		hazard.Shape = emptyCube.place(&o.node.World)
	}
	if hazard.Shape != (physics.Shape{}) {
		o.hazard, b.Hazards = len(b.Hazards), append(b.Hazards, hazard)
		b.addPart(o)
	}
}
