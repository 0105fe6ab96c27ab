package render

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/raster"
)

// drawsAtOnce is how many draws the assembler is handed together, as waking it has a cost.
const drawsAtOnce = 24

// tetraRenderer draws a frame in three steps, none of which touches a pixel on
// the CPU. A Tetra3D camera skins and projects each part in view, once. The
// assembler clips the triangles that come out. The painter has the GPU find
// their depth, and then colour them in the camera's picture.
type tetraRenderer struct {
	projector *projector
	assembler assembler
	painter   *painter
	polisher  *polisher
	backlog   backlog
	layer     shape   // of a draw that the layerer has made
	shapes    []shape // one for each of the gatherer's parts
}

func newTetraRenderer() *tetraRenderer {
	t := &tetraRenderer{polisher: newPolisher()}
	t.projector, t.painter = newProjector(&t.backlog), newPainter(&t.backlog)
	return t
}

// draw returns the frame that was last gathered, and how many triangles it has.
func (t *tetraRenderer) draw(g *gatherer) (picture *ebiten.Image, triangles int) {
	t.backlog.queued = 0
	t.shapes = slices.Grow(t.shapes[:0], len(g.parts))[:len(g.parts)]
	// Tetra3D can use only one core, so the assembler follows it on another.
	projected, ended := make(chan int, len(g.frame.Draws)/drawsAtOnce+1), make(chan any, 1)
	go func() {
		defer func() { ended <- recover() }()
		t.assemble(g, projected)
	}()
	t.project(g, projected)
	if failure := <-ended; failure != nil {
		panic(failure) // on the frame's own goroutine, where the game's guard is
	}

	camera, background := t.projector.camera, tetra3d.Color4(g.frame.Background)
	background.A = 1
	camera.ClearWithColor(background)
	t.painter.paint(camera.ColorTexture(), &t.assembler.triangleList, &g.frame)
	if picture = camera.ColorTexture(); g.frame.Fine {
		picture = t.polisher.polish(picture, &g.frame)
	}
	return picture, len(t.assembler.indices) / 3
}

// project fills in the shapes, and now and then sends the number of draws that have theirs.
func (t *tetraRenderer) project(g *gatherer, projected chan<- int) {
	defer close(projected)
	draws := g.frame.Draws
	t.projector.begin(&g.lens, g.frame.Width, g.frame.Height)
	for i, part := range g.partOf {
		// A silhouette has the shape of its figure, which came earlier.
		if draws[i].Mode != raster.Hidden && part != noPart {
			t.shapes[part] = t.projector.project(&g.parts[part], &draws[i])
		}
		if count := i + 1; count%drawsAtOnce == 0 || count == len(draws) {
			projected <- count
		}
	}
}

func (t *tetraRenderer) assemble(g *gatherer, projected <-chan int) {
	t.assembler.begin(&g.frame)
	if g.frame.Source != nil {
		g.frame.Source.Fill()
	}
	next := 0
	for count := range projected {
		for ; next < count; next++ {
			draw := &g.frame.Draws[next]
			t.assembler.add(draw, t.shapeOf(draw, g.partOf[next]))
		}
	}
}

// shapeOf returns a draw's shape, with its vertices lit.
func (t *tetraRenderer) shapeOf(draw *raster.Draw, part int) shape {
	if part == noPart { // Its triangles are in view space already, from being put in order.
		t.layer = shape{t.layer.corners[:0], draw.Indices}
		for i, position := range draw.Positions {
			at := projected(&draw.Projection, tetra3d.Vector3(position))
			t.layer.corners = append(t.layer.corners, corner{at.X, at.Y, at.Z, uint32(i)})
		}
		return t.layer
	}
	if poser, _ := draw.Source.(*poser); poser != nil && poser.lights != nil {
		for _, c := range t.shapes[part].corners {
			poser.light(int(c.vertex), int(c.vertex)+1)
		}
	}
	return t.shapes[part]
}

// forget drops all that points into the last scene, or has grown to its size.
func (t *tetraRenderer) forget() {
	t.shapes, t.layer, t.assembler = nil, shape{}, assembler{}
	t.projector.forget()
	t.painter.forget()
}
