package glb

import (
	"fmt"
	"slices"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"lanternfall/assets/gen/internal/mesh"
)

// Skin lists the bones that a model's vertices refer to by number. At rest no
// bone is turned or scaled, so its place in the model is all it needs.
type Skin struct {
	Name  string
	Bones []Bone
}

// Bone is a node and its place in the model at rest.
type Bone struct {
	Node *Node
	Rest mesh.Vec3
}

// Clip is a named animation.
type Clip struct {
	Name    string
	Seconds float64
	Tracks  []Track
}

// Track moves one node. Keys are evenly spaced, from the clip's start to its end.
type Track struct {
	Node  *Node
	Pos   []mesh.Vec3
	Turn  []mesh.Quat
	Scale []mesh.Vec3
}

func (w *writer) addRigs(clips []Clip) error {
	for _, node := range w.skinned {
		if err := w.addSkin(node); err != nil {
			return err
		}
	}
	for _, clip := range clips {
		if err := w.addClip(clip); err != nil {
			return err
		}
	}
	return nil
}

func (w *writer) addSkin(node *Node) error {
	skin := &gltf.Skin{Name: node.Skin.Name}
	var inverseBinds [][4][4]float32
	for _, bone := range node.Skin.Bones {
		joint, found := w.nodes[bone.Node]
		if !found {
			return fmt.Errorf("bone %q of %q is not in the scene", bone.Node.Name, node.Name)
		}
		skin.Joints = append(skin.Joints, joint)
		back := roundVec(bone.Rest.Scale(-1), positionSteps)
		inverseBinds = append(inverseBinds, [4][4]float32{{1, 0, 0, back[0]}, {0, 1, 0, back[1]}, {0, 0, 1, back[2]}, {0, 0, 0, 1}})
	}
	skin.InverseBindMatrices = new(modeler.WriteAccessor(w.doc, gltf.TargetNone, inverseBinds))
	w.doc.Nodes[w.nodes[node]].Skin = new(len(w.doc.Skins))
	w.doc.Skins = append(w.doc.Skins, skin)
	return nil
}

func (w *writer) addClip(clip Clip) error {
	out := &gltf.Animation{Name: clip.Name}
	for _, track := range clip.Tracks {
		node, found := w.nodes[track.Node]
		if !found {
			return fmt.Errorf("clip %q moves %q, which is not in the scene", clip.Name, track.Node.Name)
		}
		fine := func(v mesh.Vec3) [3]float32 { return roundVec(v, positionSteps) }
		addChannel(w, out, node, gltf.TRSTranslation, clip.Seconds, column(track.Pos, fine))
		addChannel(w, out, node, gltf.TRSRotation, clip.Seconds, packTurns(track.Turn))
		addChannel(w, out, node, gltf.TRSScale, clip.Seconds, column(track.Scale, fine))
	}
	w.doc.Animations = append(w.doc.Animations, out)
	return nil
}

// packTurns keeps neighbouring keys on the same side of the sphere, so that
// any player blends them the short way.
func packTurns(turns []mesh.Quat) [][4]float32 {
	previous := mesh.NoTurn
	return column(turns, func(q mesh.Quat) [4]float32 {
		if q.Dot(previous) < 0 {
			q = mesh.Quat{X: -q.X, Y: -q.Y, Z: -q.Z, W: -q.W}
		}
		previous = q
		axis := roundVec(mesh.V(q.X, q.Y, q.Z), turnSteps)
		return [4]float32{axis[0], axis[1], axis[2], float32(round(q.W, turnSteps))}
	})
}

func addChannel[Key comparable](w *writer, clip *gltf.Animation, node int, path gltf.TRSProperty, seconds float64, keys []Key) {
	if len(keys) == 0 {
		return
	}
	if still := len(slices.Compact(slices.Clone(keys))) == 1; still {
		keys = []Key{keys[0], keys[0]}
	}
	times := make([]float32, len(keys))
	for i := range times {
		times[i] = float32(seconds * float64(i) / float64(len(keys)-1))
	}
	input := shared(w, times)
	w.doc.Accessors[input].Min, w.doc.Accessors[input].Max = []float64{0}, []float64{float64(times[len(times)-1])}
	clip.Channels = append(clip.Channels, &gltf.AnimationChannel{
		Sampler: len(clip.Samplers),
		Target:  gltf.AnimationChannelTarget{Node: &node, Path: path},
	})
	clip.Samplers = append(clip.Samplers, &gltf.AnimationSampler{Input: input, Output: shared(w, keys)})
}

// shared stores keys once, however many channels use them.
func shared[Key comparable](w *writer, keys []Key) int {
	content := fmt.Sprint(keys)
	if _, seen := w.accessors[content]; !seen {
		w.accessors[content] = modeler.WriteAccessor(w.doc, gltf.TargetNone, keys)
	}
	return w.accessors[content]
}
