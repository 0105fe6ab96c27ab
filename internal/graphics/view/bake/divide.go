package bake

import "slices"

// divide lists the faces that are wanted, and then all others. It fills in Border.
func (m *Mesh) divide(wanted func(*Face) bool) (chosen, others []Face) {
	// The two share one list, which they fill from its ends.
	sorted, users := make([]Face, len(m.Faces)), make([]uint8, len(m.Border))
	low, high := 0, len(sorted)
	for i := range m.Faces {
		f, user := &m.Faces[i], uint8(1)
		if wanted(f) {
			sorted[low], low = *f, low+1
		} else {
			sorted[high-1], high, user = *f, high-1, 2
		}
		for _, corner := range &f.Corners {
			users[m.Points[corner]] |= user
		}
	}
	for point, user := range users {
		m.Border[point] = user == 1|2
	}
	slices.Reverse(sorted[low:])
	return sorted[:low], sorted[low:]
}

// occluded returns the corners of the box round those of some faces that other things can shade.
func (m *Mesh) occluded(faces []Face) (corners []vec) {
	low, high := vec{X: unbounded, Y: unbounded, Z: unbounded}, vec{X: -unbounded, Y: -unbounded, Z: -unbounded}
	for i := range faces {
		for _, corner := range &faces[i].Corners {
			if v := &m.Vertices[corner]; v.Exposure == Shadowed || v.Exposure == Coarse {
				stretch(&low.X, &high.X, v.Pos.X)
				stretch(&low.Y, &high.Y, v.Pos.Y)
				stretch(&low.Z, &high.Z, v.Pos.Z)
			}
		}
	}
	for i := 0; i < 8 && low.X <= high.X; i++ {
		ends := [2]vec{low, high}
		corners = append(corners, vec{X: ends[i&1].X, Y: ends[i>>1&1].Y, Z: ends[i>>2].Z})
	}
	return corners
}
