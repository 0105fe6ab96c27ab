//go:build e2e

package parity

import (
	"runtime"
	"testing"
	"weak"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
)

func TestARendererThatHasChangedItsKindLetsGoOfTheLastLevel(t *testing.T) {
	r := render.New(render.Tetra3D)
	defer r.Close()
	draw := func(kind render.Kind) weak.Pointer[tetra3d.Scene] {
		s := screen(t, "../../level/testdata/courtyard.glb")
		r.SetKind(kind)
		r.Draw(s.Scene(), s.Camera(), width, height)
		return weak.Make(s.Scene())
	}
	first := draw(render.Tetra3D)
	draw(render.Software)
	runtime.GC()
	if runtime.GC(); first.Value() != nil {
		t.Error("the first scene is still held")
	}
}
