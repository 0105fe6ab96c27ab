package bot

import (
	"lanternfall/enemy"
	"lanternfall/enemy/navgrid"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// Lag is how many ticks late the Late bot sees everything: 0.3 s.
const Lag = 18

// Late plays well, but decides from a picture that is [Lag] ticks old. Like a
// player it also knows the level's shape, each enemy's moves, and what it has pressed since.
func Late() Bot {
	var m *mind
	var pictures [Lag + 1]sim.Snapshot
	ticks := 0
	return func(s *sim.Sim) player.Input {
		if m == nil {
			m = &mind{level: s.Level(), world: s.Level().World(), grid: s.Crowd().Grid()}
		}
		s.Snapshot(&pictures[ticks%len(pictures)])
		if ticks++; ticks <= Lag {
			return player.Input{}
		}
		return m.next(&pictures[ticks%len(pictures)])
	}
}

// A mind is the late bot. It has no way to the simulation.
type mind struct {
	level *level.Level
	world *physics.World // its own, as in the picture
	grid  *navgrid.Grid

	seen    *sim.Snapshot
	me      self // its guess at the hero of this moment
	foes    []foe
	pressed [Lag]player.Input // since the picture, oldest first

	jumpHeld int // ticks left
	lockIn   int // ticks until the picture shows its last press of lock
	path     navgrid.Path
	pathAge  int
}

// A foe is an enemy in the picture, with what follows from that.
type foe struct {
	*enemy.Status
	index    int
	now      physics.Vec3 // where it is, if it kept going
	toward   physics.Vec2 // from the hero to there
	distance float64      // likewise, as seen from above
	left     int          // ticks from this moment to the end of its state; negative if that is past
}

// A plan is what to do on this tick. A button that cannot act yet is not pressed, and jump is held for its full height.
type plan struct {
	stick physics.Vec2
	press player.Buttons
}

// A lesson is what the bot knows of one type of enemy. Either half may be nil,
// or return false, to leave the choice to the habits in habits.go.
type lesson struct {
	defend func(m *mind, f *foe) (plan, bool) // asked about every foe of the type, before anything else
	attack func(m *mind, f *foe) (plan, bool) // asked about the chosen foe, when nothing threatens
}

// lessons are by enemy type. Each type's file adds its own, in init.
var lessons = map[string]lesson{}

func (m *mind) next(seen *sim.Snapshot) player.Input {
	m.look(seen)
	p, held := m.decide(), m.pressed[Lag-1].Buttons
	if m.me.busy > 0 || p.press == player.Dodge && m.me.dodgeIn > 0 {
		p.press &= player.Lock
	}
	buttons := p.press&^held | p.press&player.Glide
	m.jumpHeld, m.lockIn = max(0, m.jumpHeld-1), max(0, m.lockIn-1)
	if buttons&player.Jump != 0 {
		m.jumpHeld = riseTicks
	}
	if m.jumpHeld > 0 {
		buttons |= player.Jump
	}
	in := player.NewInput(p.stick, buttons)
	copy(m.pressed[:], m.pressed[1:])
	m.pressed[Lag-1] = in
	return in
}

func (m *mind) look(seen *sim.Snapshot) {
	const farthest = 45 // metres
	m.seen = seen
	m.world.SetTick(seen.Tick)
	for solid, open := range seen.Open {
		m.world.SetOpen(solid, open)
	}
	m.me = m.reckon()
	m.foes = m.foes[:0]
	for i := range seen.Enemies {
		e := &seen.Enemies[i]
		if e.Health == 0 || !e.Hostile || e.Pos.Dist(m.me.Pos) > farthest {
			continue
		}
		f := foe{Status: e, index: i, now: e.Pos, left: e.StateLength - e.StateTicks - Lag}
		if e.StateLength == 0 { // a dash or a skid soon ends
			f.now = e.Pos.Add(e.Vel.XZ().Scale(Lag * physics.TickSeconds).At(0))
		}
		offset := f.now.Sub(m.me.Pos).XZ()
		f.toward, f.distance = offset.Unit(), offset.Len()
		m.foes = append(m.foes, f)
	}
}

func (m *mind) decide() plan {
	for i := range m.foes {
		if p, found := m.either(lessons[m.foes[i].Type].defend, (*mind).avoidBlow, &m.foes[i]); found {
			return p
		}
	}
	if p, found := m.avoidShots(); found {
		return p
	}
	target := m.choose()
	if target == nil {
		return plan{}
	}
	if p, found := m.counter(target); found {
		return p
	}
	if p, found := m.fetch(target); found {
		return p
	}
	p, _ := m.either(lessons[target.Type].attack, (*mind).closeAndStrike, target)
	return p
}

func (m *mind) either(learnt, habit func(*mind, *foe) (plan, bool), f *foe) (plan, bool) {
	if learnt != nil {
		if p, found := learnt(m, f); found {
			return p, true
		}
	}
	return habit(m, f)
}
