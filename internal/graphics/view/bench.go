//go:build !nobuilder

package view

import (
	"bytes"
	"image/png"
	"sync"

	"github.com/solarlune/tetra3d"

	"lanternfall/assets"
	"lanternfall/camera"
	"lanternfall/internal/content/parts"
	"lanternfall/internal/content/shape"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/bake"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/internal/graphics/view/sky"
	"lanternfall/level"
	"lanternfall/physics"
)

// A Bench is the scene of a level that is being built. Nothing in it is baked: a part is a copy of a
// mesh that is lit by which way it faces, so an edit costs no more than its part. Like the menus
// it is described afresh for each frame, between Begin and End.
type Bench struct {
	Lines *sketch.Sheet // hidden by what is in front of them
	Marks *sketch.Sheet // in front of everything

	surroundings  surroundings
	light         bake.Setting
	solid, cutOut *tetra3d.Material
	layers        [2]layer
	models        models
	copies        map[pressing]*copies
	dropped       int
}

// A pressing is a stamp that is lit for one heading.
type pressing struct {
	stamp   *parts.Stamp
	degrees float64
}

// copies are the models of one pressing.
type copies struct {
	mesh   *tetra3d.Mesh // nil if it has nothing to draw
	models []*tetra3d.Model
	used   int
}

var atlasTexture = sync.OnceValue(func() *render.Texture {
	picture, err := png.Decode(bytes.NewReader(assets.Atlas()))
	if err != nil {
		panic(err) // it is compiled in
	}
	return render.NewTexture(picture)
})

// NewBench makes an empty scene. With no sky, its background is the fog's colour.
func NewBench(look level.Look, withSky bool) *Bench {
	b := &Bench{surroundings: render.Construct(func() surroundings { return newSurroundings(look) }), light: lightOf(look), copies: map[pressing]*copies{}}
	root := b.surroundings.scene.Root
	b.surroundings.scene.World.ClearColor, b.models = b.surroundings.fog, models{root: root, pools: map[string]*pool{}}
	if withSky {
		b.surroundings.sky = sky.New(look, nil)
		root.AddChildren(b.surroundings.sky.Root)
	}
	b.solid, b.cutOut = render.NewMaterial("parts"), render.NewMaterial("cut-out parts")
	b.cutOut.TransparencyMode, b.cutOut.BackfaceCulling, b.solid.BackfaceCulling = tetra3d.TransparencyModeAlphaClip, false, true
	for _, material := range []*tetra3d.Material{b.solid, b.cutOut} {
		material.Shadeless, render.StyleOf(material).Texture = true, atlasTexture()
	}
	b.layers = [2]layer{
		newLayer(root, layerStyle{name: "lines", triangles: 5000, order: 1, pull: 0.4}),
		newLayer(root, layerStyle{name: "marks", triangles: 4000, order: 2, pull: 1000}),
	}
	b.Lines, b.Marks = b.layers[0].sheet, b.layers[1].sheet
	return b
}

// Scene returns the scene as of the last End.
func (b *Bench) Scene() *tetra3d.Scene { return b.surroundings.scene }

// Camera returns the camera as of the last Begin.
func (b *Bench) Camera() *tetra3d.Camera { return b.surroundings.camera }

// Begin starts a frame with nothing in it.
func (b *Bench) Begin(from camera.View, seconds float64) {
	viewer := b.surroundings.aim(from, tetra3d.Vector2{})
	if b.surroundings.sky != nil {
		b.surroundings.sky.Update(sky.Moment{Seconds: seconds, Eye: viewer.Eye, Tint: sketch.White, Calm: true})
	}
	b.Lines.Wipe(viewer)
	b.Marks.Wipe(viewer)
	b.models.clear()
	for _, c := range b.copies {
		c.used = 0
	}
}

// Part shows a stamp, turned clockwise from above.
func (b *Bench) Part(stamp *parts.Stamp, at physics.Vec3, degrees float64, tint sketch.Color) {
	key := pressing{stamp, degrees}
	c := b.copies[key]
	if c == nil {
		c = &copies{mesh: b.press(key)}
		b.copies[key] = c
	}
	if c.used++; c.mesh == nil {
		return
	}
	if c.used > len(c.models) {
		c.models = append(c.models, render.NewModel("part", c.mesh))
		b.Scene().Root.AddChildren(c.models[c.used-1])
	}
	model := c.models[c.used-1]
	if model.Color = tint; model.LocalPosition() != sketch.FromSim(at) {
		model.SetLocalPositionVec(sketch.FromSim(at))
	}
}

// Figure shows a built-in model at rest, and reports whether there is one of that name.
func (b *Bench) Figure(name string, at physics.Vec3, facing physics.Vec2, scale float64, tint sketch.Color) bool {
	pool := b.models.pool(name)
	if pool.rig == nil {
		return false
	}
	made := len(pool.spare) == 0
	figure := pool.show(placeUpright(sketch.FromSim(at), sketch.FromSim(facing.At(0)), float32(scale)), tint)
	if made {
		if idle := pool.rig.Find("idle", "hover", "fly"); idle != nil {
			figure.Pose(idle, 0)
			figure.Apply(0)
		}
	}
	return true
}

// End finishes the frame. It reports when so many meshes have gone that a renderer should forget what it knows of them.
func (b *Bench) End() (forget bool) {
	const mostIdle, mostDropped = 200, 600
	idle := 0
	for _, c := range b.copies {
		for _, spare := range c.models[min(c.used, len(c.models)):] {
			spare.Color.A = 0
		}
		if c.used == 0 {
			idle++
		}
	}
	for key, c := range b.copies {
		if c.used == 0 && idle > mostIdle {
			for _, model := range c.models {
				model.Unparent()
			}
			delete(b.copies, key)
			b.dropped++
		}
	}
	b.layers[0].show()
	b.layers[1].show()
	if forget = b.dropped > mostDropped; forget {
		b.dropped = 0
	}
	return forget
}

// press makes one mesh of all that a stamp draws, with the light in its colours.
func (b *Bench) press(key pressing) *tetra3d.Mesh {
	sin, cos := shape.SinCos(-key.degrees)
	turned := func(v physics.Vec3) vec { return sketch.FromSim(v.XZ().Turn(sin, cos).At(v.Y)) }
	sides := []render.Part{{Material: b.solid}, {Material: b.cutOut}}
	numbers := []map[render.Vertex]int{{}, {}}
	key.stamp.Seen(func(t shape.Triangle) {
		side, flat := 0, t.Normal()
		if t.Material.CutOut || t.Material.TwoSided {
			side = 1
		}
		if flat == (physics.Vec3{}) {
			return
		}
		for _, corner := range t.Corners {
			if corner.Normal == (physics.Vec3{}) {
				corner.Normal = flat
			}
			light := sketch.Hex(uint32(t.Material.Glow)).ToColor3()
			if normal := turned(corner.Normal); t.Material.Glow == 0 {
				light = b.light.Bounce.Mix(b.light.Sky, 0.5+0.5*normal.Y).Add(b.light.Sun.MultiplyScalar(sketch.Ramp(-0.15, 0.6, normal.Dot(b.light.ToSun)) * 0.85))
			}
			v := render.Vertex{
				Position: turned(corner.Pos), UV: tetra3d.Vector2{X: float32(corner.UV[0]), Y: 1 - float32(corner.UV[1])},
				Color: sketch.Hex(uint32(corner.Color)).MultiplyRGBA(light.R, light.G, light.B, 1),
			}
			number, known := numbers[side][v]
			if !known {
				number = len(sides[side].Vertices)
				numbers[side][v], sides[side].Vertices = number, append(sides[side].Vertices, v)
			}
			sides[side].Indices = append(sides[side].Indices, number)
		}
	})
	var drawn []render.Part
	for _, side := range sides {
		if len(side.Indices) > 0 {
			drawn = append(drawn, side)
		}
	}
	if drawn == nil {
		return nil
	}
	return render.NewMeshOfParts("part", drawn...)
}
