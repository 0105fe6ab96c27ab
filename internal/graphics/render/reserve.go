package render

import (
	"runtime"
	"unsafe"
)

// Importing Tetra3D reserves 245 MB for 512 bins to sort triangles in. The
// garbage collector scans them in every cycle, and lets as much garbage again
// pile up between cycles. The stage never sorts, so it needs only one bin.
// Tetra3D has no setting for that; hence the links to its unexported names.

//go:linkname sortingBins github.com/solarlune/tetra3d.globalSortingTriangleBucket
var sortingBins unsafe.Pointer

//go:linkname resizeSortingBins github.com/solarlune/tetra3d.(*sortingTriangleBucket).Resize
func resizeSortingBins(bins unsafe.Pointer, count int)

func init() {
	resizeSortingBins(sortingBins, 1)
	runtime.GC() // The collector sets its next goal from what it last found alive.
}
