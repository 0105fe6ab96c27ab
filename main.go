// Lanternfall is a third-person 3D action-platformer. Run it with no arguments
// to play, or as "lanternfall help" for its other commands.
package main

import (
	"os"

	"lanternfall/internal/cli"
)

// version is set for a release by -ldflags "-X main.version=1.2.3".
var version string

func main() {
	os.Exit(cli.Main(os.Args[1:], cli.Env{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Version: version, Alert: cli.SystemAlert()}))
}
