package gltfio

import "math"

// Lens reports whether a node is a camera, which looks along its −Z, and how many
// degrees it sees from top to bottom. That is 0 for one with no usable perspective.
func (f *File) Lens(node int) (degrees float64, isCamera bool) {
	if node >= len(f.doc.Nodes) || f.doc.Nodes[node].Camera == nil {
		return 0, false
	}
	camera, err := entry(f.doc.Cameras, *f.doc.Nodes[node].Camera, "camera")
	if err == nil && camera.Perspective != nil && camera.Perspective.Yfov > 0 && camera.Perspective.Yfov < math.Pi {
		degrees = camera.Perspective.Yfov * 180 / math.Pi
	}
	return degrees, true
}
