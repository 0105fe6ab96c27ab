package level

import "lanternfall/physics"

// A Sign shows its text to a hero nearby.
type Sign struct {
	Marker
	Facing physics.Vec2
	Text   string
}

var signRules = kindRules{kind: KindSign, point: true, drawn: true, properties: []string{"text"}, read: readSign}

func readSign(b *builder, o *object) {
	sign := Sign{Marker: o.marker(), Facing: o.facing(), Text: b.said(&o.properties, "text", 400)}
	if sign.Text == "" {
		o.warn(`give it a "text" property, and `+exportProperties, "this sign has nothing to say")
	}
	b.Signs = append(b.Signs, sign)
	b.addPart(o)
}
