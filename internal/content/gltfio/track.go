package gltfio

import (
	"math"
	"sort"

	"github.com/qmuntal/gltf"
)

// at returns the track's value at a time, as glTF defines it. Before the first key and after the last, it holds still.
func (t *Track) at(seconds float64) [4]float64 {
	const rounding = 1e-4 // a key's time has only 24 bits, and must not come a tick late
	k := sort.Search(len(t.Times), func(i int) bool { return float64(t.Times[i]) > seconds+rounding }) - 1
	if k < 0 || k == len(t.Times)-1 || t.Stepped {
		return t.Values[max(k, 0)]
	}
	return t.between(k, max(0, seconds-float64(t.Times[k]))/t.span(k))
}

func (t *Track) span(k int) float64 { return float64(t.Times[k+1]) - float64(t.Times[k]) }

// between returns the value that is a share s of the way from key k to the next.
func (t *Track) between(k int, s float64) [4]float64 {
	switch {
	case t.tangents == nil && t.Path == gltf.TRSRotation:
		return slerp(t.Values[k], t.Values[k+1], s)
	case t.tangents == nil:
		return blend(t.Values[k], t.Values[k+1], s)
	}
	points := t.handles(k)
	for count := 3; count > 0; count-- {
		for i := range count {
			points[i] = blend(points[i], points[i+1], s)
		}
	}
	if t.Path == gltf.TRSRotation {
		return unitQuaternion(points[0])
	}
	return points[0]
}

// handles returns the four Bézier points of the curve from key k to the next, which lies among them.
func (t *Track) handles(k int) [4][4]float64 {
	points := [4][4]float64{t.Values[k], t.Values[k], t.Values[k+1], t.Values[k+1]}
	for c := range 4 {
		points[1][c] += float64(t.tangents[k].leaving[c]*t.span(k)) / 3
		points[2][c] -= float64(t.tangents[k+1].arriving[c]*t.span(k)) / 3
	}
	return points
}

// extremes returns the least and the greatest that each part of a translation or a scale can be.
func (t *Track) extremes() (least, most [4]float64) {
	least, most = t.Values[0], t.Values[0]
	include := func(values ...[4]float64) {
		for _, value := range values {
			for c := range value {
				least[c], most[c] = min(least[c], value[c]), max(most[c], value[c])
			}
		}
	}
	include(t.Values...)
	for k := range len(t.tangents) - 1 {
		points := t.handles(k)
		include(points[:]...)
	}
	return least, most
}

// constant reports whether the track never changes, as when an exporter keys every channel of whatever moves.
func (t *Track) constant() bool {
	const rounding = 1e-5
	least, most := t.extremes()
	return max(most[0]-least[0], most[1]-least[1], most[2]-least[2], most[3]-least[3]) < rounding
}

func blend(a, b [4]float64, s float64) [4]float64 {
	for c := range a {
		a[c] += float64((b[c] - a[c]) * s)
	}
	return a
}

// likeness is 1 for two quaternions of the same rotation, or −1 if their signs differ.
func likeness(a, b [4]float64) float64 {
	return float64(a[0]*b[0]) + float64(a[1]*b[1]) + float64(a[2]*b[2]) + float64(a[3]*b[3])
}

// slerp turns the short way at an even pace. It halves the arc until that is as
// good as straight, since sines differ from one processor to the next.
func slerp(a, b [4]float64, s float64) [4]float64 {
	if likeness(a, b) < 0 {
		b = [4]float64{-b[0], -b[1], -b[2], -b[3]}
	}
	for math.Abs(likeness(a, b)) < 0.9999 {
		middle := unitQuaternion(blend(a, b, 0.5))
		if s = float64(2 * s); s < 1 {
			b = middle
		} else {
			a, s = middle, s-1
		}
	}
	return unitQuaternion(blend(a, b, s))
}
