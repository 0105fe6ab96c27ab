package puppet

import (
	"math"
	"slices"

	"github.com/qmuntal/gltf"
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/content/gltfio"
	"lanternfall/internal/graphics/fromgltf"
	"lanternfall/internal/graphics/render"
)

// Clip is one animation of a Rig.
type Clip struct {
	gltfio.Clip
	animation *tetra3d.Animation
}

var trackTypes = map[gltf.TRSProperty]string{
	gltf.TRSTranslation: tetra3d.TrackTypePosition,
	gltf.TRSRotation:    tetra3d.TrackTypeRotation,
	gltf.TRSScale:       tetra3d.TrackTypeScale,
}

func newClip(source gltfio.Clip) *Clip {
	animation := render.Construct(func() *tetra3d.Animation { return tetra3d.NewAnimation(source.Name) })
	channels := map[int]*tetra3d.AnimationChannel{}
	for _, keys := range source.Tracks {
		if channels[keys.Node] == nil {
			channels[keys.Node] = animation.AddChannel(nodeName(keys.Node))
		}
		track := channels[keys.Node].AddTrack(trackTypes[keys.Path])
		if keys.Stepped {
			track.Interpolation = tetra3d.InterpolationConstant
		}
		for i, time := range keys.Times {
			if keys.Path == gltf.TRSRotation {
				track.AddKeyframe(time, fromgltf.Quaternion(keys.Values[i]))
			} else {
				track.AddKeyframe(time, fromgltf.Vector([3]float64(keys.Values[i][:])))
			}
		}
	}
	return &Clip{source, animation}
}

// Loop is the phase of a repeating clip after so many seconds.
func (c *Clip) Loop(seconds float64) float32 {
	if c == nil || c.Seconds <= 0 {
		return 0
	}
	return float32(math.Mod(seconds/float64(c.Seconds), 1))
}

// InPlace returns the clip without the steady travel that some are made with:
// the simulation moves the body. A nil clip stays nil.
func (c *Clip) InPlace() *Clip {
	if c == nil || c.Seconds <= 0 {
		return c
	}
	still := c.Clip
	still.Tracks = slices.Clone(c.Tracks)
	for i, track := range c.Tracks {
		if track.Path != gltf.TRSTranslation {
			continue
		}
		values, last := slices.Clone(track.Values), track.Values[len(track.Values)-1]
		for key, time := range track.Times {
			for axis := range last {
				values[key][axis] -= (last[axis] - track.Values[0][axis]) * float64(time/c.Seconds)
			}
		}
		still.Tracks[i].Values = values
	}
	return newClip(still)
}
