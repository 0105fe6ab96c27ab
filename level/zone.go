package level

// KindZone sends its signal once the hero has entered its box.
const KindZone Kind = "zone"

var zoneRules = kindRules{kind: KindZone, box: true, later: true, properties: []string{"signal", "hold", "seconds"}, read: readZone}

func readZone(b *builder, o *object) {
	if o.isDestination && o.mesh == nil {
		return
	}
	zone := o.sender(Reach, 0)
	zone.Shape, zone.Ticks = emptyCube.place(&o.node.World), o.timer(0)
	zone.Hold = o.flag("hold", false) || zone.Timed() // a clock starts as the hero leaves
	if o.mesh != nil {
		zone.Shape = b.form(o).boxed().place(&o.node.World)
	}
	zone.Pos = zone.Shape.Bounds().Center()
	b.addSender(zone)
}
