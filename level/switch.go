package level

import (
	"slices"

	"lanternfall/combat"
	"lanternfall/physics"
)

// KindSwitch sends its signal once it has been struck.
const KindSwitch Kind = "switch"

var switchRules = kindRules{kind: KindSwitch, point: true, drawn: true, later: true, properties: []string{"signal", "seconds", "element"}, read: readSwitch}

var switchElements = subtypes{key: "element", known: elementNames, anyNoun: true, guesses: hazardElements.guesses}

func readSwitch(b *builder, o *object) {
	if o.isDestination && o.mesh == nil {
		return
	}
	s := o.sender(Strike, 0)
	s.Ticks, s.OwnLook = o.timer(0), b.hasOwnLook(o)
	s.Element, _ = combat.ParseElement(b.subtype(o, switchElements))
	s.Shape = physics.NewBox(o.origin.Up(0.5), physics.Vec3{X: 0.4}, physics.Vec3{Y: 1}, physics.Vec3{Z: 0.4})
	if o.mesh != nil {
		if readSolid(b, o); o.solid >= 0 {
			s.Solid, s.Shape = o.solid, b.Solids[o.solid].Shape
			s.Pos = s.Shape.Bounds().Center()
		}
	}
	b.addSender(s)
}

// hasOwnLook reports whether a marker has a mesh, or one just under it.
func (b *builder) hasOwnLook(o *object) bool {
	return o.mesh != nil || o.values["kind"] != nil && slices.ContainsFunc(o.node.Children, func(i int) bool { return b.objects[i].mesh != nil })
}
