package kit

import (
	"math"
	"math/rand/v2"

	"lanternfall/internal/content/glb"
	"lanternfall/physics"
)

// A Workshop makes parts one at a time, for the level builder. They share their
// models, and plants have no random size. The zero value is ready.
type Workshop struct{ models map[modelKey]*glb.Model }

// Make returns the nodes of what is built at the middle of the world, facing -Z.
func (w *Workshop) Make(palette *Palette, seed int, build func(Spot)) (nodes []*glb.Node, err error) {
	defer catchMistake("part", &err)
	if w.models == nil {
		w.models = map[modelKey]*glb.Model{}
	}
	l := &Level{onePart: true, models: w.models, counts: map[string]int{}, random: rand.New(rand.NewPCG(uint64(seed), 8))}
	build(Spot{level: l, parent: &l.root}.With(palette))
	for _, island := range l.islands {
		island.seed = seed
		island.build()
		island.scatterPlants()
	}
	return l.root.childNodes(), nil
}

// Land builds level ground that is centred here and has an outline, which fits in a
// width and a depth. It is sown only with the plants that can be walked through.
func (s Spot) Land(outline []physics.Vec2, width, depth float64, path bool) {
	requireSizes("land", width, depth)
	radius := min(width, depth) / 2
	end := physics.Vec3{X: width/2 - radius, Z: depth/2 - radius}
	island := &Island{origin: s, outline: outline, knots: []knot{{pos: end, radius: radius}, {pos: end.Scale(-1), radius: radius}}}
	if path {
		island.paths = [][2]physics.Vec2{{{Z: depth}, {Z: -depth}}}
	}
	s.level.islands = append(s.level.islands, island)
}

// beyond returns how far a point is outside a polygon; it is negative inside.
func beyond(polygon []physics.Vec2, p physics.Vec2) float64 {
	least, side := math.Inf(1), 1.0
	for n, from := range polygon {
		to := polygon[(n+1)%len(polygon)]
		least = min(least, from.Add(to.Sub(from).Scale(fractionAlong(from, to, p))).Dist(p))
		if (from.Z > p.Z) != (to.Z > p.Z) && p.X < from.X+(to.X-from.X)*(p.Z-from.Z)/(to.Z-from.Z) {
			side = -side
		}
	}
	return side * least
}

// LeafyTree plants a broad tree in leaf.
func (s Spot) LeafyTree() { s.broadTree(s.Palette.Leaf, s.Palette.LeafLight) }

// BlossomTree plants a broad tree in blossom.
func (s Spot) BlossomTree() { s.broadTree(s.Palette.Blossom.Dark(0.25), s.Palette.Blossom.Light(0.35)) }
