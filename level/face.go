package level

import (
	"image"
	"image/color"
	"iter"
	"math"
	"slices"

	"github.com/qmuntal/gltf"

	"lanternfall/internal/content/gltfio"
	"lanternfall/physics"
)

// A Face is one triangle of a part.
type Face struct {
	Corners [3]physics.Vec3 // in the world at rest, anticlockwise from outside

	file      *gltfio.File
	primitive *gltfio.Primitive
	vertices  [3]uint32
}

// Faces yields a part's triangles, for tools that measure or sketch a level.
func (l *Level) Faces(part Part) iter.Seq[Face] {
	return func(yield func(Face) bool) {
		node := &l.file.Nodes[part.Node]
		mirrored, mesh := node.World.Mirrored(), &l.file.Meshes[node.Mesh]
		for i := range mesh.Primitives {
			face := Face{file: l.file, primitive: &mesh.Primitives[i]}
			for vertices := range slices.Chunk(face.primitive.Indices, 3) {
				if face.vertices = [3]uint32(vertices); mirrored {
					slices.Reverse(face.vertices[:])
				}
				for c, index := range face.vertices {
					face.Corners[c] = node.World.Point(vertex(face.primitive.Positions[index]))
				}
				if !yield(face) {
					return
				}
			}
		}
	}
}

// ColorAt returns the face's unlit colour, and its opacity, at the point that
// its corners make up in the given shares.
func (f *Face) ColorAt(shares [3]float64) (shown Color, opacity float64) {
	material := &f.file.Materials[f.primitive.Material]
	tint := material.Color
	if colors := f.primitive.Colors; colors != nil {
		for c := range tint {
			tint[c] *= f.mix(shares, func(vertex uint32) float32 { return colors[vertex][c] })
		}
	}
	texel := color.NRGBA{255, 255, 255, 255}
	if texture, uvs := f.file.Texture(f.primitive.Material), f.primitive.UVs; texture != nil && uvs != nil {
		texel = sample(texture,
			f.mix(shares, func(vertex uint32) float32 { return uvs[vertex][0] }),
			f.mix(shares, func(vertex uint32) float32 { return uvs[vertex][1] }))
	}
	if opacity = 1; material.Alpha != gltf.AlphaOpaque {
		opacity = tint[3] * float64(texel.A) / 255
	}
	channel := func(c int, of uint8) float64 { return displayed(tint[c]) * float64(of) / 255 }
	return Color{channel(0, texel.R), channel(1, texel.G), channel(2, texel.B)}, opacity
}

func (f *Face) mix(shares [3]float64, at func(vertex uint32) float32) (sum float64) {
	for i, vertex := range f.vertices {
		sum += float64(shares[i] * float64(at(vertex)))
	}
	return sum
}

// sample returns the nearest texel of a repeating texture.
func sample(texture image.Image, u, v float64) color.NRGBA {
	bounds := texture.Bounds()
	x, y := int((u-math.Floor(u))*float64(bounds.Dx())), int((v-math.Floor(v))*float64(bounds.Dy()))
	return color.NRGBAModel.Convert(texture.At(min(x, bounds.Dx()-1), min(y, bounds.Dy()-1))).(color.NRGBA)
}
