package kit

import (
	"math"

	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// A Spot is a place, a heading and a palette to build with.
type Spot struct {
	Pos     physics.Vec3
	Heading float64 // 0 faces -Z and 90 faces +X
	Palette *Palette

	level  *Level
	parent *Piece // what is built here moves with it
}

// At returns a spot relative to this one.
func (s Spot) At(right, up, ahead float64) Spot {
	s.Pos = s.world(shape.V(right, up, -ahead))
	require(s.Pos.Len() <= 5000, "a place is not within 5,000 m of the middle of the world")
	return s
}

// Ahead returns the spot so far in front.
func (s Spot) Ahead(metres float64) Spot { return s.At(0, 0, metres) }

// Right returns the spot so far to the right.
func (s Spot) Right(metres float64) Spot { return s.At(metres, 0, 0) }

// Up returns the spot so far above.
func (s Spot) Up(metres float64) Spot { return s.At(0, metres, 0) }

// Turn returns the spot turned to the right.
func (s Spot) Turn(degrees float64) Spot {
	s.Heading += degrees
	return s
}

// Toward returns the spot turned to face another.
func (s Spot) Toward(other Spot) Spot {
	s.Heading = math.Atan2(other.Pos.X-s.Pos.X, s.Pos.Z-other.Pos.Z) * 180 / math.Pi
	return s
}

// Between returns the spot a fraction of the way to another.
func (s Spot) Between(other Spot, fraction float64) Spot {
	s.Pos = s.Pos.Lerp(other.Pos, fraction)
	return s
}

// Distance returns how far away another spot is, seen from above.
func (s Spot) Distance(other Spot) float64 { return s.Pos.XZ().Dist(other.Pos.XZ()) }

// With returns the spot with another palette.
func (s Spot) With(palette *Palette) Spot {
	require(palette != nil, "there is no palette")
	s.Palette = palette
	return s
}

// Ground returns the spot dropped, or lifted, onto the island within four
// metres of it. Without one the spot stays where it is.
func (s Spot) Ground() Spot {
	if island := s.island(); island != nil {
		s.Pos.Y = island.origin.Pos.Y + island.height(island.origin.local(s.Pos).XZ())
	}
	return s
}

// On is At for things that stand on an island.
func (s Spot) On(right, ahead float64) Spot { return s.At(right, 0, ahead).Ground() }

func (s Spot) island() *Island {
	for _, island := range s.level.islands {
		p := island.origin.local(s.Pos)
		if island.outside(p.XZ()) < 0.05 && math.Abs(island.height(p.XZ())-p.Y) < 4 {
			return island
		}
	}
	return nil
}

// flatten levels the island here, if there is one.
func (s Spot) flatten(radius float64) Spot {
	if island := s.island(); island != nil {
		island.Flatten(s, radius)
	}
	return s
}

// Clear keeps plants from growing within a radius.
func (s Spot) Clear(radius float64) Spot {
	s.level.clearings = append(s.level.clearings, clearing{s.Pos, radius})
	return s
}

// Challenge names the stretch of the main route that starts here.
func (s Spot) Challenge(name string) Spot {
	s.level.route = append(s.level.route, s)
	s.level.Challenges = append(s.level.Challenges, name)
	return s
}

// Slide returns a spot at which all that is built travels to another and
// back, taking so many seconds each way.
func (s Spot) Slide(to Spot, seconds float64) Spot {
	stop := s
	stop.Pos = to.Pos
	name := stop.marker("Stop").node.Name
	return s.group("Slider", glb.Props{"to": name, "seconds": seconds})
}

// Spin returns a spot at which all that is built turns about it, clockwise
// in degrees a second.
func (s Spot) Spin(speed float64) Spot { return s.group("Spinner", glb.Props{"spin": -speed}) }

func (s Spot) group(name string, motion glb.Props) Spot {
	s.parent = s.marker(name)
	s.parent.node.Props, s.parent.yaw = motion, 0
	return s
}

// world turns a point in the spot's own space (-Z ahead) into the level's.
func (s Spot) world(p physics.Vec3) physics.Vec3 {
	return s.Pos.Add(p.XZ().Turn(shape.SinCos(-s.Heading)).At(p.Y))
}

func (s Spot) local(p physics.Vec3) physics.Vec3 {
	p = p.Sub(s.Pos)
	return p.XZ().Turn(shape.SinCos(s.Heading)).At(p.Y)
}
