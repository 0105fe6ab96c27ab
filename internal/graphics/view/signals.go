package view

import (
	"lanternfall/event"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
	"lanternfall/physics"
)

// wiring shows a level's signals: what sends them, what waits for them, and the sparks between.
type wiring struct {
	colors    []sketch.Color       // by signal
	keyColors map[int]sketch.Color // by pickup
	wires     []level.Wire
	wiresOf   map[int][]level.Wire // by sender
	locks     []lock
	sentFor   []float32 // by sender: seconds since it came on; negative while it is off
	couriers  []courier
}

func signalLook(f *frame) {
	w := &wiring{colors: SignalColors(f.level), wires: f.level.Wires(), wiresOf: map[int][]level.Wire{}, sentFor: make([]float32, len(f.level.Senders))}
	for _, wire := range w.wires {
		w.wiresOf[wire.Sender] = append(w.wiresOf[wire.Sender], wire)
	}
	w.keyColors = map[int]sketch.Color{}
	for _, sender := range f.level.Senders {
		if sender.Kind == level.KindPickup {
			w.keyColors[sender.Index] = w.colors[sender.Signal]
		}
	}
	w.locks, f.wiring = findLocks(f.level), w
	if len(f.level.Senders) > 0 {
		for _, name := range []string{"switch", "gem", "brazier"} {
			f.models.pool(name)
		}
	}
	f.passes = append(f.passes, func() {
		w.timeSenders(f)
		w.showSenders(f)
		w.showLocks(f)
		w.showCouriers(f)
	})
}

func (w *wiring) timeSenders(f *frame) {
	if f.first {
		w.couriers = w.couriers[:0]
	}
	for i, state := range f.After.Senders {
		switch since := &w.sentFor[i]; {
		case !state.On():
			*since = -1
		case f.first:
			*since = longLit
		case *since < 0:
			*since = 0
			w.dispatch(f, i)
		default:
			*since += f.dt
		}
	}
}

// badgeOf returns a sender's badge as things stand.
func (w *wiring) badgeOf(f *frame, index int) badge {
	sender, state := &f.level.Senders[index], f.After.Senders[index]
	b := badge{picture: pictureOf(f.level, sender), color: w.colors[sender.Signal], done: state.On(), share: 1}
	if sender.Timed() && state.On() {
		b.share = min(1, (float32(state.Left)+1-float32(f.Blend))/float32(sender.Ticks))
	} else if sender.Kind == level.KindGroup && !state.On() {
		b.share = shareAlive(f, sender.Enemies)
	}
	return b
}

// shareAlive returns how many of some enemies are still to be beaten, as a share of them all.
func shareAlive(f *frame, enemies []int) float32 {
	alive := 0
	for _, i := range enemies {
		if !f.After.Beaten[i] {
			alive++
		}
	}
	return float32(alive) / float32(max(len(enemies), 1))
}

func init() {
	change := func(_ *View, f *frame, e *event.Event) {
		if e.Detail == "enemy" {
			at := sketch.FromSim(e.Pos)
			f.particles.Burst(gloomSmoke.Scaled(1.3), sketch.Above(at, 0.7))
			f.particles.Burst(ripple.Scaled(1.6).Tinted(sketch.Gloom.Bright, sketch.Gloom.Deep), sketch.Above(at, 0.15))
		} else if f.paint.Sees(sketch.FromSim(e.Pos), 20, itemSight) {
			scatter(f, e.Index, twinkles.Scaled(0.8))
		}
	}
	reactions[event.Appear], reactions[event.Vanish] = change, change
}

// scatter sets off bursts all through a solid.
func scatter(f *frame, index int, r recipe) {
	solid := &f.level.Solids[index]
	bounds := solid.Shape.Bounds()
	size := bounds.Max.Sub(bounds.Min)
	for i := range min(3+int(size.Len()), 14) {
		offset := physics.Vec3{X: size.X * float64(sketch.Noise(i, 1)), Y: size.Y * float64(sketch.Noise(i, 2)), Z: size.Z * float64(sketch.Noise(i, 3))}
		f.particles.Burst(r, sketch.FromSim(f.poses[solid.Motion].Apply(bounds.Min.Add(offset))))
	}
}

// drawWires joins each sender near the hero to what hears it: green while it is on, and with a cross for "not".
func (o *overlay) drawWires(f *frame) {
	for _, wire := range f.wiring.wires {
		color, sender, listener := sketch.Hex(0xff8fd8), &f.level.Senders[wire.Sender], &f.level.Listeners[wire.Listener]
		if f.After.Senders[wire.Sender].On() {
			color = sketch.Hex(0x3dff8f)
		}
		from, to := sketch.ToSim(f.where(&sender.Marker)).Up(1), sketch.ToSim(f.where(&listener.Marker))
		if o.line(from, to, color); wire.Not {
			o.line(to.Add(physics.Vec3{X: -0.3, Y: -0.3, Z: -0.3}), to.Add(physics.Vec3{X: 0.3, Y: 0.3, Z: 0.3}), color)
			o.line(to.Add(physics.Vec3{X: -0.3, Y: 0.3, Z: -0.3}), to.Add(physics.Vec3{X: 0.3, Y: -0.3, Z: 0.3}), color)
		}
	}
	for i := range f.level.Senders {
		if zone := &f.level.Senders[i]; zone.Kind == level.KindZone {
			pose := f.poses[zone.Motion]
			zone.Shape.Edges(func(a, b physics.Vec3) { o.line(pose.Apply(a), pose.Apply(b), sketch.Hex(0xff8fd8)) })
		}
	}
}
