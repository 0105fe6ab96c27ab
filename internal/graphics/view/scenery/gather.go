package scenery

import (
	"slices"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/base/parallel"
	"lanternfall/internal/content/gltfio"
	"lanternfall/internal/graphics/fromgltf"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/bake"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
	"lanternfall/physics"
)

const (
	// Tufts and pebbles, whose diagonal is under so many metres, throw no shadow.
	tinySize = 1.5

	// A two-sided sheet of up to so many faces gets a back of its own, to be lit apart.
	maxBackedFaces = 128
)

// gatherer puts the level's parts into one mesh.
type gatherer struct {
	level     *level.Level
	materials []*tetra3d.Material // of its file
	mesh      bake.Mesh
	lamps     []bake.Lamp
	pieces    []*piece
	batches   []batch
	lawns     []lawn
	wakers    []*waker

	pieceOf map[pieceKey]*piece
	batchOf map[batch]int32
	forms   map[*gltfio.Mesh]form
	grains  map[*grain]*render.Texture
}

func newGatherer(lvl *level.Level) *gatherer {
	g := &gatherer{
		level: lvl, pieceOf: map[pieceKey]*piece{}, batchOf: map[batch]int32{},
		forms: map[*gltfio.Mesh]form{}, grains: map[*grain]*render.Texture{},
	}
	g.piece(pieceKey{solid: -1})
	return g
}

func (g *gatherer) gather(file *gltfio.File) {
	var copies []placed
	parallel.Do(func() { g.materials = fromgltf.Materials(file) }, func() { copies = g.placeAll(file) })
	for i := range copies {
		g.add(&copies[i])
	}
	g.plantLawns()
}

// placeAll lists the copies of the file's meshes, and makes room for them.
func (g *gatherer) placeAll(file *gltfio.File) (copies []placed) {
	meshes := file.DrawnMeshes()
	for _, mesh := range meshes {
		for i, p := range mesh.Primitives {
			mesh.Primitives[i] = shareCorners(p)
		}
	}
	vertices, faces := 0, 0
	for i := range g.level.Parts {
		part := &g.level.Parts[i]
		mesh := &meshes[file.Nodes[part.Node].Mesh]
		copies = append(copies, g.place(part, mesh))
		for _, p := range mesh.Primitives {
			vertices, faces = vertices+len(p.Positions), faces+len(p.Indices)/3
		}
	}
	g.mesh.Reserve(vertices, faces)
	return copies
}

// placed is one copy of a mesh in the level.
type placed struct {
	*level.Part
	form
	mesh             *gltfio.Mesh
	world, toNormals tetra3d.Matrix4
	mirrored         bool
	bounds           tetra3d.Dimensions
	piece            *piece
	reach            float32 // of its glow, in metres
	molten           bool
}

func (g *gatherer) place(part *level.Part, mesh *gltfio.Mesh) placed {
	if _, known := g.forms[mesh]; !known {
		g.forms[mesh] = formOf(mesh)
	}
	p := placed{Part: part, form: g.forms[mesh], mesh: mesh, reach: float32(part.Glow), world: fromgltf.Matrix(part.Matrix)}
	// Cofactors carry normals through any scale, even a flat one that has no inverse.
	x, y, z := p.world.RowAsVector3(0), p.world.RowAsVector3(1), p.world.RowAsVector3(2)
	p.mirrored = x.Cross(y).Dot(z) < 0
	p.toNormals = sketch.Axes(y.Cross(z), z.Cross(x), x.Cross(y), vec{})

	size := p.extent.Size().Scale(0.5)
	center, half := p.world.MultVec(p.extent.Center()), abs(x).Scale(size.X).Add(abs(y).Scale(size.Y)).Add(abs(z).Scale(size.Z))
	p.bounds = tetra3d.Dimensions{Min: center.Sub(half), Max: center.Add(half)}

	key := pieceKey{motion: part.Motion, solid: -1, roll: part.Roll}
	if part.Solid >= 0 && !g.level.Solids[part.Solid].Plain() {
		key.solid, key.kind = part.Solid, part.Kind
	}
	if part.When != 0 {
		key.when, key.node = part.When, part.Node
	}
	p.piece = g.piece(key)
	p.piece.presence.bounds = p.bounds
	return p
}

func abs(v vec) vec { return vec{X: max(v.X, -v.X), Y: max(v.Y, -v.Y), Z: max(v.Z, -v.Z)} }

func (g *gatherer) piece(key pieceKey) *piece {
	if g.pieceOf[key] == nil {
		p := &piece{pieceKey: key, node: render.NewNode("piece")}
		if key.solid >= 0 {
			solid := &g.level.Solids[key.solid]
			bounds := solid.Shape.Bounds()
			p.crumbles = solid.Crumble.Breaks
			p.gate, p.foot = solid.Gate, sketch.FromSim(bounds.Center().XZ().At(bounds.Min.Y))
		}
		g.pieceOf[key], g.pieces = p, append(g.pieces, p)
	}
	return g.pieceOf[key]
}

func (g *gatherer) batch(b batch) int32 {
	number, known := g.batchOf[b]
	if !known {
		number = int32(len(g.batches))
		g.batchOf[b], g.batches = number, append(g.batches, b)
	}
	return number
}

// look is how one material of a placed mesh is to be drawn.
type look struct {
	batch
	color    sketch.Color
	grain    *grain
	repeat   float32 // metres across a texture that the game has laid on; 0 for the mesh's own
	exposure bake.Exposure
	casts    bool
}

func (g *gatherer) add(p *placed) {
	first := len(g.mesh.Vertices)
	for i := range p.mesh.Primitives {
		part := &p.mesh.Primitives[i]
		c := g.look(p, g.materials[part.Material])
		backed := false
		// Blender marks everything two-sided, but a closed mesh has no back to
		// see, unless it is see-through or the level is inside it.
		if c.twoSided && p.closed && c.transparency == tetra3d.TransparencyModeOpaque &&
			(p.Solid >= 0 || !p.bounds.Contains(sketch.FromSim(g.level.Spawn.Pos.Up(1)))) {
			c.twoSided = false
			g.addSide(p, part, &c, p.insideOut)
			continue
		}
		if c.twoSided && c.exposure == bake.Shadowed && len(part.Indices)/3 <= maxBackedFaces {
			c.twoSided, backed = false, true
		}
		g.addSide(p, part, &c, c.twoSided && facesDown(p, part))
		if backed {
			c.casts = false
			g.addSide(p, part, &c, true)
		}
	}
	if p.reach > 0 && p.Motion == 0 && p.When == 0 {
		g.addLamp(p, g.mesh.Vertices[first:])
	}
}

func (g *gatherer) look(p *placed, material *tetra3d.Material) look {
	c := look{color: material.Color, batch: batch{piece: p.piece, sways: p.Sway > 0, materialKey: materialKey{
		texture: render.StyleOf(material).Texture, transparency: material.TransparencyMode,
		twoSided: !material.BackfaceCulling, glowing: material.Shadeless, backdrop: p.Backdrop, flow: p.Flow,
	}}}
	if g.dress(p, material, &c); c.texture == nil && !p.painted {
		g.addGrain(p, material.Name(), &c)
	}
	size := p.bounds.MaxSpan()
	switch {
	case c.glowing:
		c.exposure = bake.Unlit
	case c.backdrop:
		c.exposure = bake.Distant
	case p.Roll.Speed != 0 || g.spins(p.Motion):
		c.exposure = bake.Turning
	case p.Motion != 0:
		c.exposure = bake.Open
	case c.sways || size < tinySize:
		c.exposure = bake.Coarse
	}
	c.casts = p.Motion == 0 && p.Roll.Speed == 0 && !p.piece.gate && !p.piece.crumbles && p.When == 0 && !c.backdrop && c.transparency != tetra3d.TransparencyModeTransparent &&
		size >= tinySize && (!c.sways || p.bounds.Height() >= tinySize)
	return c
}

func (g *gatherer) spins(motion int) bool {
	for ; motion != 0; motion = g.level.Motions[motion].Parent {
		if m := &g.level.Motions[motion]; m.Spin != 0 || m.Path != nil && turnsFar(m.Path) {
			return true
		}
	}
	return false
}

// turnsFar reports whether a path turns things so far that their sunny side changes.
func turnsFar(path physics.Path) bool {
	const samples = 13
	for i := range samples {
		pose := path.Pose(float64(path.Ticks()) * float64(i) / samples)
		if min(pose.Turn(physics.Vec3{X: 1}).Unit().X, pose.Turn(physics.Vec3{Z: 1}).Unit().Z) < 0.7 {
			return true
		}
	}
	return false
}

func (p *placed) normal(local vec) vec {
	normal := render.TransformPoint(&p.toNormals, local)
	if length := normal.Magnitude(); length > 0 && p.mirrored {
		return normal.Scale(-1 / length)
	} else if length > 0 {
		return normal.Scale(1 / length)
	}
	return vec{Y: 1}
}

// facesDown spots ground that was modelled upside down, which a two-sided material hides from its maker.
func facesDown(p *placed, part *gltfio.Primitive) bool {
	return !slices.ContainsFunc(part.Normals, func(n [3]float32) bool { return p.normal(fromgltf.Vector(n)).Y > -0.05 })
}

// addSide adds the front or the back of a mesh part.
func (g *gatherer) addSide(p *placed, part *gltfio.Primitive, c *look, back bool) {
	offset := int32(len(g.mesh.Vertices))
	g.mesh.Vertices = slices.Grow(g.mesh.Vertices, len(part.Positions))[:int(offset)+len(part.Positions)]
	for i := range part.Positions {
		local := fromgltf.Vertex(part, i)
		v := &g.mesh.Vertices[int(offset)+i]
		v.Pos, v.UV, v.Color = render.TransformPoint(&p.world, local.Position), local.UV, local.Color.Multiply(c.color)
		v.Normal, v.Exposure, v.Surface = p.normal(local.Normal), c.exposure, offset+1
		if back {
			v.Normal = v.Normal.Invert()
		}
		if c.repeat > 0 {
			v.UV = grainUV(p, v, c.repeat)
		}
		if c.sways {
			height := sketch.Ramp(p.bounds.Min.Y, p.bounds.Max.Y, v.Pos.Y)
			v.Sway = float32(p.Sway) * height * height
			if p.bounds.Height() < tinySize { // grass takes the light of the ground it grows on
				v.Normal = v.Normal.Scale(0.3).Add(vec{Y: 1}).Unit()
			}
		}
	}

	owner, first := g.batch(c.batch), len(g.mesh.Faces)
	for t := range slices.Chunk(part.Indices, 3) {
		corners := [3]int32{offset + int32(t[0]), offset + int32(t[1]), offset + int32(t[2])}
		if back != p.mirrored {
			corners[1], corners[2] = corners[2], corners[1]
		}
		g.mesh.Faces = append(g.mesh.Faces, bake.Face{Corners: corners, Owner: owner, Casts: c.casts})
	}
	if c.grain == &grass && c.exposure == bake.Shadowed {
		g.lawns = append(g.lawns, lawn{first, len(g.mesh.Faces)})
	}
}

// addLamp lets a glowing part light what is round it, in the mean colour of what glows.
func (g *gatherer) addLamp(p *placed, vertices []bake.Vertex) {
	glows := slices.ContainsFunc(vertices, func(v bake.Vertex) bool { return v.Exposure == bake.Unlit })
	lamp := bake.Lamp{Min: p.bounds.Max, Max: p.bounds.Min, Reach: p.reach}
	for _, v := range vertices {
		if v.Exposure == bake.Unlit || !glows {
			lamp.Color = lamp.Color.Add(bake.RGB{R: v.Color.R, G: v.Color.G, B: v.Color.B})
			lamp.Min = vec{X: min(lamp.Min.X, v.Pos.X), Y: min(lamp.Min.Y, v.Pos.Y), Z: min(lamp.Min.Z, v.Pos.Z)}
			lamp.Max = vec{X: max(lamp.Max.X, v.Pos.X), Y: max(lamp.Max.Y, v.Pos.Y), Z: max(lamp.Max.Z, v.Pos.Z)}
		}
	}
	if peak := max(lamp.Color.R, lamp.Color.G, lamp.Color.B); peak > 0 {
		// Squared, the colour stays rich on top of the ambient light.
		c := lamp.Color.MultiplyScalar(1 / peak)
		lamp.Color = c.Multiply(c).Mix(c, 0.4).MultiplyScalar(1.25)
		if p.molten {
			lamp.Color = lavaLight
		}
		g.lamps = append(g.lamps, lamp)
	}
}
