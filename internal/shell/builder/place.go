package builder

import (
	"math"

	"lanternfall/internal/content/parts"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/shell/ui"
	"lanternfall/physics"
)

// holding is the part that is about to be placed.
type holding struct {
	part      plan.Part
	islet     *plan.Part // goes under it, if it needs ground and has none
	height    float64    // at which parts go where there is no surface
	lift      float64    // that the maker has added
	clearance float64    // from its surface to it
	aimed     pixel
	last      placement
	grid      int // an index into grids
}

// A placement is where on the screen, and when, a part was placed.
type placement struct {
	at    pixel
	clock float64
}

// grids are the steps that parts snap to, in metres.
var grids = []float64{0.5, 1, 2, 0.25}

// resting says how to find a part's place.
type resting struct {
	height     float64 // of the plane that it lies in where there is no surface
	clearance  float64 // above a surface
	onSurfaces bool
	skip       []bool
}

func (b *Builder) snap(metres float64) float64 {
	step := grids[b.holding.grid]
	if b.in.Fine {
		step = 1.0 / plan.PerMetre
	}
	return math.Round(metres/step) * step
}

// rest returns the place on the grid for a part that is held at a pixel, and its [plan.Part.On] there.
func (b *Builder) rest(part *plan.Part, at pixel, how resting) (place plan.Point, on int) {
	r := b.eye.ray(at)
	snapped := func(p physics.Vec3) physics.Vec3 { return physics.Vec3{X: b.snap(p.X), Y: p.Y, Z: b.snap(p.Z)} }
	inAir, distance := r.meetsHeight(how.height, 3*b.eye.distance+20)
	surface, found := b.site.cast(r, how.skip, false)
	if !how.onSurfaces || !found || !surface.flat() && distance < surface.distance {
		return plan.PointAt(snapped(inAir)), 0
	}
	point := surface.point
	if !surface.flat() { // beside the wall, not in it
		size, across := b.site.geometry(part.Variant).bounds.Max, plan.Turned(surface.normal, -part.Turn)
		point = point.Add(surface.normal.XZ().Unit().At(0).Scale(math.Abs(across.X)*size.X + math.Abs(across.Z)*size.Z))
	}
	// The grid may have taken it past an edge, or up a slope.
	for _, tried := range []physics.Vec3{snapped(point), plan.PointAt(point).Vec()} {
		if ground, found := b.site.below(tried.Up(0.8), how.skip); found && (!surface.flat() || ground.distance < 1.6) {
			tried.Y = math.Ceil(ground.point.Y*plan.PerMetre-0.51)/plan.PerMetre + how.clearance
			return plan.PointAt(tried), ground.part + 1
		}
	}
	return plan.PointAt(snapped(point)), 0
}

// hold starts to place a part.
func (b *Builder) hold(part plan.Part) {
	b.deselect()
	b.mode, b.holding.part, b.holding.lift = placing, part, 0
	b.aim(b.eye.middle())
}

// aim moves the part that is held to a pixel.
func (b *Builder) aim(at pixel) {
	h := &b.holding
	kind := h.part.Kind
	h.aimed, h.islet, h.clearance = at, nil, max(kind.Lift+h.lift, 0)
	if kind.Rests == parts.Stands {
		h.clearance = 0
	}
	how := resting{height: h.height + h.lift, clearance: h.clearance, onSurfaces: kind.Rests != parts.Floats}
	if old := b.plan().Find(kind.ID); kind.Is(parts.Single) && old >= 0 {
		how.skip = b.plan().CarriedBy(old)
	}
	if h.part.At, h.part.On = b.rest(&h.part, at, how); h.part.On != 0 {
		return
	}
	if h.clearance = 0; kind.Rests == parts.Stands {
		size, islet := b.site.geometry(h.part.Variant).bounds, plan.NewPart(parts.ByID(parts.IsletID))
		across := 2*min(max(size.Max.X, size.Max.Z, -size.Min.X, -size.Min.Z), 7) + 2
		islet.Variant, islet.At = islet.Stretched(0, int(math.Ceil((max(across, 4)-islet.Size(0))/parts.SizeStep))), h.part.At
		h.islet = &islet
	}
}

// under reports whether a ray passes through the part that is held.
func (h *holding) under(r ray, s *site) bool {
	distance, _ := ray{toLocal(&h.part, r.from), plan.Turned(r.along, -h.part.Turn)}.meetsBox(s.geometry(h.part.Variant).bounds.Grow(0.6))
	return !math.IsInf(distance, 1)
}

// place adds the part that is held. There is only one start and one beacon, so those move.
func (b *Builder) place() {
	const doubleClick = 0.45 // seconds
	h, next := &b.holding, b.plan()
	part := h.part
	if apart(h.aimed, h.last.at) < 4*b.density() && b.clock-h.last.clock < doubleClick {
		return
	}
	if h.last = (placement{h.aimed, b.clock}); h.islet != nil {
		next = next.Add(*h.islet)
		part.On = len(next.Parts)
	}
	index := next.Find(part.Kind.ID)
	if part.Kind.Is(parts.Single) && index >= 0 {
		next = next.Move(index, part.At, part.Turn-next.Parts[index].Turn).Change(index, func(p *plan.Part) { p.On = part.On })
	} else if index >= 0 && next.Parts[len(next.Parts)-1].Equal(&part) {
		return // it would hide in its twin
	} else {
		index, next = len(next.Parts), next.Add(part)
	}
	if !b.do(next) {
		return
	}
	if b.Menus.UI.Play(ui.CueConfirm); part.On == 0 || h.islet != nil {
		h.height, h.lift = part.At.Vec().Y, 0
	}
	if part.Kind.Is(parts.Varies) {
		h.part.Seed = (part.Seed + 1) % parts.Seeds
	}
	// What needs setting up is selected, and the rest can be placed again and again.
	if part.Kind.Is(parts.Single|parts.Worded|parts.Travels) || part.Kind.Group == parts.Signals {
		b.choose(index)
		b.mode = selecting
		b.bringInReach()
	}
	if part.Kind.Is(parts.Worded) && part.Text == "" {
		b.writeText()
	}
}
