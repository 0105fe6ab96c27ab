//go:build nobuilder

package outfile

func isAsBuilt([]byte) bool { return false }
