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
	if model.SkinRoot != nil && g.skeletons[model] == nil {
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

// bend takes a vertex from the mesh at rest to the world.
func (s *skeleton) bend(vertex int) (position, normal tetra3d.Vector3) {
	p, n, bones := s.mesh.VertexPositions[vertex], s.mesh.VertexNormals[vertex], s.mesh.VertexBones[vertex]
	for i, share := range s.mesh.VertexWeights[vertex] {
		m := &s.posed[bones[i]] // The products are written out, because a call is dear in WebAssembly.
		position.X += (m[0][0]*p.X + m[1][0]*p.Y + m[2][0]*p.Z + m[3][0]) * share
		position.Y += (m[0][1]*p.X + m[1][1]*p.Y + m[2][1]*p.Z + m[3][1]) * share
		position.Z += (m[0][2]*p.X + m[1][2]*p.Y + m[2][2]*p.Z + m[3][2]) * share
		normal.X += (m[0][0]*n.X + m[1][0]*n.Y + m[2][0]*n.Z) * share
		normal.Y += (m[0][1]*n.X + m[1][1]*n.Y + m[2][1]*n.Z) * share
		normal.Z += (m[0][2]*n.X + m[1][2]*n.Y + m[2][2]*n.Z) * share
	}
	return position, normal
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
	for i := range posed {
		posed[i], _ = bones.bend(i)
	}
	return posed
}
