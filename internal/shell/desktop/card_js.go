package desktop

import (
	"slices"
	"strings"
	"syscall/js"
)

// standIns are the drivers that browsers use for want of a graphics card.
var standIns = []string{"swiftshader", "llvmpipe", "softpipe", "basic render"}

// LacksGraphicsCard reports whether the browser's WebGL is known to draw on the processor.
func LacksGraphicsCard() bool {
	document := js.Global().Get("document")
	if !document.Truthy() {
		return false
	}
	gl := document.Call("createElement", "canvas").Call("getContext", "webgl2")
	if !gl.Truthy() {
		return false
	}
	name := gl.Get("RENDERER")
	if info := gl.Call("getExtension", "WEBGL_debug_renderer_info"); info.Truthy() {
		name = info.Get("UNMASKED_RENDERER_WEBGL")
	}
	driver := strings.ToLower(gl.Call("getParameter", name).String())
	return slices.ContainsFunc(standIns, func(standIn string) bool { return strings.Contains(driver, standIn) })
}
