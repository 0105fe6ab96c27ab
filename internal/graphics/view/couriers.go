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
			c.showSpark(f, to, b.color, 1/float32(math.Sqrt(float64(w.flyingFrom(c.sender)))))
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

func (w *wiring) flyingFrom(sender int) (count int) {
	for _, c := range w.couriers {
		if c.sender == sender && c.age < c.flight {
			count++
		}
	}
	return count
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
// Those that set off together have a share of the light each, or they would add up to a white glare.
func (c *courier) showSpark(f *frame, to vec, color sketch.Color, share float32) {
	const parts = 10
	at := func(along float32) vec {
		return sketch.Above(c.from.Lerp(to, along), min(0.18*c.from.DistanceTo(to), 6)*sketch.Wave(float64(along)/2))
	}
	flown := c.age / c.flight
	head := at(flown)
	width := 0.25 + 0.012*head.DistanceTo(f.light.Eye)
	f.paint.Trail(parts+1, func(i int) (sketch.Point, float32) {
		back := float32(i) / parts
		return sketch.Point{Pos: at(flown - min(flown, 0.6)*back), Color: sketch.Fade(color, (1-back)*share)}, width
	})
	f.light.Glow(head, 2.5*width, sketch.Fade(color, share))
	f.paint.Star(f.paint.Facing(head, (0.6+0.8*share)*width, 6*flown), 4, 0.3, sketch.White, color)
	f.particles.Trickle(wake.Scaled(1.6).Tinted(sketch.White, color), head, 90*share, f.dt)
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
	if f.thumbs { // The lower corners are cut off, from above the middle of each side.
		beyond = max(beyond, (max(x, -x)/(across*f.aspect)-0.6*y/up)/0.8)
	}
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
	if slices.ContainsFunc(sheet.Points, func(p sketch.Point) bool { return p.Pos.DistanceTo(center) < size*unit }) {
		return false // it would lie on another
	}
	plane := sketch.Plane{Center: center, X: sheet.Right.Scale(size * unit), Y: sheet.Up.Scale(size * unit)}
	if outside {
		way := vec{X: x, Y: y}.Unit()
		tip := 1.75 + 0.15*sketch.Wave(2*f.seconds)
		fill(sheet, plane, 1, outlines{{tip * way.X, tip * way.Y, 1.1*way.X - 0.55*way.Y, 1.1*way.Y + 0.55*way.X, 1.1*way.X + 0.55*way.Y, 1.1*way.Y - 0.55*way.X}}, sketch.Fade(b.color, opacity))
	}
	b.draw(sheet, plane, opacity)
	return true
}
