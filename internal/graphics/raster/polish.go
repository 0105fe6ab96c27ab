package raster

// polisher turns the rough picture of a fine scene into the final one, with smooth edges and a halo.
// It works band by band in three stages, as each needs the last one's work on the bands around.
type polisher struct {
	scene *Scene
	// rough and lumas have whole bands of rows, and lumas has edgeMargin all round.
	rough              []uint32
	lumas              []uint8
	stride, lumaStride int

	columns, rows int // of cells
	weights       []uint64
	across        []uint64 // cells blurred along their rows, with HaloReach empty rows above and below
	halo          []uint64 // blurred both ways and narrowed, with one more cell at each end of a row and three to spare
}

// polishScratch is one goroutine's memory for that.
type polishScratch struct {
	cells []uint64
	codes []uint8
}

const (
	cellRowsInBand = bandRows / HaloCell
	// edgeLanes is how many pixels findEdges takes at once, at most.
	edgeLanes = 32
)

func (p *polisher) begin(scene *Scene) {
	p.scene, p.stride = scene, scene.stride()
	p.lumaStride = (scene.Width+edgeLanes-1)/edgeLanes*edgeLanes + 2*edgeMargin
	p.rough = resized(p.rough, scene.bands()*bandRows*p.stride)
	p.lumas = resized(p.lumas, (scene.bands()*bandRows+2*edgeMargin)*p.lumaStride)
	p.columns, p.rows = (scene.Width+HaloCell-1)/HaloCell, (scene.Height+HaloCell-1)/HaloCell
	p.weights = HaloWeights(p.weights[:0], scene.Height)
	p.across, p.halo = resized(p.across, (p.rows+2*HaloReach)*p.columns), resized(p.halo, p.rows*(p.columns+2)+3)
	clear(p.across[:HaloReach*p.columns])
	clear(p.across[(HaloReach+p.rows)*p.columns:])
}

func (p *polisher) lumaRow(y int) []uint8 {
	return p.lumas[(y+edgeMargin)*p.lumaStride:][:p.lumaStride]
}

func (p *polisher) haloRow(y int) []uint64 { return p.halo[max(0, min(y, p.rows-1))*(p.columns+2):] }

// harvest reads a band that has just been painted. Beyond the picture, its outermost pixels repeat.
func (p *polisher) harvest(w *worker) {
	width := p.scene.Width
	for y := range bandRows {
		row := w.pixels[y*p.stride:][:p.columns*HaloCell]
		if y >= w.rows {
			copy(row, w.pixels[(w.rows-1)*p.stride:])
		}
		fill(row[width:], row[width-1])
	}
	w.cells = resized(w.cells, p.columns+2*HaloReach)
	clear(w.cells)
	cells := w.cells[HaloReach:][:p.columns]
	for y := w.top; y < w.top+bandRows; y += HaloCell {
		harvest(cells, p.lumas[(y+edgeMargin)*p.lumaStride+edgeMargin:], p.lumaStride, p.rough[y*p.stride:], p.stride)
		if y < p.scene.Height {
			for i, sums := range cells {
				cells[i] = widened(sums)
			}
			blurCells(p.across[(HaloReach+y/HaloCell)*p.columns:][:p.columns], w.cells, HaloReach, 1, p.weights)
		}
	}
	for y := w.top; y < w.top+bandRows; y++ {
		row := p.lumaRow(y)
		fill(row[:edgeMargin], row[edgeMargin])
		fill(row[edgeMargin+width:], row[edgeMargin+width-1])
	}
	for y := 1; y <= edgeMargin; y++ {
		if w.top == 0 {
			copy(p.lumaRow(-y), p.lumaRow(0))
		}
		if last := w.top + bandRows - 1; last+1 >= p.scene.Height {
			copy(p.lumaRow(last+y), p.lumaRow(last))
		}
	}
}

func fill[T uint8 | uint32 | lightSet](values []T, value T) {
	for i := range values {
		values[i] = value
	}
}

// blurBand is the second stage, which finishes a band's rows of the halo.
func (p *polisher) blurBand(_, band int) {
	strength := uint64(256 * lesser(greater(p.scene.Halo, 0), 16))
	for y := band * cellRowsInBand; y < min((band+1)*cellRowsInBand, p.rows); y++ {
		row := p.haloRow(y)
		cells := row[1:][:p.columns]
		blurCells(cells, p.across, (HaloReach+y)*p.columns, p.columns, p.weights)
		for i, cell := range cells {
			cells[i] = narrowed(cell, strength)
		}
		row[0], row[p.columns+1] = cells[0], cells[p.columns-1]
	}
}

// polishBand is the last stage of a fine scene.
func (r *Rasterizer) polishBand(worker, band int) {
	w, p, width := &r.workers[worker], &r.polisher, r.scene.Width
	w.codes, w.blendColors = resized(w.codes, p.lumaStride-2*edgeMargin), resized(w.blendColors, p.stride)
	row := w.blendColors[:width]
	for y := band * bandRows; y < min((band+1)*bandRows, r.scene.Height); y++ {
		copy(row, p.rough[y*p.stride:])
		findEdges(w.codes, p.lumas, (y+edgeMargin)*p.lumaStride+edgeMargin, p.lumaStride)
		smoothRow(row, p.rough, y*p.stride, p.stride, w.codes)
		below := (y + HaloCell/2) / HaloCell
		addHalo(row, p.haloRow(below-1), p.haloRow(below), uint64(2*((y+HaloCell/2)%HaloCell)+1))
		copy(r.picture.Pix[y*r.picture.Stride:], BytesOf(row))
	}
}
