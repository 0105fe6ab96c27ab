package render

import (
	_ "embed"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/raster"
)

//go:embed surface.kage
var surfaceShader []byte

const (
	// partTriangles is what one mesh part may hold: Tetra3D's lists start with
	// room for 30,000 vertices, and it loses triangles when they overflow.
	partTriangles = 9000
	// The camera must cull nothing, from a pulled decal to the sky.
	cameraNear = 1.0 / 2048
	cameraFar  = 1e13
)

// tetraRenderer draws a frame through a Tetra3D camera.
//
// Ebitengine has no depth buffer. Tetra3D makes up for that with three
// full-screen passes for each mesh part, and within a part it can only sort, so
// faces that cross come out wrong; nor does it clip at the near plane. Here the
// rasterizer clips and finds the depth of every pixel. Only the faces that show
// go on to Tetra3D, in one reusable mesh, with a shader that tests that depth.
type tetraRenderer struct {
	scene    *tetra3d.Scene
	camera   *tetra3d.Camera
	mesh     *tetra3d.Mesh
	models   tetra3d.NodeIterator
	options  *ebiten.DrawTrianglesShaderOptions
	uniforms shaderUniforms
	nearness *ebiten.Image
	textures map[*Texture]*ebiten.Image

	faces []raster.Face
	// perPixel scales a pixel's offset from the screen's centre to the
	// camera's space, at a distance of 1.
	perPixel, centre tetra3d.Vector2
	// depthScale is Tetra3D's clip W at a distance of 1.
	depthScale float32
	filled     int // triangles in the mesh
}

// shaderUniforms are the shader's variables; see surface.kage.
type shaderUniforms struct {
	nearness, test, cover [1]float32
	texture               [4]float32
	fogRamp, fogColor     [3]float32
}

func newTetraRenderer() *tetraRenderer {
	t := &tetraRenderer{
		scene:    Construct(func() *tetra3d.Scene { return tetra3d.NewScene("faces") }),
		camera:   Construct(func() *tetra3d.Camera { return tetra3d.NewCamera("faces", 0, 0) }),
		textures: map[*Texture]*ebiten.Image{},
	}
	t.scene.World = nil // The faces come lit, and the shader does the fog.
	t.camera.RenderDepth = false
	t.camera.PerspectiveCorrectedTextureMapping = true
	t.camera.DebugInfo.On = false
	t.camera.SetNear(cameraNear)
	t.camera.SetFar(cameraFar)

	material := NewMaterial("faces")
	material.BackfaceCulling = false
	material.TriangleSortMode = tetra3d.TriangleSortModeNone
	material.Texture = ebiten.NewImage(1, 1) // Tetra3D scales UVs by this image's size.
	if _, err := material.SetShaderText(surfaceShader); err != nil {
		panic("render: surface.kage does not compile: " + err.Error())
	}
	u := &t.uniforms
	t.options = material.FragmentShaderOptions
	t.options.Uniforms = map[string]any{
		"Nearness": u.nearness[:], "Test": u.test[:], "Cover": u.cover[:],
		"Texture": u.texture[:], "FogRamp": u.fogRamp[:], "FogColor": u.fogColor[:],
	}

	indices := make([]int, 3*partTriangles)
	for i := range indices {
		indices[i] = i
	}
	t.mesh = NewMesh("faces", material, make([]Vertex, len(indices)), indices)
	model := NewModel("faces", t.mesh)
	model.FrustumCulling = false
	t.models = tetra3d.NodeList{model}
	return t
}

func (t *tetraRenderer) draw(rasterizer *raster.Rasterizer, frame *raster.Scene) *ebiten.Image {
	t.resize(frame.Width, frame.Height)
	t.nearness.WritePixels(rasterizer.Resolve(frame))
	t.faces = rasterizer.Faces(t.faces[:0])
	background := tetra3d.Color4(frame.Background)
	background.A = 1
	t.camera.ClearWithColor(background)

	solid := slices.IndexFunc(t.faces, func(f raster.Face) bool { return !f.Material.Mode.Solid() })
	if solid < 0 {
		solid = len(t.faces)
	}
	// Of two solid faces in one plane both pass the depth test, and the first
	// should win; so they are drawn last to first.
	slices.Reverse(t.faces[:solid])
	var material raster.Material
	for i := range t.faces {
		face := &t.faces[i]
		if *face.Material != material || t.filled == partTriangles {
			t.flush(material, &frame.Fog)
			material = *face.Material
		}
		t.add(face)
	}
	t.flush(material, &frame.Fog)
	return t.camera.ColorTexture()
}

func (t *tetraRenderer) resize(width, height int) {
	if !resizeImage(&t.nearness, width, height) {
		return
	}
	t.options.Images[0] = t.nearness
	t.camera.Resize(width, height)
	projection := t.camera.Projection()
	t.depthScale = -projection[2][3]
	t.centre = tetra3d.Vector2{X: float32(width) / 2, Y: float32(height) / 2}
	t.perPixel = tetra3d.Vector2{
		X: t.depthScale / (projection[0][0] * float32(width)),
		Y: -t.depthScale / (projection[1][1] * float32(height)),
	}
}

// add puts a face in the mesh, at the place that the camera will project
// back onto the very same subpixels.
func (t *tetraRenderer) add(face *raster.Face) {
	first := 3 * t.filled
	positions, uvs := t.mesh.VertexPositions[first:first+3], t.mesh.VertexUVs[first:first+3]
	colors := t.mesh.VertexColors[0].Colors()[first : first+3]
	for i := range face.Corners {
		corner := &face.Corners[i]
		distance, weight := 1/corner.Nearness, corner.Nearness/t.depthScale
		positions[i] = tetra3d.Vector3{
			X: (corner.X - t.centre.X) * t.perPixel.X * distance,
			Y: (corner.Y - t.centre.Y) * t.perPixel.Y * distance,
			Z: -distance,
		}
		uvs[i] = tetra3d.Vector2{X: corner.UV.U, Y: corner.UV.V}
		// Tetra3D corrects UVs for perspective, but not colours.
		c := corner.Color
		colors[i] = tetra3d.Color4{R: c.R * weight, G: c.G * weight, B: c.B * weight, A: c.A * weight}
	}
	t.filled++
}

// flush has Tetra3D render the faces in the mesh.
func (t *tetraRenderer) flush(material raster.Material, fog *raster.Fog) {
	if t.filled == 0 {
		return
	}
	u := &t.uniforms
	u.nearness[0], u.test[0], u.cover[0] = t.depthScale, 1, 1
	t.options.Blend = ebiten.BlendSourceOver
	switch material.Mode {
	case raster.Opaque, raster.CutOut:
		u.test[0], t.options.Blend = 0, ebiten.BlendCopy
	case raster.Hidden:
		u.test[0] = -1
	case raster.Additive:
		u.cover[0] = 0
	case raster.Blended:
	}
	slope, offset := fog.Ramp()
	u.fogRamp = [3]float32{slope * material.Fog / t.depthScale, offset * material.Fog, material.Fog}
	u.fogColor = [3]float32{fog.Color.R, fog.Color.G, fog.Color.B}
	u.texture, t.options.Images[1] = [4]float32{}, nil
	if texture := material.Texture; texture != nil {
		width, height := texture.Size()
		u.texture = [4]float32{float32(width), float32(height), float32(texture.LastLevel()), raster.MipBias}
		t.options.Images[1] = t.upload(texture)
	}
	ShowTriangles(t.mesh, t.filled)
	t.camera.Render(t.scene, tetra3d.NodeList(nil), t.models)
	t.filled = 0
}

func (t *tetraRenderer) upload(texture *Texture) *ebiten.Image {
	uploaded := t.textures[texture]
	if uploaded == nil {
		levels := texture.Levels()
		resizeImage(&uploaded, levels.Rect.Dx(), levels.Rect.Dy())
		uploaded.WritePixels(levels.Pix) // not premultiplied, which the shader expects
		t.textures[texture] = uploaded
	}
	return uploaded
}

// forget drops the last frame's faces and the GPU's copies of textures.
func (t *tetraRenderer) forget() {
	t.faces, t.options.Images[1] = nil, nil
	for _, uploaded := range t.textures {
		uploaded.Deallocate()
	}
	clear(t.textures)
}

// resizeImage replaces the image, which may be nil, unless it has the given
// size already, and reports whether it did. The new one is off Ebitengine's
// atlases, so that its origin is 0 and writing it moves nothing else.
func resizeImage(picture **ebiten.Image, width, height int) bool {
	bounds := image.Rect(0, 0, width, height)
	if *picture != nil {
		if (*picture).Bounds() == bounds {
			return false
		}
		(*picture).Deallocate()
	}
	*picture = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
	return true
}
