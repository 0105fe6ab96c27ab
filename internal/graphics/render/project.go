package render

import (
	"slices"

	"github.com/solarlune/tetra3d"
	"github.com/solarlune/tetra3d/math32"

	"lanternfall/internal/graphics/raster"
)

const (
	// Tetra3D's lists hold this many corners. It panics at a mesh with more
	// vertices, and loses triangles when a part has more corners in view.
	tetraCorners = 30_000
	// trianglesAtOnce is how many triangles of a part the camera is given at a time.
	trianglesAtOnce = 2000
	// The camera must leave the near plane to the assembler, and see as far as the sky.
	cameraNear = 1.0 / 128
	cameraFar  = 1e13
	// swayReach is how far outside its bounds a vertex may sway, in metres.
	swayReach = 1
	// leastVolume is that of the flattest transform that Tetra3D can invert.
	leastVolume = 1e-12
)

// shape is the triangles of one part that a camera has projected.
type shape struct {
	corners []corner
	indices []uint32 // three for each triangle, into corners
}

// corner is a vertex in clip space, as [raster.Projection] defines that.
type corner struct {
	x, y, w float32
	vertex  uint32 // its index in the draw
}

// projector has a Tetra3D camera skin, sway, project and cull the scene's
// models, and notes each corner that the camera is about to draw. Only the GPU's
// last pass can colour a triangle, so the camera's own copy is shrunk to a point.
type projector struct {
	camera  *tetra3d.Camera
	blank   *tetra3d.Scene // has no lights or fog for the camera to apply
	backlog *backlog
	lens    *lens
	all     shape // the frame's shapes, end to end

	// The camera is given these shallow copies, so that the scene is never changed.
	model    tetra3d.Model
	mesh     tetra3d.Mesh
	part     tetra3d.MeshPart
	material *tetra3d.Material
	parts    []*tetra3d.MeshPart  // only part
	models   tetra3d.NodeIterator // only model
	relay    *tetra3d.Model       // see projectRelayed; made when first needed

	projecting
	sifter  sifter
	numbers []uint32 // for each of the draw's vertices, 1 + its index in the shape, or 0
	// The hooks are bound once.
	onVertex func(position, normal tetra3d.Vector3, vertex int) (tetra3d.Vector3, tetra3d.Vector3)
	onCorner func(at tetra3d.Vector4, vertex int) tetra3d.Vector4
}

// projecting is what the hooks need to know of the part in hand.
type projecting struct {
	firstCorner, firstVertex int
	scale                    float32  // from Tetra3D's clip space to ours
	relayed                  []uint32 // the draw's vertex for each of the relay's, if that is in use
	lit                      *poser
	sway                     func(position, normal tetra3d.Vector3, vertex int) (tetra3d.Vector3, tetra3d.Vector3)
}

func newProjector(queue *backlog) *projector {
	p := &projector{
		backlog:  queue,
		camera:   Construct(func() *tetra3d.Camera { return tetra3d.NewCamera("projector", 0, 0) }),
		blank:    Construct(func() *tetra3d.Scene { return tetra3d.NewScene("blank") }),
		material: NewMaterial("projector"),
	}
	p.blank.World = nil
	p.camera.RenderDepth, p.camera.DebugInfo.On = false, false
	p.camera.SetNear(cameraNear)
	p.camera.SetFar(cameraFar)
	p.material.TriangleSortMode = tetra3d.TriangleSortModeNone
	p.parts, p.models = []*tetra3d.MeshPart{&p.part}, tetra3d.NodeList{&p.model}
	p.onVertex, p.onCorner = p.noteVertex, p.noteCorner
	return p
}

// begin starts a frame. The shapes of the last one are overwritten.
func (p *projector) begin(l *lens, width, height int) {
	p.lens, p.all = l, shape{p.all.corners[:0], p.all.indices[:0]}
	p.camera.Resize(width, height)
	p.camera.SetFieldOfView(l.degrees)
	p.camera.SetLocalRotation(l.turn)
}

func (p *projector) forget() {
	p.lens, p.all, p.sifter, p.numbers, p.projecting = nil, shape{}, sifter{}, nil, projecting{}
	p.model, p.mesh, p.part = tetra3d.Model{}, tetra3d.Mesh{}, tetra3d.MeshPart{}
}

// project returns what may show of a part, and notes the pose of those vertices if it is lit.
func (p *projector) project(part *placedPart, draw *raster.Draw) shape {
	p.projecting = projecting{firstCorner: len(p.all.corners), scale: 1 / cameraNear}
	p.numbers = slices.Grow(p.numbers[:0], len(draw.Positions))[:len(draw.Positions)]
	clear(p.numbers)
	eye := p.lens.eye
	if part.layer == Sky {
		eye, p.scale = tetra3d.Vector3{}, p.scale*skyScale
	}
	if eye != p.camera.LocalPosition() {
		p.camera.SetLocalPositionVec(eye)
	}
	// Tetra3D misjudges which way a triangle faces if it reaches behind the eye.
	distance, reach := part.bounds.against(&p.lens.world[2])
	ahead := part.model.FrustumCulling && part.layer != Sky && distance-reach > swayReach
	p.material.BackfaceCulling = ahead && !draw.TwoSided

	firstIndex := len(p.all.indices)
	if len(part.model.Mesh().VertexPositions) < tetraCorners && math32.Abs(volume(&part.transform)) > leastVolume {
		p.projectModel(part, draw)
	} else {
		p.projectRelayed(part, draw)
	}
	return shape{p.all.corners[p.firstCorner:], p.all.indices[firstIndex:]}
}

func (p *projector) projectModel(part *placedPart, draw *raster.Draw) {
	p.standIn(part.model, part.part)
	p.firstVertex = part.part.VertexIndexStart
	if poser, _ := draw.Source.(*poser); poser != nil && poser.lights != nil {
		p.lit, p.sway, p.model.VertexTransformFunction = poser, p.model.VertexTransformFunction, p.onVertex
	}
	for some := range p.sifter.sift(part, draw, p.camera.LocalPosition(), trianglesAtOnce) {
		p.render(some)
	}
}

// projectRelayed is for a model that Tetra3D cannot take, being too large or
// squashed flat. Its triangles are posed here, and reach the camera through a small mesh.
func (p *projector) projectRelayed(part *placedPart, draw *raster.Draw) {
	if p.relay == nil {
		indices := make([]int, 3*trianglesAtOnce)
		for i := range indices {
			indices[i] = i
		}
		p.relay = NewModel("relay", NewMesh("relay", p.material, make([]Vertex, len(indices)), indices))
	}
	if draw.Source != nil {
		draw.Source.Fill()
	}
	toWorld := part.transform
	if part.skeleton != nil {
		toWorld = tetra3d.NewMatrix4()
	}
	p.standIn(p.relay, p.relay.Mesh().MeshParts[0])
	for p.relayed = range slices.Chunk(draw.Indices, 3*trianglesAtOnce) {
		for i, vertex := range p.relayed {
			p.mesh.VertexPositions[i] = TransformPoint(&toWorld, tetra3d.Vector3(draw.Positions[vertex]))
		}
		p.render(p.relay.Mesh().Triangles[:len(p.relayed)/3])
	}
}

// standIn makes the camera's model the given one, with only the given part.
func (p *projector) standIn(model *tetra3d.Model, part *tetra3d.MeshPart) {
	p.model, p.mesh, p.part = *model, *model.Mesh(), *part
	p.part.Mesh, p.part.Material = &p.mesh, p.material
	p.mesh.MeshParts, p.mesh.VertexActiveColorChannel = p.parts, -1
	p.model.SetMesh(&p.mesh)
	p.model.FrustumCulling, p.model.VertexClipFunction = false, p.onCorner // The gatherer has culled it.
}

func (p *projector) render(triangles []*tetra3d.Triangle) {
	p.mesh.Triangles, p.part.TriangleStart, p.part.TriangleEnd = triangles, 0, len(triangles)-1
	p.backlog.expect(3 * len(triangles))
	p.camera.Render(p.blank, noLights, p.models)
}

var noLights tetra3d.NodeIterator = tetra3d.NodeList(nil)

// noteVertex is called with each vertex of a lit model, once Tetra3D has skinned it.
func (p *projector) noteVertex(position, normal tetra3d.Vector3, vertex int) (tetra3d.Vector3, tetra3d.Vector3) {
	if p.sway != nil {
		position, normal = p.sway(position, normal, vertex)
	}
	if i := vertex - p.firstVertex; i >= 0 && i < len(p.lit.positions) {
		p.lit.positions[i], p.lit.normals[i] = raster.Vec3(position), normal
	}
	return position, normal
}

// noteCorner is called with the three corners of each triangle that the camera keeps.
func (p *projector) noteCorner(at tetra3d.Vector4, vertex int) tetra3d.Vector4 {
	index := vertex - p.firstVertex
	if p.relayed != nil {
		index = int(p.relayed[vertex])
	}
	if p.numbers[index] == 0 {
		// Tetra3D's screen runs from -½ to ½.
		p.all.corners = append(p.all.corners, corner{at.X * p.scale, at.Y * p.scale, at.W * p.scale / 2, uint32(index)})
		p.numbers[index] = uint32(len(p.all.corners) - p.firstCorner)
	}
	p.all.indices = append(p.all.indices, p.numbers[index]-1)
	return tetra3d.Vector4{}
}
