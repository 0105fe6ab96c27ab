package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/internal/graphics/raster"
)

// polisher has the GPU smooth a fine picture's edges and add its halo.
type polisher struct {
	shaders  shaders
	cells    [2]*ebiten.Image // each blur goes from one to the other
	polished *ebiten.Image
	options  ebiten.DrawTrianglesShaderOptions

	steps       []uint64
	weights     [raster.HaloReach + 1]float32
	reach, halo [1]float32
	along, size [2]float32
}

func newPolisher() *polisher {
	p := &polisher{shaders: shaders{}}
	p.options.Blend = ebiten.BlendCopy
	p.options.Uniforms = map[string]any{
		"Weights": p.weights[:], "Reach": p.reach[:], "Along": p.along[:], "Halo": p.halo[:], "Cells": p.size[:],
		"Strides": floatsOf(raster.EdgeStrides[:]), "Ends": raster.EdgeEnds[:],
	}
	return p
}

func floatsOf(numbers []int) (floats []float32) {
	for _, number := range numbers {
		floats = append(floats, float32(number))
	}
	return floats
}

// polish returns the finished picture. The rough one's alpha holds its glow.
func (p *polisher) polish(rough *ebiten.Image, frame *raster.Scene) *ebiten.Image {
	columns, rows := (frame.Width+raster.HaloCell-1)/raster.HaloCell, (frame.Height+raster.HaloCell-1)/raster.HaloCell
	resizeImage(&p.cells[0], columns, rows)
	resizeImage(&p.cells[1], columns, rows)
	resizeImage(&p.polished, frame.Width, frame.Height)
	p.steps = raster.HaloWeights(p.steps[:0], frame.Height)
	for i, steps := range p.steps {
		p.weights[i] = float32(steps) / raster.HaloSteps
	}
	p.reach[0], p.size = float32(len(p.steps)), [2]float32{float32(columns), float32(rows)}

	p.fill(p.cells[0], harvestPass, rough, nil)
	p.along, p.halo[0] = [2]float32{1, 0}, 1
	p.fill(p.cells[1], blurPass, p.cells[0], nil)
	p.along, p.halo[0] = [2]float32{0, 1}, frame.Halo
	p.fill(p.cells[0], blurPass, p.cells[1], nil)
	p.fill(p.polished, finishPass, rough, p.cells[0])
	return p.polished
}

func (p *polisher) fill(target *ebiten.Image, pass pass, source, halo *ebiten.Image) {
	size := target.Bounds().Size()
	right, bottom := float32(size.X), float32(size.Y)
	p.options.Images[0], p.options.Images[1] = source, halo
	corners := []ebiten.Vertex{{}, {DstX: right}, {DstY: bottom}, {DstX: right, DstY: bottom}}
	target.DrawTrianglesShader32(corners, []uint32{0, 1, 2, 1, 2, 3}, p.shaders.of(program{pass: pass}), &p.options)
}
