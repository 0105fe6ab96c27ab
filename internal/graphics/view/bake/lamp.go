package bake

import "math"

// Lamp is a box, or a point, that lights what is near it.
type Lamp struct {
	Min, Max vec
	Reach    float32 // metres from the box
	Color    RGB
	Switched bool // left out of the bake: its owner adds Shine when it comes on
	Shadows  bool // whether the level blocks its light; only for a point

	// A spot shines along Aim, and fades between two angles off it, given as cosines.
	Aim          vec // zero to shine all round
	Inner, Outer float32

	cube *shadowCube
}

// Shine is how much of the lamp's colour lands on a surface. A zero normal takes it from any side.
func (lamp *Lamp) Shine(p, normal vec) float32 {
	toLamp := vec{
		X: beyond(p.X, lamp.Min.X, lamp.Max.X),
		Y: beyond(p.Y, lamp.Min.Y, lamp.Max.Y),
		Z: beyond(p.Z, lamp.Min.Z, lamp.Max.Z),
	}
	squared := toLamp.MagnitudeSquared()
	if squared >= lamp.Reach*lamp.Reach {
		return 0
	}
	distance := sqrt(squared)
	near := 1 - distance/lamp.Reach
	facing := float32(1)
	if distance > 0.05 && normal != (vec{}) {
		facing = clamp01(0.55 + 0.75*normal.Dot(toLamp)/distance)
	}
	if lamp.Aim != (vec{}) && distance > 0 {
		within := clamp01((-lamp.Aim.Dot(toLamp)/distance - lamp.Outer) / (lamp.Inner - lamp.Outer))
		facing *= within * within * (3 - 2*within)
	}
	if lamp.cube != nil && facing > 0 {
		facing *= lamp.cube.lit(toLamp.Invert(), normal)
	}
	return near * near * (2 - near) * facing
}

// beyond is the step from x to the nearest point of low..high. Which side x is on is a toss-up, so it has no branch.
func beyond(x, low, high float32) float32 {
	up, down := int32(math.Float32bits(low-x)), int32(math.Float32bits(high-x))
	return math.Float32frombits(uint32(up&^(up>>31) | down&(down>>31)))
}

const (
	lampCells       = 64 // along each side of the grid
	maxLampsPerCell = 48
)

// lampGrid lists the lamps that reach each column of the level.
type lampGrid struct {
	left, back, cell float32
	cells            [][]*Lamp
}

func newLampGrid(lamps []Lamp) lampGrid {
	if len(lamps) == 0 {
		return lampGrid{}
	}
	g := lampGrid{left: unbounded, back: unbounded, cells: make([][]*Lamp, lampCells*lampCells)}
	var right, front float32 = -unbounded, -unbounded
	for _, lamp := range lamps {
		g.left, right = min(g.left, lamp.Min.X-lamp.Reach), max(right, lamp.Max.X+lamp.Reach)
		g.back, front = min(g.back, lamp.Min.Z-lamp.Reach), max(front, lamp.Max.Z+lamp.Reach)
	}
	g.cell = (max(right-g.left, front-g.back) + 1) / (lampCells - 1)
	for i := range lamps {
		lamp := &lamps[i]
		fromX, fromZ := g.locate(lamp.Min.X-lamp.Reach, lamp.Min.Z-lamp.Reach)
		toX, toZ := g.locate(lamp.Max.X+lamp.Reach, lamp.Max.Z+lamp.Reach)
		for z := fromZ; z <= toZ; z++ {
			for x := fromX; x <= toX; x++ {
				middle := vec{X: g.left + (float32(x)+0.5)*g.cell, Z: g.back + (float32(z)+0.5)*g.cell}
				gap := vec{X: beyond(middle.X, lamp.Min.X-g.cell/2, lamp.Max.X+g.cell/2), Z: beyond(middle.Z, lamp.Min.Z-g.cell/2, lamp.Max.Z+g.cell/2)}
				if cell := &g.cells[z*lampCells+x]; len(*cell) < maxLampsPerCell && gap.Magnitude() < lamp.Reach {
					*cell = append(*cell, lamp)
				}
			}
		}
	}
	return g
}

func (g *lampGrid) locate(x, z float32) (column, row int) {
	return int((x-g.left)/g.cell+1) - 1, int((z-g.back)/g.cell+1) - 1 // rounded down, as far as the grid goes
}

func (g *lampGrid) near(p vec) []*Lamp {
	if g.cells == nil {
		return nil
	}
	x, z := g.locate(p.X, p.Z)
	if uint(x) >= lampCells || uint(z) >= lampCells {
		return nil
	}
	return g.cells[z*lampCells+x]
}

// shine adds up the lamps of each sort.
func (g *lampGrid) shine(p, normal vec) (fixed, switched RGB) {
	for _, lamp := range g.near(p) {
		if p.Y < lamp.Min.Y-lamp.Reach || p.Y > lamp.Max.Y+lamp.Reach {
			continue
		}
		switch shine := lamp.Shine(p, normal); {
		case shine == 0:
		case lamp.Switched:
			switched = switched.Add(lamp.Color.MultiplyScalar(shine))
		default:
			fixed = fixed.Add(lamp.Color.MultiplyScalar(shine))
		}
	}
	return eased(fixed), eased(switched)
}

// eased lets a row of lamps keep its colour instead of burning out to white.
func eased(sum RGB) RGB {
	if sum == (RGB{}) {
		return sum
	}
	return sum.MultiplyScalar(1 / (1 + 0.3*greater(sum.R, greater(sum.G, sum.B))))
}

// Glow is the light of the lamps that are always on, at a point in the air.
func (l *Light) Glow(p vec) RGB {
	glow, _ := l.lamps.shine(p, vec{})
	for _, lamp := range l.Moving {
		glow = glow.Add(lamp.Color.MultiplyScalar(lamp.Shine(p, vec{})))
	}
	return glow
}
