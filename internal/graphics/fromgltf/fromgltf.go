// Package fromgltf turns what gltfio has read into Tetra3D's materials, meshes
// and skinned models. It is the one way from a file into a scene.
package fromgltf

import (
	"image"

	"github.com/qmuntal/gltf"
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/content/gltfio"
	"lanternfall/internal/graphics/render"
)

var transparencyModes = [...]int{
	gltf.AlphaOpaque: tetra3d.TransparencyModeOpaque,
	gltf.AlphaMask:   tetra3d.TransparencyModeAlphaClip,
	gltf.AlphaBlend:  tetra3d.TransparencyModeTransparent,
}

// A renderer cuts out at an alpha of a half, so a material's alpha is scaled to bring its own cutoff just over that.
const justOverHalf = 0.5005

func newTexture(picture image.Image, nearest bool) *render.Texture {
	if nearest {
		return render.NewTexture(picture).KeepSquare()
	}
	return render.NewTexture(picture)
}

// Materials returns a new material for each of the file's.
func Materials(file *gltfio.File) []*tetra3d.Material {
	materials := make([]*tetra3d.Material, len(file.Materials))
	for i, texture := range gltfio.ConvertTextures(file, newTexture) {
		source := &file.Materials[i]
		m, c := render.NewMaterial(source.Name), source.Color
		m.Color = tetra3d.NewColor4(float32(c[0]), float32(c[1]), float32(c[2]), float32(c[3])).ConvertTosRGB()
		m.Shadeless, m.BackfaceCulling, m.TransparencyMode = source.Unlit, !source.DoubleSided, transparencyModes[source.Alpha]
		render.StyleOf(m).Texture = texture
		if source.Alpha == gltf.AlphaMask {
			m.Color.A *= float32(min(justOverHalf/source.Cutoff, 1e4))
		}
		if source.Emissive {
			render.StyleOf(m).Glow = 0.5
		}
		materials[i] = m
	}
	return materials
}

// Mesh returns a new mesh with a part for each primitive.
func Mesh(source *gltfio.Mesh, materials []*tetra3d.Material) *tetra3d.Mesh {
	mesh, _ := newMesh(source, materials)
	return mesh
}

// newMesh also says, for each part, where its vertices were in the primitive.
func newMesh(source *gltfio.Mesh, materials []*tetra3d.Material) (mesh *tetra3d.Mesh, was [][]int32) {
	var parts []render.Part
	for _, p := range source.Primitives {
		part := render.Part{Material: materials[p.Material], Vertices: make([]render.Vertex, len(p.Positions))}
		for i := range part.Vertices {
			part.Vertices[i] = Vertex(&p, i)
		}
		for _, index := range p.Indices {
			part.Indices = append(part.Indices, int(index))
		}
		parts = append(parts, part)
	}
	was = addDetails(source, parts)
	return render.NewMeshOfParts(source.Name, parts...), was
}

// displayed is the sRGB value of each linear one.
var displayed = func() (table [256]float32) {
	for i := range table {
		table[i] = tetra3d.Color4{R: float32(i) / 255}.ConvertTosRGB().R
	}
	return table
}()

// Vertex returns one vertex of a primitive, with its colour as displayed and V running upward.
func Vertex(p *gltfio.Primitive, i int) render.Vertex {
	c := p.Color(i)
	v := render.Vertex{
		Position: Vector(p.Positions[i]), Normal: Vector(p.Normals[i]),
		Color: tetra3d.Color4{R: displayed[c[0]], G: displayed[c[1]], B: displayed[c[2]], A: float32(c[3]) / 255},
	}
	if p.UVs != nil {
		v.UV = tetra3d.Vector2{X: p.UVs[i][0], Y: 1 - p.UVs[i][1]}
	}
	return v
}

// Vector converts a position, a direction or a scale.
func Vector[V float32 | float64](v [3]V) tetra3d.Vector3 {
	return tetra3d.Vector3{X: float32(v[0]), Y: float32(v[1]), Z: float32(v[2])}
}

// Quaternion converts a rotation.
func Quaternion(q [4]float64) tetra3d.Quaternion {
	return tetra3d.NewQuaternion(float32(q[0]), float32(q[1]), float32(q[2]), float32(q[3]))
}

// Matrix converts a transform.
func Matrix(from [16]float64) (m tetra3d.Matrix4) {
	for i, value := range from {
		m[i/4][i%4] = float32(value)
	}
	return m
}
