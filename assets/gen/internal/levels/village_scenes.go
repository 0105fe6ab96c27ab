package levels

import "lanternfall/internal/content/kit"

func (w *wickhollow) opening() {
	const scene = "opening"
	over := w.at(7, 5, 14)
	w.at(-27, 17, -27).Camera(scene, over, 0.3).Set("when", atFirst).Set("lit", true).
		Set("text", "Every island keeps a lantern, so that anyone out in the dark can find home.")
	w.at(-18, 14, -27).Camera(scene, over, 4.7).Set("lit", true)
	w.at(-7, 10, -25).Camera(scene, over, 6.5).Set("text", "One evening, they all went out.")
	hero := w.at(-5.8, 1.3, -10)
	w.at(-3.4, 1.9, -5.8).Camera(scene, hero, 0.2).Set("cut", true).Set("text", "But the smallest lamplighter in Wickhollow still had a spark.")
	w.at(-5, 1.4, -6.7).Camera(scene, hero, 3)
}

// lessons are Cinder's two gifts. Each scene plays as the hero nears him, or the portal of the level that needs the gift.
func (w *wickhollow) lessons() {
	cinder := w.at(2.2, 0, 8.6)
	villager(cinder, w.at(-5, 0, 6), afterMeadow, "smith", "Cinder",
		"Jump twice over the fan, and keep {jump} held. Rising air does the rest.", "They tire quickly, so look where you'll land. And don't thank me.")
	w.at(4, 0, 18).Zone("wings", 15, 14, 26).Set("when", afterMeadow)
	w.at(-2.6, 1.7, 6.4).Camera("wings", cinder.Up(1.3), 0.2).Set("when", "wings").
		Set("text", "Cinder: Hold still. There. I've patched those wings, and now you can glide.")
	w.at(-1.5, 1.5, 6.6).Camera("wings", cinder.Up(1.3), 3.3)
	w.at(-4.4, 2.6, 4.8).Camera("wings", w.at(5.8, 3.6, 10), 3).Set("text", "Jump twice, and keep {jump} held. Try it over the fan!")

	cinder = w.at(7.6, 0, -2.4)
	villager(cinder, w.at(4, 0, -8), afterWindmills, "smith", "Cinder",
		"Run down the boards, {dodge}, and {jump} while you roll.", "If you land in the pond, that's you. It isn't the boots.")
	w.at(17, 0, 9).Zone("boots", 26, 14, 36).Set("when", afterWindmills)
	w.at(4.9, 1.8, -6.6).Camera("boots", cinder.Up(1.3), 0.2).Set("when", "boots").
		Set("text", "Cinder: Boots. Springs in the heels. Now you can make a long jump.")
	w.at(5.5, 1.6, -5.8).Camera("boots", cinder.Up(1.3), 3.3)
	w.at(10.8, 3.8, -8.6).Camera("boots", w.at(10.4, 0.5, 3), 4).Set("cut", true).Set("text", "{dodge}, then {jump} as you roll. Try it over the pond!")
}

func (w *wickhollow) endings() {
	const lit = "Orrin and the smallest lamplighter lit the last flame together."
	orrin, flame := w.orrinsPlace(), w.at(0, rostrumHeight+3.8, 0)

	// The run has ended by now, so only a camera's "lit" can kindle Isel's lantern.
	const answer, answered = "homecoming, not relics 15", "answer"
	far := w.at(-12, 44, -102).Turn(180).Islet(3.5)
	far.At(2.6, 0, 1.6).PatchedBalloon().Scale(0.3).Pitch(-20).Set("when", answer)
	far.KeptLantern(answer).Set("great", true).Set("when", answer)
	villager(orrin, far, answer, "keeper", "Orrin", "There she is.").Set("turns", false)
	w.at(-6, 2.6, -16).Camera(answered, flame.Up(-2), 0.5).Set("when", answer).Set("text", lit)
	w.at(-2, 4.2, -12).Camera(answered, flame.Up(-1), 4.5)
	w.at(3.9, 2.6, 0.6).Camera(answered, far.Up(-24), 0.2).Set("cut", true).Set("text", "Then everyone looked out into the dusk, and waited.")
	w.at(3.7, 3, 0).Camera(answered, far.Up(-14), 3)
	w.at(-6, 31, -60).Camera(answered, far.Up(1), 0.2).Zoom(36).Set("cut", true)
	w.at(-6.3, 31.5, -62).Camera(answered, far.Up(1), 1.5).Zoom(36)
	w.at(-7, 33, -67).Camera(answered, far.Up(3), 4).Zoom(36).Set("lit", true).Set("text", "And far, far away, one tiny light answered.")

	// The balloon is down from the start of its scene, and the first cameras look away from it.
	const reunion, reunited = "homecoming, relics 15", "reunion"
	w.at(-8, 22, -70).PatchedBalloon().Set("when", atLast+", relics 15, not homecoming, not "+reunitedBefore)
	balloon, isel := w.at(9.2, 0, -9.2), w.at(3.7, rostrumHeight, -2.7)
	couple := orrin.Between(isel, 0.5)
	viewer := couple.Turn(180).Ahead(1.4)
	for _, when := range []string{reunion, reunitedBefore + ", not homecoming"} { // she stays
		balloon.PatchedBalloon().Set("when", when)
		villager(orrin, viewer, when, "keeper", "Orrin", "I kept them burning. Nearly always.").Set("turns", false)
		villager(isel, viewer, when, "balloonist", "Isel", "I said that I was sewing.").Set("turns", false)
	}
	take := func(eye, target kit.Spot, seconds float64) *kit.Piece { return eye.Camera(reunited, target, seconds) }
	take(w.at(0.5, 5.6, -7), flame.Up(1.2), 0.5).Set("when", reunion).Set("text", lit)
	take(w.at(0.5, 6.5, -8), flame.Up(3), 3.5)
	take(w.at(0.5, 9, -8), flame.Up(16), 3.5).Set("text", "The lens was whole, and its beam reached farther than any light before.")
	take(w.at(2, 7, -17), balloon.Up(10), 0.2).Set("cut", true).Set("text", "And down the beam came a balloon, with forty years of patches.")
	take(w.at(-1, 3.2, -15.5), balloon.At(-3, 3.6, 2), 4)
	take(couple.Turn(190).At(0, 1.3, 5), couple.Up(1.2), 0.2).Set("cut", true).Set("text", "Isel: You left the light on.")
	take(couple.Turn(187).At(0, 1.25, 4.4), couple.Up(1.2), 3)
	take(couple.Turn(184).At(0, 1.2, 3.8), couple.Up(1.1), 2.5).Set("text", "Orrin: I had some help.")
}
