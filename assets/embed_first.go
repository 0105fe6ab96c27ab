//go:build fetchlevels

package assets

import "embed"

// The web build holds only the level behind a new player's title screen, and
// fetches the others when they are needed.
//
//go:embed models/*.glb levels/meadow.glb runs/*.txt
var files embed.FS
