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
