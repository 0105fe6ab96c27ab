package parts

import (
	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/kit"
)

// The kinds that the builder itself needs.
const (
	IsletID  = 2
	StartID  = 40
	BeaconID = 41
)

var goalKinds = grouped(Goals, []*Kind{
	{ID: StartID, Name: "Start", Trait: Single | Fixed | Still, Figure: "hero",
		body: func(b *body, _ Variant) { b.marker("spawn", up(0.125), nil) }},
	paved(BeaconID, "Beacon", "beacon", "goal", 2, Single|Opens),
	paved(42, "Lantern", "lantern", "checkpoint", 1.25, Sends),
	pickup(43, "Ember", "ember"),
	{ID: 44, Name: "Row of embers", Sizes: [3]Span{2: {2, 6, 30}}, Rests: Hovers, Figure: "ember",
		body: func(b *body, v Variant) {
			gaps := max(1, int(v.d()/1.5))
			for n := range gaps + 1 {
				b.marker("pickup", at(0, 0.9, v.d()*float64(n)/float64(gaps)-v.d()/2), glb.Props{"type": "ember"})
			}
		}},
	pickup(45, "Relic", "relic"),
	pickup(46, "Heart", "heart"),
	{ID: 47, Name: "Wisp", Rests: Hovers, Lift: 2, Figure: "wisp", body: pickupBody("wisp")},
	pickup(48, "Fire", "fire"),
	pickup(49, "Frost", "frost"),
	pickup(50, "Shock", "shock"),
})

// paved is a marker on a round floor.
func paved(id int, name, figure, kind string, radius float64, traits Trait) *Kind {
	return &Kind{ID: id, Name: name, Trait: traits | Still, Figure: figure,
		look: func(s kit.Spot, _ Variant) { s.RoundFloor(radius) },
		body: func(b *body, _ Variant) {
			b.paving(radius)
			b.marker(kind, up(0.125), nil)
		}}
}

func pickup(id int, name, word string) *Kind {
	return &Kind{ID: id, Name: name, Rests: Hovers, Trait: Sends, Figure: word, body: pickupBody(word)}
}

func pickupBody(word string) func(*body, Variant) {
	return func(b *body, _ Variant) { b.marker("pickup", up(0.9), glb.Props{"type": word}) }
}

var (
	sight  = numbers("Sight", "%g m", "Harmless", 12, 0, 4, 8, 12, 18, 25, 40)
	health = numbers("Health", "%g", "Usual", 0, 0, 10, 25, 50, 100, 200, 400, 800)
)

var enemyKinds = grouped(Enemies, []*Kind{
	enemy(60, "Chaser", "chaser"),
	enemy(61, "Leaper", "leaper"),
	enemy(62, "Spitter", "spitter"),
	enemy(63, "Shielder", "shielder"),
	enemy(64, "Brute", "brute"),
	enemy(65, "Snuffer", "snuffer"),
	{ID: 66, Name: "Flyer", Fields: []*Field{sight, health, element}, Rests: Hovers, Lift: 2, Trait: Sends | Still, Figure: "flyer", body: enemyBody("flyer")},
	enemy(68, "Ram", "ram"),
	enemy(67, "Warden", "warden"),
})

func enemy(id int, name, word string) *Kind {
	return &Kind{ID: id, Name: name, Fields: []*Field{sight, health, element}, Trait: Sends | Still, Figure: word, body: enemyBody(word)}
}

func enemyBody(word string) func(*body, Variant) {
	return func(b *body, v Variant) {
		marker := b.marker("enemy", up(0.125), glb.Props{"type": word, "sight": v.number(sight), "element": v.word(element)})
		if marker.Turn = aboutFace; v.on(health) {
			marker.Props["health"] = v.number(health)
		}
	}
}

var peopleKinds = grouped(People, []*Kind{
	{ID: 140, Name: "Sign", Trait: Worded | Still, Figure: "sign", body: func(b *body, _ Variant) { b.marker("sign", up(0), nil) }},
	villager(141, "Traveller", "traveller"),
	villager(142, "Elder", "elder"),
	villager(143, "Baker", "baker"),
	villager(144, "Smith", "smith"),
	villager(145, "Child", "child"),
	villager(146, "Keeper", "keeper"),
	villager(147, "Balloonist", "balloonist"),
})

func villager(id int, name, word string) *Kind {
	return &Kind{ID: id, Name: name, Trait: Sends | Worded | Named | Still, Figure: word,
		body: func(b *body, _ Variant) { b.marker("speaker", up(0), glb.Props{"type": word}).Turn = aboutFace }}
}
