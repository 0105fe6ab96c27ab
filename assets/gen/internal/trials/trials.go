// Package trials holds the plans of the ten trials, written in the parts of package kit.
package trials

import (
	"fmt"

	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/kit"
)

// A trial is about a minute of movement, with no lanterns and no fights.
type trial struct {
	title, moves, sign string
	par                float64
	sky                kit.Sky
	palette            *kit.Palette
	course             []stretch
}

// A stretch builds from one edge of a course, and returns the edge at which it ends.
type stretch = func(kit.Spot) kit.Spot

// Plans returns the plan of each trial, in order.
func Plans() (plans []kit.Plan) {
	for i, t := range courses() {
		plans = append(plans, kit.Plan{
			Name: fmt.Sprint("trial-", i+1), Title: t.title, Par: t.par, Moves: t.moves, Scene: glb.Props{"music": "trial"},
			Sky: t.sky, Palette: t.palette, Walk: t.build,
		})
	}
	return plans
}

func (t trial) build(start kit.Spot) {
	green := start.Islet(7)
	green.Ahead(-2).RoundFloor(2.2).Spawn()
	green.At(2.6, 0, -0.5).Sign(t.sign)
	green.Ahead(4).Bunting(7)
	at := green.Ahead(7)
	for i, next := range t.course {
		if i%3 == 0 {
			at.Challenge(fmt.Sprint("stretch ", i))
		}
		at = next(at)
	}
	end := at.Islet(7)
	end.Ahead(1).Goal("")
	end.Ahead(-4).Bunting(7)
	start.SideIslets(kit.Spot.Grove, kit.Spot.Watchtower)
	start.FloatAlongRoute(kit.Spot.SkyLantern, 2, 14, 34)
	start.Skyline(end, 70)
}

// bending repeats a stretch, turning before each by the next of some angles.
func bending(next stretch, turns ...float64) stretch {
	return func(at kit.Spot) kit.Spot {
		for _, turn := range turns {
			at = next(at.Turn(turn))
		}
		return at
	}
}

// stones is a jump to a round islet.
func stones(gap, rise, radius float64) stretch {
	return func(at kit.Spot) kit.Spot { return at.Flight(gap, rise).Islet(radius).Ahead(radius) }
}

// slabs is a jump to a square platform.
func slabs(style kit.Style, gap, rise, size float64) stretch {
	return func(at kit.Spot) kit.Spot { return at.Flight(gap, rise).Pad(style, size, size) }
}

// clay is a jump to a slab that falls.
func clay(gap, rise, size float64) stretch {
	return func(at kit.Spot) kit.Spot { return at.Flight(gap, rise).BrittlePad(size) }
}

// floes is a jump to a round of ice.
func floes(gap, rise, radius float64) stretch {
	return func(at kit.Spot) kit.Spot { return at.Flight(gap, rise).IceFloe(radius).Ahead(radius) }
}

// garden is a place to draw breath, after a jump.
func garden(gap, rise float64) stretch {
	return func(at kit.Spot) kit.Spot {
		isle := at.Flight(gap, rise).Islet(6)
		isle.At(-4.2, 0, 0).Tree()
		isle.At(4, 0, 1).Lamp()
		isle.Ahead(3).Arch(5, 4.6)
		return isle.Ahead(6)
	}
}

// hurdles is a causeway with so many rows of a hazard to jump.
func hurdles(element string, count int) stretch {
	return func(at kit.Spot) kit.Spot {
		const apart = 8.0
		end := at.Causeway(4, apart*float64(count)+4)
		for n := range count {
			at.Ahead(6+apart*float64(n)).Hazard(element, 4, 0.7, 1.2)
		}
		return end
	}
}

// springs is a throw from a spring to a higher or a farther platform.
func springs(gap, rise float64) stretch {
	return func(at kit.Spot) kit.Spot {
		at.Ahead(-1.8).Spring(max(rise, 2) + 2.5)
		return at.Flight(gap, rise).Pad(kit.Turf, 6, 7)
	}
}

// thermals is a glide to a column of air that lifts by a height, with no ground under it.
func thermals(gap, height float64) stretch {
	return func(at kit.Spot) kit.Spot {
		const width, depth = 5, 6
		middle := at.Flight(gap, -1).Ahead(width / 2)
		middle.Up(-depth).Updraft(width, depth+height+1)
		return middle.At(0, height, width/2)
	}
}

// sparks is a gap that is crossed from wisp to wisp, and the platform beyond it.
func sparks(count int, length, rise, size float64) stretch {
	return func(at kit.Spot) kit.Spot { return at.Wisps(count, length, rise).Pad(kit.Wood, size, size) }
}

// moths is a gap that is crossed on the backs of flyers, and the platform beyond it.
func moths(count int, apart, size float64) stretch {
	return func(at kit.Spot) kit.Spot {
		for n := range count {
			at.At(0, -1.5, apart*float64(n+1)).Enemy("flyer", "").Set("sight", 0)
		}
		return at.Ahead(apart*float64(count+1)).Pad(kit.Stone, size, size)
	}
}

// chimney is a climb between two walls that hang over nothing.
func chimney(rise float64) stretch {
	return func(at kit.Spot) kit.Spot { return at.HangingKickWalls(rise).Ahead(2) }
}

// slide is a run down ice.
func slide(length, drop float64) stretch {
	return func(at kit.Spot) kit.Spot { return at.IceSlide(5, length, -drop).Pad(kit.Stone, 6, 5) }
}
