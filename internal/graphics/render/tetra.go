package render

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/solarlune/tetra3d"
)

// tetraRenderer draws a frame in three steps, none of which touches a pixel on
// the CPU. A Tetra3D camera skins and projects each part in view, once. The
// assembler clips the triangles that come out. The painter has the GPU find
// their depth, and then colour them in the camera's picture.
type tetraRenderer struct {
	projector *projector
	assembler assembler
	painter   *painter
	shapes    []shape // one for each of the gatherer's parts
}

func newTetraRenderer() *tetraRenderer {
	return &tetraRenderer{projector: newProjector(), painter: newPainter()}
}

// draw returns the frame that was last gathered, and how many triangles it has.
func (t *tetraRenderer) draw(g *gatherer) (picture *ebiten.Image, triangles int) {
	frame, camera := &g.frame, t.projector.camera
	t.projector.begin(&g.lens, frame.Width, frame.Height)
	t.assembler.begin(frame)
	t.shapes = slices.Grow(t.shapes[:0], len(g.parts))[:len(g.parts)]
	clear(t.shapes)
	for i := range frame.Draws {
		// A silhouette comes after its figure, and has the same shape.
		draw, part := &frame.Draws[i], g.partOf[i]
		if t.shapes[part].indices == nil {
			t.shapes[part] = t.projector.project(&g.parts[part], draw)
		}
		t.assembler.add(draw, t.shapes[part])
	}
	background := tetra3d.Color4(frame.Background)
	background.A = 1
	camera.ClearWithColor(background)
	t.painter.paint(camera.ColorTexture(), &t.assembler.triangleList, &frame.Fog)
	return camera.ColorTexture(), len(t.assembler.indices) / 3
}

// forget drops all that points into the last scene, or has grown to its size.
func (t *tetraRenderer) forget() {
	t.shapes, t.assembler = nil, assembler{}
	t.projector.forget()
	t.painter.forget()
}
