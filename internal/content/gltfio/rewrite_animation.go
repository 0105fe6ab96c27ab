package gltfio

import (
	"errors"
	"fmt"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"
)

// curveSteps is how many straight pieces replace each span of a cubic curve,
// which Tetra3D cannot play.
const curveSteps = 4

// track is the keys of one channel, at rising times.
type track struct {
	times  []float32
	values [][4]float64
}

func (w *writer) writeAnimations() error {
	names, budget := nameSet{}, maxKeyframes
	for i := range w.file.doc.Animations {
		source, err := entry(w.file.doc.Animations, i, "animation")
		if err != nil {
			return err
		}
		clip := &gltf.Animation{Name: names.unique(source.Name, "clip")}
		for c := range source.Channels {
			if err := w.writeChannel(clip, source, c, &budget); err != nil {
				return fmt.Errorf("%s: %w", label("animation", source.Name, i), err)
			}
		}
		if len(clip.Channels) > 0 {
			w.doc.Animations = append(w.doc.Animations, clip)
		}
	}
	return nil
}

// writeChannel skips channels for shape keys and for nodes outside the scene.
func (w *writer) writeChannel(clip, source *gltf.Animation, index int, budget *int) error {
	channel, err := entry(source.Channels, index, "channel")
	if err != nil {
		return err
	}
	node, path := channel.Target.Node, channel.Target.Path
	if node == nil || *node < 0 || *node >= len(w.nodes) || w.nodes[*node] < 0 || path == gltf.TRSWeights {
		return nil
	}
	sampler, err := entry(source.Samplers, channel.Sampler, "sampler")
	if err != nil {
		return err
	}
	keys, err := readTrack(w.file.doc, sampler, budget)
	if err != nil || len(keys.times) == 0 {
		return err
	}
	out := &gltf.AnimationSampler{
		Input:  modeler.WriteAccessor(w.doc, gltf.TargetNone, keys.times),
		Output: w.writeValues(keys.values, path),
	}
	if sampler.Interpolation == gltf.InterpolationStep {
		out.Interpolation = gltf.InterpolationStep
	}
	clip.Channels = append(clip.Channels, &gltf.AnimationChannel{
		Sampler: len(clip.Samplers),
		Target:  gltf.AnimationChannelTarget{Node: gltf.Index(w.nodes[*node]), Path: path},
	})
	clip.Samplers = append(clip.Samplers, out)
	return nil
}

func (w *writer) writeValues(values [][4]float64, path gltf.TRSProperty) int {
	if path == gltf.TRSRotation {
		rotations := make([][4]float32, len(values))
		for i, value := range values {
			rotations[i] = narrow4(unitQuaternion(value))
		}
		return modeler.WriteAccessor(w.doc, gltf.TargetNone, rotations)
	}
	vectors := make([][3]float32, len(values))
	for i, value := range values {
		vectors[i] = narrow([3]float64(value[:]))
	}
	return modeler.WriteAccessor(w.doc, gltf.TargetNone, vectors)
}

func readTrack(doc *gltf.Document, sampler *gltf.AnimationSampler, budget *int) (keys track, err error) {
	times, err := openAccessor(doc, sampler.Input, gltf.AccessorScalar)
	if err != nil {
		return keys, err
	}
	values, err := openAccessor(doc, sampler.Output, gltf.AccessorVec3, gltf.AccessorVec4)
	if err != nil {
		return keys, err
	}
	cubic := sampler.Interpolation == gltf.InterpolationCubicSpline
	perKey, steps := 1, 1
	if cubic {
		perKey, steps = 3, curveSteps // each key is a tangent in, a value and a tangent out
	}
	if values.count/perKey < times.count {
		return keys, damaged("it has %d key times but only %d values", times.count, values.count)
	}
	if times.count > *budget/steps {
		return keys, errors.New("the clips are over the limit of two million keys; export fewer, or sample them less often")
	}
	*budget -= times.count * steps
	for k := range times.count {
		time := times.at(k, 0)
		keys.add(time, values.vec4(k*perKey+perKey/2))
		for step := 1; step < steps && k+1 < times.count; step++ {
			span, along := times.at(k+1, 0)-time, float64(float64(step)/curveSteps)
			keys.add(time+float64(span*along), hermite(values, k, span, along))
		}
	}
	return keys, nil
}

// add drops a key that is not a number or does not come after the last.
func (t *track) add(time float64, value [4]float64) {
	later := len(t.times) == 0 || float32(time) > t.times[len(t.times)-1]
	if later && finite(time) && finite(value[:]...) {
		t.times, t.values = append(t.times, float32(time)), append(t.values, value)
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
