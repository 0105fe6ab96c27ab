package level

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"lanternfall/internal/base/spelling"
	"lanternfall/internal/content/gltfio"
	"lanternfall/physics"
)

// object is a node of the scene while the level is being built.
type object struct {
	properties
	node   *gltfio.Node
	index  int
	mesh   *gltfio.Mesh  // nil if it has no triangles
	sheet  physics.Shape // its triangles, if they have been made ready
	origin physics.Vec3
	words  [3]string // the first three of its name
	kind   Kind

	solid, hazard int     // what it has added to the level: an index, or −1
	isDestination bool    // some object's "to" names it
	namer         *object // the empty that gave it its kind, if one did
	taken         bool    // its children play its part
	standsIn      bool    // its mesh only shows the maker where an enemy or a pickup is
	hasModel      bool    // it is a speaker with meshes under it

	// Children inherit these.
	modelOf         *object // the speaker whose look it is a part of
	giver           *object // the nearest empty or decor that states a kind
	decor, backdrop bool
	motion          int
	reach           physics.Vec3 // how far its own and its parents' travel take it
	roll            Roll
	whenGiver       *object // the nearest that states a "when"
	when            When
}

// classify settles every object's kind. It goes parents first, but lists the
// objects in the file's order.
func (b *builder) classify() {
	b.objects = make([]object, len(b.file.Nodes))
	for _, i := range b.file.Order {
		node, o := &b.file.Nodes[i], &b.objects[i]
		*o = object{node: node, index: i, solid: -1, hazard: -1, words: firstWords(node.Name), origin: node.World.Point(physics.Vec3{}).Snap()}
		place := o.origin // a copy, so that a warning does not keep every object alive
		o.properties = properties{owner: node.Name, place: &place, report: b.warn}
		if strings.TrimSpace(o.owner) == "" {
			o.owner = fmt.Sprint("node ", i)
		}
		o.set(node.Properties)
		if node.Mesh >= 0 && len(b.file.Meshes[node.Mesh].Primitives) > 0 {
			o.mesh = &b.file.Meshes[node.Mesh]
		}
		parent := b.parent(o)
		o.backdrop = o.flag("backdrop", parent.backdrop)
		o.kind = b.statedKind(o)
		if o.joinModel(parent); o.modelOf == nil {
			o.inherit(parent)
		}
		o.decor = o.kind == KindDecor || o.kind != KindSolid && (parent.decor || o.backdrop)
		if o.kind == "" && o.decor {
			o.kind = KindDecor
		} else if o.kind == "" && o.mesh != nil {
			o.kind = KindSolid
		}
	}
	for i := range b.objects {
		if b.objects[i].node != nil {
			b.inScene = append(b.inScene, &b.objects[i])
		}
	}
}

// noParent stands above the top of the scene, with nothing to hand down.
var noParent object

func (b *builder) parent(o *object) *object {
	if o.node.Parent < 0 {
		return &noParent
	}
	return &b.objects[o.node.Parent]
}

func firstWords(name string) (words [3]string) {
	found := 0
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return !unicode.IsLetter(r) }) {
		words[found] = strings.ToLower(word)
		if found++; found == len(words) {
			break
		}
	}
	return words
}

// statedKind returns the kind that an object's property or name gives it, if any.
func (b *builder) statedKind(o *object) Kind {
	switch stated := fold(o.text("kind")); {
	case slices.Contains(allKinds, stated):
		return Kind(stated)
	case stated == "none" && o.mesh != nil:
		return KindSolid
	case stated == "none":
		return ""
	case stated != "":
		o.warn(spelling.Remedy(stated, allKinds), "there is no kind %.40q", stated)
	}
	named := Kind(o.words[0])
	if !slices.Contains(namedKinds, o.words[0]) || named.rules().needsEmpty && o.node.Mesh >= 0 || b.isFixture(o.node) {
		return ""
	}
	if rules := named.rules(); rules.later && !b.signalled && (o.node.Mesh >= 0 || len(o.node.Children) > 0 || rules.needsEmpty) &&
		!slices.ContainsFunc(rules.properties, func(key string) bool { return o.values[key] != nil && (key != "seconds" || o.values["to"] == nil) }) {
		return "" // a floor called "Zone 1" in a level that knows nothing of signals
	}
	return named
}

// isFixture reports a camera or light, so that one called "Goal light" is harmless.
// Older Blenders export each as an empty with a child named "..._Orientation".
func (b *builder) isFixture(node *gltfio.Node) bool {
	if node.Mesh < 0 && len(node.Children) == 1 {
		child := &b.file.Nodes[node.Children[0]]
		return node.Fixture || child.Fixture && child.Name == node.Name+"_Orientation"
	}
	return node.Fixture && node.Mesh < 0
}

// facing is the object's −Z, seen from above.
func (o *object) facing() physics.Vec2 {
	// For an object tipped to look straight down, its top is what points ahead.
	for _, local := range []physics.Vec3{{Z: -1}, {Y: 1}} {
		if level := o.node.World.Direction(local).Unit().XZ(); level.Len() > 1e-3 {
			return level.Unit().At(0).Snap().XZ().Unit()
		}
	}
	return physics.Vec2{Z: -1}
}

func (o *object) marker() Marker {
	return Marker{Name: o.owner, Pos: o.origin, Motion: o.motion, When: o.when}
}

func vec(v [3]float64) physics.Vec3 { return physics.Vec3{X: v[0], Y: v[1], Z: v[2]} }

func array(v physics.Vec3) [3]float64 { return [3]float64{v.X, v.Y, v.Z} }

func vertex(v [3]float32) physics.Vec3 {
	return physics.Vec3{X: float64(v[0]), Y: float64(v[1]), Z: float64(v[2])}
}
