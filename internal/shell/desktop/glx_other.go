//go:build !linux || android

package desktop

// PreferGLX does nothing except on Linux.
func PreferGLX() (restore func()) { return func() {} }
