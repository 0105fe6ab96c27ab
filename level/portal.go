package level

import "lanternfall/physics"

// KindPortal leads to another level.
const KindPortal Kind = "portal"

// A Portal leads a hero who enters its box to another level.
type Portal struct {
	Marker
	Facing  physics.Vec2
	Level   string // a built-in level's name, or a file beside this level's
	Text    string // shown to a hero nearby; empty for that level's title
	Shape   physics.Shape
	OwnLook bool // its maker gave it a mesh
}

var portalRules = kindRules{kind: KindPortal, point: true, drawn: true, later: true, properties: []string{"level"}, read: readPortal}

func readPortal(b *builder, o *object) {
	if o.isDestination && o.mesh == nil {
		return
	}
	p := Portal{Marker: o.marker(), Facing: o.facing(), Level: o.prose("level", 200), Text: b.said(&o.properties, "text", 400), OwnLook: b.hasOwnLook(o)}
	if b.addPart(o); p.Level == "" {
		o.warn(`give it a "level" property, such as "meadow" or "cellar.glb", and `+exportProperties, "this portal leads nowhere")
		return
	}
	const halfWidth, halfHeight, halfDepth = 0.8, 1.3, 0.1 // of the built-in arch's opening
	across := physics.Vec3{X: -p.Facing.Z, Z: p.Facing.X}
	p.Shape = physics.NewBox(o.origin.Up(halfHeight), across.Scale(halfWidth), physics.Vec3{Y: halfHeight}, p.Facing.At(0).Scale(halfDepth))
	if o.mesh != nil {
		p.Shape = b.form(o).boxed().place(&o.node.World)
	}
	b.Portals = append(b.Portals, p)
}
