package level

// A Lantern is what sets one checkpoint apart from the usual.
type Lantern struct {
	Great   bool // it is large, and its beam shows from anywhere
	LitWhen When // if not 0, this lights it and the hero cannot
}

// Lantern returns what sets a checkpoint apart.
func (l *Level) Lantern(checkpoint int) Lantern {
	if checkpoint < len(l.lanterns) {
		return l.lanterns[checkpoint]
	}
	return Lantern{}
}

var checkpointRules = kindRules{kind: KindCheckpoint, needsEmpty: true, point: true, drawn: true, properties: []string{"signal", "great", "lit_when"}, read: func(b *builder, o *object) {
	lantern := o.optionalSender(Reach, len(b.Checkpoints))
	lantern.Hold = true
	b.addSender(lantern)
	b.Checkpoints = append(b.Checkpoints, o.marker())
	b.lanterns = append(b.lanterns, Lantern{Great: o.flag("great", false), LitWhen: b.condition(o, o.text("lit_when"))})
	b.addPart(o)
}}
