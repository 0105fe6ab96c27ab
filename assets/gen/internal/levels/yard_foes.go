package levels

import "lanternfall/internal/content/kit"

const foesLane = 225 // degrees

func init() {
	wingCourses[foesLane] = wingCourse{"Drop onto a moth's back to bounce. That gives back your jump, your dodge and your wings.", moths}
}

func moths(at kit.Spot) {
	edge := pier(at.Ahead(1).Stairs(4, 4, 1.5), kit.Stone, 4)
	for _, ahead := range []float64{5, 12} {
		edge.At(0, -0.4, ahead).Enemy("flyer", "").Set("sight", 0)
	}
	pier(edge.At(0, 0.5, 17), kit.Stone, 4).Ahead(-2).Relic()
}

// foes is four floors beyond the moths, each with one enemy to learn. They are short-sighted, so that they are met one at a time.
func foes(at kit.Spot) {
	const sight = 6
	lessons := []struct {
		right, ahead         float64
		kind, element, words string
	}{
		{-10, 43, "brute", "", "Wait until the circle is nearly full, then {dodge}. While the blue ring lasts, {attack} is a counter."},
		{10, 43, "shielder", "shock", "No blow passes a shield. Run round it, or counter its bash. Metal carries a shock."},
		{-10, 60, "flyer", "fire", "Stand still, and a moth will dive. Step away, and strike it on the ground. It fears fire."},
		{10, 60, "snuffer", "frost", "A snuffer steals the flame of a lit lantern. Run it down, and {jump} its soot. Frost slows it."},
	}
	at.Ahead(33).Lantern()
	for _, lesson := range lessons {
		floor := at.At(lesson.right, 0, lesson.ahead).Clear(8).RoundFloor(6)
		path := at.At(lesson.right/4, 0, lesson.ahead-4)
		path.Sign(lesson.words)
		enemy := floor.Right(lesson.right/5).Enemy(lesson.kind, "").Set("sight", sight)
		if lesson.element == "" {
			enemy.Set("health", 450)
		} else {
			path.Ahead(3).Pickup(lesson.element)
		}
	}
	at.At(4, 0, 66).Lantern()
}
