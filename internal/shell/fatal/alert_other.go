//go:build !windows

package fatal

// Alert returns nil except on Windows: standard error is read, or logged.
func Alert() func(message string) { return nil }
