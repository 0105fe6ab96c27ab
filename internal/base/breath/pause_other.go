//go:build !js

package breath

func pause() {}
