package render

import (
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/raster"
)

// enclosure is the data of a node that [Enclose] has marked.
type enclosure struct {
	tetra3d.Dimensions
	members  []member        // the node's children, once it has been in view
	placedAt tetra3d.Matrix4 // the node's transform when they were listed
}

// A member is a child of an enclosure. Tetra3D's objects lie all over memory, so
// the places of those that are pinned are kept side by side, where they are much quicker to read.
type member struct {
	loose tetra3d.INode // nil if it is pinned
	placed
	reach    raster.Box        // holds its vertices in the world, however they sway
	material *tetra3d.Material // of its only part; nil if it has more, or a silhouette
}

// pin is the data of a model that [Pin] has marked.
type pin struct{}

// Enclose promises that all that hangs from a node is in the World layer and within some bounds, in the node's own space.
// It is then passed over at once when those are out of view. Call it again after adding a child.
func Enclose(node *tetra3d.Node, bounds tetra3d.Dimensions) {
	node.SetData(&enclosure{Dimensions: bounds})
}

// Pin promises that a model in an enclosed node has no bones or children, keeps its mesh, its
// materials and their silhouettes, and is never moved, faded or hidden by itself.
func Pin(model *tetra3d.Model) { model.SetData(pin{}) }

func (g *gatherer) visitEnclosure(node *tetra3d.Node, e *enclosure) {
	transform := node.Transform()
	if bounds := boxAround(e.Dimensions, &transform); !g.lens.sees(&bounds) || !g.lens.reaches(&bounds) {
		return
	}
	if transform != e.placedAt {
		e.members, e.placedAt = g.listMembers(node), transform
	}
	for i := range e.members {
		switch m := &e.members[i]; {
		case m.loose != nil:
			g.visitNode(m.loose, i)
		case !g.lens.sees(&m.bounds) || !g.lens.reaches(&m.bounds):
		case g.defers && m.material != nil && modeOf(m.material, 1).Solid():
			g.deferred = append(g.deferred, deferredMember{g, m})
			g.addDraw(&raster.Draw{Projection: g.lens.world, Extent: m.reach, Deferred: &g.deferred[len(g.deferred)-1]}, noPart)
		default:
			g.addParts(&m.placed, true, true)
		}
	}
}

func (g *gatherer) listMembers(node *tetra3d.Node) (members []member) {
	for _, child := range node.Children(false) {
		if model, is := child.(*tetra3d.Model); is && model.Data() == (pin{}) {
			members = append(members, g.pinned(model))
		} else {
			members = append(members, member{loose: child})
		}
	}
	return members
}

func (g *gatherer) pinned(model *tetra3d.Model) member {
	m := member{placed: g.place(model)}
	extent := m.extent()
	centre, half := tetra3d.Vector3(extent.Center), tetra3d.Vector3(extent.Half)
	reach := boxAround(tetra3d.Dimensions{Min: centre.Sub(half), Max: centre.Add(half)}, &m.transform)
	m.reach = raster.Box{Center: raster.Vec3(reach.centre), Half: raster.Vec3(reach.half)}
	if parts := model.Mesh().MeshParts; len(parts) == 1 && parts[0].Material != nil && StyleOf(parts[0].Material).Silhouette.A == 0 {
		m.material = parts[0].Material
	}
	return m
}

// A deferredMember is left unread unless the rasterizer finds that it may show. In a cave, most do not.
type deferredMember struct {
	*gatherer
	*member
}

// Describe has the gatherer list the member's one draw, if it has any, in the place of the deferred one.
func (d *deferredMember) Describe(into *raster.Draw) {
	listed := d.frame.Draws
	d.frame.Draws = append(d.described[:0], raster.Draw{})
	d.addParts(&d.placed, true, true)
	*into, d.frame.Draws = d.frame.Draws[len(d.frame.Draws)-1], listed
}
