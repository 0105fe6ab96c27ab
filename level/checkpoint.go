package level

var checkpointRules = kindRules{kind: KindCheckpoint, needsEmpty: true, point: true, drawn: true, read: func(b *builder, o *object) {
	b.Checkpoints = append(b.Checkpoints, o.marker())
	b.addPart(o)
}}
