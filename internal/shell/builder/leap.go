package builder

import (
	"math"
	"slices"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/content/parts"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/internal/rules/jumps"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/words"
	"lanternfall/physics"
)

// A leap is the easiest way onto the part that is being placed or moved.
type leap struct {
	from, to  physics.Vec3
	gap, rise float64
	kind      jumps.Kind
}

var leapLooks = [jumps.Kinds + 1]struct {
	label string
	color paint.Color
}{
	jumps.Single: {words.Mark("One jump: %.1f m across, %+.1f m up"), paint.RGB(0x9df08a)},
	jumps.Double: {words.Mark("Two jumps: %.1f m across, %+.1f m up"), art.Gold},
	jumps.Winged: {words.Mark("Needs wings: %.1f m across, %+.1f m up"), art.Violet},
	jumps.Kinds:  {words.Mark("Out of reach: %.1f m across, %+.1f m up"), art.Rose},
}

// leap finds the way onto the part in hand, unless that can be walked onto or is nothing to reach.
func (b *Builder) leap() (best leap, found bool) {
	var target *plan.Part
	var skip []bool
	switch h := &b.holding; {
	case b.mode == placing && h.islet != nil:
		target = h.islet
	case b.mode == placing:
		target = &h.part
	case b.selected >= 0 && b.mode != wiring && b.mode != routing && (b.hand.drag.moved || b.in.Rise != 0):
		target, skip = b.part(), b.plan().CarriedBy(b.selected)
	default:
		return leap{}, false
	}
	var landings []physics.Vec3
	for _, edge := range b.site.geometry(target.Variant).rim {
		landings = append(landings, toWorld(target, edge))
	}
	if target.Kind.Group == parts.Goals {
		landings = []physics.Vec3{target.At.Vec()}
	}
	ranges := jumps.With(b.plan().Allowed())
	for _, near := range b.site.nearFloors(target, skip) {
		l, possible := nearestEdges(near, b.site.geometries[near.index], landings)
		if !possible {
			continue
		}
		if l.kind = ranges.Easiest(l.gap, l.rise); !found || l.kind < best.kind || l.kind == best.kind && l.gap < best.gap {
			best, found = l, true
		}
	}
	return best, found && (best.gap > 0.4 || best.rise > physics.StepHeight)
}

// A takeOff is a part to jump from, at its own place or at a stop of its path.
type takeOff struct {
	plan.Part
	index    int
	distance float64
}

func (s *site) nearFloors(target *plan.Part, skip []bool) (near []takeOff) {
	const most = 6
	for i, part := range s.plan.Parts {
		if len(s.geometries[i].rim) == 0 || i < len(skip) && skip[i] {
			continue
		}
		for _, stop := range append([]plan.Point{{}}, part.Path...) {
			t := takeOff{Part: *part, index: i}
			t.At = t.At.Add(stop)
			local := toLocal(&t.Part, target.At.Vec())
			t.distance = s.geometries[i].bounds.Nearest(local).Dist(local)
			if at, _ := slices.BinarySearchFunc(near, t, func(a, b takeOff) int { return int(math.Copysign(1, a.distance-b.distance)) }); at < most {
				near = slices.Insert(near, at, t)[:min(len(near)+1, most)]
			}
		}
	}
	return near
}

// nearestEdges finds the shortest way from a floor to any of some places. From under one, the way is straight up.
func nearestEdges(t takeOff, f *geometry, landings []physics.Vec3) (l leap, found bool) {
	l.gap = math.Inf(1)
	for _, landing := range landings {
		local := toLocal(&t.Part, landing)
		for i := range f.floor {
			if drop, _ := (ray{local.Up(0.5), physics.Vec3{Y: -1}}).meetsTriangle(&f.floor[i]); !math.IsInf(drop, 1) {
				return leap{from: landing.Up(0.5 - drop), to: landing, rise: drop - 0.5}, true
			}
		}
		for _, edge := range f.rim {
			if gap := edge.XZ().Dist(local.XZ()); gap < l.gap {
				l, found = leap{from: edge, to: landing, gap: gap, rise: local.Y - edge.Y}, true
			}
		}
	}
	l.from = toWorld(&t.Part, l.from)
	return l, found
}

func tone(c paint.Color) sketch.Color { return sketch.Color{R: c.R, G: c.G, B: c.B, A: 1} }

// drawLeap shows the jump, and as rings at the height of its landing how far each kind of jump reaches.
func (b *Builder) drawLeap() {
	l, found := b.leap()
	if !found {
		return
	}
	ranges, out := jumps.With(b.plan().Allowed()), l.to.Sub(l.from).XZ().Unit()
	last := 0.0
	for kind := range jumps.Kinds {
		if reach, _ := ranges.Reach(kind, l.rise); reach > last+0.3 {
			b.ring(b.bench.Lines, l.from.Up(l.rise), reach, 2.5, sketch.Fade(tone(leapLooks[kind].color), 0.75))
			last = reach
		}
	}
	reach, arc := ranges.Reach(min(l.kind, jumps.Winged), l.rise)
	color, squeeze, from := tone(leapLooks[l.kind].color), min(1, l.gap/reach), l.from
	if arc == nil {
		b.line(b.bench.Marks, l.from, l.to, 3, color)
	}
	for i := 2; i < len(arc); i += 3 {
		to := l.from.Add(out.Scale(arc[i].Out * squeeze).At(arc[i].Up))
		b.line(b.bench.Marks, from, to, 3, color)
		from = to
	}
}
