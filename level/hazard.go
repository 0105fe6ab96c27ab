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
	When    When // it is there only while this holds
}

var hazardRules = kindRules{kind: KindHazard, box: true, spellChecked: true, properties: []string{"element", "collision"}, read: readHazard}

// A hazard may be spikes, a saw or anything else, so only words that suggest an element are questioned.
var hazardElements = subtypes{key: "element", known: elementNames, anyNoun: true, guesses: map[string]string{
	"flame": "fire", "flames": "fire", "lava": "fire", "burn": "fire", "ice": "frost", "cold": "frost", "freeze": "frost",
	"electric": "shock", "electricity": "shock", "lightning": "shock", "poison": "", "acid": "",
}}

func readHazard(b *builder, o *object) {
	hazard := Hazard{Name: o.owner, Motion: o.motion, When: o.when}
	hazard.Element, _ = combat.ParseElement(b.subtype(o, hazardElements))
	switch {
	case o.mesh != nil:
		hazard.Shape = b.collider(o, asBox)
	case len(o.node.Children) > 0:
		o.warn(giveKindToMesh, "no mesh under it takes its kind, so it makes no hazard")
	case !o.isDestination:
		hazard.Shape = emptyCube.place(&o.node.World)
	}
	if hazard.Shape != (physics.Shape{}) {
		o.hazard, b.Hazards = len(b.Hazards), append(b.Hazards, hazard)
		b.addPart(o)
	}
}
