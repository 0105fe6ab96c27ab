package render

import "github.com/solarlune/tetra3d"

// PosedPositions returns where a model's vertices are in the world, as its bones stand now.
func PosedPositions(model *tetra3d.Model) []tetra3d.Vector3 {
	transform, bones := model.Transform(), readSkeleton(model)
	if bones != nil {
		bones.pose()
	}
	posed := make([]tetra3d.Vector3, len(model.Mesh().VertexPositions))
	for i, position := range model.Mesh().VertexPositions {
		if bones != nil {
			posed[i], _ = bones.bend(i, position, tetra3d.Vector3{})
		} else {
			posed[i] = transform.MultVec(position)
		}
	}
	return posed
}
