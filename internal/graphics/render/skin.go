package render

import "github.com/solarlune/tetra3d"

// skeleton is the bones that bend one skinned model. Tetra3D skins a vertex only
// while its camera draws it, so the rasterizer needs this twin, which a test holds to the original.
type skeleton struct {
	mesh  *tetra3d.Mesh
	bones []tetra3d.INode
	posed []tetra3d.Matrix4 // for each bone, from the mesh at rest to the world
}

// skeletonOf returns nil for a model that is not skinned.
func (g *gatherer) skeletonOf(model *tetra3d.Model) *skeleton {
	if model.SkinRoot == nil {
		return nil
	}
	if g.skeletons[model] == nil {
		g.skeletons[model] = newSkeleton(model)
	}
	return g.skeletons[model]
}

func newSkeleton(model *tetra3d.Model) *skeleton {
	nodes := map[string]tetra3d.INode{}
	for _, node := range model.SkinRoot.Children(true) {
		nodes[node.Name()] = node
	}
	s := &skeleton{mesh: model.Mesh(), posed: make([]tetra3d.Matrix4, len(model.Mesh().VertexGroupNames))}
	for _, name := range s.mesh.VertexGroupNames {
		s.bones = append(s.bones, nodes[name])
	}
	return s
}

func (s *skeleton) pose() {
	for i, bone := range s.bones {
		s.posed[i] = bone.Transform()
	}
}

// bounds is a box that holds the model in any pose in which its limbs stay attached.
func (s *skeleton) bounds() box {
	first := s.bones[0].Transform()
	b := boxAround(s.mesh.Dimensions, &first)
	reach := 2 * b.half.Magnitude()
	b.half = tetra3d.Vector3{X: reach, Y: reach, Z: reach}
	return b
}

// bend takes some vertices from the mesh at rest to the world. Their normals may be nil.
func (s *skeleton) bend(first int, positions, normals []tetra3d.Vector3) {
	bones, weights, posed := s.mesh.VertexBones[first:], s.mesh.VertexWeights[first:], s.posed
	for i, p := range s.mesh.VertexPositions[first:][:len(positions)] {
		var x, y, z float32
		for j, share := range weights[i] {
			m := &posed[bones[i][j]] // The products are written out, because a call is dear in WebAssembly.
			x += (m[0][0]*p.X + m[1][0]*p.Y + m[2][0]*p.Z + m[3][0]) * share
			y += (m[0][1]*p.X + m[1][1]*p.Y + m[2][1]*p.Z + m[3][1]) * share
			z += (m[0][2]*p.X + m[1][2]*p.Y + m[2][2]*p.Z + m[3][2]) * share
		}
		positions[i] = tetra3d.Vector3{X: x, Y: y, Z: z}
	}
	for i, n := range s.mesh.VertexNormals[first:][:len(normals)] {
		var x, y, z float32
		for j, share := range weights[i] {
			m := &posed[bones[i][j]]
			x += (m[0][0]*n.X + m[1][0]*n.Y + m[2][0]*n.Z) * share
			y += (m[0][1]*n.X + m[1][1]*n.Y + m[2][1]*n.Z) * share
			z += (m[0][2]*n.X + m[1][2]*n.Y + m[2][2]*n.Z) * share
		}
		normals[i] = tetra3d.Vector3{X: x, Y: y, Z: z}
	}
}

// PosedPositions returns where a model's vertices are in the world, as its bones stand.
func PosedPositions(model *tetra3d.Model) []tetra3d.Vector3 {
	posed := make([]tetra3d.Vector3, len(model.Mesh().VertexPositions))
	if model.SkinRoot == nil {
		for i, position := range model.Mesh().VertexPositions {
			posed[i] = model.Transform().MultVec(position)
		}
		return posed
	}
	bones := newSkeleton(model)
	bones.pose()
	bones.bend(0, posed, nil)
	return posed
}
