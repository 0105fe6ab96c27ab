package builder

import (
	"math"

	"lanternfall/internal/content/kit"
	"lanternfall/internal/content/parts"
	"lanternfall/internal/content/shape"
	"lanternfall/internal/graphics/view"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/level"
	"lanternfall/physics"
)

// lookOf is a sky as the builder shows it: with the fog far off, so that a whole level can be seen.
func lookOf(sky kit.Sky) level.Look {
	color := func(c shape.Color) level.Color {
		channels := c.Channels()
		return level.Color{R: channels[0], G: channels[1], B: channels[2]}
	}
	return level.Look{
		Sky: sky.Kind, SkyTop: color(sky.Top), SkyHorizon: color(sky.Horizon), Fog: color(sky.Fog), FogNear: 110, FogFar: 700,
		Sun: color(sky.Sun), Ambient: color(sky.Ambient), SunYaw: sky.SunYaw, SunPitch: sky.SunPitch,
	}
}

var (
	chosenTint  = sketch.Color{R: 1.18, G: 1.14, B: 1, A: 1}
	pointedTint = sketch.Color{R: 1.12, G: 1.12, B: 1.12, A: 1}
	heldTint    = sketch.Color{R: 1.1, G: 1.15, B: 1.25, A: 0.85}
)

func (b *Builder) draw() {
	p, covered := b.plan(), pixel{}
	if b.bench == nil || b.benchSky != p.Sky {
		b.bench, b.benchSky = view.NewBench(lookOf(p.Atmosphere()), true), p.Sky
	}
	if b.Menus.Top().Name == FormScreen {
		covered.X, covered.Y = b.Menus.UI.FormShare()
	}
	b.eye.size = b.Display.Size
	b.eye.glide(covered, b.dt)
	seen := b.eye.view()
	b.bench.Begin(seen, b.clock)
	middle, _ := p.Horizon()
	b.bench.Part(b.site.skyline.stamp, middle, 0, sketch.White)
	for i, part := range p.Parts {
		tint := sketch.White
		if i == b.selected {
			tint = chosenTint
		} else if i == b.hand.over-1 && !b.isGround(i) {
			tint = pointedTint
		}
		f, at := b.site.geometries[i], part.At.Vec()
		if at.Dist(seen.Eye) < 60+60*f.radius() { // beyond that it is a speck
			drawPart(b.bench, part, f, at.Add(plan.Nudge(i)), tint)
			b.drawAir(part)
		}
		b.drawPath(i)
		b.drawWires(i)
	}
	b.drawHeld()
	b.drawSelection()
	b.drawLeap()
	b.drawRuns()
	if b.bench.End() {
		b.Display.ForgetScene()
	}
	b.Display.SceneMoved()
}

// figureScales are as the game shows its pickups.
var figureScales = map[string]float64{"relic": 0.5, "heart": 0.15, "fire": 0.35, "frost": 0.35, "shock": 0.35, "key": 0.35}

func drawPart(bench *view.Bench, part *plan.Part, f *geometry, at physics.Vec3, tint sketch.Color) {
	bench.Part(f.Stamp, at, float64(part.Turn*plan.TurnStep), tint)
	facing := plan.Turned(physics.Vec3{Z: 1}, part.Turn).XZ()
	if part.Kind.ID == parts.StartID {
		facing = facing.Scale(-1)
	}
	for _, feet := range f.figures {
		feet = at.Add(plan.Turned(feet, part.Turn))
		if !bench.Figure(part.Kind.Figure, feet, facing, 1+figureScales[part.Kind.Figure], tint) { // the game draws it as a glow
			bench.Lines.Glow(sketch.FromSim(feet), 0.9, tone(art.Aqua))
			bench.Lines.Flame(bench.Lines.Facing(sketch.FromSim(feet), 0.4, 0), 0, sketch.White, tone(art.Aqua))
		}
	}
	if part.Kind.Is(parts.Volume) {
		bench.Lines.Shard(bench.Lines.Facing(sketch.FromSim(at.Up(0.9)), 0.6, 0), airTone(part))
		bench.Lines.Wall(sketch.Flat(sketch.FromSim(at), float32(min(part.Size(0), part.Size(2))/2)), 16, sketch.Vec{Y: float32(part.Size(1))}, sketch.Fade(airTone(part), 0.3), sketch.Fade(airTone(part), 0))
	}
}

func airTone(part *plan.Part) sketch.Color {
	if part.Kind.Is(parts.Sends) {
		return tone(art.Violet)
	}
	return tone(art.Aqua)
}

// line draws one that is so many device-independent pixels wide, however far away it is.
func (b *Builder) line(sheet *sketch.Sheet, from, to physics.Vec3, width float64, color sketch.Color) {
	distance := float64(sketch.FromSim(from.Lerp(to, 0.5)).DistanceTo(sheet.Eye))
	sheet.Line(sketch.Point{Pos: sketch.FromSim(from), Color: color}, sketch.Point{Pos: sketch.FromSim(to), Color: color}, float32(width*b.density()*b.eye.metresPerPixel(distance)))
}

func (b *Builder) ring(sheet *sketch.Sheet, middle physics.Vec3, radius, width float64, color sketch.Color) {
	loop := shape.Circle(radius, 0, int(min(20+4*radius, 64)))
	for i, from := range loop {
		b.line(sheet, middle.Add(from), middle.Add(loop[(i+1)%len(loop)]), width, color)
	}
}

// box draws the twelve edges of a box in a part's space, or with a share under a half only their ends.
func (b *Builder) box(sheet *sketch.Sheet, part *plan.Part, box physics.Bounds, share, width float64, color sketch.Color) {
	corner := func(n int) physics.Vec3 {
		pick := [2]physics.Vec3{box.Min, box.Max}
		return toWorld(part, shape.V(pick[n&1].X, pick[n>>1&1].Y, pick[n>>2&1].Z))
	}
	for n := range 8 {
		for axis := range 3 {
			b.line(sheet, corner(n), corner(n).Lerp(corner(n^1<<axis), share), width, color)
		}
	}
}

// drawAir outlines a box that is not seen in play.
func (b *Builder) drawAir(part *plan.Part) {
	if part.Kind.Is(parts.Volume) {
		half := shape.V(part.Size(0)/2, 0, part.Size(2)/2)
		b.box(b.bench.Lines, part, physics.BoundsOf(half.Scale(-1), half.Up(part.Size(1))), 0.5, 1.5, sketch.Fade(airTone(part), 0.7))
	}
}

// drawPath shows where a part goes, with a faint copy of it on its way.
func (b *Builder) drawPath(i int) {
	part, color := b.plan().Parts[i], sketch.Fade(tone(art.Aqua), 0.85)
	if part.Spin != 0 {
		radius := b.site.geometries[i].bounds.Max.X + 0.4
		for n := range 12 {
			degrees := float64(n)*30 - b.clock*float64(part.Spin*plan.TurnStep)
			at := func(degrees float64) physics.Vec3 {
				sin, cos := shape.SinCos(math.Mod(degrees, 360))
				return part.At.Vec().Add(shape.V(sin*radius, 0.1, cos*radius))
			}
			b.line(b.bench.Lines, at(degrees), at(degrees+14), 2, color)
		}
	}
	if len(part.Path) == 0 {
		return
	}
	from := part.At.Vec()
	for _, stop := range part.Path {
		to := part.At.Add(stop).Vec()
		b.line(b.bench.Lines, from.Up(0.1), to.Up(0.1), 2.5, color)
		b.ring(b.bench.Lines, to.Up(0.1), 0.4, 2, color)
		from = to
	}
	if i != b.selected {
		return
	}
	if b.mode == routing && b.hand.hovering && !b.hand.drag.moved {
		b.line(b.bench.Marks, from, part.At.Add(b.nextStop()).Vec(), 1.5, sketch.Fade(color, 0.6))
	}
	if keys, seconds := part.Trip(); len(keys) > 1 {
		key, share := math.Modf(math.Mod(b.clock/seconds, 1) * float64(len(keys)-1))
		drawPart(b.bench, part, b.site.geometries[i], keys[int(key)].Lerp(keys[int(key)+1], share).Up(-0.03), sketch.Fade(heldTint, 0.6))
	}
}

// socket is where wires meet a part.
func (b *Builder) socket(i int) physics.Vec3 {
	part, height := b.plan().Parts[i], b.site.geometries[i].bounds.Max.Y
	if part.Kind.Is(parts.Footing) {
		height = part.Size(1)
	}
	return part.At.Vec().Up(min(height*0.6, 3) + 0.2)
}

func (b *Builder) drawWires(i int) {
	for _, wire := range b.plan().Parts[i].Wires {
		color, sheet := tone(art.Gold), b.bench.Lines
		if wire.Not {
			color = tone(art.Rose)
		}
		if b.selected == i || b.selected == wire.From {
			sheet = b.bench.Marks
		}
		b.wire(sheet, b.socket(wire.From), b.socket(i), color)
	}
}

// wire arches from one place to another, with a spark that shows which way it runs.
func (b *Builder) wire(sheet *sketch.Sheet, from, to physics.Vec3, color sketch.Color) {
	const pieces = 10
	at := func(t float64) physics.Vec3 { return from.Lerp(to, t).Up(t * (1 - t) * min(from.Dist(to)*0.6, 12)) }
	for n := range pieces {
		b.line(sheet, at(float64(n)/pieces), at(float64(n+1)/pieces), 2, color)
	}
	sheet.Star(sheet.Facing(sketch.FromSim(at(math.Mod(b.clock/2, 1))), 0.45, 0), 4, 0.35, sketch.White, color)
}

func (b *Builder) drawHeld() {
	h := &b.holding
	if b.mode != placing {
		return
	}
	f := b.site.geometry(h.part.Variant)
	drawPart(b.bench, &h.part, f, h.part.At.Vec().Up(0.02), heldTint)
	if h.islet != nil {
		drawPart(b.bench, h.islet, b.site.geometry(h.islet.Variant), h.islet.At.Vec(), heldTint)
	}
	b.drawAir(&h.part)
	b.drawFooting(&h.part, nil)
	for _, stop := range h.part.Path {
		b.line(b.bench.Lines, h.part.At.Vec(), h.part.At.Add(stop).Vec(), 2.5, tone(art.Aqua))
	}
}

// drawFooting shows where a part is: by the grid round it, and by a plumb line to what is under it.
func (b *Builder) drawFooting(part *plan.Part, skip []bool) {
	const cells = 5
	at, step := part.At.Vec().Up(0.04), max(1, grids[b.holding.grid], math.Round(b.site.geometry(part.Variant).bounds.Max.X/3))
	origin := shape.Round(at, 1/step).XZ().At(at.Y)
	for row := -cells; row <= cells; row++ {
		for column := -cells; column < cells; column++ {
			x, z := float64(column)*step, float64(row)*step
			color := sketch.Fade(sketch.White, float32(0.45*max(0, 1-math.Hypot(x+step/2, z)/(cells*step))))
			b.line(b.bench.Lines, origin.Add(shape.V(x, 0, z)), origin.Add(shape.V(x+step, 0, z)), 1.2, color)
			b.line(b.bench.Lines, origin.Add(shape.V(z, 0, x)), origin.Add(shape.V(z, 0, x+step)), 1.2, color)
		}
	}
	if ground, found := b.site.below(at, skip); found && ground.distance > 0.3 {
		b.line(b.bench.Marks, at, ground.point, 1.5, sketch.Fade(sketch.White, 0.7))
		b.ring(b.bench.Lines, ground.point.Up(0.04), 0.5, 2, sketch.White)
	}
}

func (b *Builder) drawSelection() {
	if b.selected < 0 {
		return
	}
	part := b.part()
	b.box(b.bench.Marks, part, b.site.geometries[b.selected].bounds.Grow(0.08), 0.16, 2, tone(art.Gold))
	if b.hand.drag.moved && b.hand.drag.follow != nil {
		b.drawFooting(part, b.plan().CarriedBy(b.selected))
	}
	if b.mode != wiring || !b.hand.hovering {
		return
	}
	to, _ := b.eye.ray(b.hand.at).meetsHeight(part.At.Vec().Y, 3*b.eye.distance)
	color := sketch.Fade(sketch.White, 0.6)
	if over := b.hand.over - 1; over >= 0 && !b.isGround(over) {
		if _, _, can := b.wireEnds(over); can {
			to, color = b.socket(over), tone(art.Gold)
		}
	}
	b.wire(b.bench.Marks, b.socket(b.selected), to, color)
}

// drawRuns shows the way that the maker last went, and the autopilot's.
func (b *Builder) drawRuns() {
	if run := b.trail; run != nil {
		step := max(6, run.Ticks()/500)
		for tick := step; tick <= run.Ticks(); tick += 2 * step {
			if from, to := run.Pose(tick-step).Pos, run.Pose(tick).Pos; from.Dist(to) < float64(step) {
				b.line(b.bench.Lines, from.Up(0.15), to.Up(0.15), 1.5, sketch.Fade(sketch.White, 0.6))
			}
		}
	}
	if b.check == nil || len(b.check.route) < 2 {
		return
	}
	route := b.check.route // ten places a second
	for i, step := 0, 1+len(route)/600; i+step < len(route); i += step {
		b.line(b.bench.Lines, route[i].Up(0.2), route[i+step].Up(0.2), 2.5, tone(leapLooks[0].color))
	}
	key, share := math.Modf(math.Mod(b.clock*10, float64(len(route)-1)))
	from, to := route[int(key)], route[int(key)+1]
	if facing := to.Sub(from).XZ().Unit(); facing != (physics.Vec2{}) {
		b.bench.Figure("hero", from.Lerp(to, share), facing, 1, heldTint)
	}
}

// pin adds a pin at a place, if that is in front of the eye.
func (b *Builder) pin(pins []ui.Pin, place physics.Vec3, pin ui.Pin) []ui.Pin {
	at, inFront := b.eye.project(place)
	if pin.X, pin.Y = at.X, at.Y; inFront {
		pins = append(pins, pin)
	}
	return pins
}
