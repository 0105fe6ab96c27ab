package bench

import (
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
)

// A triangle is cut along a grid of thirds into nine, and the first of those is
// halved. These are the corners, in sixths of the way along two of its sides.
var (
	tenCorners   = [][2]float32{{0, 0}, {2, 0}, {4, 0}, {6, 0}, {0, 2}, {2, 2}, {4, 2}, {0, 4}, {2, 4}, {0, 6}, {1, 0}}
	tenTriangles = []int{0, 10, 4, 10, 1, 4, 1, 5, 4, 1, 2, 5, 2, 6, 5, 2, 3, 6, 4, 5, 7, 5, 8, 7, 5, 6, 8, 7, 8, 9}
)

// Densify cuts each triangle of the scene's rigid models into ten. The picture
// stays the same, which shows what triangles alone cost.
func Densify(scene *tetra3d.Scene) {
	denser := map[*tetra3d.Mesh]*tetra3d.Mesh{}
	scene.Root.ForEachChild(true, func(node tetra3d.INode, _ int) bool {
		if model, ok := node.(*tetra3d.Model); ok && isRigid(model) {
			mesh := model.Mesh()
			if denser[mesh] == nil {
				denser[mesh] = cutInTen(mesh)
			}
			model.SetMesh(denser[mesh])
		}
		return true
	})
}

// isRigid leaves out models that are skinned, swayed or rewritten every frame.
func isRigid(model *tetra3d.Model) bool {
	mesh := model.Mesh()
	return mesh != nil && len(mesh.MeshParts) == 1 && mesh.VertexActiveColorChannel == 0 &&
		model.FrustumCulling && model.SkinRoot == nil && model.VertexTransformFunction == nil
}

func cutInTen(mesh *tetra3d.Mesh) *tetra3d.Mesh {
	var vertices []render.Vertex
	var indices []int
	colors := mesh.VertexColors[0].Colors()
	for _, triangle := range mesh.Triangles {
		for _, index := range tenTriangles {
			indices = append(indices, len(vertices)+index)
		}
		for _, corner := range tenCorners {
			var v render.Vertex
			for i, sixths := range [3]float32{6 - corner[0] - corner[1], corner[0], corner[1]} {
				from, share := triangle.VertexIndex(i), sixths/6
				c := colors[from]
				v.Position = v.Position.Add(mesh.VertexPositions[from].Scale(share))
				v.Normal = v.Normal.Add(mesh.VertexNormals[from].Scale(share))
				v.UV = v.UV.Add(mesh.VertexUVs[from].Scale(share))
				v.Color = v.Color.AddRGBA(c.R*share, c.G*share, c.B*share, c.A*share)
			}
			vertices = append(vertices, v)
		}
	}
	return render.NewMesh(mesh.Name, mesh.MeshParts[0].Material, vertices, indices)
}
