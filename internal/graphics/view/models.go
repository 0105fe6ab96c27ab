package view

import (
	"cmp"
	"math"
	"sync"

	"github.com/solarlune/tetra3d"

	"lanternfall/assets"
	"lanternfall/internal/content/gltfio"
	"lanternfall/internal/graphics/view/bake"
	"lanternfall/internal/graphics/view/puppet"
	"lanternfall/internal/graphics/view/sketch"
)

// models loads the built-in models for a scene, and keeps the first error.
type models struct {
	root  *tetra3d.Node
	pools map[string]*pool
	err   error
}

// builtIn keeps the rigs from one level to the next. Nothing changes a rig once it is loaded.
var builtIn sync.Map // from a name to a func() (*puppet.Rig, error)

func loadBuiltIn(name string) (*puppet.Rig, error) {
	load, _ := builtIn.LoadOrStore(name, sync.OnceValues(func() (*puppet.Rig, error) { return readBuiltIn(name) }))
	rig, err := load.(func() (*puppet.Rig, error))()
	if err != nil {
		builtIn.Delete(name) // a download may work the next time
	}
	return rig, err
}

func readBuiltIn(name string) (*puppet.Rig, error) {
	glb, err := assets.Model(name)
	if err != nil {
		return nil, err
	}
	file, err := gltfio.Parse(name, glb)
	if err != nil {
		return nil, err
	}
	rig, err := puppet.Load(file)
	if err == nil {
		standOut(rig, 0.5)
	}
	return rig, err
}

func (c *models) pool(name string) *pool {
	if c.pools[name] == nil {
		rig, err := loadBuiltIn(name)
		c.pools[name], c.err = &pool{rig: rig, root: c.root}, cmp.Or(c.err, err)
	}
	return c.pools[name]
}

// heroes makes the hero and its ghost.
func (c *models) heroes(path string) (player, ghost *hero) {
	rig, err := loadHero(path)
	if c.err = cmp.Or(c.err, err); err != nil {
		return nil, nil
	}
	return newHero(rig, c.root), newHero(rig, c.root)
}

// pool is the copies of one model. They are made when first needed and then
// reused, so a level pays for what is in view, not for what it holds.
type pool struct {
	rig   *puppet.Rig
	root  *tetra3d.Node
	spare []*puppet.Puppet
	extra []*puppet.Puppet // out for this frame only
}

// take shows a copy until it is released.
func (t *pool) take() *puppet.Puppet {
	if len(t.spare) == 0 {
		t.spare = append(t.spare, t.rig.New())
		t.root.AddChildren(t.spare[0].Root)
	}
	p := t.spare[len(t.spare)-1]
	t.spare = t.spare[:len(t.spare)-1]
	p.Root.SetVisible(true, true)
	p.Cut()
	return p
}

func (t *pool) release(p *puppet.Puppet) {
	p.Root.SetVisible(false, true)
	t.spare = append(t.spare, p)
}

// show places a copy until the next clear.
func (t *pool) show(transform tetra3d.Matrix4, tint sketch.Color) *puppet.Puppet {
	p := t.take()
	t.extra = append(t.extra, p)
	sketch.Place(p.Root, transform)
	p.Tint(tint, false)
	return p
}

func (c *models) clear() {
	for _, t := range c.pools {
		for _, p := range t.extra {
			t.release(p)
		}
		t.extra = t.extra[:0]
	}
}

// placeUpright stands a model at a place with its +Z along ahead, which is level.
func placeUpright(at, ahead vec, scale float32) tetra3d.Matrix4 {
	return placeLeaning(at, ahead, vec{}, scale, scale)
}

// placeLeaning is placeUpright, with its top pushed aside by lean for each metre of height.
func placeLeaning(at, ahead, lean vec, width, height float32) tetra3d.Matrix4 {
	up := sketch.Above(lean, 1).Unit()
	side := up.Cross(ahead).Unit()
	return sketch.Axes(side.Scale(width), up.Scale(height), side.Cross(up).Scale(width), at)
}

// tintAt is the colour that a place lends a figure: cooler in shadow, warmer by a lamp.
func (f *frame) tintAt(p vec) sketch.Color {
	tint := bake.RGB{R: 0.8, G: 0.82, B: 0.95}.Mix(bake.RGB{R: 1, G: 1, B: 1}, f.baked.Sunlit(p))
	tint = tint.Add(f.baked.Glow(p).MultiplyScalar(0.16))
	dusk, warm := sketch.Mix(sketch.White, f.landmarks.dusk, 0.6), f.landmarks.warmthAt(p).MultiplyScalar(0.2)
	return sketch.Color{R: tint.R*dusk.R + warm.R, G: tint.G*dusk.G + warm.G, B: tint.B*dusk.B + warm.B, A: 1}
}

// approach is the share of a gap to close in dt seconds, at a rate.
func approach(rate, dt float32) float32 { return 1 - float32(math.Exp(float64(-rate*dt))) }
