package view

import (
	"cmp"
	"math"

	"github.com/solarlune/tetra3d"

	"lanternfall/assets"
	"lanternfall/internal/content/gltfio"
	"lanternfall/internal/graphics/view/bake"
	"lanternfall/internal/graphics/view/puppet"
	"lanternfall/internal/graphics/view/sketch"
)

// cast loads the built-in models for a scene, and keeps the first error.
type cast struct {
	root *tetra3d.Node
	err  error
}

// builtIn keeps the rigs from one level to the next. Nothing changes a rig once it is loaded.
var builtIn = map[string]*puppet.Rig{}

func loadBuiltIn(name string) (*puppet.Rig, error) {
	if rig := builtIn[name]; rig != nil {
		return rig, nil
	}
	glb, err := assets.Model(name)
	if err != nil {
		return nil, err
	}
	file, err := gltfio.Parse(name, glb)
	if err != nil {
		return nil, err
	}
	builtIn[name], err = puppet.Load(file)
	return builtIn[name], err
}

func (c *cast) troupe(name string) *troupe {
	rig, err := loadBuiltIn(name)
	c.err = cmp.Or(c.err, err)
	return &troupe{rig: rig, root: c.root}
}

// heroes makes the hero and its ghost.
func (c *cast) heroes(path string) (player, ghost *hero) {
	rig, err := loadHero(path)
	if c.err = cmp.Or(c.err, err); err != nil {
		return nil, nil
	}
	return newHero(rig, c.root), newHero(rig, c.root)
}

// troupe is the copies of one model. They are made when first needed and then
// reused, so a level pays for what is in view, not for what it holds.
type troupe struct {
	rig   *puppet.Rig
	root  *tetra3d.Node
	spare []*puppet.Puppet
	extra []*puppet.Puppet // out for this frame only
}

// hire brings a copy on stage until it is dismissed.
func (t *troupe) hire() *puppet.Puppet {
	if len(t.spare) == 0 {
		t.spare = append(t.spare, t.rig.New())
		t.root.AddChildren(t.spare[0].Root)
	}
	p := t.spare[len(t.spare)-1]
	t.spare = t.spare[:len(t.spare)-1]
	p.Root.SetVisible(true, false)
	p.Cut()
	return p
}

func (t *troupe) dismiss(p *puppet.Puppet) {
	p.Root.SetVisible(false, false)
	t.spare = append(t.spare, p)
}

// show places a copy until the next clear.
func (t *troupe) show(transform tetra3d.Matrix4, tint sketch.Color) *puppet.Puppet {
	p := t.hire()
	t.extra = append(t.extra, p)
	sketch.Place(p.Root, transform)
	p.Tint(tint, false)
	return p
}

func (t *troupe) clear() {
	for _, p := range t.extra {
		t.dismiss(p)
	}
	t.extra = t.extra[:0]
}

// upright stands a model at a place with its +Z along ahead, which is level.
func upright(at, ahead vec, scale float32) tetra3d.Matrix4 {
	return stance(at, ahead, vec{}, scale, scale)
}

// stance is upright, with its top pushed aside by lean for each metre of height.
func stance(at, ahead, lean vec, width, height float32) tetra3d.Matrix4 {
	up := sketch.Above(lean, 1).Unit()
	side := up.Cross(ahead).Unit()
	return sketch.Axes(side.Scale(width), up.Scale(height), side.Cross(up).Scale(width), at)
}

// tintAt is the colour that a place lends a figure: cooler in shadow, warmer by a lamp.
func (f *frame) tintAt(p vec) sketch.Color {
	tint := bake.RGB{R: 0.8, G: 0.82, B: 0.95}.Mix(bake.RGB{R: 1, G: 1, B: 1}, f.baked.Sunlit(p))
	tint = tint.Plus(f.baked.Glow(p), 0.4)
	dusk, warm := sketch.Mix(sketch.White, f.landmarks.dusk, 0.6), f.landmarks.warmthAt(p).Times(0.45)
	return sketch.Color{R: tint.R*dusk.R + warm.R, G: tint.G*dusk.G + warm.G, B: tint.B*dusk.B + warm.B, A: 1}
}

// clearOfLens thins out a tall prop that the camera is about to pass through.
func (f *frame) clearOfLens(tint sketch.Color, foot vec, height float32) sketch.Color {
	nearest := sketch.Above(foot, height*sketch.Ramp(foot.Y, foot.Y+height, f.paint.Eye.Y))
	return sketch.Fade(tint, sketch.Ramp(0.8, 2.2, nearest.DistanceTo(f.paint.Eye)))
}

// approach is the share of a gap to close in dt seconds, at a rate.
func approach(rate, dt float32) float32 { return 1 - float32(math.Exp(float64(-rate*dt))) }
