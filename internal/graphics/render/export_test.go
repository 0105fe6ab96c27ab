package render

import (
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/raster"
)

// NewGatherer lets in the tests that need a puppet, whose package imports this one.
func NewGatherer() func(scene *tetra3d.Scene, camera *tetra3d.Camera, width, height int) *raster.Scene {
	return newGatherer().gather
}

// NewDeferringGatherer gathers as the software renderer does from frame to frame.
func NewDeferringGatherer(quality Quality) func(scene *tetra3d.Scene, camera *tetra3d.Camera, width, height int) *raster.Scene {
	g := newGatherer()
	g.quality, g.defers = quality, true
	return g.gather
}

// SceneWithDetails gathers a frame whose details may be off by so many times the usual. With 0, all is drawn whole.
func SceneWithDetails(times float32, scene *tetra3d.Scene, camera *tetra3d.Camera, width, height int) *raster.Scene {
	g := newGatherer()
	g.pixelsOff *= times
	return g.gather(scene, camera, width, height)
}
