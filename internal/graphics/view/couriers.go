package view

import (
	"math"
	"slices"

	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
)

const (
	mostCouriers   = 16
	mostPointers   = 3
	pointerSeconds = 2.5 // after a courier has arrived
	flameSight     = 30  // metres within which a flame is shown to light things
)

// A courier is a spark that carries a signal from its sender to something that hears it.
type courier struct {
	sender      int
	from        vec
	to          *level.Listener
	age, flight float32 // seconds
}

// dispatch sends a courier from a sender that has come on to each place that it changes.
func (w *wiring) dispatch(f *frame, index int) {
	sender, from := &f.level.Senders[index], sketch.Above(w.placeOf(f, index), 1.2)
	consume(f, sender)
	for _, wire := range w.wiresOf[index] {
		to := &f.level.Listeners[wire.Listener]
		place := f.where(&to.Marker)
		distance := place.DistanceTo(from)
		if len(w.couriers) == mostCouriers || sender.Kind == level.KindPhase || sender.Kind == level.KindGoal || sender.Kind == level.KindFlame && distance > flameSight || distance < 2 ||
			slices.ContainsFunc(w.couriers, func(c courier) bool { return c.sender == index && f.where(&c.to.Marker).DistanceTo(place) < 4 }) {
			continue
		}
		w.couriers = append(w.couriers, courier{sender: index, from: from, to: to, flight: min(0.3+distance/45, 1.3)})
	}
}

func (w *wiring) showCouriers(f *frame) {
	var pointed []level.When // one mark for all that waits for the same
	for i := range w.couriers {
		c := &w.couriers[i]
		b, to, before := w.badgeOf(f, c.sender), f.where(&c.to.Marker), c.age
		if c.age += f.dt; c.age < c.flight {
			c.showSpark(f, to, b.color)
		} else if before < c.flight && c.to.Kind != level.KindEnemy {
			f.particles.Burst(halo.Scaled(2.5).Tinted(sketch.White, b.color), to)
			f.particles.Burst(twinkles.Scaled(1.8).Tinted(sketch.White, b.color), to)
		}
		if !f.Staged && len(pointed) < mostPointers && c.to.Kind != level.KindEnemy && !slices.Contains(pointed, c.to.When) &&
			point(f, to, w.news(f, c), sketch.Ramp(0, 0.2, c.age)*sketch.Ramp(pointerSeconds, pointerSeconds-0.5, c.age-c.flight)) {
			pointed = append(pointed, c.to.When)
		}
	}
	w.couriers = slices.DeleteFunc(w.couriers, func(c courier) bool { return c.age > c.flight+pointerSeconds })
}

// news returns the badge that tells what a courier has done: its own or, if it has barred a way, that of what opens it again.
func (w *wiring) news(f *frame, c *courier) badge {
	if l := (lock{Listener: *c.to}); l.mustGo(f.level) {
		if badges, _ := w.badgesOf(f, &l); len(badges) > 0 {
			return badges[0]
		}
	}
	return w.badgeOf(f, c.sender)
}

// showSpark draws a courier on its arc, with a tail that reaches back along it.
func (c *courier) showSpark(f *frame, to vec, color sketch.Color) {
	const parts = 10
	at := func(share float32) vec {
		return sketch.Above(c.from.Lerp(to, share), min(0.18*c.from.DistanceTo(to), 6)*sketch.Wave(float64(share)/2))
	}
	flown := c.age / c.flight
	head := at(flown)
	width := 0.25 + 0.012*head.DistanceTo(f.light.Eye)
	for i := range parts {
		near, far := float32(i)/parts, float32(i+1)/parts
		f.paint.Beam(sketch.Point{Pos: at(max(0, flown-0.6*near)), Color: sketch.Fade(color, 1-near)}, sketch.Point{Pos: at(max(0, flown-0.6*far)), Color: sketch.Fade(color, 1-far)}, width)
	}
	f.light.Glow(head, 2.5*width, color)
	f.light.Star(f.light.Facing(head, 1.6*width, 6*flown), 4, 0.3, sketch.White, color)
	f.particles.Trickle(wake.Scaled(1.6).Tinted(sketch.White, color), head, 90, f.dt)
}

// point shows where something has changed that the hero cannot see well: a badge over
// everything, at the edge of the picture if the place is outside it. It reports whether it did.
func point(f *frame, place vec, b badge, opacity float32) bool {
	const plainSight, size, across, up = 25, 0.085, 0.86, 0.7 // metres; then shares of half the picture
	sheet := f.pointers
	offset, half := place.Sub(sheet.Eye), float32(math.Tan(f.Camera.FOV*math.Pi/360))
	x, y, depth := offset.Dot(sheet.Right)/half, offset.Dot(sheet.Up)/half, offset.Dot(sheet.Forward)
	if depth < 0 {
		y = min(y, depth) // what is behind is pointed at downward
	}
	beyond := max(max(x, -x)/(across*f.aspect), max(y, -y)/up, 0.001)
	outside := beyond > depth
	if !outside {
		hit, hidden := f.world.Ray(sketch.ToSim(sheet.Eye), sketch.ToSim(place))
		if offset.Magnitude() < plainSight && (!hidden || sketch.FromSim(hit.Point).DistanceTo(place) < 4) {
			return false
		}
	}
	near := 2*float32(f.Camera.Near) + 0.1
	unit := near * half
	x, y = x/max(beyond, depth), y/max(beyond, depth)
	center := sheet.Eye.Add(sheet.Forward.Scale(near)).Add(sheet.Right.Scale(x * unit)).Add(sheet.Up.Scale(y * unit))
	plane := sketch.Plane{Center: center, X: sheet.Right.Scale(size * unit), Y: sheet.Up.Scale(size * unit)}
	if outside {
		way := vec{X: x, Y: y}.Unit()
		tip := 1.75 + 0.15*sketch.Wave(2*f.seconds)
		fill(sheet, plane, 1, outlines{{tip * way.X, tip * way.Y, 1.1*way.X - 0.55*way.Y, 1.1*way.Y + 0.55*way.X, 1.1*way.X + 0.55*way.Y, 1.1*way.Y - 0.55*way.X}}, sketch.Fade(b.color, opacity))
	}
	b.draw(sheet, plane, opacity)
	return true
}
