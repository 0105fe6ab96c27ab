package rig

import (
	"math"
	"slices"

	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

type clip struct {
	name    string
	seconds float64
	steps   int
	loops   bool
	motion  Motion
}

// Clip adds a movement that plays once, stored as the given number of steps.
func (f *Figure) Clip(name string, seconds float64, steps int, layers ...Motion) {
	f.clips = append(f.clips, clip{name, seconds, steps, false, Layers(layers...)})
}

// Loop adds a movement that repeats.
func (f *Figure) Loop(name string, seconds float64, steps int, layers ...Motion) {
	f.clips = append(f.clips, clip{name, seconds, steps, true, Layers(layers...)})
}

// joint is a bone's place relative to its parent.
type joint struct {
	pos, scale physics.Vec3
	turn       shape.Quat
}

func (f *Figure) joints(pose Pose) []joint {
	joints := make([]joint, len(f.bones))
	angles := make([]physics.Vec3, len(f.bones))
	for i, b := range f.bones {
		joints[i] = joint{pos: b.rest, scale: shape.V(1, 1, 1)}
		if b.parent >= 0 {
			joints[i].pos = b.rest.Sub(f.bones[b.parent].rest)
		}
	}
	for _, c := range pose {
		i := f.index(c.bone)
		joints[i].pos, joints[i].scale = joints[i].pos.Add(c.shift), joints[i].scale.Add(c.swell)
		angles[i] = angles[i].Add(c.turn)
	}
	for i, angle := range angles {
		joints[i].turn = shape.Euler(angle.X, angle.Y, angle.Z)
	}
	return joints
}

// inModel returns a bone's place in the model. It ignores scale, so of the
// bones above a limb only the root may swell.
func (f *Figure) inModel(bone int, joints []joint) joint {
	own := joints[bone]
	if f.bones[bone].parent < 0 {
		return own
	}
	parent := f.inModel(f.bones[bone].parent, joints)
	return joint{pos: parent.pos.Add(parent.turn.Apply(own.pos)), turn: parent.turn.Mul(own.turn)}
}

// frames plays a clip in short steps, for the springs' sake, and keeps its keys.
func (f *Figure) frames(c clip) [][]joint {
	const stepsPerSecond = 120
	between := int(math.Ceil(c.seconds * stepsPerSecond / float64(c.steps)))
	total, warmUp := c.steps*between, 0
	if c.loops {
		warmUp = total * int(math.Ceil(2/c.seconds)) // until the springs repeat too
	}
	weights := make([]weight, len(f.springs))
	var frames [][]joint
	for step := -warmUp; step <= total; step++ {
		moment := step
		if c.loops {
			moment = (step + warmUp) % total
		}
		joints := f.joints(c.motion(float64(moment) / float64(total)))
		for i, s := range f.springs {
			f.swing(s, &weights[i], joints, c.seconds/float64(total))
		}
		if step >= 0 && step%between == 0 {
			for _, l := range f.limbs {
				f.reach(l, joints)
			}
			frames = append(frames, joints)
		}
	}
	if c.loops {
		frames[c.steps] = frames[0]
	}
	return frames
}

// Scene returns the figure as one skinned mesh with its clips.
func (f *Figure) Scene() glb.Scene {
	skin := &glb.Skin{Name: f.name}
	for i, rest := range f.joints(nil) {
		node := &glb.Node{Name: f.bones[i].name, Pos: rest.pos}
		skin.Bones = append(skin.Bones, glb.Bone{Node: node, Rest: f.bones[i].rest})
		if parent := f.bones[i].parent; parent >= 0 {
			skin.Bones[parent].Node.Children = append(skin.Bones[parent].Node.Children, node)
		}
	}
	model := &glb.Model{Name: f.name, Mesh: f.mesh}
	armature := &glb.Node{Name: f.name, Children: []*glb.Node{skin.Bones[0].Node, {Name: f.name + "_mesh", Model: model, Skin: skin}}}
	return glb.Scene{Name: f.name, Props: f.props, Nodes: []*glb.Node{armature}, Clips: f.bake(skin)}
}

// bake keys every bone's turn in every clip, so that no clip inherits part of
// another's pose. Place and scale are keyed on the bones that any clip changes them on.
func (f *Figure) bake(skin *glb.Skin) []glb.Clip {
	frames := make([][][]joint, len(f.clips))
	clips := make([]glb.Clip, len(f.clips))
	for i, c := range f.clips {
		frames[i] = f.frames(c)
		clips[i] = glb.Clip{Name: c.name, Seconds: c.seconds}
	}
	everyFrame := slices.Concat(frames...)
	for bone, rest := range f.joints(nil) {
		moves := slices.ContainsFunc(everyFrame, func(j []joint) bool { return j[bone].pos.Sub(rest.pos).Len() > 1e-4 })
		swells := slices.ContainsFunc(everyFrame, func(j []joint) bool { return j[bone].scale != rest.scale })
		for i := range clips {
			track := glb.Track{Node: skin.Bones[bone].Node}
			for _, frame := range frames[i] {
				track.Turn = append(track.Turn, frame[bone].turn)
				if moves {
					track.Pos = append(track.Pos, frame[bone].pos)
				}
				if swells {
					track.Scale = append(track.Scale, frame[bone].scale)
				}
			}
			clips[i].Tracks = append(clips[i].Tracks, track)
		}
	}
	return clips
}
