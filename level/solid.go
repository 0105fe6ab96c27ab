package level

import (
	"slices"

	"lanternfall/internal/base/spelling"
	"lanternfall/physics"
)

// A Solid is something to stand on or run into.
type Solid struct {
	Name    string
	Shape   physics.Shape
	Motion  int
	Surface string  // in lower case; "ice" is slippery, and the rest choose footsteps
	Spring  float64 // metres that it launches the hero; 0 if it is no spring
	Crumble Crumble
	Gate    bool
	Group   string // a gate opens when these enemies are dead; in lower case
	When    When   // a gate is open, and any other solid is there, only while this holds
}

// Plain reports whether the solid does nothing but stand in the way: it never opens, and it throws nobody.
func (s *Solid) Plain() bool { return s.Spring == 0 && !s.Gate && s.When == 0 && !s.Crumble.Breaks }

// Wall reports whether the solid's shape is more to stand in the way than to stand on.
func (s *Solid) Wall() bool {
	size := s.Shape.Bounds().Max.Sub(s.Shape.Bounds().Min)
	return size.Y > 1.5 && size.Y > min(size.X, size.Z, 2.5)
}

// Ice is the slippery surface.
const Ice = "ice"

var (
	surfaces = []string{"grass", "stone", "wood", "metal", Ice}

	solidRules   = kindRules{kind: KindSolid, properties: []string{"surface", "collision", "crumbles", "returns_after"}, read: readSolid}
	terrainRules = kindRules{kind: KindTerrain, spellChecked: true, read: readSolid}
)

func readSolid(b *builder, o *object) { b.addSolid(o, Solid{Crumble: o.crumble()}) }

// addSolid fills in what every kind of solid has, and adds it to the level.
func (b *builder) addSolid(o *object, solid Solid) {
	solid.Name, solid.Motion, solid.Surface = o.owner, o.motion, fold(o.text("surface"))
	solid.When = o.when
	if solid.Surface != "" && !slices.Contains(surfaces, solid.Surface) {
		o.warn(spelling.Remedy(solid.Surface, surfaces), "there is no surface %.40q", solid.Surface)
	}
	if o.mesh == nil {
		if !o.isDestination {
			o.warn(giveKindToMesh, "it has no mesh, so it makes no %s", o.kind)
		}
		return
	}
	solid.Shape = b.collider(o, asMesh)
	if solid.Shape == (physics.Shape{}) {
		o.warn("give it a size, or delete it", "it has no area, so it is left out")
		return
	}
	o.solid, b.Solids = len(b.Solids), append(b.Solids, solid)
	b.addPart(o)
}
