package fromgltf

import (
	"lanternfall/internal/content/gltfio"
	"lanternfall/internal/graphics/points"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/simplify"
)

const (
	// figureCare is high because players watch figures, and their faces most of all.
	figureCare = 2.5
	// shading is about how much a figure's colour changes with its normal.
	shading = 0.25
)

// addDetails gives each part of a figure or a prop its simpler versions. It returns, for each, where its vertices were.
func addDetails(source *gltfio.Mesh, parts []render.Part) (was [][]int32) {
	var table points.Table
	count := 0
	for _, part := range parts {
		count += len(part.Vertices)
	}
	table.Reset(count)
	// The parts must stay joined where they meet.
	firstPart, shared := make([]int, count), make([]bool, count) // by point; the parts count from 1
	for i, part := range parts {
		for _, v := range part.Vertices {
			if point := table.Number(v.Position); firstPart[point] == 0 {
				firstPart[point] = i + 1
			} else if firstPart[point] != i+1 {
				shared[point] = true
			}
		}
	}
	for i := range parts {
		hints := make([]simplify.Hint, len(parts[i].Vertices))
		for j, v := range parts[i].Vertices {
			hints[j].Traits = [4]float32{shading * v.Normal.X, shading * v.Normal.Y, shading * v.Normal.Z, boneTrait(&source.Primitives[i], j)}
			if shared[table.Number(v.Position)] {
				hints[j].Freedom = simplify.Fixed
			}
		}
		was = append(was, new(simplify.Simplifier).AddDetails(&parts[i], hints, simplify.Options{Care: figureCare}))
	}
	return was
}

// boneTrait differs between vertices that follow different bones, so that a joint keeps the vertices that it bends at.
func boneTrait(p *gltfio.Primitive, vertex int) (trait float32) {
	if p.Joints != nil {
		for i, joint := range p.Joints[vertex] {
			trait += float32(joint) * p.Weights[vertex][i]
		}
	}
	return trait
}
