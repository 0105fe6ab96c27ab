package level

var checkpointRules = kindRules{kind: KindCheckpoint, needsEmpty: true, point: true, drawn: true, properties: []string{"signal"}, read: func(b *builder, o *object) {
	lantern := o.optionalSender(Reach, len(b.Checkpoints))
	lantern.Hold = true
	b.addSender(lantern)
	b.Checkpoints = append(b.Checkpoints, o.marker())
	b.addPart(o)
}}
