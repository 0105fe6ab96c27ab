package level

var springRules = kindRules{kind: KindSpring, properties: []string{"height"}, read: func(b *builder, o *object) {
	b.addSolid(o, Solid{Spring: o.number("height", 6, 0.1, 200)})
}}
