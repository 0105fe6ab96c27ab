//go:build !fetchlevels

package assets

import "embed"

//go:embed */*.glb runs/*.txt
var files embed.FS
