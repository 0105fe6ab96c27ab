// Package paint draws anti-aliased shapes, gradients and glows into ordinary
// images. The interface paints each picture once, at the size it is shown, so
// that no frame has to fill a path.
package paint

import (
	"math"
	"slices"
)

// Point is a place on a sheet. Y grows downward.
type Point struct{ X, Y float64 }

// Path is a line through points.
type Path []Point

// Shape is the union of the areas inside some paths.
type Shape []Path

// curveSteps is how many straight pieces stand for one curve: smooth at 4K.
const curveSteps = 20

// From starts a path.
func From(x, y float64) Path { return Path{{x, y}} }

// To continues the path in a straight line.
func (p Path) To(x, y float64) Path { return append(slices.Clip(p), Point{x, y}) }

// Curve continues the path along a cubic Bézier curve that ends at x, y.
func (p Path) Curve(x1, y1, x2, y2, x, y float64) Path {
	start := p[len(p)-1]
	p = slices.Clip(p)
	for i := 1; i <= curveSteps; i++ {
		t := float64(i) / curveSteps
		s := 1 - t
		a, b, c, d := s*s*s, 3*s*s*t, 3*s*t*t, t*t*t
		p = append(p, Point{a*start.X + b*x1 + c*x2 + d*x, a*start.Y + b*y1 + c*y2 + d*y})
	}
	return p
}

// Arc is part of a circle, clockwise between two angles in degrees. Zero points right.
func Arc(x, y, radius, from, to float64) Path {
	steps := max(int(math.Abs(to-from)/6), 2)
	path := make(Path, steps+1)
	for i := range path {
		sin, cos := math.Sincos((from + (to-from)*float64(i)/float64(steps)) * math.Pi / 180)
		path[i] = Point{x + radius*cos, y + radius*sin}
	}
	return path
}

// Fill is the area inside the path.
func (p Path) Fill() Shape {
	// Areas wound in opposite directions would cancel where they overlap.
	area := 0.0
	for i, a := range p {
		b := p[(i+1)%len(p)]
		area += a.X*b.Y - b.X*a.Y
	}
	if area < 0 {
		p = slices.Clone(p)
		slices.Reverse(p)
	}
	return Shape{p}
}

// Stroke is the area that a round pen covers along the path.
func (p Path) Stroke(width float64) Shape {
	var shape Shape
	for i := 1; i < len(p); i++ {
		a, b := p[i-1], p[i]
		heading := math.Atan2(b.Y-a.Y, b.X-a.X) * 180 / math.Pi
		capsule := append(Arc(b.X, b.Y, width/2, heading-90, heading+90), Arc(a.X, a.Y, width/2, heading+90, heading+270)...)
		shape = append(shape, capsule)
	}
	return shape
}

// Brush is the area that a flat brush covers along the path. Its width is a
// function of progress, from 0 to 1.
func (p Path) Brush(width func(progress float64) float64) Shape {
	sides := make(Path, 2*len(p))
	for i, at := range p {
		before, after := p[max(i-1, 0)], p[min(i+1, len(p)-1)]
		dx, dy := after.X-before.X, after.Y-before.Y
		reach := width(float64(i)/float64(len(p)-1)) / 2 / math.Hypot(dx, dy)
		sides[i] = Point{at.X + dy*reach, at.Y - dx*reach}
		sides[len(sides)-1-i] = Point{at.X - dy*reach, at.Y + dx*reach}
	}
	return sides.Fill()
}

// Polygon is the area inside corners given as x, y pairs.
func Polygon(xy ...float64) Shape {
	var path Path
	for i := 0; i+1 < len(xy); i += 2 {
		path = append(path, Point{xy[i], xy[i+1]})
	}
	return path.Fill()
}

// Circle is a disc.
func Circle(x, y, radius float64) Shape { return Shape{Arc(x, y, radius, 0, 360)} }

// Box is a rectangle with round corners.
func Box(x, y, w, h, radius float64) Shape {
	left, right, top, bottom := x+radius, x+w-radius, y+radius, y+h-radius
	return Shape{slices.Concat(
		Arc(right, top, radius, -90, 0), Arc(right, bottom, radius, 0, 90),
		Arc(left, bottom, radius, 90, 180), Arc(left, top, radius, 180, 270))}
}

// Star has its first point straight up.
func Star(x, y, outer, inner float64, points int) Shape {
	path := make(Path, 2*points)
	for i := range path {
		radius := outer
		if i%2 == 1 {
			radius = inner
		}
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(points))
		path[i] = Point{x + radius*sin, y - radius*cos}
	}
	return path.Fill()
}

// Join is the union of shapes.
func Join(shapes ...Shape) Shape { return slices.Concat(shapes...) }

// Outline is a line of the given width along the shape's edges.
func (s Shape) Outline(width float64) Shape {
	var outline Shape
	for _, path := range s {
		outline = append(outline, path.To(path[0].X, path[0].Y).Stroke(width)...)
	}
	return outline
}

// Grown is the shape with a margin all round.
func (s Shape) Grown(margin float64) Shape { return Join(s, s.Outline(2*margin)) }

// Placed is the shape scaled about the origin and then moved to x, y.
func (s Shape) Placed(x, y, scale float64) Shape {
	return s.mapped(func(p Point) Point { return Point{x + p.X*scale, y + p.Y*scale} })
}

// Turned is the shape rotated clockwise about x, y.
func (s Shape) Turned(x, y, degrees float64) Shape {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return s.mapped(func(p Point) Point {
		return Point{x + (p.X-x)*cos - (p.Y-y)*sin, y + (p.X-x)*sin + (p.Y-y)*cos}
	})
}

// Mirrored is the shape's reflection in the upright line through x.
func (s Shape) Mirrored(x float64) Shape {
	return s.mapped(func(p Point) Point { return Point{2*x - p.X, p.Y} })
}

func (s Shape) mapped(move func(Point) Point) Shape {
	moved := make(Shape, 0, len(s))
	for _, path := range s {
		points := make(Path, len(path))
		for i, p := range path {
			points[i] = move(p)
		}
		moved = append(moved, points.Fill()...)
	}
	return moved
}
