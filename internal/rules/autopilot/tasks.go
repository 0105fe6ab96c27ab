package autopilot

import (
	"cmp"
	"slices"

	"lanternfall/combat"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// A task is how the hero sets off one sort of sender. Fights are in hunt.go.
type task struct {
	headroom float64 // how far above the feet the sender can be
	near     float64 // metres from the feet within which the last steps can be taken straight at it
	strikes  bool
	listens  bool // it turns a page each second
	patience int  // ticks to stand by it
}

var tasks = map[level.Task]task{
	level.Reach:  {headroom: 1.1, near: 0.8},
	level.Strike: {headroom: 1.1, near: 1.3, strikes: true, patience: 60},
	level.Attend: {headroom: 1.1, near: 1.5, listens: true, patience: longestWait},
}

// stops lists the places that puzzles may send the hero to: one for each sender, and then each element's pickup.
func stops(lvl *level.Level) (places []Target) {
	for i := range lvl.Senders {
		sender := &lvl.Senders[i]
		stop := Target{Marker: sender.Marker, height: tasks[level.Reach].headroom}
		if sender.Solid != nowhere {
			stop.Pos.Y = sender.Shape.Bounds().Max.Y + 0.3
		} else if sender.Kind == level.KindPickup {
			stop.height = pickupHeadroom
		}
		places = append(places, stop)
	}
	for i, pickup := range lvl.Pickups {
		if slices.ContainsFunc(lvl.Senders, func(s level.Sender) bool { return s.Element != combat.Physical && s.Element.String() == pickup.Type }) {
			places = append(places, Target{Marker: pickup.Marker, Index: i, height: pickupHeadroom})
		}
	}
	return places
}

// stopMark returns the spot of one of the level's stops.
func (p *pilot) stopMark(stop int) int { return p.chart.marks[len(p.targets)+stop] }

// reachOf returns about where the hero sets off a sender that it need only go to.
func reachOf(s *level.Sender) physics.Shape {
	if s.Shape != (physics.Shape{}) {
		return s.Shape
	}
	return physics.NewBox(s.Pos, physics.Vec3{X: 1.5}, physics.Vec3{Y: 1.5}, physics.Vec3{Z: 1.5})
}

// beside reports whether a spot is a place to stand within a distance of a sender, with no wall between.
func (c *chart) beside(spot int, sender *level.Sender, distance float64) bool {
	s := &c.spots[spot]
	if s.headroom > 0 || s.Motion != sender.Motion || s.solid == sender.Solid {
		return false
	}
	if sender.Kind == level.KindZone {
		return sender.Shape.Touches(physics.Capsule{Radius: max(distance-0.6, 0.2), Height: player.Height}, s.Pos)
	}
	nearest := sender.Pos
	if sender.Shape != (physics.Shape{}) {
		nearest = sender.Shape.Bounds().Nearest(s.Pos)
	}
	if nearest.Dist(s.Pos) > distance {
		return false
	}
	hit, blocked := c.worldOf(s.Motion).Ray(s.Pos.Up(0.8), nearest.Up(0.8))
	return !blocked || hit.Solid == sender.Solid
}

func (p *pilot) destinationOf(index int) destination {
	sender := &p.level.Senders[index]
	return destination{
		done: p.safely(func(s *sim.Sim) bool { return s.Sending(index).On() }),
		wanted: func(spot int) bool {
			return spot == p.stopMark(index) || p.chart.beside(spot, sender, tasks[sender.Task].near)
		},
		need: Need{Marker: sender.Marker, Role: Wanted},
	}
}

// visit goes to a sender, with the element that it needs, and does its task.
func (p *pilot) visit(index int) {
	sender, e := &p.level.Senders[index], p.destinationOf(index)
	job := tasks[sender.Task]
	unarmed := func() bool { return sender.Element != combat.Physical && p.now.sim.Hero().Element != sender.Element }
	if job.listens {
		// It is not done by arriving, so arriving must be enough for the travel.
		heard := e.done
		e.done = func(s *sim.Sim) bool {
			return heard(s) || s.Holds(sender.When) && s.Hero().Grounded && s.Where(sender.Marker).Dist(s.HeroBody().Pos) < job.near
		}
	}
	// There is no use in planning a way to something that is not there.
	for !p.now.sim.Holds(sender.When) && !p.timed(e.need) && p.ctx.Err() == nil {
		if !p.meet([]Need{e.need}) {
			return
		}
	}
	e.stale = unarmed
	if job.strikes {
		e.strikes = sender
	}
	for try := 0; try < 3 && !p.now.sim.Sending(index).On(); try++ {
		if unarmed() && !p.fetch(sender.Element) || !p.travel(e) {
			return
		}
		if unarmed() {
			p.shunOtherElements(sender.Element)
		} else if !p.now.sim.Sending(index).On() {
			p.finish(index, e)
		}
	}
	p.comeDown()
}

// finish takes the last steps to a sender, and stays by it.
func (p *pilot) finish(index int, e destination) {
	sender := &p.level.Senders[index]
	job := tasks[sender.Task]
	defer p.aimStaff(e.strikes)()
	t := p.trying.start(p.now)
	for tick := 0; tick < 40+job.patience && !t.sim.Sending(index).On() && !p.spoiled(t) && p.ctx.Err() == nil; tick++ {
		place, stick := t.sim.Where(sender.Marker), physics.Vec2{}
		if job.strikes {
			place = strikePoint(t.sim, sender)
		}
		if tick < 40 && (!job.listens || place.Dist(t.hero.Pos) > job.near) {
			stick = t.toward(place, player.RunSpeed/2)
		}
		buttons := player.Buttons(0)
		if job.listens && tick%physics.TicksPerSecond == physics.TicksPerSecond-1 {
			buttons = player.Lock
		}
		t.step(stick, buttons)
	}
	if t.sim.Sending(index).On() && !p.spoiled(t) {
		p.keep(t)
	}
}

// aimStaff has every trial swing at a switch, or at none, as it comes within reach, until the returned function is called.
func (p *pilot) aimStaff(at *level.Sender) (restore func()) {
	before := p.start.staff.aim
	p.start.staff.aim = at
	return func() { p.start.staff.aim = before }
}

// A staff is shared by all the moments of a search.
type staff struct{ aim *level.Sender }

// swing returns the attack button if it is time to swing at the switch that is aimed at.
func (t *trial) swing() player.Buttons {
	const reach, windUp = 1.8, 0.1 // metres; seconds
	aim := t.from.staff.aim
	if aim == nil || t.holding(player.Attack) || !t.hero.State.Free() || !t.sim.Holds(aim.When) {
		return 0
	}
	ahead := t.hero.Pos
	if !t.hero.Grounded {
		ahead = ahead.Add(t.hero.Vel.Scale(windUp))
	}
	offset := strikePoint(t.sim, aim).Sub(ahead)
	if offset.Len() > reach || offset.XZ().Dot(t.hero.Facing) < 0.7*offset.XZ().Len() {
		return 0
	}
	return player.Attack
}

// strikePoint returns the part of a switch that is nearest to the hero's feet.
func strikePoint(s *sim.Sim, sw *level.Sender) physics.Vec3 {
	pose := s.World().Pose(sw.Motion)
	return pose.Apply(sw.Shape.Bounds().Nearest(pose.Undo(s.HeroBody().Pos)))
}

// fetch gives the staff an element, from the nearest pickup that will do.
func (p *pilot) fetch(element combat.Element) bool {
	feet := p.now.sim.HeroBody().Pos
	sources := p.sourcesOf(element)
	slices.SortStableFunc(sources, func(a, b int) int { return cmp.Compare(p.stops[a].Pos.Dist(feet), p.stops[b].Pos.Dist(feet)) })
	for _, stop := range sources {
		pickup := p.stops[stop].Index
		p.stand(longestWait, func(s *sim.Sim) bool { return !s.Taken(pickup) })
		if p.travel(destination{
			done:   p.safely(func(s *sim.Sim) bool { return s.Hero().Element == element }),
			wanted: func(spot int) bool { return spot == p.stopMark(stop) },
			need:   Need{Marker: p.stops[stop].Marker, Role: Wanted},
		}) {
			p.comeDown()
			return true
		}
	}
	return false
}

// sourcesOf lists the stops that are an element's pickups.
func (p *pilot) sourcesOf(element combat.Element) (sources []int) {
	for stop := len(p.level.Senders); stop < len(p.stops); stop++ {
		if p.level.Pickups[p.stops[stop].Index].Type == element.String() {
			sources = append(sources, stop)
		}
	}
	return sources
}

// shunOtherElements keeps routes from the pickups that would take an element off the staff.
func (p *pilot) shunOtherElements(kept combat.Element) {
	for i, pickup := range p.level.Pickups {
		if element, is := combat.ParseElement(pickup.Type); is && element != kept && p.now.sim.Taken(i) {
			p.puzzle.shunned = append(p.puzzle.shunned, reachOf(&level.Sender{Marker: pickup.Marker}))
		}
	}
}

// comeDown lands a hero who has reached something in the air.
func (p *pilot) comeDown() {
	if p.now.spot == nowhere && !p.now.sim.Finished() {
		if t := p.landing(p.now); t != nil {
			p.keep(t)
		}
	}
}

// safely makes a destination that may end in the air count as done only where the hero can still land.
func (p *pilot) safely(done func(*sim.Sim) bool) func(*sim.Sim) bool {
	const every = 6 // ticks between looks, as each is dear
	return func(s *sim.Sim) bool {
		return done(s) && (s.Hero().Grounded || s.Finished() || s == p.now.sim ||
			s.Tick()%every == 0 && p.landing(&moment{sim: s, round: p.start.round, staff: new(staff)}) != nil)
	}
}

// landing returns a trial that brings the hero down on the nearest ground that can be made, or nil.
func (p *pilot) landing(from *moment) *trial {
	const mostTried = 6
	s := from.sim
	drift := s.HeroBody().Pos.Add(s.Hero().Vel.XZ().Scale(0.3).At(-1))
	var near []level.Marker
	for _, patch := range p.chart.patches {
		if p.chart.spots[patch.spots[0]].headroom == 0 && patch.travels.Grow(14).Touches(physics.BoundsOf(drift.XZ().At(min(drift.Y, patch.Pos.Y)))) {
			near = append(near, patch.Marker)
		}
	}
	slices.SortStableFunc(near, func(a, b level.Marker) int { return cmp.Compare(s.Where(a).Dist(drift), s.Where(b).Dist(drift)) })
	t := new(trial)
	for _, ground := range near[:min(len(near), mostTried)] {
		for _, way := range []style{{flutter: never, dodge: never}, {flutter: -2, dodge: never}, {flutter: -2, dodge: 0}} {
			f := flight{style: way, landing: ground, airTicks: 3}
			t.start(from)
			for tick := 0; tick < 300 && !t.footed() && !p.spoiled(t) && t.hero.Pos.Y > t.sim.Where(ground).Y-4; tick++ {
				t.step(f.controls(t, tick))
			}
			if !p.spoiled(t) && p.spotOf(t) != nowhere && p.secure(t) {
				return t
			}
		}
	}
	return nil
}
