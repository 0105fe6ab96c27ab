package level

// Goal is the beacon.
type Goal struct {
	Marker
	Group string // shut until these enemies are dead; in lower case
}

var goalRules = kindRules{kind: KindGoal, needsEmpty: true, point: true, drawn: true, properties: []string{"group", "signal"}, read: readGoal, check: checkGroup}

func readGoal(b *builder, o *object) {
	goal := &Goal{Marker: o.marker(), Group: fold(o.text("group"))}
	if b.Goal != nil {
		o.fail("delete or rename one of them", "the level already has the goal %q, so this one is left out", b.Goal.Name)
		return
	}
	b.Goal = goal
	reached := o.optionalSender(Reach, 0)
	reached.optional = true
	b.addSender(reached)
	b.addPart(o)
}
