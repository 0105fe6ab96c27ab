package physics

// StepHeight is the tallest step that a body walks up or down, in metres.
const StepHeight = 0.35

const (
	walkableY = 0.7071 - 1e-4 // a 45° slope's normal, with room for a rounded export
	slack     = 1e-5          // metres; a shallower overlap counts as touching
	stepReach = StepHeight + 1e-3
)

// Walkable reports whether a surface with this normal is 45° or gentler.
func Walkable(normal Vec3) bool { return normal.Y >= walkableY }

// A Body is a capsule in a World.
type Body struct {
	Capsule
	Pos      Vec3 // at the feet
	Vel      Vec3 // metres a second; Move takes out what runs into a solid
	Grounded bool
	Ground   int // the solid underfoot, while Grounded
}

// Contacts is what a body met during a Move.
type Contacts struct {
	Wall       bool
	WallNormal Vec3 // of the last wall met; a steep slope counts as one
	WallSolid  int
}

// Move takes a body along delta, sliding along walls and steep slopes, climbing
// steps and stopping at ceilings. A grounded body that is not moving up follows
// the ground down slopes and stairs.
//
// It goes in strides of half the radius, so nothing is thin enough to pass
// through, and takes back a stride that it cannot make room for, so a body that
// starts outside every solid ends outside them.
func (w *World) Move(b *Body, delta Vec3) Contacts {
	m := w.newMover(b, delta)
	m.Grounded = m.Grounded && delta.Y <= 0
	m.walk(delta.XZ())
	switch {
	case delta.Y > 0:
		m.rise(delta.Y)
	case !m.Grounded || !m.followGround() && !m.followTrough():
		m.fall(-delta.Y)
	}
	if *b = m.Body; b.Grounded {
		b.Pos.Y, b.Vel.Y = Snap(b.Pos.Y), 0
	}
	return m.contacts
}

// A mover is a copy of a body, and the pieces of the world that it may meet.
type mover struct {
	Body
	world    *World
	pieces   []piece
	heading  Vec2
	contacts Contacts
	wedged   bool // steep faces hold it up between them
}

func (w *World) newMover(b *Body, delta Vec3) mover {
	// Pushes, steps and slopes can take the body about as far again as delta does.
	margin := delta.Len() + StepHeight + float64(b.Radius/2)
	return mover{Body: *b, world: w, pieces: w.piecesNear(b.bounds(b.Pos).Grow(margin)), heading: delta.XZ()}
}

func (m *mover) walk(delta Vec2) {
	count := m.strides(delta.Len())
	for range count {
		to := m.Pos.Add(delta.Scale(1 / float64(count)).At(0))
		// A step with no headroom above it is a wall to slide along.
		if !m.strideTo(to, walking) && !m.strideTo(to, shuffling) {
			m.Vel.X, m.Vel.Z = 0, 0
			return
		}
	}
}

func (m *mover) rise(height float64) {
	count := m.strides(height)
	for range count {
		stride := Vec3{Y: height / float64(count)}
		if m.strideTo(m.Pos.Add(stride), rising) {
			continue
		}
		if fraction, _, hit := m.firstHit(stride, anything); hit {
			m.Pos = m.Pos.Add(stride.Scale(fraction))
		}
		m.Vel.Y = lesser(m.Vel.Y, 0)
		return
	}
}

func (m *mover) fall(depth float64) {
	m.Grounded, m.wedged = false, false
	count := m.strides(depth)
	for range count {
		stride := Vec3{Y: -depth / float64(count)}
		fraction, floor, lands := m.firstHit(stride, m.landsOn)
		if lands && m.strideTo(m.Pos.Add(stride.Scale(fraction)), walking) {
			m.Grounded, m.Ground, m.wedged = true, floor.solid, false
			return
		}
		// To be wedged between steep faces has to count as ground, or it is a trap.
		if !m.strideTo(m.Pos.Add(stride), falling) || m.wedged {
			if _, under, held := m.firstHit(stride, anything); held {
				m.Grounded, m.Ground, m.wedged = true, under.solid, true
			}
			return
		}
	}
}

// followTrough keeps a body that is wedged between steep faces on its feet.
func (m *mover) followTrough() bool {
	trial := *m
	if trial.fall(stepReach); !trial.Grounded || !trial.wedged || m.world.firstFooting {
		return false
	}
	m.Pos, m.Ground = trial.Pos, trial.Ground
	return true
}

// followGround keeps a walking body on ground that drops by no more than a step.
func (m *mover) followGround() bool {
	drop := Vec3{Y: -stepReach}
	fraction, floor, found := m.firstHit(drop, m.landsOn)
	if !found {
		return false
	}
	m.Ground = floor.solid
	// The capsule's round end would roll over a brink. It keeps its height
	// instead, so that a last-moment jump is as good as any other.
	if fraction == 0 || floor.edge && floor.normal.XZ().Dot(m.heading) >= 0 && !m.floorWithinStepOf(floor.point.Y) {
		return true
	}
	return m.strideTo(m.Pos.Add(drop.Scale(fraction)), walking)
}

// A touch is a gap that has closed, and the solid that closed it.
type touch struct {
	gap
	solid int
}

// firstHit sweeps the body along delta, against the pieces that count.
func (m *mover) firstHit(delta Vec3, counts func(p *piece, g gap, feet Vec3) bool) (least float64, first touch, found bool) {
	for i := range m.pieces {
		p := &m.pieces[i]
		fraction, g, hit := p.sweep(m.Capsule, m.Pos, delta)
		if hit && (!found || fraction < least) && counts(p, g, m.Pos.Add(delta.Scale(fraction))) {
			least, first, found = fraction, touch{g, p.solid}, true
		}
	}
	return least, first, found
}

func anything(*piece, gap, Vec3) bool { return true }
