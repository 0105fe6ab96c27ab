package puppet

import (
	"slices"
	"testing"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/content/gltfio"
	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/graphics/render"
)

type vec = tetra3d.Vector3

// The nodes of awkwardRig.
const hip, hand = 1, 2

// awkwardRig has a skinned mesh outside the armature and off its origin, weights that add up
// to a half, no bind poses, a joint with a mesh, a repeated name and a cubic clip.
// The skin's first vertex is at the origin, and follows the hand.
func awkwardRig() *scenetest.Scene {
	s, origin := scenetest.New(), scenetest.V(0, 0, 0)
	s.Object("glove", scenetest.V(9, 9, 9), scenetest.Triangles{{origin, {X: 1}, {Y: 1}}}, nil).Skin = new(0)
	attributes := s.Meshes[0].Primitives[0].Attributes
	attributes[gltf.JOINTS_0] = modeler.WriteJoints(s.Document, slices.Repeat([][4]uint8{{1, 0, 0, 0}}, 3))
	attributes[gltf.WEIGHTS_0] = modeler.WriteWeights(s.Document, slices.Repeat([][4]float32{{0.5}}, 3))
	s.Adopt(s.Empty("hip", origin, nil), s.Box("hand", origin, scenetest.V(2, 2, 2), nil))
	s.Empty("hand", origin, nil)
	s.Skins = []*gltf.Skin{{Joints: []int{hip, hand}}}
	addClip(s, "wave", hand, gltf.InterpolationCubicSpline, [][3]float32{{}, {}, {}, {}, {32, 0, 0}, {}})
	addClip(s, "rise", hip, gltf.InterpolationLinear, [][3]float32{{}, {0, 8, 0}})
	addClip(s, "snap", hip, gltf.InterpolationStep, [][3]float32{{0, 0, 1}, {0, 0, 5}})
	return s
}

// addClip moves a node for two seconds.
func addClip(s *scenetest.Scene, name string, node int, curve gltf.Interpolation, keys [][3]float32) {
	s.Animations = append(s.Animations, &gltf.Animation{
		Name:     name,
		Channels: []*gltf.AnimationChannel{{Target: gltf.AnimationChannelTarget{Node: &node, Path: gltf.TRSTranslation}}},
		Samplers: []*gltf.AnimationSampler{{
			Interpolation: curve, Input: modeler.WriteAccessor(s.Document, 0, []float32{0, 2}), Output: modeler.WriteAccessor(s.Document, 0, keys),
		}},
	})
}

func load(t *testing.T, s *scenetest.Scene) *Rig {
	t.Helper()
	file, err := gltfio.Parse("test.glb", s.GLB(t))
	if err != nil {
		t.Fatal(err)
	}
	rig, err := Load(file)
	if err != nil {
		t.Fatal(err)
	}
	return rig
}

func wantGlove(t *testing.T, why string, p *Puppet, want vec) {
	t.Helper()
	if got := render.PosedPositions(p.Models[len(p.Models)-1])[0]; !(got.DistanceTo(want) < 1e-3) {
		t.Errorf("%s: the glove is at %v, want %v", why, got, want)
	}
}

func TestClipsPoseOnePuppetAndLeaveNothingBehind(t *testing.T) {
	rig := load(t, awkwardRig())
	p, other := rig.New(), rig.New()
	for _, c := range []struct {
		why   string
		clip  *Clip
		phase float32
		want  vec
	}{
		{"a quarter along an eased curve", rig.Clip("wave"), 0.25, vec{X: 5}},
		{"a clip that does not key the hand", rig.Clip("rise"), 0.5, vec{Y: 4}},
		{"its very end", rig.Clip("rise"), 1, vec{Y: 8}},
		{"earlier again", rig.Clip("rise"), 0.25, vec{Y: 2}},
		{"without its travel", rig.Clip("rise").InPlace(), 0.75, vec{}},
		{"stepped", rig.Clip("snap"), 0.9, vec{Z: 1}},
		{"no clip", nil, 0.5, vec{}},
	} {
		p.Pose(c.clip, c.phase)
		p.Apply(0)
		wantGlove(t, c.why, p, c.want)
		wantGlove(t, c.why+", on another puppet", other, vec{})
	}
}

func TestClipsMixByWeightAndByPart(t *testing.T) {
	rig := load(t, awkwardRig())
	p := rig.New()
	p.Pose(rig.Clip("rise"), 1)
	p.Mix(rig.Clip("wave"), 1, 0.25)
	wantGlove(t, "the whole body", p, vec{X: 8, Y: 6})
	p.Pose(rig.Clip("rise"), 1)
	p.MixPart("hand", rig.Clip("wave"), 1, 0.25)
	wantGlove(t, "the hand alone", p, vec{X: 8, Y: 8})
}

func TestACrossFadeFollowsGameTime(t *testing.T) {
	rig := load(t, awkwardRig())
	p := rig.New()
	frame := func(clip string, dt float32) {
		p.Begin(clip, 0.2)
		p.Pose(rig.Clip(clip), 1)
		p.Apply(dt)
	}
	frame("rise", 0)
	wantGlove(t, "the first action", p, vec{Y: 8})
	frame("wave", 0.1)
	wantGlove(t, "half way", p, vec{X: 16, Y: 4})
	frame("wave", 0)
	wantGlove(t, "paused", p, vec{X: 16, Y: 4})
	frame("wave", 0.1)
	wantGlove(t, "done", p, vec{X: 32})
}

func TestTheBindPoseIsUndoneBeforeTheJointMoves(t *testing.T) {
	s := awkwardRig()
	binds := modeler.WriteAccessor(s.Document, 0, slices.Repeat([]float32{0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 5, 6, 7, 1}, 2))
	s.Accessors[binds].Type, s.Accessors[binds].Count = gltf.AccessorMat4, 2
	s.Skins[0].InverseBindMatrices, s.Nodes[hand].Rotation = &binds, scenetest.Turn(scenetest.V(0, 1, 0), 180)
	rig := load(t, s)
	p := rig.New()
	wantGlove(t, "at rest", p, vec{X: -5, Y: 6, Z: -7})
	p.Mix(rig.Clip("wave"), 1, 0.5)
	wantGlove(t, "blended at half a turn", p, vec{X: 11, Y: 6, Z: -7})
}

func TestASlowTurnFarFromTheOriginLeavesTheBonesInPlace(t *testing.T) {
	s := awkwardRig()
	turn := s.Animations[0]
	turn.Channels[0].Target.Path, turn.Samplers[0].Interpolation = gltf.TRSRotation, gltf.InterpolationLinear
	turn.Samplers[0].Output = modeler.WriteAccessor(s.Document, 0, [][4]float32{{0, 0, 0, 1}, {0, 0.014, 0, 1}})
	rig := load(t, s)
	p := rig.New()
	p.Root.SetLocalX(1000)
	p.Pose(rig.Clip("wave"), 0.5)
	p.Apply(0)
	wantGlove(t, "a kilometre out", p, vec{X: 1000})
}

// FuzzLoad holds that whatever is read is refused or can be played.
// Its seeds include JSON, whose structure a fuzzer can change without breaking a chunk's length.
func FuzzLoad(f *testing.F) {
	f.Add(awkwardRig().GLB(f))
	f.Add(awkwardRig().GLTF(f))
	f.Fuzz(func(_ *testing.T, data []byte) {
		file, err := gltfio.Parse("fuzz", data)
		if err != nil {
			return
		}
		if rig, err := Load(file); err == nil {
			p := rig.New()
			for _, clip := range rig.clips {
				p.Mix(clip.InPlace(), 0.3, 0.5)
			}
			p.Bounds()
		}
	})
}
