package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/graphics/raster"
)

const (
	// mostLayered is the triangles of a frame that are put in order one by one. The parts farthest away go whole.
	mostLayered = 12_000
	// A triangle of leastDivider square metres can divide the others. One within flatness metres of its plane lies in it.
	leastDivider, flatness = 0.25, 0.004
	// The triangles are divided at least so many times, and more if they are few: about dividingWork over their number.
	leastDivisions, dividingWork = 3, 6000
)

// layerer puts blended triangles in order from far to near, whichever parts they are from. No order
// of their centres is right for a large face, such as a lake. So the plane of the largest divides the
// rest into those behind and those before it, cutting any that cross it, and so on for each half.
type layerer struct {
	sources   []*raster.Draw
	triangles []pane
	lists     []int32 // of triangles, end to end: each is divided into three that follow
	keys      []uint64
	positions []raster.Vec3
	cuts      int // how many more triangles may be cut

	// The triangles in order, three corners each, in view space. A run has one material.
	corners []raster.Vec3
	uvs     []raster.UV
	colors  []raster.Color
	runs    []run
	counted []uint32 // 0, 1, 2 and so on
}

type run struct {
	source *raster.Draw
	end    int
}

// pane is a blended triangle.
type pane struct {
	corners  [3]paneCorner
	source   int32
	area     float32
	distance float32
	side     int8 // of the plane in hand: -1 behind, 0 in it, 1 before it
}

type paneCorner struct {
	at    tetra3d.Vector3
	uv    raster.UV
	color raster.Color
}

func (l *layerer) reset() {
	l.corners, l.uvs, l.colors, l.sources, l.triangles = l.corners[:0], l.uvs[:0], l.colors[:0], l.sources[:0], l.triangles[:0]
}

// add takes those of a draw's triangles that may show.
func (l *layerer) add(draw *raster.Draw, light *raster.Light) {
	l.positions, l.sources = appendInView(l.positions[:0], draw, light), append(l.sources, draw)
	beyond := func(p tetra3d.Vector3) uint32 { return planesBeyond(p.X/light.SpreadX, p.Y/light.SpreadY, p.Z, 0) }
	for i := 0; i+2 < len(draw.Indices); i += 3 {
		indices := draw.Indices[i:][:3]
		a, b, c := tetra3d.Vector3(l.positions[indices[0]]), tetra3d.Vector3(l.positions[indices[1]]), tetra3d.Vector3(l.positions[indices[2]])
		// View space is a mirror image of the world, so this points out of the triangle's back.
		if back := b.Sub(a).Cross(c.Sub(a)); !draw.TwoSided && back.Dot(a) < 0 || beyond(a)&beyond(b)&beyond(c) != 0 {
			continue
		}
		corner := func(index uint32, at tetra3d.Vector3) paneCorner {
			color, uv := white, raster.UV{}
			if draw.Colors != nil {
				color = draw.Colors[index]
			}
			if draw.Texture != nil {
				uv = raster.UV{U: draw.UVs[index].U + draw.Scroll.U, V: draw.UVs[index].V + draw.Scroll.V}
			}
			return paneCorner{at, uv, raster.Color{R: color.R * draw.Tint.R, G: color.G * draw.Tint.G, B: color.B * draw.Tint.B, A: color.A * draw.Tint.A}}
		}
		l.addPane(int32(len(l.sources)-1), corner(indices[0], a), corner(indices[1], b), corner(indices[2], c))
	}
}

func (l *layerer) addPane(source int32, a, b, c paneCorner) {
	area := b.at.Sub(a.at).Cross(c.at.Sub(a.at)).Magnitude() / 2
	l.triangles = append(l.triangles, pane{corners: [3]paneCorner{a, b, c}, source: source, area: area, distance: a.at.Add(b.at).Add(c.at).MagnitudeSquared()})
}

// flush appends the triangles added since the last flush, in order, as draws.
func (l *layerer) flush(draws []raster.Draw, light *raster.Light) []raster.Draw {
	count, first := len(l.triangles), len(l.corners)
	l.lists, l.runs, l.cuts = l.lists[:0], l.runs[:0], count+1000
	for i := range count {
		l.lists = append(l.lists, int32(i))
	}
	l.order(l.lists, max(leastDivisions, dividingWork/(count+1)))
	for len(l.counted) < len(l.corners) {
		l.counted = append(l.counted, uint32(len(l.counted)))
	}
	for _, r := range l.runs {
		draws = append(draws, raster.Draw{
			Material: r.source.Material, Pull: r.source.Pull, Tint: white, TwoSided: true,
			Projection: raster.Projection{{0: 1 / light.SpreadX}, {1: 1 / light.SpreadY}, {2: 1}},
			Positions:  l.corners[first:r.end], UVs: l.uvs[first:r.end], Colors: l.colors[first:r.end], Indices: l.counted[:r.end-first],
		})
		first = r.end
	}
	l.sources, l.triangles = l.sources[:0], l.triangles[:0]
	return draws
}

func (l *layerer) order(list []int32, divisions int) {
	if len(list) == 0 {
		return
	}
	largest := slices.MaxFunc(list, func(a, b int32) int { return cmp.Compare(l.triangles[a].area, l.triangles[b].area) })
	if divisions == 0 || len(list) == 1 || !(l.triangles[largest].area >= leastDivider) {
		l.sort(list)
		l.emit(list)
		return
	}
	kept := len(l.lists)
	behind, within, before := l.divide(list, largest)
	l.order(behind, divisions-1)
	l.emit(within)
	l.order(before, divisions-1)
	l.lists = l.lists[:kept]
}

// sort goes by the triangles' centres. In a crowd, such as a fading figure, those at much the
// same distance go part by part, as each change of material costs the GPU another call.
func (l *layerer) sort(list []int32) {
	const crowd, sameDistance = 300, 18 // so many low bits of a squared distance are at most 1.5% of the distance
	l.keys = l.keys[:0]
	for _, i := range list {
		t := &l.triangles[i]
		nearness := ^math.Float32bits(t.distance)
		if len(list) > crowd {
			nearness = nearness>>sameDistance<<sameDistance | uint32(t.source)%(1<<8)<<(sameDistance-8) | nearness%(1<<sameDistance)>>8
		}
		l.keys = append(l.keys, uint64(nearness)<<32|uint64(i))
	}
	slices.Sort(l.keys)
	for i, key := range l.keys {
		list[i] = int32(uint32(key))
	}
}

// divide sorts triangles by the plane of one of them.
func (l *layerer) divide(list []int32, divider int32) (behind, within, before []int32) {
	c := &l.triangles[divider].corners
	origin, toEye := c[0].at, c[1].at.Sub(c[0].at).Cross(c[2].at.Sub(c[0].at)).Unit()
	if toEye.Dot(origin) > 0 {
		toEye = toEye.Invert()
	}
	firstPiece := len(l.triangles)
	for _, i := range list {
		t := &l.triangles[i]
		heights := [3]float32{t.corners[0].at.Sub(origin).Dot(toEye), t.corners[1].at.Sub(origin).Dot(toEye), t.corners[2].at.Sub(origin).Dot(toEye)}
		switch low, high := min(heights[0], heights[1], heights[2]), max(heights[0], heights[1], heights[2]); {
		case i == divider || max(-low, high) < flatness:
			t.side = 0
		case min(-low, high) > flatness && l.cuts > 0:
			t.side, l.cuts = gone, l.cuts-1
			l.cut(*t, heights)
		default:
			t.side = sideOf(low + high)
		}
	}
	on := func(side int8) []int32 {
		start := len(l.lists)
		for _, i := range list {
			if l.triangles[i].side == side {
				l.lists = append(l.lists, i)
			}
		}
		for i := firstPiece; i < len(l.triangles); i++ {
			if l.triangles[i].side == side {
				l.lists = append(l.lists, int32(i))
			}
		}
		return l.lists[start:]
	}
	return on(-1), on(0), on(1)
}

// gone is the side of a triangle that has been cut up.
const gone = 2

func sideOf(height float32) int8 {
	if height < 0 {
		return -1
	}
	return 1
}

// cut adds the three pieces of a triangle whose corners are at these heights above a plane.
func (l *layerer) cut(t pane, heights [3]float32) {
	a, b, c := 0, 1, 2
	for sideOf(heights[b]) != sideOf(heights[c]) { // until a is alone on its side
		a, b, c = b, c, a
	}
	crossing := func(from, to int) paneCorner {
		// An edge is cut from its lower end, so that both of its triangles get the very same point.
		if heights[from] > heights[to] {
			from, to = to, from
		}
		p, q, share := &t.corners[from], &t.corners[to], heights[from]/(heights[from]-heights[to])
		mix := func(from, to float32) float32 { return from + (to-from)*share }
		return paneCorner{
			p.at.Add(q.at.Sub(p.at).Scale(share)), raster.UV{U: mix(p.uv.U, q.uv.U), V: mix(p.uv.V, q.uv.V)},
			raster.Color{R: mix(p.color.R, q.color.R), G: mix(p.color.G, q.color.G), B: mix(p.color.B, q.color.B), A: mix(p.color.A, q.color.A)},
		}
	}
	ab, ac := crossing(a, b), crossing(a, c)
	l.addPane(t.source, t.corners[a], ab, ac)
	l.addPane(t.source, ab, t.corners[b], t.corners[c])
	l.addPane(t.source, ab, t.corners[c], ac)
	pieces := l.triangles[len(l.triangles)-3:]
	pieces[0].side, pieces[1].side, pieces[2].side = sideOf(heights[a]), sideOf(heights[b]), sideOf(heights[b])
}

func (l *layerer) emit(list []int32) {
	for _, i := range list {
		t := &l.triangles[i]
		for c := range t.corners {
			corner := &t.corners[c]
			l.corners, l.uvs, l.colors = append(l.corners, raster.Vec3(corner.at)), append(l.uvs, corner.uv), append(l.colors, corner.color)
		}
		source, last := l.sources[t.source], len(l.runs)-1
		if last < 0 || l.runs[last].source != source && (l.runs[last].source.Material != source.Material || l.runs[last].source.Pull != source.Pull) {
			l.runs, last = append(l.runs, run{source: source}), last+1
		}
		l.runs[last].end = len(l.corners)
	}
}

// The stages of one RenderOrder.
const (
	wholeAfar = iota // whole parts of the sky and the backdrop, and those past mostLayered
	layered
	wholeNear
)

// noPart is the part of a draw that the layerer has made.
const noPart = -1

// stageOf says when a see-through part is drawn among those of its RenderOrder.
func stageOf(draw *raster.Draw, material *tetra3d.Material, layer Layer) int {
	switch {
	case layer != Sky && draw.Mode == raster.Blended && material.TriangleSortMode != tetra3d.TriangleSortModeNone:
		return layered
	case layer == World:
		return wholeNear
	}
	return wholeAfar
}

// addSeeThrough adds the see-through draws to the frame, in order.
func (g *gatherer) addSeeThrough() {
	all, room := g.seeThrough, mostLayered
	slices.SortStableFunc(all, func(a, b sortedDraw) int { return cmp.Compare(b.distance, a.distance) })
	for i := len(all) - 1; i >= 0; i-- {
		if d := &all[i]; d.stage == layered && len(d.draw.Indices)/3 > room {
			d.stage = wholeAfar
		} else if d.stage == layered {
			room -= len(d.draw.Indices) / 3
		}
	}
	slices.SortStableFunc(all, func(a, b sortedDraw) int { return cmp.Or(cmp.Compare(a.rank, b.rank), a.stage-b.stage) })
	g.layerer.reset()
	for i := range all {
		d := &all[i]
		if d.stage != layered {
			g.addDraw(&d.draw, d.part)
			continue
		}
		if g.layerer.add(&d.draw, &g.frame.Light); i+1 == len(all) || all[i+1].stage != layered || all[i+1].rank != d.rank {
			g.frame.Draws = g.layerer.flush(g.frame.Draws, &g.frame.Light)
			for len(g.partOf) < len(g.frame.Draws) {
				g.partOf = append(g.partOf, noPart)
			}
		}
	}
}
