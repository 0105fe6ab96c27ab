package render

import (
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/raster"
)

// placed is a model with where it is this frame.
type placed struct {
	model     *tetra3d.Model
	transform tetra3d.Matrix4
	skeleton  *skeleton // nil unless skinned
	bounds    box
}

// extent holds a model's vertices as its draws give them: in the world if it is skinned, and else in its own space.
func (p *placed) extent() raster.Box {
	if p.skeleton != nil {
		return raster.Box{Center: raster.Vec3(p.bounds.centre), Half: raster.Vec3(p.bounds.half)}
	}
	bounds := &p.model.Mesh().Dimensions
	half := bounds.Size().Scale(0.5)
	if p.model.VertexTransformFunction != nil {
		half = half.Add(tetra3d.Vector3{X: swayReach, Y: swayReach, Z: swayReach})
	}
	return raster.Box{Center: raster.Vec3(bounds.Center()), Half: raster.Vec3(half)}
}

// placedPart is one part of a placed model's mesh.
type placedPart struct {
	placed
	part       *tetra3d.MeshPart
	layer      Layer
	simplified bool // its draws show one of its details
}

func (g *gatherer) place(model *tetra3d.Model) placed {
	p := placed{model: model, transform: model.Transform(), skeleton: g.skeletonOf(model)}
	if p.skeleton != nil {
		p.bounds = p.skeleton.bounds()
	} else {
		p.bounds = boxAround(model.Mesh().Dimensions, &p.transform)
	}
	return p
}
