package render

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/internal/graphics/raster"
)

// These are the shaders' sources that follow the two depth images.
const textureImage, shadowImage = 2, 3

// keepGreatest is the blend that stands in for a depth buffer, which Ebitengine lacks.
var keepGreatest = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorOne, BlendFactorSourceAlpha: ebiten.BlendFactorOne,
	BlendFactorDestinationRGB: ebiten.BlendFactorOne, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	BlendOperationRGB: ebiten.BlendOperationMax, BlendOperationAlpha: ebiten.BlendOperationMax,
}

// painter draws a list of triangles on the GPU. Two passes over the solid ones
// find the depth of each pixel, as shared.kage explains, and a third colours what is at that depth.
type painter struct {
	backlog  *backlog
	shaders  shaders
	depth    [colorPass]*ebiten.Image
	textures map[*Texture]*ebiten.Image
	options  ebiten.DrawTrianglesShaderOptions
	uniforms shaderUniforms
	shadows  *ebiten.Image
	frame    *raster.Scene
	program  program // for the material in hand
}

func newPainter(queue *backlog) *painter {
	p := &painter{backlog: queue, shaders: shaders{}, textures: map[*Texture]*ebiten.Image{}}
	p.options.Uniforms = p.uniforms.byName()
	return p
}

// paint draws the triangles over the picture. It reorders the list.
func (p *painter) paint(picture *ebiten.Image, list *triangleList, frame *raster.Scene) {
	p.frame = frame
	p.uniforms.setFrame(frame)
	solid := list.batches
	if end := slices.IndexFunc(solid, func(b batch) bool { return !b.Mode.Solid() }); end >= 0 {
		solid = solid[:end]
	}
	// Of two solid faces in one plane both pass the depth test, and the first
	// should win; so they are drawn last to first.
	slices.Reverse(solid)
	for _, b := range solid {
		slices.Reverse(list.indices[b.firstIndex:b.endIndex])
	}
	p.findDepth(picture.Bounds().Size(), list, solid)
	p.useShadows(frame.Light.ShadowMaps)
	for i := range list.batches {
		b := &list.batches[i]
		p.useMaterial(&b.Material)
		vertices, indices := list.of(b)
		p.draw(picture, colorPass, vertices, indices)
	}
}

// findDepth leaves the depth images among the shaders' sources.
func (p *painter) findDepth(size image.Point, list *triangleList, solid []batch) {
	clear(p.options.Images[:])
	p.options.Blend, p.program = keepGreatest, program{}
	for pass := range colorPass {
		resizeImage(&p.depth[pass], size.X, size.Y)
		p.depth[pass].Clear()
		p.useTexture(&raster.Material{})
		p.draw(p.depth[pass], pass, list.opaque.vertices, list.opaque.indices)
		for i := range solid {
			if b := &solid[i]; b.Mode == raster.CutOut {
				vertices, indices := list.of(b)
				p.useTexture(&b.Material)
				p.draw(p.depth[pass], pass, vertices, indices)
			}
		}
		p.options.Images[pass] = p.depth[pass]
	}
}

func (p *painter) draw(target *ebiten.Image, pass pass, vertices []ebiten.Vertex, indices []uint32) {
	p.backlog.expect(len(vertices))
	p.program.pass = pass
	target.DrawTrianglesShader32(vertices, indices, p.shaders.of(p.program), &p.options)
}

func (p *painter) useShadows(maps []uint32) {
	if len(maps) == 0 {
		return
	}
	resizeImage(&p.shadows, raster.ShadowSide, raster.MaxShadows*raster.ShadowSide)
	used := p.shadows.SubImage(image.Rect(0, 0, raster.ShadowSide, len(maps)/raster.ShadowSide)).(*ebiten.Image)
	used.WritePixels(raster.BytesOf(maps))
	p.options.Images[shadowImage] = p.shadows
}

func (p *painter) useMaterial(material *raster.Material) {
	u := &p.uniforms
	u.test[0], u.cover[0], p.options.Blend = 1, 1, ebiten.BlendSourceOver
	switch material.Mode {
	case raster.Opaque, raster.CutOut:
		u.test[0], p.options.Blend = 0, ebiten.BlendCopy
	case raster.Hidden:
		u.test[0] = -1
	case raster.Additive:
		u.cover[0] = 0
	case raster.Blended:
	}
	slope, offset := p.frame.Fog.Ramp()
	u.fogRamp = [3]float32{slope * material.Fog, offset * material.Fog, material.Fog}
	p.program.lit = u.setFinish(&material.Finish, &p.frame.Light)
	p.program.fine = p.program.lit && p.frame.Fine
	p.useTexture(material)
}

func (p *painter) useTexture(material *raster.Material) {
	u := &p.uniforms
	u.texture, u.cutoff[0], p.options.Images[textureImage] = [4]float32{}, 0, nil
	p.program.textured, p.program.filtered = false, false
	if texture := material.Texture; texture != nil {
		p.program.textured, p.program.filtered = true, p.frame.Fine && !texture.Square()
		u.ripple = [4]float32{material.Ripple.Size, float32(material.Ripple.Waves), material.Ripple.Phase}
		width, height := texture.Size()
		u.texture = [4]float32{float32(width), float32(height), float32(texture.LastLevel()), raster.MipBias}
		p.options.Images[textureImage] = p.upload(texture)
	}
	if material.Mode == raster.CutOut {
		u.cutoff[0] = 0.5
	}
}

func (p *painter) upload(texture *Texture) *ebiten.Image {
	uploaded := p.textures[texture]
	if uploaded == nil {
		// The rows' padding stays behind, as Ebitengine would round the width up to twice the size.
		levels := texture.Levels()
		width, _ := texture.Size()
		resizeImage(&uploaded, width, levels.Rect.Dy())
		// Ebitengine keeps a copy of what it is given for reuse, so it is given strips.
		const stripBytes = 256 << 10
		pixels, top := make([]byte, 0, stripBytes), 0
		for rows := range slices.Chunk(levels.Pix, stripBytes/(4*width)*levels.Stride) {
			for row := range slices.Chunk(rows, levels.Stride) {
				pixels = append(pixels, row[:4*width]...)
			}
			strip := image.Rect(0, top, width, top+len(rows)/levels.Stride)
			p.backlog.expect(len(pixels) / vertexBytes)
			uploaded.SubImage(strip).(*ebiten.Image).WritePixels(pixels) // not premultiplied, which the shaders expect
			pixels, top = pixels[:0], strip.Max.Y
		}
		p.textures[texture] = uploaded
	}
	return uploaded
}

// forget drops the GPU's copies of textures.
func (p *painter) forget() {
	p.options.Images[textureImage], p.frame = nil, nil
	for _, uploaded := range p.textures {
		uploaded.Deallocate()
	}
	clear(p.textures)
}

// resizeImage replaces the image, which may be nil, unless it has the given size
// already. The new one is off Ebitengine's atlases, so that its origin is 0 and
// writing it moves nothing else.
func resizeImage(picture **ebiten.Image, width, height int) {
	bounds := image.Rect(0, 0, width, height)
	if *picture != nil {
		if (*picture).Bounds() == bounds {
			return
		}
		(*picture).Deallocate()
	}
	*picture = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
}
