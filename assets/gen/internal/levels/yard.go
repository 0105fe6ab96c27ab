package levels

import "lanternfall/internal/content/kit"

var yardSky = kit.Sky{
	Top: 0x3850b0, Horizon: 0xffbc80, Fog: 0xc898b0, FogNear: 45, FogFar: 150,
	Sun: 0xffd098, SunYaw: 50, SunPitch: 26, Ambient: 0x8c94c4, Gloom: new(0.0),
}

// clearing is the radius of flat, empty grass round the yard's spawn.
const clearing = 36

// yard is a practice field with no goal. Paths run out from the spawn to a
// signed course for each thing that the hero and the world can do.
func yard(middle kit.Spot) {
	middle.Spawn()
	middle.Roundabout(10)
	middle.At(3, 0, 4).Sign("Practise here. Each path leads to a course.")
	courses := []struct {
		sign  string
		build func(kit.Spot)
	}{
		{"Twenty boxes, each a little taller. {jump} clears the low ones, and a second {jump} in the air the rest.", boxes},
		{"Gaps of 2, 4, 6 and 8 metres.", gaps},
		{"Press into a wall as you fall to slide, and {jump} to kick off it. Climb from side to side.", walls},
		{"Stairs, and slopes of 15, 30, 43 and 55 degrees. The last is too steep to stand on.", slopes},
		{"Ice is slow to start on and slow to stop on.", rink},
		{"Platforms carry you, and lend you their speed when you jump.", movers},
		{"Springs of 4, 7 and 10 metres. Each gives back your air jump.", springs},
		{"Thorns, fire, frost and shock. {dodge} puts out a burn, and a heart heals.", hazards},
		{"These never fight back. Try {attack} three times, {attack} from above, {attack} with {dodge}, and {lock}.", targets},
		{"The arena. Its gate opens when all four creatures are dead.", arena},
		{"Rolling ground, and a relic on the hill.", hills},
		{"Low roofs, corners and thin posts, to try the camera. Turn it with {look}.", cloister},
	}
	for n, course := range courses {
		way := middle.Turn(float64(n) * 360 / float64(len(courses)))
		start := way.Ahead(clearing - 26).Track(30)
		start.At(2.6, 0, -2).Sign(course.sign)
		start.Ahead(-1).Bunting(7.5)
		for ahead := 8.0; ahead < 40; ahead += 8 {
			start.Ahead(ahead).Clear(9)
		}
		course.build(start)
	}
	for angle := 15.0; angle < 360; angle += 60 {
		middle.Turn(angle).Ahead(88).Turn(180).Windmill(1.6)
		lane := middle.Turn(angle + 30)
		course, taken := wingCourses[angle+30]
		if !taken {
			lane.Ahead(clearing + 8).Tree()
			lane.Ahead(76).Turn(180).Cottage()
			continue
		}
		if angle+30 == foesLane {
			foes(lane.Ahead(clearing + 4))
		} else {
			lane.At(-9, 0, 92).Turn(150).Cottage()
		}
		start := lane.Ahead(clearing - 11).Track(15)
		start.At(2.6, 0, -2).Sign(course.sign)
		start.Ahead(-1).Arch(5, 4.4)
		for ahead := 0.0; ahead < 90; ahead += 6 {
			start.Ahead(ahead).Clear(6)
		}
		course.build(start)
	}
	middle.At(-80, 0, 80).GreatTree()
	middle.Field(200, clearing+4)
	middle.Skyline(middle, 130)
}

func boxes(at kit.Spot) {
	for n := range 20 {
		style := []kit.Style{kit.Wood, kit.Stone}[(n+n/4)%2]
		at.At(float64(n%4)*4.6-6.9, 0, 5+float64(n/4)*5).Block(style, 2.4, 0.25*float64(n+1), 2.4)
	}
}

func gaps(at kit.Spot) {
	at = at.Ahead(1).Stairs(4, 4, 1.5)
	for _, gap := range []float64{2, 4, 6, 8, 0} {
		at = at.At(0, -1.5, 2.5).Block(kit.Stone, 4.4, 1.5, 5).Ahead(2.5)
		at = at.Gap(gap, 0)
	}
}

func walls(at kit.Spot) {
	at.At(-5, 0, 6).Chimney(kit.Stone, 6).Ahead(-1.5).Pickup("heart")
	at.At(5, 0, 14).Chimney(kit.Stone, 12).Ahead(-1.5).Relic()
	at.At(-4, 0, 28).Block(kit.Stone, 10, 5, 1.6)
	at.At(-4, 3.4, 26.6).Slab(kit.Wood, 3, 0.4, 1.2) // a corner to clip with the head
}

func slopes(at kit.Spot) {
	const height = 3
	edge := at.Ahead(16)
	edge.Ahead(2.5).Block(kit.Stone, 19, height, 5).Ember()
	edge.At(-7.6, 0, -6).Stairs(3, 6, height)
	for n, run := range []float64{11.2, 5.2, 3.2, 2.1} {
		edge.At(3.8*float64(n)-3.8, 0, -run).Ramp(kit.Wood, 3.2, run, height)
	}
	for step := 1.0; step < 10; step++ { // single steps, low enough to walk up
		edge.Ahead(14.5-step).Block(kit.Stone, 4, 0.3*step, 1)
	}
}

func rink(at kit.Spot) {
	ice := at.Ahead(13).Block(kit.Ice, 16, 0.2, 20)
	ice.At(-4, 0, -6).Trail(ice.At(4, 0, 6), 6)
	ice.At(3, 0, -3).Column(2.4)
	ice.At(-3, 0, 3).Column(2.4)
	ice.Ahead(10).Ramp(kit.Ice, 6, 9, 2.4).At(0, -2.6, 2).Block(kit.Stone, 6, 2.6, 4)
}

func movers(at kit.Spot) {
	dock := at.At(-5, 0, 2).Stairs(4, 6, 3).At(0, -3, 2).Block(kit.Stone, 4.4, 3, 4)
	dock.Ahead(2).Ferry(0, 0, 18, 3).At(0, -3, 2).Block(kit.Stone, 4.4, 3, 4)
	lift := at.At(5, 0.3, 6)
	lift.Slide(lift.Up(6), 3).Slab(kit.Wood, 4, 0.25, 4)
	at.At(5, 0, 10.2).Block(kit.Stone, 4, 6.3, 4).Ember()
	at.At(6, 0.6, 24).Spin(35).Slab(kit.Wood, 11, 0.5, 3)
	pusher := at.At(-5, 0, 36)
	pusher.Slide(pusher.Right(10), 3).Block(kit.Wood, 2.4, 2.4, 2.4)
}

func springs(at kit.Spot) {
	for n, height := range []float64{4, 7, 10} {
		drum := at.At(6*float64(n)-6, 0, 6+4*float64(n))
		drum.Spring(height)
		drum.Ahead(4.5).Block(kit.Turf, 4, height-1, 4).Ember()
	}
}

func hazards(at kit.Spot) {
	at.Ahead(3).Lantern()
	for n, element := range []string{"physical", "fire", "frost", "shock"} {
		bed := at.At(4.6*float64(n)-6.9, 0, 11).Block(kit.Stone, 3.4, 0.2, 3.4)
		bed.Hazard(element, 2.8, 0.8, 2.8)
		bed.Ahead(5).Pickup("heart")
	}
	at.Ahead(26).RoundFloor(4.5).Spin(60).Ahead(2).Hazard("fire", 0.7, 0.8, 4.2)
}

func targets(at kit.Spot) {
	floor := at.Ahead(12).RoundFloor(9)
	for n, element := range []string{"fire", "frost", "shock"} {
		floor.At(3*float64(n)-3, 0, -7).Pickup(element)
	}
	for n, kind := range []string{"chaser", "chaser", "leaper", "spitter", "brute"} {
		floor.Turn(40*float64(n)-80).Ahead(4.5).Enemy(kind, "").Set("sight", 0).Set("health", 1000)
	}
	floor.At(-5, 0, -4).Crate(1.5)
}

func arena(at kit.Spot) {
	at.Ahead(3).Lantern()
	floor := at.Ahead(27).Clear(13).Arena(11)
	for n, kind := range []string{"chaser", "leaper", "spitter", "brute"} {
		floor.Turn(50*float64(n)-75).Ahead(5).Enemy(kind, "arena")
	}
	vault := floor.At(0, -0.12, 15).Clear(5)
	vault.Ahead(-2).Gate("arena", 4, 4)
	vault.Right(-2.5).Block(kit.Stone, 1, 4, 5)
	vault.Right(2.5).Block(kit.Stone, 1, 4, 5)
	vault.Ahead(2).Block(kit.Stone, 4, 4, 1)
	vault.Up(4.8).Slab(kit.Stone, 6.6, 0.8, 5.6)
	vault.Relic()
}

func hills(at kit.Spot) {
	isle := at.Up(0.1).Island(8, leg(0, 20, 3, 13)).Rolling(0.7)
	isle.Hill(isle.Knot(0), 8, 1.2).Hill(isle.Knot(1), 9, 2.5)
	isle.Embers(0, 0.8, 6).Knot(1).Relic()
}

func cloister(at kit.Spot) {
	for _, side := range []float64{-1.8, 1.8} {
		at.At(side-4, 0, 10).Block(kit.Stone, 0.8, 2.6, 12)
	}
	at.At(-4, 3.2, 10).Slab(kit.Stone, 5, 0.6, 12.6)
	at.At(-1.2, 0, 20).Block(kit.Stone, 10, 4, 0.8)
	at.At(4.2, 0, 17.4).Block(kit.Stone, 0.8, 4, 6)
	at.At(-4, 0, 5).Trail(at.At(-4, 0, 17), 5)
	for n := range 8 {
		at.At(3+3*float64(n%2), 0, 3+2.5*float64(n/2)).Post(3.5)
	}
}
