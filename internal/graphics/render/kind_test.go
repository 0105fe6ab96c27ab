package render

import "testing"

func TestRenderersAreNamedInAnyCase(t *testing.T) {
	var kind Kind
	if err := kind.Set(" Tetra3D "); err != nil || kind != Tetra3D {
		t.Errorf("got %v, %v", kind, err)
	}
	if err := kind.Set("vulkan"); err == nil || kind != Tetra3D {
		t.Errorf("got %v, %v", kind, err)
	}
}
