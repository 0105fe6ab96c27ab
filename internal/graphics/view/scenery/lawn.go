package scenery

import (
	"math/rand/v2"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/view/bake"
	"lanternfall/internal/graphics/view/sketch"
)

const (
	clumpsPerSquareMetre = 0.11
	maxClumps            = 900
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
		piece: g.pieces[0], sways: true, sight: tinySight,
		materialKey: materialKey{transparency: tetra3d.TransparencyModeOpaque, twoSided: true},
	})
	random := rand.New(rand.NewPCG(3, 4))
	g.eachLawnFace(func(a, b, c bake.Vertex, faceArea float32) {
		for range int(faceArea*density + random.Float32()) {
			u, v := random.Float32(), random.Float32()
			if u+v > 1 {
				u, v = 1-u, 1-v
			}
			root := a.Pos.Add(b.Pos.Sub(a.Pos).Scale(u)).Add(c.Pos.Sub(a.Pos).Scale(v))
			g.plantClump(root, sketch.Dim(a.Color, grainLevel), owner, random)
		}
	})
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
