package plan

import (
	"math"
	"slices"

	"lanternfall/physics"
)

// Stops returns the places that a part travels through, from its own and back to it.
// A path that ends where it began goes round, and any other comes back the way it went.
func (p *Part) Stops() []physics.Vec3 {
	out := slices.Compact(append([]Point{{}}, p.Path...))
	if last := len(out) - 1; out[last] != (Point{}) {
		for i := last - 1; i >= 0; i-- {
			out = append(out, out[i])
		}
	}
	var stops []physics.Vec3
	for _, stop := range out {
		stops = append(stops, p.At.Add(stop).Vec())
	}
	return stops
}

// Trip returns where a part is at even moments of one round, and how long that takes. It slows for each stop.
func (p *Part) Trip() (keys []physics.Vec3, seconds float64) {
	const keysInAll, leastKeys = 120, 8
	stops, length := p.Stops(), 0.0
	for i := 1; i < len(stops); i++ {
		length += stops[i].Dist(stops[i-1])
	}
	for i := 1; i < len(stops); i++ {
		count := max(leastKeys, int(keysInAll*stops[i].Dist(stops[i-1])/length))
		for key := range count {
			t := float64(key) / float64(count)
			keys = append(keys, stops[i-1].Lerp(stops[i], t*t*(3-float64(2*t))))
		}
	}
	return append(keys, stops[0]), max(1, math.Round(2*length/Paces[UsualPace+p.Pace])/2)
}
