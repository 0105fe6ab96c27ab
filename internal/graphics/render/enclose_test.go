package render

import (
	"bytes"
	"testing"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/raster"
)

// A stall is a node with a wall, and two cards behind that.
type stall struct {
	set
	node, wall, pinned, loose tetra3d.INode
	paint                     *tetra3d.Material // of the pinned card
}

func newStall(enclosed bool) stall {
	s, node := newSet(), tetra3d.NewNode("stall")
	wall, _ := s.card(green, 4)
	pinned, paint := s.card(red, 10)
	loose, _ := s.card(blue, 9)
	wall.SetLocalScale(4, 4, 1)
	loose.SetLocalX(6)
	node.AddChildren(pinned, loose)
	if s.scene.Root.AddChildren(node); enclosed {
		Pin(pinned)
		Enclose(node, tetra3d.Dimensions{Min: tetra3d.Vector3{X: -20, Y: -20, Z: -20}, Max: tetra3d.Vector3{X: 20, Y: 20}})
	}
	return stall{s, node, wall, pinned, loose, paint}
}

func TestEnclosingAndPinningNeverChangeThePicture(t *testing.T) {
	quick, plain, g, r := newStall(true), newStall(false), newGatherer(), raster.New(1)
	g.defers = true
	var last []byte
	for _, step := range []struct {
		what   string
		change func(stall)
	}{
		{"at first", func(stall) {}},
		{"the wall goes", func(s stall) { s.wall.SetVisible(false, false) }},
		{"the loose card moves", func(s stall) { s.loose.Move(-12, 0, 0) }},
		{"the node moves", func(s stall) { s.node.Move(0, 3, 0) }},
		{"the pinned card is tinted", func(s stall) { s.pinned.(*tetra3d.Model).Color.R = 0.5 }},
		{"its material turns see-through", func(s stall) { s.paint.Color.A = 0.5 }},
		{"its material is hidden", func(s stall) { s.paint.Color.A, s.paint.Visible = 1, false }},
		{"the eye turns away", func(s stall) { s.camera.Rotate(0, 1, 0, 3) }},
	} {
		step.change(quick)
		step.change(plain)
		want := Picture(plain.scene, plain.camera, 96, 54).Pix
		if bytes.Equal(want, last) {
			t.Errorf("%s: nothing changed", step.what)
		}
		if last = want; !bytes.Equal(r.Paint(g.gather(quick.scene, quick.camera, 96, 54)).Pix, want) {
			t.Errorf("%s: the pictures differ", step.what)
		}
	}
}

func TestAPinnedModelBehindAWallIsNotRead(t *testing.T) {
	s, g, r := newStall(true), newGatherer(), raster.New(1)
	g.defers = true
	for frame, want := range []int{3, 2} { // The first has no depths to guess from.
		if r.Paint(g.gather(s.scene, s.camera, 96, 54)); len(g.parts) != want {
			t.Errorf("frame %d read %d models, want %d", frame, len(g.parts), want)
		}
	}
}
