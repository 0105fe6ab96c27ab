//go:build !fetchlevels

package assets

import "embed"

//go:embed */*.glb runs/*.txt
var embedded embed.FS

func read(name string) ([]byte, error) { return embedded.ReadFile(name) }
