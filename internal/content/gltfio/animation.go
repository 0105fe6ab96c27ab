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
}

// Clips reads the animations, without their tracks for shape keys and for nodes outside the scene.
func (f *File) Clips() (clips []Clip, err error) {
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
	if node == nil || *node < 0 || *node >= len(f.Nodes) || !f.Nodes[*node].inScene || path == gltf.TRSWeights {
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
	for k := range times.count {
		time := times.at(k, 0)
		t.add(time, values.vec4(k*perKey+perKey/2))
		for step := 1; step < steps && k+1 < times.count; step++ {
			span, along := times.at(k+1, 0)-time, float64(float64(step)/curveSteps)
			t.add(time+float64(span*along), hermite(values, k, span, along))
		}
	}
	return nil
}

// add drops a key that is not a number or does not come after the last.
func (t *Track) add(time float64, value [4]float64) {
	later := len(t.Times) == 0 || float32(time) > t.Times[len(t.Times)-1]
	if later && finite(time) && finite(value[:]...) {
		if t.Path == gltf.TRSRotation {
			value = unitQuaternion(value)
		}
		t.Times, t.Values = append(t.Times, float32(time)), append(t.Values, value)
	}
}

// hermite evaluates the curve from key k to the next, at s in 0..1.
func hermite(values *accessor, k int, span, s float64) (point [4]float64) {
	square, rest := float64(s*s), 1-s
	arrival := float64(square * (3 - float64(2*s)))
	for c := range point {
		from, leaving := values.at(3*k+1, c), values.at(3*k+2, c)
		arriving, to := values.at(3*k+3, c), values.at(3*k+4, c)
		point[c] = float64(from*(1-arrival)) + float64(to*arrival) +
			float64(span*s*rest*rest*leaving) - float64(span*square*rest*arriving)
	}
	return point
}
