package sketch

import "math"

// circleSteps is divisible by every number of sides that a round shape is given.
const circleSteps = 48

var circle = func() (points [circleSteps + 1][2]float32) {
	for i := range points {
		points[i][1], points[i][0] = SinCos(2 * math.Pi * float32(i%circleSteps) / circleSteps)
	}
	return points
}()

func (p *Plane) round(step int, radius float32) Vec {
	return p.At(circle[step][0]*radius, circle[step][1]*radius)
}

// Disc fills the plane's unit circle. Sides must divide 48.
func (s *Sheet) Disc(p Plane, sides int, center, rim Color) {
	step := circleSteps / sides
	for i := 0; i < circleSteps; i += step {
		s.Triangle(Point{p.Center, center}, Point{p.round(i, 1), rim}, Point{p.round(i+step, 1), rim})
	}
}

// Ring fills between two radii. Sides must divide 48.
func (s *Sheet) Ring(p Plane, sides int, from, to float32, inner, outer Color) {
	step := circleSteps / sides
	for i := 0; i < circleSteps; i += step {
		s.Quad(Point{p.round(i, from), inner}, Point{p.round(i, to), outer},
			Point{p.round(i+step, to), outer}, Point{p.round(i+step, from), inner})
	}
}

// Wall stands on the plane's unit circle and rises by rise. Sides must divide 48.
func (s *Sheet) Wall(p Plane, sides int, rise Vec, foot, top Color) {
	step := circleSteps / sides
	for i := 0; i < circleSteps; i += step {
		a, b := p.round(i, 1), p.round(i+step, 1)
		s.Quad(Point{a, foot}, Point{b, foot}, Point{b.Add(rise), top}, Point{a.Add(rise), top})
	}
}

// Glow is a soft ball of light. It is drawn nearer than its centre, so that
// what gives the light does not cut it, and fades before it can fill the picture.
func (s *Sheet) Glow(center Vec, radius float32, color Color) { s.glow(center, radius, 0.5, color) }

// Backlight is a Glow behind a small thing, which leaves its colours as they are.
func (s *Sheet) Backlight(center Vec, radius float32, color Color) {
	s.glow(center, radius, -0.25, color)
}

func (s *Sheet) glow(center Vec, radius, nearer float32, color Color) {
	toEye := s.Eye.Sub(center)
	distance := toEye.Magnitude()
	if color.A *= Ramp(radius, 2.5*radius, distance); color.A < 0.01 {
		return
	}
	pull := nearer * radius / distance
	p := s.Facing(center.Add(toEye.Scale(pull)), radius*(1-pull), 0)
	if radius < 0.03*distance { // a few pixels across
		s.Disc(p, 6, Fade(color, 0.85), Fade(color, 0))
		return
	}
	const core = 0.42
	s.Disc(Plane{p.Center, p.X.Scale(core), p.Y.Scale(core)}, 12, color, Fade(color, 0.33))
	s.Ring(p, 12, core, 1, Fade(color, 0.33), Fade(color, 0))
}

// sidesFor is how many sides the plane's unit circle needs to look round at 1080 lines.
func (s *Sheet) sidesFor(p Plane) int {
	switch size := p.X.MagnitudeSquared() / p.Center.DistanceSquaredTo(s.Eye); {
	case size > 0.014*0.014:
		return 16
	case size > 0.005*0.005:
		return 8
	}
	return 4
}

// Dot is a Disc with no more sides than it needs.
func (s *Sheet) Dot(p Plane, center, rim Color) { s.Disc(p, min(s.sidesFor(p), 12), center, rim) }

// Petal is a pointed oval, paler toward its tip.
func (s *Sheet) Petal(p Plane, color Color) {
	base, tip := Point{p.At(0, -1), Dim(color, 0.85)}, Point{p.At(0, 1), Mix(color, Fade(White, color.A), 0.4)}
	for _, side := range [...]float32{-1, 1} {
		shoulder := Point{p.At(0.48*side, 0.72), tip.Color}
		s.Triangle(base, shoulder, tip)
		s.Quad(base, Point{p.At(0.45*side, -0.45), color}, Point{p.At(0.64*side, 0.15), color}, shoulder)
	}
}

// Puff is a ball of smoke or dust, lighter on top.
func (s *Sheet) Puff(p Plane, color Color) {
	step := circleSteps / s.sidesFor(p)
	corner := func(i int) Point { return Point{p.round(i, 1), Dim(color, 0.9+0.12*circle[i][1])} }
	for i := step; i < circleSteps-step; i += step {
		s.Triangle(corner(0), corner(i), corner(i+step))
	}
}

// Star has so many points, on the unit circle, and dips to waist between them. Points must divide 24.
func (s *Sheet) Star(p Plane, points int, waist float32, center, tips Color) {
	step := circleSteps / points / 2
	for i := 0; i < circleSteps; i += 2 * step {
		dip := Point{p.round(i+step, waist), Mix(center, tips, waist)}
		s.Triangle(Point{p.Center, center}, Point{p.round(i, 1), tips}, dip)
		s.Triangle(Point{p.Center, center}, dip, Point{p.round(i+2*step, 1), tips})
	}
}

// Shard is a tall diamond with a light and a dark facet.
func (s *Sheet) Shard(p Plane, color Color) {
	top, bottom, dark := p.At(0, 1), p.At(0, -1), Dim(color, 0.78)
	s.Triangle(Point{top, color}, Point{p.At(-0.45, 0), color}, Point{bottom, color})
	s.Triangle(Point{top, dark}, Point{bottom, dark}, Point{p.At(0.45, 0), dark})
}

// Flame is a teardrop whose tip leans sideways by lean.
func (s *Sheet) Flame(p Plane, lean float32, heart, edge Color) {
	outline := [...]Vec{p.At(0, -0.7), p.At(0.55, -0.35), p.At(0.5, 0.3), p.At(lean, 1.5), p.At(-0.5, 0.3), p.At(-0.55, -0.35)}
	middle := Point{p.At(0, -0.15), heart}
	for i, corner := range outline {
		s.Triangle(middle, Point{corner, edge}, Point{outline[(i+1)%len(outline)], edge})
	}
}

// Rect fills a box of the plane.
func (s *Sheet) Rect(p Plane, left, bottom, right, top float32, color Color) {
	s.Quad(Point{p.At(left, bottom), color}, Point{p.At(right, bottom), color},
		Point{p.At(right, top), color}, Point{p.At(left, top), color})
}

// across is the unit vector at right angles to a line, as the viewer sees it.
func (s *Sheet) across(a, b Vec) Vec { return b.Sub(a).Cross(a.Sub(s.Eye)).Unit() }

// Line is a strip from a to b that turns to face the viewer.
func (s *Sheet) Line(a, b Point, width float32) {
	side := s.across(a.Pos, b.Pos).Scale(width / 2)
	s.Quad(Point{a.Pos.Sub(side), a.Color}, Point{a.Pos.Add(side), a.Color},
		Point{b.Pos.Add(side), b.Color}, Point{b.Pos.Sub(side), b.Color})
}

// Beam is a Line that fades to nothing at its sides.
func (s *Sheet) Beam(a, b Point, width float32) {
	side := s.across(a.Pos, b.Pos).Scale(width / 2)
	s.beam(a, b, side, side)
}

func (s *Sheet) beam(a, b Point, sideA, sideB Vec) {
	s.Quad(a, b, Point{b.Pos.Add(sideB), Fade(b.Color, 0)}, Point{a.Pos.Add(sideA), Fade(a.Color, 0)})
	s.Quad(a, b, Point{b.Pos.Sub(sideB), Fade(b.Color, 0)}, Point{a.Pos.Sub(sideA), Fade(a.Color, 0)})
}

// Trail is a Beam that bends through so many joints, with no gap or overlap at any.
func (s *Sheet) Trail(joints int, joint func(i int) (p Point, width float32)) {
	var last Point
	var lastSide Vec
	for i := range joints {
		here, width := joint(i)
		before, _ := joint(max(i-2, 0)) // Looking two joints each way smooths over a wing's beat.
		after, _ := joint(min(i+2, joints-1))
		side := s.across(before.Pos, after.Pos).Scale(width / 2)
		if side.Dot(lastSide) < 0 {
			side = side.Invert()
		}
		if i > 0 {
			s.beam(last, here, lastSide, side)
		}
		last, lastSide = here, side
	}
}

// Streak is a spark: widest near its head, and pointed at both ends.
func (s *Sheet) Streak(head, tail Vec, width float32, color Color) {
	side, neck := s.across(head, tail).Scale(width/2), head.Lerp(tail, 0.25)
	s.Quad(Point{head, color}, Point{neck.Add(side), color}, Point{tail, Fade(color, 0.3)}, Point{neck.Sub(side), color})
}

// Bolt is lightning from a to b. Each seed gives another zigzag.
func (s *Sheet) Bolt(a, b Vec, width float32, seed int, color Color) {
	length := a.DistanceTo(b)
	joints := min(4+int(length*1.5), 12)
	side := s.across(a, b).Scale(min(0.22*length, 0.4))
	from := a
	for i := 1; i <= joints; i++ {
		to := b
		if i < joints {
			swing := (0.3 + 0.7*Noise(seed, i)) * float32(1-2*((i+seed)&1))
			to = a.Lerp(b, float32(i)/float32(joints)).Add(side.Scale(swing))
		}
		s.Line(Point{from, color}, Point{to, color}, width)
		from = to
	}
}
