// Package puppet poses glTF characters from game time.
//
// Tetra3D loads the model and samples its clips. Its animation player is not
// used for playing, since it blends by the wall clock and leaves bones that a
// clip does not key where the last clip put them.
package puppet

import (
	"math"

	"github.com/solarlune/tetra3d"
)

// Rig is a loaded model, from which any number of puppets are made.
type Rig struct {
	Materials []*tetra3d.Material // shared by its puppets

	root  *tetra3d.Node
	rest  pose
	clips []*Clip
	parts map[string]span // by a node's name
}

// span is the joints of a node and its descendants.
type span struct{ first, end int }

// Clip is one animation of a Rig.
type Clip struct {
	Name    string
	Seconds float32
	tracks  []tracks
	inPlace bool
}

// tracks move one node; any of them may be nil.
type tracks struct {
	node                      int
	position, rotation, scale *tetra3d.AnimationTrack
}

type joint struct {
	position, scale tetra3d.Vector3
	rotation        tetra3d.Quaternion
}

// pose has a joint for each node, in the order of descendants.
type pose []joint

// newRig takes over the nodes of a scene, with the clips that move them.
func newRig(scene *tetra3d.Scene, animations []*tetra3d.Animation) *Rig {
	rig := &Rig{root: tetra3d.NewNode("puppet root"), parts: map[string]span{}}
	for _, child := range children(scene.Root) {
		rig.root.AddChildren(child)
	}
	for i, node := range descendants(rig.root, nil) {
		rig.parts[node.Name()] = span{i, i + 1 + len(descendants(node, nil))}
		rig.rest = append(rig.rest, joint{node.LocalPosition(), node.LocalScale(), quaternionOf(node.LocalRotation())})
	}
	for _, animation := range animations {
		clip := &Clip{Name: animation.Name(), Seconds: animation.Length()}
		for channel := range channelsOf(animation) {
			if part, found := rig.parts[channel.Name]; found {
				clip.tracks = append(clip.tracks, tracks{part.first, channel.Tracks[tetra3d.TrackTypePosition],
					channel.Tracks[tetra3d.TrackTypeRotation], channel.Tracks[tetra3d.TrackTypeScale]})
			}
		}
		rig.clips = append(rig.clips, clip)
	}
	return rig
}

// channelsOf gets at a clip's channels, which Tetra3D shows only through a player.
func channelsOf(animation *tetra3d.Animation) map[*tetra3d.AnimationChannel]tetra3d.INode {
	player := tetra3d.NewAnimationPlayer(tetra3d.NewNode("stand-in"))
	player.Play(animation)
	player.SetPlayhead(0)
	return player.ChannelsToNodes
}

// Clip returns the clip of exactly that name, or nil.
func (r *Rig) Clip(name string) *Clip {
	for _, clip := range r.clips {
		if clip.Name == name {
			return clip
		}
	}
	return nil
}

// Loop is the phase of a repeating clip after so many seconds.
func (c *Clip) Loop(seconds float64) float32 {
	if c == nil || c.Seconds <= 0 {
		return 0
	}
	return float32(math.Mod(seconds/float64(c.Seconds), 1))
}

// sample overwrites the joints that the clip keys, at a phase from 0 to 1.
func (c *Clip) sample(into pose, phase float32) {
	if c == nil {
		return
	}
	time := phase * c.Seconds
	for _, t := range c.tracks {
		j := &into[t.node]
		if t.position != nil {
			j.position, _ = t.position.ValueAsVector(time)
			if c.inPlace {
				start, _ := t.position.ValueAsVector(0)
				end, _ := t.position.ValueAsVector(c.Seconds)
				j.position = j.position.Sub(end.Sub(start).Scale(phase))
			}
		}
		if t.rotation != nil {
			j.rotation, _ = t.rotation.ValueAsQuaternion(time)
		}
		if t.scale != nil {
			j.scale, _ = t.scale.ValueAsVector(time)
		}
	}
}

// blend moves p toward other by weight.
func (p pose) blend(other pose, weight float32) {
	for i := range p {
		p[i].position = p[i].position.Lerp(other[i].position, weight)
		p[i].scale = p[i].scale.Lerp(other[i].scale, weight)
		p[i].rotation = p[i].rotation.Slerp(other[i].rotation, weight)
	}
}

func children(node tetra3d.INode) (list []tetra3d.INode) {
	node.ForEachChild(false, func(child tetra3d.INode, _ int) bool {
		list = append(list, child)
		return true
	})
	return list
}

func descendants(node tetra3d.INode, list []tetra3d.INode) []tetra3d.INode {
	for _, child := range children(node) {
		list = descendants(child, append(list, child))
	}
	return list
}

// quaternionOf works from the largest component. Tetra3D's own conversion fails near half a turn.
func quaternionOf(m tetra3d.Matrix4) tetra3d.Quaternion {
	x, y, z := m[0][0], m[1][1], m[2][2]
	var q tetra3d.Quaternion
	switch max(x+y+z, x, y, z) {
	case x + y + z:
		q = tetra3d.NewQuaternion(m[1][2]-m[2][1], m[2][0]-m[0][2], m[0][1]-m[1][0], 1+x+y+z)
	case x:
		q = tetra3d.NewQuaternion(1+x-y-z, m[0][1]+m[1][0], m[0][2]+m[2][0], m[1][2]-m[2][1])
	case y:
		q = tetra3d.NewQuaternion(m[0][1]+m[1][0], 1-x+y-z, m[1][2]+m[2][1], m[2][0]-m[0][2])
	default:
		q = tetra3d.NewQuaternion(m[0][2]+m[2][0], m[1][2]+m[2][1], 1-x-y+z, m[0][1]-m[1][0])
	}
	length := float32(math.Sqrt(float64(q.Dot(q))))
	return tetra3d.NewQuaternion(q.X/length, q.Y/length, q.Z/length, q.W/length)
}
