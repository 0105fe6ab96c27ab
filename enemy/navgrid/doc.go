// Package navgrid finds where bodies of different sizes can walk, and routes
// between those places.
//
// [Bake] lays columns half a metre apart over a level's still solids. Each floor
// in a column that a body can stand on becomes a [Node], so a bridge and the
// ground under it stay apart. Nodes are joined to their four neighbours where a
// body can walk across, and by a [Jump] where it can only leap.
//
// A baked [Grid] never changes and can be shared between goroutines. What does
// change during play, which gates are open and which lanterns lit, comes with
// each query in its [Rules].
package navgrid
