// Package sortbins is imported to give back the 245 MB that Tetra3D reserves
// for its 512 bins to sort triangles in. The garbage collector would scan them
// in every cycle, and let garbage pile up in proportion between cycles.
//
// With the one bin that is left, no Tetra3D camera in the process sorts.
// Our renderers never ask it to, but another program's may. So only Lanternfall's
// own programs import this package, and package game must not depend on it.
package sortbins

import (
	"runtime/debug"
	"unsafe"

	_ "github.com/solarlune/tetra3d" // It has no setting for this; hence the links to its unexported names.
)

//go:linkname bins github.com/solarlune/tetra3d.globalSortingTriangleBucket
var bins unsafe.Pointer

//go:linkname resize github.com/solarlune/tetra3d.(*sortingTriangleBucket).Resize
func resize(bins unsafe.Pointer, count int)

func init() {
	resize(bins, 1)
	// The collector sets its next goal from what it last found alive. And pages that it has only
	// read are several times as slow to write to for the first time as pages that were given back.
	debug.FreeOSMemory()
}
