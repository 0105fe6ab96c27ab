//go:build fetchlevels

package words

// File downloads the .po file of a language. The web build must set it.
var File func(tag string) ([]byte, error)
