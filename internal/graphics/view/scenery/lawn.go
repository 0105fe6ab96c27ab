package scenery

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/view/bake"
	"lanternfall/internal/graphics/view/sketch"
)

const (
	clumpsPerSquareMetre = 0.11
	maxClumps            = 900

	clumpRadius, clumpHeight = 0.45, 0.6 // metres
)

var petals = [...]sketch.Color{sketch.Hex(0xfff6e0), sketch.Hex(0xffd45e), sketch.Hex(0xff9fc0), sketch.Hex(0xb9b0ff)}

// lawn is a run of faces that are plain grass.
type lawn struct{ first, end int }

// plantLawns scatters tufts and flowers over plain grass that is level enough.
func (g *gatherer) plantLawns() {
	var area float32
	g.eachLawnFace(func(_, _, _ bake.Vertex, faceArea float32) { area += faceArea })
	if area == 0 {
		return
	}
	density := min(clumpsPerSquareMetre, maxClumps/area)
	owner := g.batch(batch{
		piece: g.pieces[0], sways: true,
		materialKey: materialKey{transparency: tetra3d.TransparencyModeOpaque, twoSided: true},
	})
	random := rand.New(rand.NewPCG(3, 4))
	var clumps []clump
	g.eachLawnFace(func(a, b, c bake.Vertex, faceArea float32) {
		for range int(faceArea*density + random.Float32()) {
			u, v := random.Float32(), random.Float32()
			if u+v > 1 {
				u, v = 1-u, 1-v
			}
			root := a.Pos.Add(b.Pos.Sub(a.Pos).Scale(u)).Add(c.Pos.Sub(a.Pos).Scale(v))
			clumps = append(clumps, clump{root: root, ground: sketch.Dim(a.Color, grainLevel)})
		}
	})
	for _, clump := range g.uncovered(clumps) {
		g.plantClump(clump.root, clump.ground, owner, random)
	}
}

type clump struct {
	root    vec
	ground  sketch.Color
	covered bool
}

// uncovered leaves out the clumps that would grow through a floor, a path or anything else that lies on the grass.
func (g *gatherer) uncovered(clumps []clump) []clump {
	byX := func(c clump, x float32) int { return cmp.Compare(c.root.X, x) }
	slices.SortStableFunc(clumps, func(a, b clump) int { return byX(a, b.root.X) })
	isLawn := make([]bool, len(g.mesh.Faces))
	for _, lawn := range g.lawns {
		for i := lawn.first; i < lawn.end; i++ {
			isLawn[i] = true
		}
	}
	for i, face := range g.mesh.Faces {
		if isLawn[i] || g.batches[face.Owner].sways {
			continue
		}
		a, b, c := g.mesh.Vertices[face.Corners[0]].Pos, g.mesh.Vertices[face.Corners[1]].Pos, g.mesh.Vertices[face.Corners[2]].Pos
		first, _ := slices.BinarySearchFunc(clumps, min(a.X, b.X, c.X)-clumpRadius, byX)
		for j := first; j < len(clumps) && clumps[j].root.X <= max(a.X, b.X, c.X)+clumpRadius; j++ {
			clumps[j].covered = clumps[j].covered || covers(a, b, c, clumps[j].root)
		}
	}
	return slices.DeleteFunc(clumps, func(c clump) bool { return c.covered })
}

// covers reports whether a triangle lies over any part of a clump, and low enough for it to show through.
func covers(a, b, c, root vec) bool {
	if root.Z < min(a.Z, b.Z, c.Z)-clumpRadius || root.Z > max(a.Z, b.Z, c.Z)+clumpRadius {
		return false
	}
	normal := b.Sub(a).Cross(c.Sub(a)).Unit()
	if normal.Y < 0 {
		b, c, normal = c, b, normal.Invert()
	}
	for _, edge := range [...][2]vec{{a, b}, {b, c}, {c, a}} {
		if inward := (vec{Y: 1}).Cross(edge[1].Sub(edge[0])).Unit(); inward.Dot(root.Sub(edge[0])) < -clumpRadius {
			return false
		}
	}
	height := root.Y + normal.Dot(a.Sub(root))/normal.Y
	height = min(max(height, min(a.Y, b.Y, c.Y)), max(a.Y, b.Y, c.Y)) - root.Y
	return normal.Y > 0.1 && height > -0.02 && height < clumpHeight
}

func (g *gatherer) eachLawnFace(visit func(a, b, c bake.Vertex, area float32)) {
	for _, lawn := range g.lawns {
		for i := lawn.first; i < lawn.end; i++ {
			corners, v := g.mesh.Faces[i].Corners, g.mesh.Vertices
			a, b, c := v[corners[0]], v[corners[1]], v[corners[2]]
			if a.Normal.Y > 0.85 {
				visit(a, b, c, b.Pos.Sub(a.Pos).Cross(c.Pos.Sub(a.Pos)).Magnitude()/2)
			}
		}
	}
}

func (g *gatherer) plantClump(root vec, ground sketch.Color, owner int32, random *rand.Rand) {
	triangle := func(corners ...sketch.Point) {
		first := int32(len(g.mesh.Vertices))
		for _, corner := range corners {
			g.mesh.Vertices = append(g.mesh.Vertices, bake.Vertex{
				Pos: corner.Pos, Normal: vec{Y: 1}, Color: corner.Color, Sway: 0.25 * (corner.Pos.Y - root.Y), Exposure: bake.Coarse,
			})
		}
		g.mesh.Faces = append(g.mesh.Faces, bake.Face{Corners: [3]int32{first, first + 1, first + 2}, Owner: owner})
	}
	base, tipColor := sketch.Dim(ground, 0.88), sketch.Mix(sketch.Dim(ground, 1.22), sketch.Hex(0xe8f0a0), 0.25)
	flowers, petal := random.IntN(3) == 0, petals[random.IntN(len(petals))]
	if flowers {
		own := g.batches[owner]
		own.waker = g.newFlower(root, 0)
		owner = g.batch(own)
	}
	for blade := range 6 {
		out := sketch.Around(random.Float64())
		side, foot := vec{X: out.Z, Z: -out.X}.Scale(0.055), root.Add(out.Scale(0.05+0.2*random.Float32()))
		tip := sketch.Above(foot.Add(out.Scale(0.12)), 0.22+0.26*random.Float32())
		triangle(sketch.Point{Pos: foot.Sub(side), Color: base}, sketch.Point{Pos: foot.Add(side), Color: base}, sketch.Point{Pos: tip, Color: tipColor})
		if flowers && blade < 3 {
			left, right := sketch.Point{Pos: tip.Sub(side.Scale(1.3)), Color: petal}, sketch.Point{Pos: tip.Add(side.Scale(1.3)), Color: petal}
			lift := sketch.Above(out.Scale(-0.05), 0.055)
			triangle(left, right, sketch.Point{Pos: tip.Add(lift), Color: petal})
			triangle(right, left, sketch.Point{Pos: tip.Sub(lift), Color: petal})
		}
	}
}
