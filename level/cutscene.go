package level

import (
	"cmp"
	"slices"

	"lanternfall/internal/base/spelling"
	"lanternfall/physics"
)

// A Cutscene shows the level through its file's own cameras, once its condition holds.
type Cutscene struct {
	Name  string
	When  When
	Takes []Take // at least one
}

// A Take is one camera of a cutscene.
type Take struct {
	Marker
	Ahead   physics.Vec3
	Degrees float64      // from top to bottom; 0 is the player's own
	Seconds float64      // that the view takes to get here or, after a cut, stays here
	Cut     bool         // the view jumps here
	Lit     bool         // every lantern seems to burn. They go out in the next take without it
	Path    physics.Path // its own keyframes, which start with the take; may be nil
	Text    string       // the caption from here on
}

// readTake adds a camera to the cutscene that its "scene" names. One with only a "when" is a cutscene by itself.
func (b *builder) readTake(o *object) {
	camera := o.index
	if b.isFixture(o.node) && !o.node.Fixture {
		camera = o.node.Children[0]
	}
	degrees, isCamera := b.file.Lens(camera)
	if !isCamera || o.values["scene"] == nil && o.values["when"] == nil {
		return
	}
	take := Take{
		Marker: o.marker(), Ahead: b.file.Nodes[camera].World.Direction(physics.Vec3{Z: -1}).Unit(),
		Degrees: degrees, Seconds: 2, Cut: o.flag("cut", false), Lit: o.flag("lit", false), Text: b.said(&o.properties, "text", longestPage),
	}
	if b.actions[o.index] != nil {
		take.Path, take.Cut = b.keyframes(o), true
		take.Seconds = min(float64(b.actions[o.index].Ticks())*physics.TickSeconds, 60)
	}
	take.Seconds = o.number("seconds", take.Seconds, 0.1, 60)

	name := fold(cmp.Or(o.text("scene"), o.owner))
	i := slices.IndexFunc(b.Cutscenes, func(c Cutscene) bool { return c.Name == name })
	if i < 0 {
		i, b.Cutscenes = len(b.Cutscenes), append(b.Cutscenes, Cutscene{Name: name})
	}
	scene, when := &b.Cutscenes[i], b.condition(o, o.text("when"))
	if scene.When = cmp.Or(scene.When, when); when != 0 && when != scene.When {
		o.warn(`keep "when" on just one of them`, `another camera of the scene %.80q has a different "when", which is the one that counts`, name)
	}
	at, _ := slices.BinarySearchFunc(scene.Takes, take, func(a, b Take) int { return cmp.Or(spelling.Compare(a.Name, b.Name), -1) })
	scene.Takes = slices.Insert(scene.Takes, at, take)
}
