package render

import "github.com/hajimehoshi/ebiten/v2"

const (
	// mostQueued is more than any ordinary frame sends, as waiting for the GPU is dear.
	mostQueued = 180_000
	// A frame that must wait anyway goes on in smaller pieces.
	laterPiece  = 60_000
	vertexBytes = 48
)

// backlog keeps Ebitengine's queue of vertices short. Ebitengine holds a whole
// frame's in memory, in up to three queues that never shrink.
type backlog struct {
	queued int
	pixel  *ebiten.Image
}

// expect makes room for so many more vertices.
func (b *backlog) expect(vertices int) {
	if b.queued += vertices; b.queued <= mostQueued {
		return
	}
	// Reading back a pixel that has changed is the one way to have the queue sent.
	var ignored [4]byte
	resizeImage(&b.pixel, 1, 1)
	b.pixel.Clear()
	b.pixel.ReadPixels(ignored[:])
	b.queued = mostQueued - laterPiece + vertices
}
