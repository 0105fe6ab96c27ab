package gltfio

import (
	"image"
	"image/color"
	"slices"

	"github.com/qmuntal/gltf"
)

// The renderers can only repeat a texture, so glTF's other two ways to wrap are
// put in those terms: a mirrored picture is doubled, and a clamped mesh is cut.

// fewTexels is how many a clamped picture must have each way for its outermost half texel not to matter.
const fewTexels = 256

// mirroredPicture is a picture with its reflection beside it, below it, or both.
type mirroredPicture struct {
	image.Image
	copies image.Point
}

func mirrored(picture image.Image, copies image.Point) image.Image {
	if picture == nil || copies == image.Pt(1, 1) {
		return picture
	}
	return mirroredPicture{picture, copies}
}

// copies counts the pictures across and down that make up one repeat.
func copies(wrap [2]gltf.WrappingMode) image.Point {
	count := [2]int{1, 1}
	for axis, mode := range wrap {
		if mode == gltf.WrapMirroredRepeat {
			count[axis] = 2
		}
	}
	return image.Pt(count[0], count[1])
}

func (m mirroredPicture) Bounds() image.Rectangle {
	size := m.Image.Bounds().Size()
	return image.Rect(0, 0, size.X*m.copies.X, size.Y*m.copies.Y)
}

func (m mirroredPicture) At(x, y int) color.Color {
	size := m.Image.Bounds().Size()
	return m.Image.At(min(x, 2*size.X-1-x), min(y, 2*size.Y-1-y))
}

// DrawnMeshes is [File.Meshes] for drawing: the same surfaces, cut where a texture is clamped.
func (f *File) DrawnMeshes() []Mesh {
	meshes, uses, spare := make([]Mesh, len(f.Meshes)), f.meshUses(len(f.Meshes)), maxCutTriangles
	for i := range meshes {
		for _, p := range f.Meshes[i].Primitives {
			if uses[i] > 0 {
				meshes[i].Primitives = append(meshes[i].Primitives, f.clampTexture(p, uses[i], &spare))
			}
		}
	}
	return meshes
}

// clampTexture returns a primitive that looks clamped where its material asks
// for that. Each of its uses pays for the new triangles out of spare.
func (f *File) clampTexture(p Primitive, uses int, spare *int) Primitive {
	material := &f.Materials[p.Material]
	for axis, mode := range material.wrap {
		if mode == gltf.WrapClampToEdge && p.UVs != nil {
			before := len(p.Indices)
			p = p.clamped(axis, f.images[material.image].size[axis], *spare/uses)
			*spare -= uses * (len(p.Indices) - before) / 3
		}
	}
	return p
}

// clamped returns a primitive whose texture coordinates stay on the picture
// along one axis. Triangles that cross its edge are cut there, while spare lasts.
func (p Primitive) clamped(axis, texels, spare int) Primitive {
	// Half a texel in, so that rounding cannot bring in the opposite edge.
	low := 0.5 / float32(texels)
	high := 1 - low
	// An overshoot too slight to see is not worth a cut. A filter reaches the opposite edge sooner, but over few pixels unless texels are large.
	slack := 2 * low
	if texels < fewTexels {
		slack = low / 8
	}
	beyond := func(uv [2]float32) bool { return uv[axis] < low-slack || uv[axis] > high+slack }
	if !slices.ContainsFunc(p.UVs, beyond) {
		return p
	}
	p.Positions, p.Normals, p.Colors = slices.Clip(p.Positions), slices.Clip(p.Normals), slices.Clip(p.Colors)
	p.UVs, p.Joints, p.Weights = slices.Clone(p.UVs), slices.Clip(p.Joints), slices.Clip(p.Weights)
	p.cut(axis, low, &spare)
	p.cut(axis, high, &spare)
	for i := range p.UVs {
		p.UVs[i][axis] = min(max(p.UVs[i][axis], low), high)
	}
	return p
}

// cut splits in three each triangle whose texture coordinate passes a value.
func (p *Primitive) cut(axis int, at float32, spare *int) {
	below := func(vertex uint32) bool { return p.UVs[vertex][axis] < at }
	crossing := func(from, to uint32) uint32 {
		return p.addBetween(from, to, (at-p.UVs[from][axis])/(p.UVs[to][axis]-p.UVs[from][axis]))
	}
	var indices []uint32
	for corners := range slices.Chunk(p.Indices, 3) {
		a, b, c := corners[0], corners[1], corners[2]
		if below(a) == below(b) && below(b) == below(c) || *spare < 2 {
			indices = append(indices, a, b, c)
			continue
		}
		for below(b) != below(c) { // until a is alone on its side
			a, b, c = b, c, a
		}
		ab, ac := crossing(a, b), crossing(a, c)
		indices = append(indices, a, ab, ac, ab, b, c, ab, c, ac)
		*spare -= 2
	}
	p.Indices = indices
}

// addBetween adds a vertex a share of the way from one to another.
func (p *Primitive) addBetween(from, to uint32, share float32) uint32 {
	p.Positions = append(p.Positions, mix(p.Positions[from], p.Positions[to], share))
	p.Normals = append(p.Normals, narrow(unit(widen(mix(p.Normals[from], p.Normals[to], share)), up)))
	p.UVs = append(p.UVs, mix(p.UVs[from], p.UVs[to], share))
	if p.Colors != nil {
		p.Colors = append(p.Colors, mix(p.Colors[from], p.Colors[to], share))
	}
	if p.Joints != nil {
		nearer := from
		if share > 0.5 {
			nearer = to
		}
		p.Joints, p.Weights = append(p.Joints, p.Joints[nearer]), append(p.Weights, p.Weights[nearer])
	}
	return uint32(len(p.Positions) - 1)
}

func mix[V [2]float32 | [3]float32 | [4]float32](from, to V, share float32) (between V) {
	for i := range len(between) {
		between[i] = float32(from[i]*(1-share)) + float32(to[i]*share)
	}
	return between
}
