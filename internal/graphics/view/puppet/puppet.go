package puppet

import (
	"slices"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/sketch"
)

// Puppet is one copy of a Rig, with its own pose. Each frame, call Begin, Pose,
// any number of Mix, and Apply.
type Puppet struct {
	Root   *tetra3d.Node
	Models []*tetra3d.Model

	rig     *Rig
	named   map[string]tetra3d.INode // by the file's names
	joints  []tetra3d.INode
	players map[*Clip]*tetra3d.AnimationPlayer // one each, as changing clips makes a player search the tree

	// What Pose chose is played only once it is needed, as a Mix at full weight replaces it.
	chosen  *Clip
	phase   float32
	pending bool

	action      string
	from, below pose    // what the cross-fade started from, and what Mix lays a clip over
	faded, fade float32 // seconds gone, and in all
}

// New makes a puppet in its rest pose.
func (r *Rig) New() *Puppet {
	p := &Puppet{
		Root: render.Construct(r.root.Clone).(*tetra3d.Node), rig: r, from: slices.Clone(r.rest), below: slices.Clone(r.rest),
		named: map[string]tetra3d.INode{}, players: map[*Clip]*tetra3d.AnimationPlayer{},
	}
	nodes := map[string]tetra3d.INode{}
	p.Root.ForEachChild(true, func(node tetra3d.INode, _ int) bool {
		nodes[node.Name()] = node
		if model, isModel := node.(*tetra3d.Model); isModel {
			p.Models = append(p.Models, model)
		}
		return true
	})
	for _, i := range slices.Backward(r.File.Order) { // the first of a name wins
		p.named[r.File.Nodes[i].Name] = nodes[nodeName(i)]
	}
	for _, i := range r.joints {
		p.joints = append(p.joints, nodes[nodeName(i)])
	}
	return p
}

// Node returns the bone or part of that name, or nil.
func (p *Puppet) Node(name string) tetra3d.INode { return p.named[name] }

// Begin names what the puppet is doing. When that changes, the pose
// cross-fades from where it is over so many seconds.
func (p *Puppet) Begin(action string, fade float32) {
	if action == p.action {
		return
	}
	if p.action == "" {
		fade = 0
	}
	p.record(p.from)
	p.action, p.faded, p.fade = action, 0, fade
}

// Cut makes the next action start with no cross-fade.
func (p *Puppet) Cut() { p.action = "" }

// Pose chooses a clip at a phase from 0 to 1. A nil clip is the rest pose.
func (p *Puppet) Pose(clip *Clip, phase float32) { p.chosen, p.phase, p.pending = clip, phase, true }

func (p *Puppet) playChosen() {
	if p.pending {
		p.pending = false
		p.play(p.chosen, p.phase)
	}
}

func (p *Puppet) play(clip *Clip, phase float32) {
	for i, joint := range p.joints { // the player leaves alone what its clip does not key
		p.rig.rest[i].set(joint)
	}
	if clip == nil {
		return
	}
	if p.players[clip] == nil {
		p.players[clip] = tetra3d.NewAnimationPlayer(p.Root)
		p.players[clip].Play(clip.animation)
	}
	p.players[clip].SetPlayhead(phase * clip.Seconds)
}

// Mix blends another clip into the pose.
func (p *Puppet) Mix(clip *Clip, phase, weight float32) {
	if weight >= 1 {
		p.Pose(clip, phase)
	} else {
		p.mixUnder(p.Root, clip, phase, weight)
	}
}

// MixPart is Mix for one bone and all that hangs from it.
func (p *Puppet) MixPart(bone string, clip *Clip, phase, weight float32) {
	p.mixUnder(p.Node(bone), clip, phase, weight)
}

func (p *Puppet) mixUnder(top tetra3d.INode, clip *Clip, phase, weight float32) {
	if weight <= 0 || top == nil {
		return
	}
	p.playChosen()
	p.record(p.below)
	p.play(clip, phase)
	for i, joint := range p.joints {
		mixed := p.below[i]
		if joint == top || joint.DescendantOf(top) {
			mixed = mixed.toward(placementOf(joint), min(weight, 1))
		}
		mixed.set(joint)
	}
}

// Apply moves the cross-fade on by dt seconds, and leaves the bones as they are to be shown.
func (p *Puppet) Apply(dt float32) {
	p.playChosen()
	p.faded += dt
	for i, joint := range p.joints {
		shown := placementOf(joint)
		if p.faded < p.fade {
			shown = shown.toward(p.from[i], 1-sketch.Ease(0, p.fade, p.faded))
		}
		shown.set(joint) // which also brings the player's rotation to unit length
	}
}

func (p *Puppet) record(into pose) {
	for i, joint := range p.joints {
		into[i] = placementOf(joint)
	}
}

// Bounds is the box round the puppet in the world, as it is posed.
func (p *Puppet) Bounds() tetra3d.Dimensions {
	var points []tetra3d.Vector3
	for _, model := range p.Models {
		points = append(points, render.PosedPositions(model)...)
	}
	return tetra3d.NewDimensionsFromPoints(points...)
}

// Tint multiplies the puppet's colours. An alpha under 1 makes it see-through, and flat drops its shading.
func (p *Puppet) Tint(color tetra3d.Color4, flat bool) {
	for _, model := range p.Models {
		model.Color, model.Shadeless = color, flat
	}
}
