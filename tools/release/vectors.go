package main

import (
	"fmt"
	"os"

	"lanternfall/internal/base/toolchain"
)

// vectorEnv returns the environment that builds the rasterizer's vector loops
// for WebAssembly and arm64, or none if $VECTORS is off.
func vectorEnv() ([]string, error) {
	switch choice := os.Getenv("VECTORS"); choice {
	case "off":
		return nil, nil
	case "", "on":
	default:
		return nil, fmt.Errorf("VECTORS is %q; it must be on or off", choice)
	}
	env := toolchain.WithVectors()
	if _, err := output(env, "go", "version"); err != nil {
		return nil, fmt.Errorf("the vector loops need %s, which the go command could not find or download. "+
			"Put a program of that name on the PATH, or set VECTORS=off to build a slower game with your own Go.\n%w", toolchain.Version, err)
	}
	return env, nil
}
