// Package toolchain names the Go that compiles the rasterizer's vector loops
// for WebAssembly and arm64. The release tool and the tests both build with it.
package toolchain

// Version is the first Go with simd/archsimd for those processors. That package
// is an experiment and may change, so a later Go is no substitute.
const Version = "go1.27.3"

// WithVectors returns the environment that makes the go command build the
// vector loops. The go command downloads that version of itself if it must.
func WithVectors() []string {
	// Go 1.27's new JSON code would make the web download larger, and might
	// read a player's files differently from the other builds.
	return []string{"GOTOOLCHAIN=" + Version, "GOEXPERIMENT=simd,nojsonv2"}
}
