package levels

import "lanternfall/internal/content/kit"

// A wingCourse starts over the yard's grass, where a fall is free, and ends at a relic.
type wingCourse struct {
	sign  string
	build func(kit.Spot)
}

// wingCourses are by the heading of the lane, between two other courses, that each runs along.
var wingCourses = map[float64]wingCourse{
	345: {"The long jump: {dodge}, then {jump} while you roll. It is faster than running, and goes much farther.", longJumps},
	45:  {"The glide: {jump} again in the air, and keep holding it. Your wings dim as they tire.", glides},
	285: {"Rising air lifts open wings. Stand in it, and hold {jump}.", updrafts},
	105: {"Touch or strike a wisp in the air, and you can jump, dodge and glide again.", wisps},
	165: {"Cracked slabs fall soon after you land on them. Keep moving. They come back.", brittleSlabs},
}

// prize ends a course on an islet, and returns its middle.
func prize(at kit.Spot) kit.Spot {
	isle := at.Islet(6)
	isle.RoundFloor(2.2).Relic()
	isle.Ahead(3.2).Arch(4, 3.6)
	isle.At(-4, 0, 1).Tree()
	isle.At(3.8, 0, 0).Flowers()
	isle.At(3.4, 0, -2.4).Lamp()
	return isle
}

// pier stands a flagged block whose near edge is here, on grass so far below, and returns its far edge.
func pier(at kit.Spot, style kit.Style, depth float64) kit.Spot {
	height := at.Pos.Y
	top := at.At(0, -height, depth/2).Block(style, 5.5, height, depth)
	top.At(-2.3, 0, 0.5-depth/2).Lamp()
	return top.Ahead(depth / 2)
}

func longJumps(at kit.Spot) {
	at = pier(at.Ahead(1).Stairs(4, 4, 1.5), kit.Stone, 8)
	at = pier(at.Flight(7, 0), kit.Stone, 6)
	at.At(2.2, 0, -4).Sign("Press {dodge} again as you land, then {jump}, to keep your speed.")
	at = pier(at.Flight(7, 0), kit.Stone, 6)
	at = pier(at.Flight(7.5, 0), kit.Stone, 10)
	at.At(1.2, 0, -7).Lantern()
	for _, turn := range []float64{0, 15, -20} {
		at = at.Flight(7.5, 0).Pad(kit.Turf, 6, 6).Turn(turn)
	}
	at = at.Flight(7.5, 0).Pad(kit.Stone, 6, 9)
	at.At(2.3, 0, -6).Sign("A second {jump} in the air keeps a long jump's speed. Hold it, and you glide.")
	prize(at.Flight(19, 0))
}

func glides(at kit.Spot) {
	perch := func(at kit.Spot) kit.Spot { // with a way back up for whoever falls short
		at.At(0, -at.Pos.Y, -2.2).Spring(at.Pos.Y + 2.5)
		at.At(-2.6, 0, 8.2).Lamp()
		at.At(2.6, 0, 8.2).Lamp()
		return at.Pad(kit.Turf, 6, 9)
	}
	at = perch(at.At(0, 11, 9))
	at = perch(at.Flight(16, -2))
	at = perch(at.Flight(18, -2))
	at.At(1.2, 0, -7).Lantern()
	at.At(2.3, 0, -4).Sign("A glide keeps its speed. Start this one with a long jump: {dodge}, {jump}, then {jump} and hold.")
	prize(at.Flight(26, -1))
}

func updrafts(at kit.Spot) {
	top := at.Ahead(5).Vent(4, 10)
	top.Up(-7).Trail(top.Up(-1), 3)
	at = top.At(0, -1.5, 5).Pad(kit.Wood, 5, 5)
	at.At(2, 0, -3).Sign("Rising air also mends tired wings. Glide from one column to the next, and let go of {move} to stay in one.")
	for _, height := range []float64{15, 21, 27} {
		at = at.Flight(12, -1).Ahead(2)
		at = at.Up(-at.Pos.Y).Vent(5, height).Ahead(2)
	}
	prize(at.Flight(12, -3)).Ahead(5.8).Waterfall(2, 24)
}

func wisps(at kit.Spot) {
	at = pier(at.Ahead(1).Stairs(4, 5, 2.5), kit.Wood, 5)
	at = pier(at.Wisps(1, 16, 0), kit.Wood, 7)
	at.At(2.2, 0, -4).Sign("Climb from wisp to wisp: {jump} after each one.")
	at = at.Wisps(3, 7, 6).Pad(kit.Wood, 6, 7)
	at.At(1.2, 0, -4).Lantern()
	prize(at.Wisps(4, 52, 0))
}

func brittleSlabs(at kit.Spot) {
	at = at.Ahead(1).Stairs(4, 4, 1.5)
	for range 4 {
		at = at.BrittlePad(3)
	}
	at = pier(at, kit.Stone, 4)
	for _, turn := range []float64{15, -35, 40, -35, 15} {
		at = at.Turn(turn).Gap(2.5, 1).BrittlePad(3)
	}
	at = at.Gap(2.5, 0).Pad(kit.Stone, 6, 7)
	at.At(1.2, 0, -4).Lantern()
	for range 3 {
		at = at.Flight(7, 0).BrittlePad(5)
	}
	prize(at.Flight(7, 0))
}
