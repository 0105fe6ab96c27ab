package render

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/internal/graphics/raster"
)

var (
	//go:embed shared.kage
	sharedSource string
	//go:embed depth.kage
	depthSource string
	//go:embed color.kage
	colorSource string
	//go:embed light.kage
	lightSource string
	//go:embed polish.kage
	polishSource string
)

// constants gives the shaders those of the rasterizer, by their own names.
var constants = func() (source string) {
	for _, c := range []struct {
		name  string
		value float64
	}{
		{"MaxGlades", raster.MaxGlades}, {"MaxLamps", raster.MaxLamps}, {"MaxShadows", raster.MaxShadows},
		{"RedShare", raster.RedShare}, {"GreenShare", raster.GreenShare}, {"BlueShare", raster.BlueShare},
		{"FrontRise", raster.FrontRise}, {"FrontFloor", raster.FrontFloor}, {"FrontGlow", raster.FrontGlow},
		{"LampWrap", raster.LampWrap}, {"LeastGain", raster.LeastGain}, {"SunWrap", raster.SunWrap},
		{"SlantSheen", raster.SlantSheen}, {"SunSheen", raster.SunSheen}, {"EdgeContrast", raster.EdgeContrast},
		{"DiagonalShare", raster.DiagonalShare}, {"HaloCell", raster.HaloCell}, {"HaloReach", raster.HaloReach},
		{"HaloFrom", raster.HaloFrom}, {"HaloSlope", raster.HaloSlope}, {"SnapError", raster.SnapError},
	} {
		source += fmt.Sprintf("const %s = %v\n", c.name, c.value)
	}
	return source
}()

// pass is one drawing. The first three are of the triangles, and the first two each fill the
// depth image of their number. The rest polish a fine picture.
type pass int

const (
	coarsePass pass = iota
	finePass
	colorPass
	harvestPass
	blurPass
	finishPass
)

// program names a shader. Its choices are constants, not uniforms, because
// drivers that draw on the CPU pay for both sides of every branch.
type program struct {
	pass               pass
	textured, filtered bool
	lit, fine          bool // takes the gloom, and the rest of the light too
}

// compile joins the shared functions to the pass's own, as Kage has no imports.
func (p program) compile() (*ebiten.Shader, error) {
	source := polishSource
	if p.pass < colorPass {
		source = sharedSource + depthSource
	} else if p.pass == colorPass {
		source = sharedSource + lightSource + colorSource
	}
	// Kage wants a constant before its first use.
	head, body, _ := strings.Cut(source, "package main\n")
	return ebiten.NewShader(fmt.Appendf(nil, "%spackage main\n%sconst finePass, harvesting, blurring, textured, filtered, lit, fine = %t, %t, %t, %t, %t, %t, %t\n%s",
		head, constants, p.pass == finePass, p.pass == harvestPass, p.pass == blurPass, p.textured, p.filtered, p.lit, p.fine, body))
}

// shaders are compiled when first needed.
type shaders map[program]*ebiten.Shader

func (s shaders) of(p program) *ebiten.Shader {
	if s[p] == nil {
		shader, err := p.compile()
		if err != nil {
			panic("render: a shader does not compile: " + err.Error())
		}
		s[p] = shader
	}
	return s[p]
}
