package puppet

import (
	"slices"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/view/sketch"
)

// Puppet is one copy of a Rig, with its own pose.
type Puppet struct {
	Root   *tetra3d.Node
	Models []*tetra3d.Model

	rig   *Rig
	nodes []tetra3d.INode

	shown, from, target, scratch pose
	action                       string
	faded, fade                  float32 // seconds gone, and in all
}

// New makes a puppet in its rest pose.
func (r *Rig) New() *Puppet {
	p := &Puppet{
		Root: r.root.Clone().(*tetra3d.Node), rig: r,
		shown: slices.Clone(r.rest), from: slices.Clone(r.rest), target: slices.Clone(r.rest), scratch: slices.Clone(r.rest),
	}
	p.nodes = descendants(p.Root, nil)
	for _, node := range p.nodes {
		if model, isModel := node.(*tetra3d.Model); isModel {
			model.ReassignBones(p.Root) // a clone may still follow the rig's bones
			p.Models = append(p.Models, model)
		}
	}
	return p
}

// Node returns the bone or part of that name, or nil.
func (p *Puppet) Node(name string) tetra3d.INode {
	if part, found := p.rig.parts[name]; found {
		return p.nodes[part.first]
	}
	return nil
}

// Begin names what the puppet is doing. When that changes, the pose
// cross-fades from where it is over so many seconds.
func (p *Puppet) Begin(action string, fade float32) {
	if action == p.action {
		return
	}
	if p.action == "" {
		fade = 0
	}
	copy(p.from, p.shown)
	p.action, p.faded, p.fade = action, 0, fade
}

// Cut makes the next action start with no cross-fade.
func (p *Puppet) Cut() { p.action = "" }

// Pose aims for a clip at a phase from 0 to 1. A nil clip is the rest pose.
func (p *Puppet) Pose(clip *Clip, phase float32) {
	copy(p.target, p.rig.rest)
	clip.sample(p.target, phase)
}

// Mix blends another clip into what Pose set.
func (p *Puppet) Mix(clip *Clip, phase, weight float32) { p.mix(0, len(p.nodes), clip, phase, weight) }

// MixPart is Mix for one bone and all that hangs from it.
func (p *Puppet) MixPart(bone string, clip *Clip, phase, weight float32) {
	part := p.rig.parts[bone]
	p.mix(part.first, part.end, clip, phase, weight)
}

func (p *Puppet) mix(first, end int, clip *Clip, phase, weight float32) {
	if weight <= 0 {
		return
	}
	copy(p.scratch, p.rig.rest)
	clip.sample(p.scratch, phase)
	p.target[first:end].blend(p.scratch[first:end], min(weight, 1))
}

// Apply moves the cross-fade on by dt seconds, and sets the bones.
func (p *Puppet) Apply(dt float32) {
	copy(p.shown, p.target)
	if p.faded += dt; p.faded < p.fade {
		p.shown.blend(p.from, 1-sketch.Ease(0, p.fade, p.faded))
	}
	for i, node := range p.nodes {
		j := &p.shown[i]
		node.SetLocalPositionVec(j.position)
		node.SetLocalScaleVec(j.scale)
		node.SetLocalRotation(j.rotation.ToMatrix4())
	}
}
