package level

import (
	"lanternfall/internal/base/parallel"
	"lanternfall/internal/base/spelling"
	"lanternfall/physics"
)

// The values of the property "collision".
const (
	asMesh = "mesh"
	asBox  = "box"
)

const smallestRoom = 3 // metres across; a spawn in anything less is a mistake

// heroBody is the hero's size, for judging where it can go.
var heroBody = physics.Capsule{Radius: 0.4, Height: 2}

// collider returns the shape of an object's mesh. What looks like a box or a
// convex prism becomes one, and anything else collides triangle by triangle.
func (b *builder) collider(o *object, usual string) physics.Shape {
	known := []string{asMesh, asBox}
	asked := fold(o.text("collision"))
	if asked != asMesh && asked != asBox {
		if asked != "" {
			o.warn(spelling.Remedy(asked, known), "there is no collision %.40q", asked)
		}
		asked = usual
	}
	switch {
	case asked == asBox:
		return b.form(o).boxed().place(&o.node.World)
	case o.kind == KindTerrain || b.form(o).prism == nil:
		return b.triangles(o)
	}
	for _, opening := range b.form(o).skin.openings {
		bounds, normal := opening.place(o)
		if normal.Y > 0.01 || normal.Y > -0.7 && bounds.Max.Y-bounds.Min.Y > heroBody.Height+0.001 {
			return b.triangles(o) // the hero can get in
		}
	}
	b.prisms = append(b.prisms, o)
	return b.form(o).prism.place(&o.node.World)
}

// form returns what is known of an object's mesh, which its copies share.
func (b *builder) form(o *object) *form {
	if b.forms[o.node.Mesh] == nil {
		b.forms[o.node.Mesh] = newForm(o.mesh)
	}
	return b.forms[o.node.Mesh]
}

// readyTerrain makes the terrain's shapes on every processor, as they are most of the work of reading a level.
func (b *builder) readyTerrain() {
	parallel.Each(len(b.inScene), 8, func(i int) {
		if o := b.inScene[i]; o.kind == KindTerrain && o.mesh != nil {
			o.sheet = b.triangles(o)
		}
	})
}

func (b *builder) triangles(o *object) physics.Shape {
	if o.sheet != (physics.Shape{}) {
		return o.sheet
	}
	triangles := make([][3]physics.Vec3, 0, o.mesh.Triangles())
	for face := range b.Faces(Part{Node: o.index}) {
		triangles = append(triangles, [3]physics.Vec3{face.Corners[0].Snap(), face.Corners[1].Snap(), face.Corners[2].Snap()})
	}
	return physics.NewTerrain(triangles)
}

// place returns where a side of an object is in the world, and which way it faces there.
func (s *side) place(o *object) (bounds physics.Bounds, normal physics.Vec3) {
	world, first := &o.node.World, s.corners[0]
	bounds = physics.BoundsOf(world.Point(first))
	for _, corner := range s.corners {
		bounds = bounds.Union(physics.BoundsOf(world.Point(corner)))
	}
	edge := s.corners[1].Sub(first)
	normal = direction(world.Direction(edge).Cross(world.Direction(s.normal.Cross(edge))))
	if world.Mirrored() {
		normal = normal.Scale(-1)
	}
	return bounds, normal
}

// hollowOut makes shells of the boxes and prisms that the hero can be inside,
// which depends on the rest of the level.
func (b *builder) hollowOut() {
	var world *physics.World
	for _, o := range b.prisms {
		if o.solid < 0 {
			continue
		}
		hollow := b.isRoom(o)
		for _, opening := range b.form(o).skin.openings {
			bounds, normal := opening.place(o)
			if normal.Y > -0.01 {
				continue
			}
			if world == nil {
				world = b.newWorld()
			}
			// An open underside matters only where there is room to stand under it.
			world.SetOpen(o.solid, true)
			above := bounds.Center().XZ().At(b.Solids[o.solid].Shape.Bounds().Center().Y)
			ground, found := world.Ray(above, above.Up(-maxAcross))
			world.SetOpen(o.solid, false)
			hollow = hollow || found && bounds.Max.Y-ground.Point.Y > heroBody.Height
		}
		if hollow {
			b.Solids[o.solid].Shape = b.triangles(o)
		}
	}
}

// isRoom tells a closed box that the level is played in from one that the spawn has sunk into.
func (b *builder) isRoom(o *object) bool {
	shape, spawn := b.Solids[o.solid].Shape, b.Spawn.Pos
	holds := func(feet physics.Vec3) bool { return shape.Touches(physics.Capsule{Radius: 0.01}, feet.Up(1)) }
	if !holds(spawn) || b.Goal != nil && !holds(b.Goal.Pos) {
		return false
	}
	bounds := shape.Bounds()
	size := bounds.Max.Sub(bounds.Min)
	aboveKnees := physics.Capsule{Radius: heroBody.Radius, Height: heroBody.Height - physics.StepHeight}
	return min(size.X, size.Z) >= smallestRoom && (b.form(o).skin.hollow || spawn.Y < bounds.Center().Y-physics.StepHeight) &&
		!b.triangles(o).Touches(aboveKnees, spawn.Up(physics.StepHeight))
}
