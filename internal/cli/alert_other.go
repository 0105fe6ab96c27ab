//go:build !windows

package cli

// SystemAlert returns nil except on Windows: standard error is read, or logged.
func SystemAlert() func(message string) { return nil }
