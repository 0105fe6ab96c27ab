package level

import (
	"math"
	"slices"

	"lanternfall/combat"
	"lanternfall/internal/base/spelling"
	"lanternfall/physics"
)

const (
	defaultSight  = 12 // metres
	defaultSpring = 6  // metres

	exportProperties = "tick Include > Custom Properties when exporting"
)

var (
	enemyTypes = []string{"chaser", "leaper", "spitter", "brute", "warden"}
	surfaces   = []string{"grass", "stone", "wood", "metal", Ice}

	elementNames = func() (names []string) {
		for _, element := range combat.Elements() {
			names = append(names, element.String())
		}
		return names
	}()
	// Every element but the plain one can be picked up.
	pickupTypes = append([]string{Ember, Relic, Heart}, elementNames[1:]...)
)

// add puts one object into the level. The mesh of a spawn, an enemy or a
// pickup is only a stand-in for the game's own model, and is not drawn.
func (b *builder) add(o *object) {
	switch o.kind {
	case KindSolid, KindTerrain, KindSpring, KindGate:
		b.addSolid(o)
	case KindHazard:
		b.addHazard(o)
	case KindDecor:
		b.addPart(o)
	case KindSpawn:
		b.Spawn = Spawn{Marker: o.marker(), Facing: o.facing()}
	case KindCheckpoint:
		b.Checkpoints = append(b.Checkpoints, o.marker())
		b.addPart(o)
	case KindGoal:
		b.addGoal(o)
	case KindEnemy:
		b.addEnemy(o)
	case KindPickup:
		b.Pickups = append(b.Pickups, Pickup{Marker: o.marker(), Type: o.subtype("type", Ember, pickupTypes)})
	case KindSign:
		b.addSign(o)
	}
	b.reportName(o)
}

func (b *builder) addSolid(o *object) {
	solid := Solid{Name: o.owner, Motion: o.motion, Surface: fold(o.text("surface")), Gate: o.kind == KindGate}
	if solid.Surface != "" && !slices.Contains(surfaces, solid.Surface) {
		o.warn(spelling.Remedy(solid.Surface, surfaces), "there is no surface %.40q", solid.Surface)
	}
	if o.kind == KindSpring {
		solid.Spring = o.number("height", defaultSpring, 0.1, 200)
	}
	if solid.Gate {
		solid.Group = fold(o.text("group"))
	}
	if o.mesh == nil {
		if !o.isDestination {
			o.warn("give the kind to the mesh itself; only decor passes to children", "it has no mesh, so it makes no %s", o.kind)
		}
		return
	}
	if o.kind == KindTerrain {
		solid.Shape = physics.NewTerrain(b.terrainTriangles(o))
	} else {
		solid.Shape = b.fit(o).place(&o.node.World)
	}
	if solid.Shape == (physics.Shape{}) {
		o.warn("give it a size, or delete it", "it has no area, so it is left out")
		return
	}
	b.Solids = append(b.Solids, solid)
	b.addPart(o)
}

func (b *builder) terrainTriangles(o *object) [][3]physics.Vec3 {
	triangles := make([][3]physics.Vec3, 0, o.mesh.Triangles())
	for face := range b.Faces(Part{Node: o.index}) {
		triangles = append(triangles, [3]physics.Vec3{face.Corners[0].Snap(), face.Corners[1].Snap(), face.Corners[2].Snap()})
	}
	return triangles
}

// fit returns the collider of an object's mesh, which its copies share.
func (b *builder) fit(o *object) *fit {
	if b.fits[o.node.Mesh] == nil {
		b.fits[o.node.Mesh] = fitMesh(o.mesh)
	}
	return b.fits[o.node.Mesh]
}

func (b *builder) addHazard(o *object) {
	hazard := Hazard{Name: o.owner, Motion: o.motion}
	hazard.Element, _ = combat.ParseElement(o.subtype("element", elementNames[0], elementNames))
	switch {
	case o.mesh != nil:
		hazard.Shape = b.fit(o).place(&o.node.World)
	case len(o.node.Children) > 0:
		o.warn("give the kind to the mesh itself; only decor passes to children", "it is an empty with children, so it makes no hazard")
	case !o.isDestination:
		hazard.Shape = emptyCube.place(&o.node.World)
	}
	if hazard.Shape != (physics.Shape{}) {
		b.Hazards = append(b.Hazards, hazard)
		b.addPart(o)
	}
}

func (b *builder) addGoal(o *object) {
	goal := &Goal{Marker: o.marker(), Group: fold(o.text("group"))}
	if b.Goal != nil {
		o.fail("delete or rename one of them", "the level already has the goal %q, so this one is left out", b.Goal.Name)
		return
	}
	b.Goal = goal
	b.addPart(o)
}

func (b *builder) addEnemy(o *object) {
	enemy := Enemy{
		Marker: o.marker(), Facing: o.facing(),
		Type:   o.subtype("type", enemyTypes[0], enemyTypes),
		Health: int(math.Round(o.number("health", 0, 1, 1_000_000_000))),
		Sight:  o.number("sight", defaultSight, 0, 1_000_000),
		Alert:  o.flag("alert", false),
		Group:  fold(o.text("group")),
	}
	enemy.Element, _ = combat.ParseElement(o.choice("element", elementNames[0], elementNames))
	b.Enemies = append(b.Enemies, enemy)
}

func (b *builder) addSign(o *object) {
	sign := Sign{Marker: o.marker(), Facing: o.facing(), Text: o.prose("text", 400)}
	if sign.Text == "" {
		o.warn(`give it a "text" property, and `+exportProperties, "this sign has nothing to say")
	}
	b.Signs = append(b.Signs, sign)
	b.addPart(o)
}
