package parts

import (
	"lanternfall/internal/content/kit"
	"lanternfall/physics"
)

var buildingKinds = grouped(Buildings, []*Kind{
	prop(100, "Cottage", Span{4, 5, 10}, facing(kit.Spot.Cottage), func(b *body) {
		b.of("wood").box(up(-0.8), 5, 3.7, 4.4)
		b.gable(2.75, 2.7, 5.35, 5.4)
	}),
	{ID: 101, Name: "Tower", Sizes: [3]Span{{3, 4, 10}, {4, 9, 30}}, Trait: Round,
		look: func(s kit.Spot, v Variant) { s.Tower(v.w()/2, v.h()) },
		body: func(b *body, v Variant) {
			r := v.w() / 2
			b.turned(8, r*1.12, -0.5, r, v.h()-0.8, r*1.4, v.h()-0.1, r*0.6, v.h()+float64(r*1.1), 0, v.h()+float64(r*2.6))
		}},
	prop(102, "Windmill", Span{7, 11, 33}, facing(func(s kit.Spot) { s.Windmill(1) }), func(b *body) { b.turned(8, 2.8, -0.6, 1.85, 7.4, 2.4, 7.4, 1.8, 9.3, 0, 11) }),
	{ID: 103, Name: "Column", Sizes: tall(1, 4, 16),
		look: func(s kit.Spot, v Variant) { s.Column(v.h()) },
		body: func(b *body, v Variant) { b.box(up(0), 1.2, v.h(), 1.2) }},
	{ID: 104, Name: "Arch", Sizes: [3]Span{{3, 5, 16}, {3, 4.5, 14}},
		look: func(s kit.Spot, v Variant) { s.Arch(v.w(), v.h()) },
		body: func(b *body, v Variant) { b.arch(v.w(), v.h()) }},
	prop(105, "Ruin", Span{2, 3.5, 7}, kit.Spot.Ruin, func(b *body) {
		b.box(up(0), 1, 3.4, 2)
		b.box(at(0, 0, 2), 0.9, 2.2, 2)
		b.box(at(0, 0, 4), 1, 1, 2)
		b.box(at(1.5, 0, -0.5), 2, 1.6, 0.9)
	}),
	prop(106, "Forge", Span{4, 6, 12}, facing(kit.Spot.Forge), func(b *body) {
		b.of("metal").box(up(-0.8), 6.4, 4.4, 5)
		b.gable(3.3, 3.6, 6.2, 5.6)
		b.turned(8, 1.25, 0, 0.9, 11).Pos = at(2, 0, 2.9)
	}),
	prop(107, "Smokestack", Span{6, 12, 36}, func(s kit.Spot) { s.Smokestack(1.5, 12) }, func(b *body) { b.turned(8, 1.75, -0.6, 1.1, 10.4, 1.4, 12) }),
	{ID: 108, Name: "Fence", Sizes: across(2, 5, 30),
		look: func(s kit.Spot, v Variant) { s.Right(-v.w() / 2).Fence(s.Right(v.w() / 2)) },
		body: func(b *body, v Variant) { b.of("wood").box(up(0), v.w(), 1, 0.2) }},
	prop(109, "Lamp post", Span{1.5, 2, 4}, kit.Spot.Lamp, func(b *body) { b.of("wood").box(up(0), 0.25, 1.7, 0.25) }),
	prop(110, "Brazier", Span{1, 1.5, 4}, kit.Spot.Brazier, nil),
	{ID: 111, Name: "Bunting", Sizes: across(4, 6, 16), look: func(s kit.Spot, v Variant) { s.Bunting(v.w()) }},
	prop(112, "Haystack", Span{1, 2, 5}, kit.Spot.Haystack, func(b *body) { b.of("grass").turned(7, 1, -0.3, 1.2, 0.7, 0.7, 1.6, 0, 2.1) }),
	prop(113, "Anvil", Span{1, 1, 6}, kit.Spot.Anvil, func(b *body) { b.of("metal").box(up(0), 1.3, 1.1, 0.75) }),
	{ID: 114, Name: "Balloon", Sizes: tall(4, 8.5, 20), Rests: Hovers, Lift: 5, Trait: Scaled | Varies, look: plainly(kit.Spot.Balloon)},
	{ID: 115, Name: "Sky lantern", Sizes: tall(0.5, 1, 4), Rests: Hovers, Lift: 4, Trait: Scaled, look: plainly(func(s kit.Spot) { s.PaperLantern().Scale(2).Set("glow", 6) })},
	prop(116, "Great mill", Span{24, 48, 60}, facing(kit.Spot.GreatMill), func(b *body) { b.turned(16, 8, -1, 6, 34, 8, 34.5, 6, 41, 0, 48) }),
})

var plantKinds = grouped(Plants, []*Kind{
	prop(120, "Tree", Span{3.5, 7, 16}, kit.Spot.LeafyTree, func(b *body) { b.tree(up(0)) }),
	prop(121, "Blossom tree", Span{3.5, 7, 16}, kit.Spot.BlossomTree, func(b *body) { b.tree(up(0)) }),
	prop(122, "Pine", Span{4, 8, 20}, kit.Spot.Pine, func(b *body) { b.pine(up(0)) }),
	prop(123, "Charred tree", Span{3, 6, 14}, kit.Spot.CharredTree, func(b *body) { b.of("wood").box(up(0), 0.6, 3, 0.6) }),
	prop(124, "Bush", Span{0.5, 1, 3}, kit.Spot.Bush, nil),
	{ID: 125, Name: "Flowers", Sizes: tall(0.5, 0.5, 2), Trait: Scaled | Varies, look: plainly(kit.Spot.Flowers)},
	prop(126, "Grass", Span{0.5, 0.5, 2}, kit.Spot.Grass, nil),
	prop(127, "Sunflowers", Span{1, 1.5, 4}, kit.Spot.Sunflowers, nil),
	prop(128, "Wheat", Span{1, 1, 2}, kit.Spot.Wheat, nil),
	prop(129, "Mushrooms", Span{0.5, 0.5, 4}, kit.Spot.Mushrooms, nil),
	prop(130, "Crystals", Span{1, 1.5, 9}, kit.Spot.Crystal, func(b *body) { b.box(up(0), 0.6, 1.3, 0.6) }),
	prop(131, "Stalagmite", Span{1, 2, 10}, func(s kit.Spot) { s.Stalagmite(1) }, func(b *body) { b.box(up(0), 0.5, 1.5, 0.5) }),
	prop(132, "Great tree", Span{20, 58, 70}, kit.Spot.GreatTree, func(b *body) { b.of("wood").turned(12, 6.5, -1, 4.8, 1.5, 4.1, 5, 3.2, 41) }),
})

// prop is a part that stands, and is scaled as a whole. It may have no body.
func prop(id int, name string, height Span, look func(kit.Spot), solids func(*body)) *Kind {
	kind := &Kind{ID: id, Name: name, Sizes: [3]Span{1: height}, Trait: Scaled, look: plainly(look)}
	if solids != nil {
		kind.body = func(b *body, _ Variant) { solids(b) }
	}
	return kind
}

func plainly(look func(kit.Spot)) func(kit.Spot, Variant) {
	return func(s kit.Spot, _ Variant) { look(s) }
}

// facing turns a building's front to someone who comes the way that its part faces.
func facing(look func(kit.Spot)) func(kit.Spot) { return func(s kit.Spot) { look(s.Turn(180)) } }

func (b *body) tree(foot physics.Vec3) {
	b.of("wood").box(foot, 0.7, 4.4, 0.7)
	b.of("grass").box(foot.Up(4.2), 2.8, 2.8, 2.8)
}

func (b *body) pine(foot physics.Vec3) {
	b.of("wood").box(foot, 0.6, 3, 0.6)
	b.of("grass").box(foot.Up(2.4), 1.4, 3.6, 1.4)
}

// arch is the body of kit.Spot.Arch.
func (b *body) arch(width, height float64) {
	b.box(at(-width/2, 0, 0), 1.2, height, 1.2)
	b.box(at(width/2, 0, 0), 1.2, height, 1.2)
	b.box(up(height), width+2, 0.9, 1.5)
}

// gable adds a roof whose ridge runs along Z.
func (b *body) gable(halfWidth, eaves, ridge, depth float64) {
	b.add("solid", unseen("roof collider", b.cube.Mesh.Warp(func(p physics.Vec3) physics.Vec3 {
		if p.Y > 0.5 {
			return at(0, ridge, -p.Z*depth)
		}
		return at(2*p.X*halfWidth, eaves, -p.Z*depth)
	})))
}
