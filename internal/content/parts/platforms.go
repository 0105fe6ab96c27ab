package parts

import "lanternfall/internal/content/kit"

var (
	climb  = numbers("Rise", "%g m", "Level", 0, 0, 0.5, 1, 1.5, 2, 3, 4)
	throw  = numbers("Throw", "%g m", "", 6, 3, 4, 5, 6, 8, 10, 12, 16, 20, 30)
	holds  = numbers("Holds for", "%g s", "", 0.6, 0.3, 0.6, 1, 2, 4)
	mended = numbers("Returns after", "%g s", "", 3, 1, 2, 3, 5, 10, 60)
)

var platformKinds = grouped(Platforms, []*Kind{
	{ID: 20, Name: "Platform", Sizes: [3]Span{{1.5, 4, 24}, {}, {1.5, 4, 24}}, Fields: []*Field{material}, Rests: Hovers, Lift: 1.5, Trait: Footing,
		look: func(s kit.Spot, v Variant) { s.Platform(v.style(), v.w(), v.d()) },
		body: func(b *body, v Variant) {
			b.of(v.word(material)).slab(v.w(), 0.8, v.d())
			if style := v.style(); style != kit.Wood && style != kit.Metal {
				keel := float64(min(v.w(), v.d(), 7) * 0.375)
				b.box(up(-0.8-keel), v.w()*0.55, keel, v.d()*0.55)
			}
		}},
	{ID: 21, Name: "Moving raft", Sizes: across(3, 4.5, 10), Rests: Hovers, Lift: 2.5, Trait: Footing | Round | Travels,
		look: func(s kit.Spot, v Variant) { s.Raft(v.w()) },
		body: func(b *body, v Variant) { b.of("wood").slab(v.w(), 0.8, v.w()) }},
	{ID: 22, Name: "Block", Sizes: [3]Span{{0.5, 2, 30}, {0.5, 1.5, 30}, {0.5, 2, 30}}, Fields: []*Field{material}, Rests: Hovers, Trait: Footing, look: blockLook, body: blockBody},
	{ID: 23, Name: "Wall", Sizes: [3]Span{{0.5, 6, 40}, {0.5, 6, 30}, {0.5, 1, 30}}, Fields: []*Field{material}, Rests: Hovers, look: blockLook, body: blockBody},
	{ID: 24, Name: "Ramp", Sizes: [3]Span{{1.5, 4, 16}, {0.5, 2, 16}, {2, 6, 40}}, Fields: []*Field{material}, Rests: Hovers, Trait: Footing,
		look: func(s kit.Spot, v Variant) { s.Ahead(-v.d()/2).Ramp(v.style(), v.w(), v.d(), v.h()) },
		body: func(b *body, v Variant) {
			b.of(v.word(material)).slope(at(0, 0, -v.d()/2), at(0, v.h(), v.d()/2), v.w(), 0.55)
		}},
	{ID: 25, Name: "Stairs", Sizes: [3]Span{{2, 3, 12}, {0.5, 3, 12}, {2, 6, 24}}, Rests: Hovers, Trait: Footing,
		look: func(s kit.Spot, v Variant) { s.Ahead(-v.d()/2).Stairs(v.w(), v.d(), v.h()) },
		body: func(b *body, v Variant) { b.slope(at(0, 0, -v.d()/2), at(0, v.h(), v.d()/2), v.w()+0.4, 0.7) }},
	{ID: 26, Name: "Rope bridge", Sizes: [3]Span{2: {3, 9, 42}}, Fields: []*Field{climb}, Rests: Floats, Trait: Footing,
		look: func(s kit.Spot, v Variant) { s.Ahead(-v.d()/2).Bridge(v.d(), v.number(climb)) },
		body: func(b *body, v Variant) {
			near, far := at(0, 0.125, -v.d()/2), at(0, v.number(climb)+0.125, v.d()/2)
			b.of("wood").slope(near, far, 3.2, 0.25)
			for _, side := range []float64{-1.65, 1.65} { // the ropes hold, unless they are jumped
				b.slope(near.Add(at(side, 1, 0)), far.Add(at(side, 1, 0)), 0.125, 1)
			}
			b.box(near.Add(at(0, -0.5, -0.45)), 3.8, 0.5, 0.9)
			b.box(far.Add(at(0, -0.5, 0.45)), 3.8, 0.5, 0.9)
		}},
	{ID: 27, Name: "Causeway", Sizes: [3]Span{{2, 4, 12}, {}, {5, 14, 42}}, Rests: Floats, Trait: Footing,
		look: func(s kit.Spot, v Variant) { s.Ahead(-v.d()/2).Causeway(v.w(), v.d()) },
		body: func(b *body, v Variant) { b.slab(v.w(), 1.5, v.d()) }},
	{ID: 28, Name: "Catwalk", Sizes: [3]Span{{1.5, 3, 10}, {}, {3.5, 10, 42}}, Rests: Floats, Trait: Footing,
		look: func(s kit.Spot, v Variant) { s.Ahead(-v.d()/2).Catwalk(v.w(), v.d()) },
		body: func(b *body, v Variant) { b.of("metal").slab(v.w(), 0.55, v.d()) }},
	{ID: 29, Name: "Crumbling slab", Sizes: [3]Span{{1.5, 3, 12}, {}, {1.5, 3, 12}}, Fields: []*Field{holds, mended}, Rests: Hovers, Lift: 1.5, Trait: Footing,
		look: func(s kit.Spot, v Variant) {
			s.Brittle(v.w(), v.d()).Set("collision", "box").Set("crumbles", v.number(holds)).Set("returns_after", v.number(mended))
		}},
	{ID: 30, Name: "Spring", Fields: []*Field{throw}, look: func(s kit.Spot, v Variant) { s.Spring(v.number(throw)) }},
	{ID: 31, Name: "Air vent", Sizes: [3]Span{{2.5, 4, 10}, {3, 10, 40}}, Trait: Round | Volume,
		look: func(s kit.Spot, v Variant) { s.Vent(v.w(), v.h()) },
		body: func(b *body, v Variant) {
			b.turned(16, v.w()/2+0.75, -0.3, v.w()/2+0.5, 0.25)
			b.air("updraft", v.w(), v.h(), v.w(), nil)
		}},
	{ID: 32, Name: "Updraft", Sizes: [3]Span{{2, 5, 20}, {3, 12, 60}}, Rests: Hovers, Trait: Round | Volume,
		body: func(b *body, v Variant) { b.air("updraft", v.w(), v.h(), v.w(), nil) }},
	{ID: 33, Name: "Great cog", Sizes: across(6, 9, 20), Rests: Hovers, Lift: 2, Trait: Footing | Round, Spin: 30,
		look: func(s kit.Spot, v Variant) { s.Cogwheel(v.w()/2, 0, 5) },
		body: func(b *body, v Variant) { b.of("metal").turned(12, 0, -2, v.w()/2-0.3, -0.8, v.w()/2-0.3, 0) }},
	{ID: 34, Name: "Carousel", Sizes: across(10, 16, 28), Rests: Floats, Trait: Footing | Round, Spin: 15,
		look: func(s kit.Spot, v Variant) { s.Carousel(v.w()/2, 0) },
		body: func(b *body, v Variant) {
			b.of("wood").slab(v.w(), 0.4, 3.2)
			b.slab(3.2, 0.4, v.w())
			b.box(up(-0.9), 4.4, 1, 4.4)
			b.turned(8, 0, -14, 2.6, -9, 2.6, -3.8, 0.6, -1)
		}},
})

func blockLook(s kit.Spot, v Variant) { s.Up(v.h()).Slab(v.style(), v.w(), v.h(), v.d()) }
func blockBody(b *body, v Variant)    { b.of(v.word(material)).box(up(0), v.w(), v.h(), v.d()) }
