package render

import (
	"runtime"
	"sync"
	"weak"

	"github.com/solarlune/tetra3d"
	"github.com/solarlune/tetra3d/math32"
)

// A Detail is a simpler version of a part, which is drawn once it looks the same.
type Detail struct {
	Error    float32  // about how far it is off, in the mesh's units
	Vertices int      // it uses only so many of the part's, from the first
	Indices  []uint32 // may be empty, if nothing is left to see
}

const (
	// A detail may be off, at its worst, by so many pixels in a picture of 360 lines. A sharper picture
	// has smaller pixels on the same screen, so this grows with the root of the lines.
	pixelsOff = 1
	// Fog hides colours but not an outline against the sky, so it excuses only so many times the error.
	mostFogExcuses = 2.5
)

// allDetails holds each part's details for as long as the part lives, since Tetra3D's parts have no room for them.
var allDetails sync.Map // from a weak.Pointer[tetra3d.MeshPart] to []Detail

func setDetails(part *tetra3d.MeshPart, details []Detail) {
	if len(details) > 0 {
		key := weak.Make(part)
		allDetails.Store(key, details)
		runtime.AddCleanup(part, func(key weak.Pointer[tetra3d.MeshPart]) { allDetails.Delete(key) }, key)
	}
}

func detailsOf(part *tetra3d.MeshPart) []Detail {
	stored, _ := allDetails.Load(weak.Make(part))
	details, _ := stored.([]Detail)
	return details
}

// CloneMesh is Mesh.Clone for any goroutine. Unlike that, it keeps the details.
func CloneMesh(mesh *tetra3d.Mesh) *tetra3d.Mesh {
	clone := Construct(mesh.Clone)
	for i, part := range mesh.MeshParts {
		setDetails(clone.MeshParts[i], detailsOf(part))
	}
	return clone
}

// chooseDetail returns the simplest version that will pass for a part, or nil if it must be drawn whole.
func (g *gatherer) chooseDetail(details []Detail, p *placed, fog, leeway float32) (chosen *Detail) {
	if len(details) == 0 {
		return nil
	}
	distance, reach := p.bounds.against(&g.lens.world[2])
	scaleSquared := largestScaleSquared(&p.transform)
	if p.skeleton != nil {
		// Its bounds allow for any pose at all, and a clip may shrink any one bone away.
		reach, scaleSquared = p.bounds.half.X/2, 0
		for i := range p.skeleton.posed {
			scaleSquared = max(scaleSquared, largestScaleSquared(&p.skeleton.posed[i]))
		}
	}
	distance -= reach
	slope, offset := g.frame.Fog.Ramp()
	contrast := 1 - fog*math32.Clamp(distance*slope+offset, 0, 1)
	allowed := leeway * distance * g.errorPerMetre / math32.Sqrt(max(contrast, 1/(mostFogExcuses*mostFogExcuses))*scaleSquared)
	for i := 0; i < len(details) && details[i].Error <= allowed; i++ {
		chosen = &details[i]
	}
	return chosen
}

// pixelPerMetre is the size of a pixel a metre away, as [pixelsOff] counts them.
func pixelPerMetre(l *lens, width, height int) float32 {
	return 2 * math32.Tan(l.degrees*math32.Pi/360) / float32(height) * math32.Sqrt(float32(min(width, height))/360)
}

func largestScaleSquared(m *tetra3d.Matrix4) float32 {
	squared := func(row *[4]float32) float32 { return row[0]*row[0] + row[1]*row[1] + row[2]*row[2] }
	return max(squared(&m[0]), squared(&m[1]), squared(&m[2]))
}
