package render

import (
	_ "embed"
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"
)

var (
	//go:embed shared.kage
	sharedSource string
	//go:embed depth.kage
	depthSource string
	//go:embed color.kage
	colorSource string
)

// pass is one drawing of the triangles. The first two each fill the depth image of their number.
type pass int

const (
	coarsePass pass = iota
	finePass
	colorPass
)

// program names a shader. Its choices are constants, not uniforms, because
// drivers that draw on the CPU pay for both sides of every branch.
type program struct {
	pass     pass
	textured bool
}

// compile joins the shared functions to the pass's own, as Kage has no imports.
func (p program) compile() (*ebiten.Shader, error) {
	own := depthSource
	if p.pass == colorPass {
		own = colorSource
	}
	return ebiten.NewShader(fmt.Appendf(nil, "%s\nconst finePass, textured = %t, %t\n%s", sharedSource, p.pass == finePass, p.textured, own))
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
