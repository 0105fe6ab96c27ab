package scenetest

import (
	"math"

	"github.com/qmuntal/gltf"

	"lanternfall/physics"
)

// Camera adds a camera that sees 40 degrees from top to bottom, and looks along −Z.
func (s *Scene) Camera(name string, at physics.Vec3, props Props) *gltf.Node {
	node := s.Empty(name, at, props)
	node.Camera = new(len(s.Cameras))
	s.Cameras = append(s.Cameras, &gltf.Camera{Perspective: &gltf.Perspective{Yfov: 40 * math.Pi / 180, Znear: 0.1}})
	return node
}
