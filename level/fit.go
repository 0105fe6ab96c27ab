package level

import (
	"cmp"
	"math"
	"slices"

	"lanternfall/internal/content/gltfio"
	"lanternfall/physics"
)

// A fit is a box or a prism that stands for a mesh, in the mesh's own space. It
// stays one under any transform, so one fit serves every copy.
type fit struct {
	center physics.Vec3 // of a box
	halves [3]physics.Vec3

	polygon []physics.Vec3 // of any other prism
	along   physics.Vec3

	ends      [2][]physics.Vec3 // the mesh's own vertices at its corners, in pairs; none for a bounding box
	tolerance float64           // how far they may be from it
}

var axes = [3]physics.Vec3{{X: 1}, {Y: 1}, {Z: 1}}

// emptyCube is the box that Blender draws for an empty of the cube type.
var emptyCube = &fit{halves: axes}

// A form is what is known of a mesh's shape.
type form struct {
	points, normals []physics.Vec3

	box   *fit  // the box, plane or wedge that its points span, or else its bounding box once that is asked for
	prism *fit  // the box or prism that it looks like, if any
	skin  *skin // how its triangles cover that
}

// newForm recognises a box, plane or prism however it has been turned, sheared or subdivided.
func newForm(mesh *gltfio.Mesh) *form {
	f := &form{points: distinctPoints(mesh), normals: mainNormals(mesh)}
	bounds := physics.BoundsOf(f.points[0], f.points...)
	size := bounds.Max.Dist(bounds.Min)
	// Vertices are float32s: their error grows with their distance from the origin.
	rounding := float64(1e-5*size) + float64(5e-7*bounds.Center().Len())

	ends := f.normals
	if len(ends) >= 2 { // a prism's ends may be small, or left open
		ends = append(slices.Clip(ends), ends[0].Cross(ends[1]).Unit())
	}
	for _, forgiving := range []bool{false, true} {
		for _, normal := range ends {
			tolerance := rounding
			if low, high := span(f.points, normal); forgiving { // of vertices placed by eye
				tolerance = max(rounding, min(size/500, (high-low)/50))
			}
			prism := fitPrism(f.points, normal, tolerance)
			if prism == nil {
				continue
			}
			if skin := skinOver(prism, mesh, rounding); skin != nil && (f.prism == nil || len(prism.polygon) <= 3) {
				f.prism, f.skin = prism, skin
			}
			if len(prism.polygon) <= 3 {
				f.box = prism
				return f
			}
		}
	}
	return f
}

// boxed returns the collider that "collision: box" asks for.
func (f *form) boxed() *fit {
	if f.box == nil {
		f.box = fitBoundingBox(f.points, f.normals)
	}
	return f.box
}

func distinctPoints(mesh *gltfio.Mesh) []physics.Vec3 {
	var points []physics.Vec3
	var recent [4096][3]float32 // by a hash, which weeds out most repeats before the slow sort
	for _, primitive := range mesh.Primitives {
		for _, p := range primitive.Positions {
			slot := &recent[(math.Float32bits(p[0])*0x9e3779b1^math.Float32bits(p[1])*0x85ebca6b^math.Float32bits(p[2])*0xc2b2ae35)>>20]
			if *slot != p || p == [3]float32{} {
				*slot, points = p, append(points, vertex(p))
			}
		}
	}
	slices.SortFunc(points, func(a, b physics.Vec3) int {
		return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y), cmp.Compare(a.Z, b.Z))
	})
	return slices.Compact(points)
}

// mainNormals returns the few directions that most of a mesh's area faces,
// largest first. Opposite faces count as one direction.
func mainNormals(mesh *gltfio.Mesh) []physics.Vec3 {
	const (
		tracked  = 32
		kept     = 5
		parallel = 1 - 2e-6 // the cosine of a tenth of a degree
	)
	type facing struct{ normal, area physics.Vec3 }
	var facings []facing
	byArea := func(a, b facing) int { return cmp.Compare(b.area.Dot(b.area), a.area.Dot(a.area)) }
	for _, primitive := range mesh.Primitives {
		for corners := range slices.Chunk(primitive.Indices, 3) {
			first := vertex(primitive.Positions[corners[0]])
			area := vertex(primitive.Positions[corners[1]]).Sub(first).Cross(vertex(primitive.Positions[corners[2]]).Sub(first))
			normal := direction(area)
			i := slices.IndexFunc(facings, func(f facing) bool { return math.Abs(f.normal.Dot(normal)) > parallel })
			switch {
			case i >= 0:
				facings[i].area = facings[i].area.Add(area.Scale(math.Copysign(1, facings[i].normal.Dot(normal))))
			case normal != physics.Vec3{}:
				if len(facings) == tracked {
					slices.SortStableFunc(facings, byArea)
					facings = facings[:tracked/2]
				}
				facings = append(facings, facing{normal, area})
			}
		}
	}
	slices.SortStableFunc(facings, byArea)
	var normals []physics.Vec3
	for _, f := range facings[:min(kept, len(facings))] {
		normals = append(normals, direction(f.area))
	}
	return normals
}

// direction is Unit for a mesh of any scale, such as one modelled in thousandths.
func direction(v physics.Vec3) physics.Vec3 {
	if length := v.Len(); length > 0 {
		return v.Scale(1 / length)
	}
	return physics.Vec3{}
}

// span returns how far the points reach along a direction.
func span(points []physics.Vec3, along physics.Vec3) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, point := range points {
		distance := point.Dot(along)
		low, high = min(low, distance), max(high, distance)
	}
	return low, high
}

// place returns the collider in the world, or the zero Shape if it has no area there.
func (f *fit) place(world *gltfio.Matrix) physics.Shape {
	point := func(p physics.Vec3) physics.Vec3 { return world.Point(p).Snap() }
	edge := func(e physics.Vec3) physics.Vec3 { return straighten(world.Direction(e)) }
	if f.polygon == nil {
		return newBox(point(f.center), edge(f.halves[0]), edge(f.halves[1]), edge(f.halves[2]))
	}
	corner, along := point(f.polygon[0]), edge(f.along)
	var offsets, polygon []physics.Vec3
	for _, p := range f.polygon {
		offset := edge(p.Sub(f.polygon[0]))
		offsets, polygon = append(offsets, offset), append(polygon, corner.Add(offset))
	}
	b, c := offsets[len(offsets)/3], offsets[2*len(offsets)/3]
	if hasArea(b, c) {
		return physics.NewPrism(polygon, along)
	}
	// A prism scaled flat is a plane.
	line := direction(b.Add(c.Scale(math.Copysign(1, b.Dot(c)))))
	low, high := span(offsets, line)
	center := corner.Add(line.Scale((low + high) / 2)).Add(along.Scale(0.5))
	return newBox(center.Snap(), line.Scale((high-low)/2).Snap(), along.Scale(0.5).Snap(), physics.Vec3{})
}

func newBox(center, x, y, z physics.Vec3) physics.Shape {
	if !hasArea(x, y) && !hasArea(y, z) && !hasArea(z, x) {
		return physics.Shape{}
	}
	return physics.NewBox(center, x, y, z)
}

func hasArea(a, b physics.Vec3) bool { return a.Cross(b).Len() > 1e-8 }

// straighten snaps an edge, and makes one that is all but level or upright
// exactly so: a quarter turn stored in float32s is a few millionths off.
func straighten(edge physics.Vec3) physics.Vec3 {
	noise := min(2e-4, edge.Len()/500)
	parts := array(edge)
	for i, part := range parts {
		if math.Abs(part) < noise {
			parts[i] = 0
		}
	}
	return vec(parts).Snap()
}
