package glb

import (
	"slices"

	"github.com/qmuntal/gltf"

	"lanternfall/internal/content/shape"
	"lanternfall/physics"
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
	Rest physics.Vec3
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
	Pos   []physics.Vec3
	Turn  []shape.Quat
	Scale []physics.Vec3
}

func (w *writer) skin(node *Node) *gltf.Skin {
	inverseBinds := column(node.Skin.Bones, func(bone Bone) [4][4]float32 {
		back := rounded[float32](bone.Rest.Scale(-1), positionSteps)
		return [4][4]float32{{1, 0, 0, back[0]}, {0, 1, 0, back[1]}, {0, 0, 1, back[2]}, {0, 0, 0, 1}}
	})
	joints := column(node.Skin.Bones, func(bone Bone) int { return w.find(bone.Node, node.Skin.Name) })
	return &gltf.Skin{Name: node.Skin.Name, Joints: joints, InverseBindMatrices: new(store(w, keyUse, inverseBinds))}
}

// find returns the index of a node that the named skin or clip moves.
func (w *writer) find(node *Node, mover string) int {
	index, found := w.nodes[node]
	if !found {
		w.fail("%q moves %q, which is not in the scene", mover, node.Name)
	}
	return index
}

func (w *writer) animation(clip Clip) *gltf.Animation {
	out := &gltf.Animation{Name: clip.Name}
	fine := func(v physics.Vec3) [3]float32 { return rounded[float32](v, positionSteps) }
	for _, track := range clip.Tracks {
		node := w.find(track.Node, clip.Name)
		addChannel(w, out, node, gltf.TRSTranslation, clip.Seconds, column(track.Pos, fine))
		addChannel(w, out, node, gltf.TRSRotation, clip.Seconds, packTurns(track.Turn))
		addChannel(w, out, node, gltf.TRSScale, clip.Seconds, column(track.Scale, fine))
	}
	return out
}

// packTurns keeps neighbouring keys on the same side of the sphere, so that
// any player blends them the short way.
func packTurns(turns []shape.Quat) [][4]float32 {
	previous := shape.Quat{W: 1}
	return column(turns, func(q shape.Quat) [4]float32 {
		if q.Dot(previous) < 0 {
			q = shape.Quat{X: -q.X, Y: -q.Y, Z: -q.Z, W: -q.W}
		}
		previous = q
		return roundedTurn[float32](q, turnSteps)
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
	input := store(w, keyUse, times)
	w.doc.Accessors[input].Min, w.doc.Accessors[input].Max = []float64{0}, []float64{float64(times[len(times)-1])}
	clip.Channels = append(clip.Channels, &gltf.AnimationChannel{
		Sampler: len(clip.Samplers),
		Target:  gltf.AnimationChannelTarget{Node: &node, Path: path},
	})
	clip.Samplers = append(clip.Samplers, &gltf.AnimationSampler{Input: input, Output: store(w, keyUse, keys)})
}
