package level

import (
	"errors"

	"lanternfall/internal/content/gltfio"
	"lanternfall/physics"
)

// A Part is one object that is drawn.
type Part struct {
	Name   string
	Node   int // its index in the file; [Level.Scene] names it "n" and that number
	Kind   Kind
	Matrix [16]float64 // from its mesh to the world at rest, column by column; it may mirror or shear
	Motion int         // index into Level.Motions
	Solid  int         // index into Level.Solids, or -1
	Hazard int         // index into Level.Hazards, or -1
	When   When        // it is there only while this holds; 0 for a gate or a goal, which only open

	Backdrop bool    // far scenery: seen from any distance, and neither casting nor taking shadows
	Sway     float64 // metres that its top bends in the wind
	Flow     float64 // texture heights a second that its texture slides
	Glow     float64 // metres that its light reaches
	Roll     Roll

	substance, wakes string // see SubstanceOf
}

// A Roll turns decor about any axis, as a windmill's sails turn. It applies
// before the part's motion.
type Roll struct {
	Speed       float64      // degrees a second, anticlockwise seen from the axis's tip; 0 for none
	Pivot, Axis physics.Vec3 // in the world at rest; the axis has length 1
}

var decorRules = kindRules{kind: KindDecor, spellChecked: true, properties: []string{"backdrop", "roll"}, read: (*builder).addPart}

// addPart draws an object. Its solid or hazard must have been added already.
func (b *builder) addPart(o *object) {
	if o.mesh == nil || o.standsIn {
		return
	}
	part := Part{
		Name: o.owner, Node: o.index, Kind: o.kind, Matrix: o.node.World, Motion: o.motion, Solid: o.solid, Hazard: o.hazard,
		Sway: o.number("sway", 0, 0, 10), Flow: o.number("flow", 0, -100, 100), Glow: o.number("glow", 0, 0, 100),
	}
	if !o.kind.opens() {
		part.When = o.when
	}
	readSubstance(o, &part)
	if o.kind == KindDecor {
		part.Backdrop, part.Roll = o.backdrop, o.roll
	}
	if !o.flag("hidden", false) {
		b.Parts = append(b.Parts, part)
	}
}

// Scene returns the level's meshes and materials as one .glb file, in the form
// that Tetra3D loads. It is made anew on each call.
func (l *Level) Scene() ([]byte, error) {
	if l.file == nil {
		return nil, errors.New("the level was not loaded from a file, so it has no scene")
	}
	return l.file.Export()
}

// File returns the decoded glTF that the game draws the level from, or nil if it was not loaded from one.
func (l *Level) File() *gltfio.File { return l.file }
