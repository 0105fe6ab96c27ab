//go:build (!linux && !js) || android

package sound

func hushALSA() {}
