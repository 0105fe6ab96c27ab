package bake

// probes are the places in a face where its corners' blend is held against the
// true light, as weights of corners b and c. The larger a face, the more are used.
var probes = [...][2]float32{
	{0.47, 0.06}, {0.3, 0.42}, {0.2, 0.12}, {0.7, 0.12}, {0.08, 0.5}, {0.45, 0.48}, {0.12, 0.76}, {0.36, 0.24},
	{0.33, 0.05}, {0.6, 0.04}, {0.56, 0.28}, {0.16, 0.32}, {0.85, 0.06}, {0.07, 0.07}, {0.24, 0.62}, {0.05, 0.28},
}

// occlusionStep is the longest face, in metres, whose corners alone tell its occlusion well enough.
const occlusionStep = 2

// oversized is the least need of a face that is too long, which outranks any other.
const oversized = 10

// need says how badly a face wants splitting; above 1 it should be.
func (r *refiner) need(f *Face) float32 {
	a, b, c := r.corners(f)
	ab, ac := b.Pos.Sub(a.Pos), c.Pos.Sub(a.Pos)
	length := ab.Magnitude()
	switch {
	case a.Exposure == Distant || length < shortestEdge:
		return 0
	case length > r.longest:
		return oversized * length / r.longest
	case a.Exposure != Unlit && r.mesh.light.tooCoarse(a.Pos.Add(b.Pos).Scale(0.5), length):
		return 1 + min(length, oversized-2)
	case a.Exposure != Shadowed || a.Normal.Y < 0.5 && length < shortestWallEdge:
		return 0
	}

	// Players look at floors far more than at walls, and hardly ever at undersides.
	doubleArea := ab.Cross(ac).Magnitude()
	weight := sqrt(doubleArea) / tolerance * greater(0.15, 0.65+0.35*a.Normal.Y)
	if weight < 2.5 { // too small for any likely error to matter
		return 0
	}
	onA, onB, onC := r.mesh.LightOn(a), r.mesh.LightOn(b), r.mesh.LightOn(c)
	atA, atB, atC := brightness(onA.Light)+onA.Switched, brightness(onB.Light)+onB.Switched, brightness(onC.Light)+onC.Switched
	var worst float32
	count := 1 + int(min(length*length/2.5, max(0.8*doubleArea, 0.8*length))) // A strip needs them only along its length.
	for i, probe := range probes[:min(len(probes), count)] {
		u, v := probe[0], probe[1]
		at, normal := a.Pos.Add(ab.Scale(u)).Add(ac.Scale(v)), a.Normal
		if b.Normal != normal || c.Normal != normal {
			normal = a.Normal.Scale(1 - u - v).Add(b.Normal.Scale(u)).Add(c.Normal.Scale(v)).Unit()
		}
		open := onA.open*(1-u-v) + onB.open*u + onC.open*v
		if i%4 == 0 && length > occlusionStep { // occlusion costs most and changes slowest
			open = r.mesh.light.openness(at, normal)
		}
		light, switched := r.mesh.light.shaded(at, normal, open) // switched lamps count as on, so that faces are ready for them
		miss := brightness(light) + switched - (atA*(1-u-v) + atB*u + atC*v)
		if worst = greater(worst, greater(miss, -miss)); worst*weight > 4 {
			break
		}
	}
	return min(worst*weight, oversized-1)
}

// tooCoarse reports whether a face is too long to show a lamp that moves past it.
func (l *Light) tooCoarse(middle vec, length float32) bool {
	for _, beat := range l.Beats {
		longest := max(1.2, beat.Reach/10)
		if beat.Reach += length / 2; length > longest && beat.Shine(middle, vec{}) > 0.02 {
			return true
		}
	}
	return false
}

func brightness(light RGB) float32 { return 0.45*light.R + 0.45*light.G + 0.1*light.B }
