package view

import (
	"slices"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/puppet"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
	"lanternfall/player"
)

const (
	ribbonSeconds = 0.4
	lowWings      = 0.33 // of the glide; below it the wings gutter
)

var (
	wingTip    = vec{X: 0.58, Y: 0.3, Z: -0.24} // from the left wing's bone
	fullWings  = sketch.Color{R: 1.12, G: 1.08, B: 0.95, A: 1}
	weakWings  = sketch.Color{R: 1, G: 0.52, B: 0.36, A: 1}
	spentWings = sketch.Color{R: 0.36, G: 0.33, B: 0.56, A: 1}
)

// wings shows how much of the glide is left, by their glow, and draws the ribbons that their tips leave.
type wings struct {
	material *tetra3d.Material // the puppet's own; nil in a model that has no wings
	bones    [2]tetra3d.INode  // left and right
	left     float32           // of the glide, as shown
	spread   float32           // 1 while they are open
	flare    float32           // 1 just after a refill
	ribbons  [2]ribbon
}

// newWings gives a puppet a wing material of its own, since the rig's is shared with the ghost and with other views.
func newWings(p *puppet.Puppet) wings {
	w := wings{bones: [2]tetra3d.INode{p.Node("wing_l"), p.Node("wing_r")}, left: 1}
	for _, model := range p.Models {
		at := slices.IndexFunc(model.Mesh().MeshParts, func(part *tetra3d.MeshPart) bool { return part.Material.Name() == "wings" })
		if at < 0 {
			continue
		}
		mesh := render.CloneMesh(model.Mesh())
		w.material = render.Construct(mesh.MeshParts[at].Material.Clone)
		mesh.MeshParts[at].Material = w.material
		model.SetMesh(mesh)
	}
	return w
}

func (w *wings) update(f *frame, feet, ahead vec) {
	status := &f.After.Hero
	left, spread := float32(status.Wings), float32(0)
	if status.Moves&level.Glide == 0 {
		left = 1 // wings that cannot glide have nothing to tell
	}
	if status.State == player.Gliding && !f.After.Finished {
		spread = 1
	}
	if f.first {
		*w = wings{material: w.material, bones: w.bones, left: left, spread: spread}
	}
	w.left += (left - w.left) * approach(25, f.dt)
	w.spread += (spread - w.spread) * approach(18, f.dt)
	w.flare = max(0, w.flare-3*f.dt)

	color := sketch.Mix(sketch.Mix(spentWings, weakWings, sketch.Ramp(0, lowWings, w.left)), fullWings, sketch.Ramp(lowWings, 0.9, w.left))
	if w.left < lowWings && !f.calm {
		color = sketch.Dim(color, 1+0.3*w.spread*sketch.Wave(2.8*f.seconds))
	}
	if w.material != nil {
		w.material.Color = color
		render.StyleOf(w.material).Glow = 0.5 * w.spread * w.left
	}

	seen := float32(f.Camera.HeroOpacity)
	back, side := sketch.Above(feet, 1.1), vec{X: ahead.Z, Z: -ahead.X}
	for i, hand := range [...]float32{1, -1} {
		tip := sketch.Above(back, 0.25*w.spread).Add(side.Scale(hand * (0.4 + 0.9*w.spread)))
		if w.bones[i] != nil && w.material != nil {
			tip = w.bones[i].Transform().MultVec(vec{X: hand * wingTip.X, Y: wingTip.Y, Z: wingTip.Z})
		} else if w.spread > 0.05 {
			drawWingOfLight(f, back, tip, ahead, sketch.Fade(gold.MultiplyRGBA(color.R, color.G, color.B, 1), 0.8*w.spread*seen))
		}
		if glow := seen * (0.3*w.spread*w.left + 0.5*w.flare); glow > 0.02 {
			f.light.Backlight(back.Lerp(tip, 0.6), 0.5+0.55*w.left, sketch.Fade(amber, glow))
		}
		if fast := status.Vel.XZ().Len() > player.RunSpeed+2; spread > 0 || fast && !status.Grounded && status.State.Free() {
			w.ribbons[i].add(tip, 0.35+0.65*w.left)
			f.particles.Trickle(wingScales, tip, 12*w.left, f.dt)
		}
		w.ribbons[i].draw(f)
	}
}

// drawWingOfLight lends a wing to a model that has none.
func drawWingOfLight(f *frame, root, tip, ahead vec, color sketch.Color) {
	edge := sketch.Fade(color, 0.35)
	trailing := sketch.Above(root.Lerp(tip, 0.65).Sub(ahead.Scale(0.5)), -0.45)
	f.paint.Triangle(sketch.Point{Pos: root, Color: color}, sketch.Point{Pos: tip, Color: color}, sketch.Point{Pos: trailing, Color: edge})
}

// A ribbon is the last few places of a wing tip, oldest first.
type ribbon []ribbonPoint

type ribbonPoint struct {
	pos           vec
	age, strength float32
}

func (r *ribbon) add(pos vec, strength float32) {
	const spacing = 0.15 // metres, so that a fast screen needs no more triangles
	if count := len(*r); count > 0 && ((*r)[count-1].pos.DistanceTo(pos) > jump || (*r)[count-1].age > longestStep) {
		*r = (*r)[:0] // it is another flight
	} else if count > 1 && (*r)[count-2].pos.DistanceTo(pos) < spacing {
		*r = (*r)[:count-1]
	}
	*r = append(*r, ribbonPoint{pos: pos, strength: strength})
}

func (r *ribbon) draw(f *frame) {
	f.paint.Trail(len(*r), func(i int) (sketch.Point, float32) {
		p := (*r)[i]
		fresh := 1 - p.age/ribbonSeconds
		clear := sketch.Ramp(1.5, 4, p.pos.DistanceTo(f.paint.Eye)) // it streams toward the camera
		return sketch.Point{Pos: p.pos, Color: sketch.Fade(sketch.Mix(gold, sketch.White, 0.6*fresh), min(1, 1.5*fresh)*p.strength*clear)}, (0.12 + 0.18*fresh) * sketch.Ramp(-0.005, 0.04, p.age)
	})
	for i := range *r {
		(*r)[i].age += f.dt
	}
	*r = slices.DeleteFunc(*r, func(p ribbonPoint) bool { return p.age > ribbonSeconds })
}
