package level

import (
	"cmp"
	"math"
	"slices"

	"lanternfall/internal/content/gltfio"
	"lanternfall/physics"
)

// A fit is the collider of a mesh, in the mesh's own space. Boxes and wedges
// stay boxes and wedges under any transform, so one fit serves every copy.
type fit struct {
	center physics.Vec3 // of a box
	halves [3]physics.Vec3

	isWedge  bool
	triangle [3]physics.Vec3
	along    physics.Vec3
}

var axes = [3]physics.Vec3{{X: 1}, {Y: 1}, {Z: 1}}

// emptyCube is the box that Blender draws for an empty of the cube type.
var emptyCube = &fit{halves: axes}

// fitMesh recognises a box, plane or wedge by its form alone, however it has
// been turned, sheared or subdivided. Anything else gets a bounding box.
func fitMesh(mesh *gltfio.Mesh) *fit {
	points, normals := distinctPoints(mesh), mainNormals(mesh)
	bounds := physics.BoundsOf(points[0], points...)
	size := bounds.Max.Dist(bounds.Min)
	// Vertices are float32s: their error grows with their distance from the origin.
	rounding := float64(1e-5*size) + float64(5e-7*bounds.Center().Len())

	ends := normals
	if len(normals) >= 2 { // a ramp may have been left open at its sides
		ends = append(slices.Clip(normals), normals[0].Cross(normals[1]).Unit())
	}
	for _, forgiving := range []bool{false, true} {
		for _, normal := range ends {
			tolerance := rounding
			if low, high := span(points, normal); forgiving { // of vertices placed by eye
				tolerance = max(rounding, min(size/500, (high-low)/50))
			}
			if prism := fitPrism(points, normal, tolerance); prism != nil {
				return prism
			}
		}
	}
	return fitBoundingBox(points, normals)
}

func distinctPoints(mesh *gltfio.Mesh) []physics.Vec3 {
	var points []physics.Vec3
	for _, primitive := range mesh.Primitives {
		points = slices.Grow(points, len(primitive.Positions))
		for _, position := range primitive.Positions {
			points = append(points, vertex(position))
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
	if !f.isWedge {
		return newBox(point(f.center), edge(f.halves[0]), edge(f.halves[1]), edge(f.halves[2]))
	}
	corner, along := point(f.triangle[0]), edge(f.along)
	b, c := edge(f.triangle[1].Sub(f.triangle[0])), edge(f.triangle[2].Sub(f.triangle[0]))
	if hasArea(b, c) {
		return physics.NewWedge([3]physics.Vec3{corner, corner.Add(b), corner.Add(c)}, along)
	}
	// A wedge scaled flat is a plane.
	line := direction(b.Add(c.Scale(math.Copysign(1, b.Dot(c)))))
	low, high := span([]physics.Vec3{{}, b, c}, line)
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
