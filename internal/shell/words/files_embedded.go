//go:build !fetchlevels

package words

import "embed"

//go:embed languages/*.po
var files embed.FS

// File returns the .po file of a language.
func File(tag string) ([]byte, error) { return files.ReadFile("languages/" + tag + ".po") }
