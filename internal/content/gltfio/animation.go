package gltfio

import (
	"errors"
	"fmt"

	"github.com/qmuntal/gltf"
)

// curveSteps is how many straight pieces replace each span of a cubic curve,
// which Tetra3D cannot play.
const curveSteps = 4

// Clip is one animation.
type Clip struct {
	Name    string
	Seconds float32 // the time of its last key
	Tracks  []Track // at least one
}

// Track is the keys of one node's translation, rotation or scale.
type Track struct {
	Node    int
	Path    gltf.TRSProperty
	Stepped bool         // it jumps from key to key
	Times   []float32    // rising; at least one
	Values  [][4]float64 // vectors, or unit quaternions for a rotation

	tangents []tangents // by key; nil unless it is a cubic curve
}

type tangents struct{ arriving, leaving [4]float64 }

// Clips reads the animations, without their tracks for shape keys and for nodes outside the scene.
// Curves become straight pieces.
func (f *File) Clips() ([]Clip, error) {
	clips, err := f.curvedClips()
	for _, clip := range clips {
		for i := range clip.Tracks {
			clip.Tracks[i].straighten()
		}
	}
	return clips, err
}

func (f *File) curvedClips() (clips []Clip, err error) {
	budget := maxKeyframes
	for i := range f.doc.Animations {
		source, err := entry(f.doc.Animations, i, "animation")
		if err != nil {
			return nil, err
		}
		clip := Clip{Name: source.Name}
		for channel := range source.Channels {
			if err := f.readChannel(&clip, source, channel, &budget); err != nil {
				return nil, fmt.Errorf("%s: %w", label("animation", source.Name, i), err)
			}
		}
		if len(clip.Tracks) > 0 {
			clips = append(clips, clip)
		}
	}
	return clips, nil
}

func (f *File) readChannel(clip *Clip, source *gltf.Animation, index int, budget *int) error {
	channel, err := entry(source.Channels, index, "channel")
	if err != nil {
		return err
	}
	node, path := channel.Target.Node, channel.Target.Path
	if node == nil || *node < 0 || *node >= len(f.Nodes) || !f.Nodes[*node].inScene || path == gltf.TRSWeights || f.animated != nil && !f.animated[*node] {
		return nil
	}
	sampler, err := entry(source.Samplers, channel.Sampler, "sampler")
	if err != nil {
		return err
	}
	track := Track{Node: *node, Path: path, Stepped: sampler.Interpolation == gltf.InterpolationStep}
	if err := track.readKeys(f.doc, sampler, budget); err != nil || len(track.Times) == 0 {
		return err
	}
	clip.Tracks, clip.Seconds = append(clip.Tracks, track), max(clip.Seconds, track.Times[len(track.Times)-1])
	return nil
}

func (t *Track) readKeys(doc *gltf.Document, sampler *gltf.AnimationSampler, budget *int) error {
	times, err := openAccessor(doc, sampler.Input, gltf.AccessorScalar)
	if err != nil {
		return err
	}
	values, err := openAccessor(doc, sampler.Output, gltf.AccessorVec3, gltf.AccessorVec4)
	if err != nil {
		return err
	}
	cubic := sampler.Interpolation == gltf.InterpolationCubicSpline
	perKey, steps := 1, 1
	if cubic {
		perKey, steps = 3, curveSteps // each key is a tangent in, a value and a tangent out
	}
	if values.count/perKey < times.count {
		return damaged("it has %d key times but only %d values", times.count, values.count)
	}
	if times.count > *budget/steps {
		return errors.New("the clips are over the limit of two million keys; export fewer, or sample them less often")
	}
	*budget -= times.count * steps
	t.Times, t.Values = make([]float32, 0, times.count), make([][4]float64, 0, times.count)
	for k := range times.count {
		var slopes tangents
		if cubic {
			slopes = tangents{values.vec4(3 * k), values.vec4(3*k + 2)}
		}
		if finite(slopes.arriving[:]...) && finite(slopes.leaving[:]...) && t.add(times.at(k, 0), values.vec4(k*perKey+perKey/2)) && cubic {
			t.tangents = append(t.tangents, slopes)
		}
	}
	return nil
}

// add drops a key that is not a number or does not come after the last.
func (t *Track) add(time float64, value [4]float64) (added bool) {
	later := len(t.Times) == 0 || float32(time) > t.Times[len(t.Times)-1]
	if !later || !finite(time) || !finite(value[:]...) {
		return false
	}
	if t.Path == gltf.TRSRotation {
		value = unitQuaternion(value)
	}
	t.Times, t.Values = append(t.Times, float32(time)), append(t.Values, value)
	return true
}

func (t *Track) straighten() {
	if t.tangents == nil {
		return
	}
	curve := *t
	t.Times, t.Values, t.tangents = nil, nil, nil
	for k, time := range curve.Times {
		t.add(float64(time), curve.Values[k])
		for step := 1; step < curveSteps && k+1 < len(curve.Times); step++ {
			along := float64(float64(step) / curveSteps)
			t.add(float64(time)+float64(curve.span(k)*along), curve.between(k, along))
		}
	}
}
