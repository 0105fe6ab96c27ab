package render

import (
	"sync"

	"github.com/solarlune/tetra3d"
)

var constructors sync.Mutex

// Construct runs code that makes or clones Tetra3D's nodes, meshes, materials or
// animations. They take their IDs from unguarded counters, so a scene can be
// built in the background only if every such call is made here. Calls must be
// short, as a frame may be waiting, and must not nest.
func Construct[T any](build func() T) T {
	constructors.Lock()
	defer constructors.Unlock()
	return build()
}

// NewNode is tetra3d.NewNode for any goroutine.
func NewNode(name string) *tetra3d.Node {
	return Construct(func() *tetra3d.Node { return tetra3d.NewNode(name) })
}

// NewModel is tetra3d.NewModel for any goroutine.
func NewModel(name string, mesh *tetra3d.Mesh) *tetra3d.Model {
	return Construct(func() *tetra3d.Model { return tetra3d.NewModel(name, mesh) })
}

// NewMaterial is tetra3d.NewMaterial for any goroutine.
func NewMaterial(name string) *tetra3d.Material {
	return Construct(func() *tetra3d.Material { return tetra3d.NewMaterial(name) })
}
