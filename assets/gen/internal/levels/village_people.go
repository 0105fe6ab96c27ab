package levels

import "lanternfall/internal/content/kit"

// The chapters of the story, as conditions.
const (
	atFirst        = "not finished meadow"
	afterMeadow    = "finished meadow, not finished windmills"
	afterWindmills = "finished windmills, not finished caverns"
	afterCaverns   = "finished caverns, not finished foundry"
	afterFoundry   = "finished foundry, not finished beacon"
	atLast         = "finished beacon"
	untilLast      = "not finished beacon"
	reunitedBefore = "finished reunion" // the save's name for the ending that takes every relic
)

// during makes a page that is said only while a condition holds.
func during(when, page string) string { return "[when " + when + "] " + page }

// villager stands someone at a place, looking toward another, while a condition holds.
func villager(at, toward kit.Spot, when, kind, name string, pages ...string) *kit.Piece {
	return at.Toward(toward).Turn(180).Speaker(kind, name, pages...).Set("when", when)
}

func (w *wickhollow) people() {
	w.round(291, 13.2).Turn(180).Speaker("baker", "Bramble",
		during(atFirst, "Bring me embers, dear, and I'll find you something nice. {lock} to look."),
		during("finished meadow", "Hearts, cloaks and gossip, all for embers. {lock} to look, dear."),
	).Set("signal", "market")

	villager(w.at(-9.8, 0, -2.2), w.at(-7, 0, -7), untilLast, "elder", "Tansy",
		during(atFirst+", not green", "You still have a spark, little moth! Try it on that lantern."),
		during(atFirst+", green", "Light! Now go and wake the Meadow, little moth. The spring will throw you up to its gate."),
		during(atFirst+", green", "Five beacons have gone out. I think I know who... no. Off you go."),
		during(afterMeadow, "One beacon! The Windmills are next. See Cinder on your way, by the steps."),
		during(afterMeadow, "A letter for Orrin? Well. I haven't heard that name in a long while."),
		during(afterWindmills, "Two! Now the Caverns, under the crystals. Cinder is waiting by the pond."),
		during(afterWindmills, "He watched the sky from those mills every night. I used to bring him soup."),
		during(afterCaverns, "Three. The Foundry is next, behind the great wheel."),
		during(afterCaverns, "Yes, he broke the lens. Orrin is my brother, Flicker. I should have said."),
		during(afterFoundry, "Only the tower is left. I shall meet you at its foot."),
		during(afterFoundry, "Be brave with him. And then, if you can, be kind."),
	).Set("reach", 4.5)

	villager(w.corner.Knot(0).At(2.8, 0, -8), w.round(232, 15), untilLast, "child", "Pip",
		during("not relics 1", "These are my trials! Find a relic, and I'll take the boards off the first."),
		during("relics 1, not relics 15", "More relics, more trials. I've done them all. In my head."),
		during("relics 15", "All ten are open! Even I am scared of the last one."),
	)
	villager(w.round(173, 14.6), w.middle, atFirst, "smith", "Cinder",
		"Those wings are in tatters. Light the Meadow, and I'll have a fire to mend them by.",
		"The gate by the haystack is the practice yard. Go and fall over in private.")
	villager(w.round(173, 14.6), w.middle, "finished caverns, "+untilLast, "smith", "Cinder",
		during(afterCaverns, "Wings holding? Boots holding? Then what are you looking at me for?"),
		during(afterFoundry, "I made his first lantern pole. Bring him home, and I'll make him another."))
	w.homecomers()
	w.gathering()
}

// homecomers are those met in the levels. Each lives in that level's quarter once its beacon is lit.
func (w *wickhollow) homecomers() {
	comesHome := func(i int, kind, name string, pages ...string) {
		villager(w.terraces[i].Knot(0).At(-3.9, 0, -5), w.middle, "finished "+quarters[i].level+", "+untilLast, kind, name, pages...)
	}
	comesHome(0, "child", "Moss",
		during(afterMeadow, "I rowed all the way home! I only shut my eyes for the dark parts."),
		during("finished windmills, not finished foundry", "I count the beams before bed. There are more every time!"),
		during(afterFoundry, "Is the Warden scared of the dark too? You could tell him it gets better."))
	comesHome(1, "baker", "Gale",
		during(afterWindmills, "Hear those sails? Flour by morning, and Bramble can stop sighing at me."),
		during("finished caverns", "I've left the mill's top window open. He always liked that window."))
	comesHome(2, "elder", "Flint",
		during("not relics 15", "Fifteen shards make the lens. Bring them all, and it will shine past the storm."),
		during("relics 15", "Every shard, and not a chip missing. I may have something in my eye."))
	comesHome(3, "smith", "Sprocket", "A hundred new lanterns, and nobody to light them but you. No hurry. Some hurry.")
}

// gathering brings everyone to the beacon for the ending.
func (w *wickhollow) gathering() {
	comes := func(east, up, north float64, kind, name string, pages ...string) {
		villager(w.at(east, up, north), w.middle, atLast, kind, name, pages...)
	}
	comes(-2.9, rostrumHeight, -2.8, "elder", "Tansy", "You brought my brother home. Go on, little moth. The last flame is yours.")
	comes(-3.2, 0, -7, "child", "Moss", "I'm staying up for this. Outside! In the dark!")
	comes(3, 0, -7.4, "traveller", "Pell", "Never lost a letter. One was forty years late, but I never lost it.")
	comes(-2.2, 0, -11.6, "baker", "Gale", "I baked for everyone. Then I was nervous, so I baked for everyone again.")
	comes(1.8, 0, -11.8, "elder", "Flint",
		during("not relics 15", "The lens still wants some shards. Whole, it would reach a great deal farther."),
		during("relics 15", "The lens is whole. Light it, and see how far it reaches."))
	comes(5.6, 0, -4.6, "smith", "Sprocket", "I oiled it twice. It has no moving parts, but I oiled it twice.")
	comes(6.4, 0, -1, "smith", "Cinder", "It's the smoke. Smiths get smoke in their eyes. Move along.")
	comes(-10.2, 0, -1.2, "child", "Pip", "Race you to the beacon! No, wait. You should win this one.")
	villager(w.orrinsPlace(), w.at(0, 0, -9), atLast+", not homecoming, not "+reunitedBefore, "keeper", "Orrin",
		during("not relics 15", "She could see them, all that time. Will you help me light this one, little moth?"),
		during("relics 15", "There is something in the southern sky. Quick, little moth. Show her where we are."))
}

func (w *wickhollow) orrinsPlace() kit.Spot { return w.at(2.2, rostrumHeight, -3.4) }
