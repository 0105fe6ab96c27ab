package scenetest

import (
	"github.com/qmuntal/gltf"

	"lanternfall/physics"
)

// Lamp adds a light with the given fields of KHR_lights_punctual. It points straight down, as Blender's do.
func (s *Scene) Lamp(at physics.Vec3, light Props) *gltf.Node {
	const name = "KHR_lights_punctual"
	all, _ := s.Extensions[name].(map[string][]Props)
	s.Extensions = gltf.Extensions{name: map[string][]Props{"lights": append(all["lights"], light)}}
	node := s.Empty("Lamp", at, nil)
	node.Rotation, node.Extensions = Turn(V(1, 0, 0), -90), gltf.Extensions{name: Props{"light": len(all["lights"])}}
	return node
}
