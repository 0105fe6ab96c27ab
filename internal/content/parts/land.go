package parts

import (
	"lanternfall/internal/content/kit"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

var (
	trodden = yesOrNo("Path", 1)
	wooded  = yesOrNo("Trees", 1)
)

var landKinds = grouped(Land, []*Kind{
	{ID: 1, Name: "Island", Sizes: [3]Span{{8, 16, 44}, {}, {8, 16, 44}}, Fields: []*Field{trodden, wooded}, Rests: Floats, Trait: Footing | Varies, look: islandLook, body: islandBody},
	{ID: 2, Name: "Islet", Sizes: across(2, 6, 16), Rests: Floats, Trait: Footing | Round,
		look: func(s kit.Spot, v Variant) { s.Ahead(-v.w() / 2).Islet(v.w() / 2) },
		body: func(b *body, v Variant) {
			sides := 8 + 4*int(v.w()/7)
			rim, depth := corner(v.w()/2, sides), 2+float64(0.55*v.w())
			b.of("grass").turned(sides, 0, -depth, rim*0.55, -depth*0.7, rim*0.92, -depth*0.4, rim, 0)
		}},
	{ID: 3, Name: "Cliff", Sizes: [3]Span{{2, 6, 24}, {0.5, 3, 20}, {2, 6, 24}}, Trait: Footing,
		look: func(s kit.Spot, v Variant) { s.Block(kit.Turf, v.w(), v.h(), v.d()) },
		body: func(b *body, v Variant) { b.of("grass").box(up(-0.5), v.w(), v.h()+0.5, v.d()) }},
	{ID: 4, Name: "Rock pillar", Sizes: across(2, 4, 12), Rests: Floats, Trait: Footing | Round,
		look: func(s kit.Spot, v Variant) { s.RockPillar(v.w()/2, 6) },
		body: func(b *body, v Variant) {
			rim := corner(v.w()/2, 6)
			b.turned(6, 0, -6-float64(0.75*v.w()), rim*0.88, -6, rim, 0)
		}},
	{ID: 5, Name: "Basalt column", Sizes: [3]Span{{1.5, 3, 10}, {0.5, 2, 20}}, Trait: Footing | Round,
		look: func(s kit.Spot, v Variant) { s.Up(v.h()).BasaltStep(v.w()/2, v.h()+0.5) },
		body: func(b *body, v Variant) { b.turned(6, corner(v.w()/2, 6), -0.5, corner(v.w()/2, 6), v.h()) }},
	{ID: 6, Name: "Ice floe", Sizes: across(3, 7, 20), Rests: Floats, Trait: Footing | Round,
		look: func(s kit.Spot, v Variant) { s.Ahead(-v.w() / 2).IceFloe(v.w() / 2) },
		body: func(b *body, v Variant) {
			rim := corner(v.w()/2, 8)
			b.of("ice").turned(8, 0, -1.5-float64(0.6*v.w()), rim*0.45, -1.2-float64(0.2*v.w()), rim*0.92, -1.1, rim, 0)
		}},
	{ID: 7, Name: "Round floor", Sizes: across(3, 8, 30), Trait: Round,
		look: func(s kit.Spot, v Variant) { s.RoundFloor(v.w() / 2) },
		body: func(b *body, v Variant) { b.paving(v.w() / 2) }},
	{ID: 8, Name: "Frozen pond", Sizes: across(3, 7, 24), Trait: Round,
		look: func(s kit.Spot, v Variant) { s.Pond(v.w() / 2) },
		body: func(b *body, v Variant) { b.of("ice").turned(14, v.w()/2+1, -0.2, v.w()/2+0.3, 0.125) }},
	{ID: 9, Name: "Boulder", Sizes: tall(0.5, 1.5, 8), Trait: Scaled,
		look: func(s kit.Spot, _ Variant) { s.BigRock(1.5) },
		body: func(b *body, _ Variant) { b.turned(6, 1.35, -0.75, 1.55, 0.6, 1, 1.5) }},
	{ID: 10, Name: "Waterfall", Sizes: [3]Span{{1.5, 2.5, 6}}, Rests: Hovers,
		look: func(s kit.Spot, v Variant) { s.Turn(180).Waterfall(v.w(), 26) }},
	{ID: 11, Name: "Cloud", Sizes: tall(1, 3, 15), Rests: Hovers, Lift: 8, Trait: Scaled | Varies,
		look: func(s kit.Spot, _ Variant) { s.Cloud(0.6) }},
})

func across(least, usual, most float64) [3]Span { return [3]Span{{least, usual, most}} }
func tall(least, usual, most float64) [3]Span   { return [3]Span{1: {least, usual, most}} }

// paving is the body of kit.Spot.RoundFloor.
func (b *body) paving(radius float64) {
	b.turned(8+4*int(radius/2), radius+0.4, -0.25, radius, 0.125)
}

// wobble is a number from 0 to 1 that depends only on its arguments.
func wobble(seed, n int) float64 {
	h := uint32(seed+1)*2654435761 ^ uint32(n+1)*40503
	h = (h ^ h>>13) * 1274126177
	return float64(h>>16&255) / 256
}

// brink is an island's outline, anticlockwise from above. It reaches its full size at its four ends, where bridges meet it.
func brink(v Variant) (outline []physics.Vec2) {
	const corners = 20
	ragged := min(0.16, 3/max(v.w(), v.d()))
	for n := range corners {
		sin, cos := shape.SinCos(360 * float64(n) / corners)
		reach := 1 + float64(0.3*float64(sin*cos)*float64(sin*cos)) // a little square
		if n%(corners/4) != 0 {
			reach -= float64(ragged * wobble(v.Seed, n))
		}
		outline = append(outline, shape.Round(shape.V(sin*reach*v.w()/2, 0, cos*reach*v.d()/2), 8).XZ())
	}
	return outline
}

// groves returns where an island's trees stand: near its sides, clear of the way along it.
func groves(v Variant) (places []physics.Vec3) {
	if !v.on(wooded) || v.w() < 11 {
		return nil
	}
	last := physics.Vec3{Y: 99}
	for n, edge := range brink(v) {
		place := shape.Round(edge.Sub(edge.Unit().Scale(1.75)).At(0), 4)
		if max(place.X, -place.X) > float64(0.27*v.w()) && wobble(v.Seed, n+50) < 0.45 && place.Dist(last) > 4.5 {
			places, last = append(places, place), place
		}
	}
	return places
}

func islandLook(s kit.Spot, v Variant) {
	s.Land(brink(v), v.w(), v.d(), v.on(trodden))
	for n, place := range groves(v) {
		spot := s.At(place.X, 0, -place.Z).Turn(72 * float64(n))
		[]func(){spot.LeafyTree, spot.Pine, spot.BlossomTree}[(n+v.Seed)%3]()
		spot.Toward(s).At(1.4, 0, 0.5).Bush()
	}
}

func islandBody(b *body, v Variant) {
	radius := min(v.w(), v.d()) / 2
	end := shape.V(v.w()/2-radius, 0, v.d()/2-radius)
	ring := func(spread, depth float64) (loop []physics.Vec3) {
		for _, edge := range brink(v) {
			spine := shape.V(min(max(edge.X, -end.X), end.X), 0, min(max(edge.Z, -end.Z), end.Z))
			loop = append(loop, spine.Lerp(edge.At(0), spread).Up(-depth*(2+radius)))
		}
		return loop
	}
	rim := ring(1, 0)
	b.of("grass").add("terrain", unseen("island collider", shape.Loft(ring(0, 1), ring(0.58, 0.62), ring(0.93, 0.3), rim, make([]physics.Vec3, len(rim)))))
	for n, place := range groves(v) {
		[]func(physics.Vec3){b.tree, b.pine, b.tree}[(n+v.Seed)%3](place)
	}
}
