// Package physics moves upright capsules through a world of boxes, prisms and
// triangle meshes, some in motion, and answers ray and sweep queries about it.
//
// Units are metres and seconds, and Y is up. resolv, a 2D library, sees the
// world from above. Its Space finds the solids near a body, and it decides every
// sideways contact with an upright box or prism: whether they touch, which way
// and how deep. Heights, slopes, triangles and rays are computed here.
//
// Results are the same on every processor. Go may fuse a*b+c into one
// instruction that rounds differently, so every such product is written
// float64(a*b), which forbids it, and what comes from resolv is rounded by [Snap].
package physics

// The simulation's fixed rate.
const (
	TicksPerSecond = 60
	TickSeconds    = 1.0 / TicksPerSecond
)
