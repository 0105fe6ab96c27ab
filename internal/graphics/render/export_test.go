package render

import (
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/raster"
)

// NewGatherer lets in the tests that need a puppet, whose package imports this one.
func NewGatherer() func(scene *tetra3d.Scene, camera *tetra3d.Camera, width, height int) *raster.Scene {
	return newGatherer().gather
}
