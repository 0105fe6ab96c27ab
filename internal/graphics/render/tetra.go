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
	// The stage camera must cull nothing, from a pulled decal to the sky.
	stageNear = 1.0 / 2048
	stageFar  = 1e13
)

// tetraStage draws a frame through a Tetra3D camera.
//
// Ebitengine has no depth buffer. Tetra3D makes up for that with three
// full-screen passes for each mesh part, and within a part it can only sort, so
// faces that cross come out wrong; nor does it clip at the near plane. Here the
// rasterizer clips and finds the depth of every pixel. Only the faces that show
// go on to Tetra3D, in one reusable mesh, with a shader that tests that depth.
type tetraStage struct {
	scene    *tetra3d.Scene
	camera   *tetra3d.Camera
	mesh     *tetra3d.Mesh
	models   tetra3d.NodeIterator
	options  *ebiten.DrawTrianglesShaderOptions
	uniforms stageUniforms
	nearness *ebiten.Image
	textures map[*Texture]*ebiten.Image

	faces []raster.Face
	// perPixel scales a pixel's offset from the screen's centre to the stage
	// camera's space, at a distance of 1.
	perPixel, centre tetra3d.Vector2
	// depthScale is Tetra3D's clip W at a distance of 1.
	depthScale float32
	filled     int // triangles in the mesh
}

// stageUniforms are the shader's variables; see surface.kage.
type stageUniforms struct {
	nearness, test, cover [1]float32
	texture               [4]float32
	fogRamp, fogColor     [3]float32
}

func newTetraStage() *tetraStage {
	s := &tetraStage{
		scene:    Construct(func() *tetra3d.Scene { return tetra3d.NewScene("stage") }),
		camera:   Construct(func() *tetra3d.Camera { return tetra3d.NewCamera("stage", 0, 0) }),
		textures: map[*Texture]*ebiten.Image{},
	}
	s.scene.World = nil // The faces come lit, and the shader does the fog.
	s.camera.RenderDepth = false
	s.camera.PerspectiveCorrectedTextureMapping = true
	s.camera.DebugInfo.On = false
	s.camera.SetNear(stageNear)
	s.camera.SetFar(stageFar)

	material := NewMaterial("stage")
	material.BackfaceCulling = false
	material.TriangleSortMode = tetra3d.TriangleSortModeNone
	material.Texture = ebiten.NewImage(1, 1) // Tetra3D scales UVs by this image's size.
	if _, err := material.SetShaderText(surfaceShader); err != nil {
		panic("render: surface.kage does not compile: " + err.Error())
	}
	u := &s.uniforms
	s.options = material.FragmentShaderOptions
	s.options.Uniforms = map[string]any{
		"Nearness": u.nearness[:], "Test": u.test[:], "Cover": u.cover[:],
		"Texture": u.texture[:], "FogRamp": u.fogRamp[:], "FogColor": u.fogColor[:],
	}

	indices := make([]int, 3*partTriangles)
	for i := range indices {
		indices[i] = i
	}
	s.mesh = NewMesh("stage", material, make([]Vertex, len(indices)), indices)
	model := NewModel("stage", s.mesh)
	model.FrustumCulling = false
	s.models = tetra3d.NodeList{model}
	return s
}

func (s *tetraStage) draw(rasterizer *raster.Rasterizer, frame *raster.Scene) *ebiten.Image {
	s.resize(frame.Width, frame.Height)
	s.nearness.WritePixels(rasterizer.Resolve(frame))
	s.faces = rasterizer.Faces(s.faces[:0])
	background := tetra3d.Color4(frame.Background)
	background.A = 1
	s.camera.ClearWithColor(background)

	solid := slices.IndexFunc(s.faces, func(f raster.Face) bool { return !f.Material.Mode.Solid() })
	if solid < 0 {
		solid = len(s.faces)
	}
	// Of two solid faces in one plane both pass the depth test, and the first
	// should win; so they are drawn last to first.
	slices.Reverse(s.faces[:solid])
	var material raster.Material
	for i := range s.faces {
		face := &s.faces[i]
		if *face.Material != material || s.filled == partTriangles {
			s.flush(material, &frame.Fog)
			material = *face.Material
		}
		s.add(face)
	}
	s.flush(material, &frame.Fog)
	return s.camera.ColorTexture()
}

func (s *tetraStage) resize(width, height int) {
	if !resizeImage(&s.nearness, width, height) {
		return
	}
	s.options.Images[0] = s.nearness
	s.camera.Resize(width, height)
	projection := s.camera.Projection()
	s.depthScale = -projection[2][3]
	s.centre = tetra3d.Vector2{X: float32(width) / 2, Y: float32(height) / 2}
	s.perPixel = tetra3d.Vector2{
		X: s.depthScale / (projection[0][0] * float32(width)),
		Y: -s.depthScale / (projection[1][1] * float32(height)),
	}
}

// add puts a face in the mesh, at the place that the stage camera will project
// back onto the very same subpixels.
func (s *tetraStage) add(face *raster.Face) {
	first := 3 * s.filled
	positions, uvs := s.mesh.VertexPositions[first:first+3], s.mesh.VertexUVs[first:first+3]
	colors := s.mesh.VertexColors[0].Colors()[first : first+3]
	for i := range face.Corners {
		corner := &face.Corners[i]
		distance, weight := 1/corner.Nearness, corner.Nearness/s.depthScale
		positions[i] = tetra3d.Vector3{
			X: (corner.X - s.centre.X) * s.perPixel.X * distance,
			Y: (corner.Y - s.centre.Y) * s.perPixel.Y * distance,
			Z: -distance,
		}
		uvs[i] = tetra3d.Vector2{X: corner.UV.U, Y: corner.UV.V}
		// Tetra3D corrects UVs for perspective, but not colours.
		c := corner.Color
		colors[i] = tetra3d.Color4{R: c.R * weight, G: c.G * weight, B: c.B * weight, A: c.A * weight}
	}
	s.filled++
}

// flush has Tetra3D render the faces in the mesh.
func (s *tetraStage) flush(material raster.Material, fog *raster.Fog) {
	if s.filled == 0 {
		return
	}
	u := &s.uniforms
	u.nearness[0], u.test[0], u.cover[0] = s.depthScale, 1, 1
	s.options.Blend = ebiten.BlendSourceOver
	switch material.Mode {
	case raster.Opaque, raster.CutOut:
		u.test[0], s.options.Blend = 0, ebiten.BlendCopy
	case raster.Hidden:
		u.test[0] = -1
	case raster.Additive:
		u.cover[0] = 0
	case raster.Blended:
	}
	slope, offset := fog.Ramp()
	u.fogRamp = [3]float32{slope * material.Fog / s.depthScale, offset * material.Fog, material.Fog}
	u.fogColor = [3]float32{fog.Color.R, fog.Color.G, fog.Color.B}
	u.texture, s.options.Images[1] = [4]float32{}, nil
	if texture := material.Texture; texture != nil {
		width, height := texture.Size()
		u.texture = [4]float32{float32(width), float32(height), float32(texture.LastLevel()), raster.MipBias}
		s.options.Images[1] = s.upload(texture)
	}
	ShowTriangles(s.mesh, s.filled)
	s.camera.Render(s.scene, tetra3d.NodeList(nil), s.models)
	s.filled = 0
}

func (s *tetraStage) upload(texture *Texture) *ebiten.Image {
	uploaded := s.textures[texture]
	if uploaded == nil {
		levels := texture.Levels()
		resizeImage(&uploaded, levels.Rect.Dx(), levels.Rect.Dy())
		uploaded.WritePixels(levels.Pix) // not premultiplied, which the shader expects
		s.textures[texture] = uploaded
	}
	return uploaded
}

// forget drops the last frame's faces and the GPU's copies of textures.
func (s *tetraStage) forget() {
	s.faces, s.options.Images[1] = nil, nil
	for _, uploaded := range s.textures {
		uploaded.Deallocate()
	}
	clear(s.textures)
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
