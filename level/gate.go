package level

var gateRules = kindRules{
	kind: KindGate, properties: []string{"group"},
	read: func(b *builder, o *object) { b.addSolid(o, Solid{Gate: true, Group: fold(o.text("group"))}) },
	check: func(b *builder, o *object) {
		if o.mesh != nil && o.text("group") == "" && o.when == 0 {
			o.warn(`give it and its guards the same "group", and `+exportProperties, "this gate has no group, so it waits for all the enemies that have none")
		} else if o.mesh != nil {
			checkGroup(b, o)
		}
	},
}
