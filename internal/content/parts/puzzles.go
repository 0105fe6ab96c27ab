package parts

import (
	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/kit"
)

var (
	stroke = numbers("Each stroke", "%g s", "", 1.5, 0.75, 1, 1.5, 2, 3, 5)
	raised = yesOrNo("Starts raised", 0)
	arms   = numbers("Arms", "%g", "", 2, 1, 2, 3, 4)
	sweep  = numbers("Sweep", "%g° a second", "", 60, -120, -90, -60, -30, 30, 60, 90, 120)

	staysOn   = numbers("Stays on for", "%g s", "Ever", 0, 0, 2, 3, 4, 6, 8, 12, 20, 30, 60)
	whileIn   = yesOrNo("Only while inside", 0)
	burnsFor  = numbers("Burns for", "%g s", "", 10, 4, 6, 8, 10, 15, 20, 30, 60)
	gateSizes = [3]Span{{2, 4, 16}, {2.5, 4.5, 12}}
)

var hazardKinds = grouped(Hazards, []*Kind{
	patch(80, "Thorns", "physical"),
	patch(81, "Flames", "fire"),
	patch(82, "Ice spikes", "frost"),
	patch(83, "Sparks", "shock"),
	{ID: 84, Name: "Lava pool", Sizes: [3]Span{{2, 5, 24}, {}, {2, 5, 24}}, Trait: Harms,
		look: func(s kit.Spot, v Variant) {
			s.Up(0.15).Lava(v.w(), v.d())
			s.Up(0.08).Slab(kit.Stone, v.w()+0.8, 0.5, v.d()+0.8)
		},
		body: func(b *body, v Variant) {
			b.box(up(-0.4), v.w()+0.8, 0.5, v.d()+0.8)
			b.hazard("fire", up(0), v.w()-0.5, 0.25, v.d()-0.5)
		}},
	{ID: 85, Name: "Burner", Sizes: across(2, 4, 10), Fields: []*Field{stroke, raised}, Trait: Harms | machine,
		look: func(s kit.Spot, v Variant) { s.Burner(v.w(), v.number(stroke), v.on(raised)) }},
	{ID: 86, Name: "Hammer", Sizes: across(2, 4, 10), Fields: []*Field{stroke, raised}, Trait: Harms | machine,
		look: func(s kit.Spot, v Variant) { s.Hammer(v.w(), v.number(stroke), v.on(raised)) }},
	{ID: 87, Name: "Spark arms", Sizes: across(5, 10, 20), Fields: []*Field{arms, sweep}, Trait: Harms | Round | machine,
		look: func(s kit.Spot, v Variant) { s.SparkArms(int(v.number(arms)), v.w()/2, v.number(sweep)) }},
})

func patch(id int, name, element string) *Kind {
	return &Kind{ID: id, Name: name, Sizes: [3]Span{{1, 3, 12}, {0.5, 1, 4}, {1, 2, 12}}, Trait: Harms,
		look: func(s kit.Spot, v Variant) { s.Hazard(element, v.w(), v.h(), v.d()) },
		body: func(b *body, v Variant) { b.hazard(element, up(0), v.w(), v.h(), v.d()) }}
}

var signalKinds = grouped(Signals, []*Kind{
	{ID: 90, Name: "Switch", Fields: []*Field{staysOn, element}, Trait: Sends | Still, Figure: "switch",
		body: func(b *body, v Variant) { timed(b.marker("switch", up(0), glb.Props{"element": v.word(element)}), v) }},
	{ID: 91, Name: "Gate", Sizes: gateSizes, Trait: Opens | Still,
		look: func(s kit.Spot, v Variant) {
			s.Gate("", v.w(), v.h())
			s.Arch(v.w()+1.2, v.h())
		},
		body: func(b *body, v Variant) { b.arch(v.w()+1.2, v.h()) }},
	{ID: 92, Name: "Gatehouse", Rests: Floats, Trait: Opens | Still | Footing,
		look: func(s kit.Spot, _ Variant) { s.At(0, -0.08, -6.5).Gatehouse("") },
		body: func(b *body, _ Variant) {
			b.slab(4.6, 1.5, 14.6)
			b.box(up(4.5), 4, 2.9, 1.6)
			for _, side := range []float64{-1, 1} {
				b.box(at(float64(side*5.25), -2.1, 0), 6.5, 8.7, 2)
				b.turned(8, 0, -6.8, 2.7, -2.1, 2.1, -2.1, 1.9, 7.8, 2.6, 7.8, 0, 12.8).Pos = at(float64(side*9.5), 0, 0)
			}
		}},
	{ID: 93, Name: "Key", Rests: Hovers, Trait: Sends, Figure: "key", body: pickupBody("key")},
	{ID: 94, Name: "Zone", Sizes: [3]Span{{1, 4, 40}, {1, 3, 30}, {1, 4, 40}}, Fields: []*Field{whileIn, staysOn}, Rests: Hovers, Trait: Sends | Volume,
		body: func(b *body, v Variant) {
			b.air("zone", v.w(), v.h(), v.d(), glb.Props{"hold": v.on(whileIn)})
			timed(b.main, v)
		}},
	{ID: 95, Name: "Flame to carry", Fields: []*Field{burnsFor}, Trait: Sends | Still, Figure: "brazier",
		body: func(b *body, v Variant) { b.marker("flame", up(0), glb.Props{"seconds": v.number(burnsFor)}) }},
})

func timed(sender *glb.Node, v Variant) {
	if v.on(staysOn) {
		sender.Props["seconds"] = v.number(staysOn)
	}
}
