package play

import (
	"lanternfall/camera"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
)

// lingerSeconds is how long a cutscene stays on a last camera that it has travelled to.
const lingerSeconds = 1

// A Director plays each of a level's cutscenes once. They are no part of the
// simulation, which its caller holds still meanwhile, so a recording is the same without them.
type Director struct {
	sim     *sim.Sim
	played  []bool
	takes   []level.Take // of the cutscene that is showing
	take    int
	seconds float64 // into the take
	age     float64
	shown   sim.Snapshot // what Stage last made
	lit     []bool
}

// NewDirector returns a director for a run. One that is resumed has seen what is due already.
func NewDirector(s *sim.Sim, resumed bool) *Director {
	d := &Director{sim: s}
	for _, scene := range s.Level().Cutscenes {
		d.played = append(d.played, resumed && s.Holds(scene.When))
	}
	return d
}

// Showing reports whether a cutscene is under way. It may be called on nil.
func (d *Director) Showing() bool { return d != nil && d.takes != nil }

// Age is how many seconds the cutscene has lasted.
func (d *Director) Age() float64 { return d.age }

// Skip ends the cutscene.
func (d *Director) Skip() { d.takes = nil }

// Advance moves a cutscene on, or starts one that is due. It reports whether the view has jumped.
func (d *Director) Advance(dt float64) (cut bool) {
	if !d.Showing() {
		return d.start()
	}
	d.age, d.seconds = d.age+dt, d.seconds+dt
	length := d.takes[d.take].Seconds
	if d.take == len(d.takes)-1 && !d.stays(d.take) {
		length += lingerSeconds
	}
	if d.seconds < length {
		return false
	}
	if d.take, d.seconds = d.take+1, d.seconds-length; d.take == len(d.takes) {
		d.takes = nil
		return true
	}
	return d.stays(d.take)
}

// start waits for the hero to land, since no jump could be finished after such a break.
func (d *Director) start() bool {
	for i, scene := range d.sim.Level().Cutscenes {
		if !d.played[i] && d.sim.Holds(scene.When) && (d.sim.HeroBody().Grounded || d.sim.Finished() || d.sim.Tick() <= 1) {
			d.played[i], d.takes, d.take, d.seconds, d.age = true, scene.Takes, 0, 0, 0
			return true
		}
	}
	return false
}

// stays reports whether the view jumps to a take and stays there, rather than travelling to it.
func (d *Director) stays(take int) bool {
	return take <= 0 || take >= len(d.takes) || d.takes[take].Cut
}

// Stage returns a frame as the cutscene shows it: through its camera, and with the lanterns that it lights or puts out.
func (d *Director) Stage(frame Frame) Frame {
	frame.Camera, frame.Staged = d.View(frame.Camera), true
	burning := 0.0 // the share of the lanterns, from the first
	if take := d.takes[d.take]; take.Lit {
		burning = 1
	} else if d.take > 0 && d.takes[d.take-1].Lit {
		burning = 1 - d.seconds/(0.7*take.Seconds)
	}
	d.shown, d.lit = *frame.After, append(d.lit[:0], frame.After.Lit...)
	for i := range d.lit {
		d.lit[i] = d.lit[i] || float64(i) < burning*float64(len(d.lit))
	}
	d.shown.News = make([]bool, len(d.shown.News)) // nobody beckons a player who cannot come
	d.shown.Lit, frame.After = d.lit, &d.shown
	return frame
}

// Caption is the latest text of the cutscene.
func (d *Director) Caption() string {
	for i := d.take; i >= 0; i-- {
		if d.takes[i].Text != "" {
			return d.takes[i].Text
		}
	}
	return ""
}

// View returns the cutscene's view in place of the player's.
func (d *Director) View(players camera.View) camera.View {
	at := func(take int, seconds float64) (eye, ahead physics.Vec3, degrees float64) {
		t, pose := &d.takes[take], physics.Pose{Cos: 1}
		if t.Path != nil {
			pose = t.Path.Pose(max(min(seconds*physics.TicksPerSecond, float64(t.Path.Ticks())-1), 0))
		}
		carried := d.sim.World().Pose(t.Motion)
		if degrees = t.Degrees; degrees == 0 {
			degrees = players.FOV
		}
		return carried.Apply(pose.Apply(t.Pos)), carried.Turn(pose.Turn(t.Ahead)), degrees
	}
	eye, ahead, degrees := at(d.take, d.seconds)
	if !d.stays(d.take) {
		// A curve through the cameras on either side keeps the view from stopping at each.
		var eyes, aheads [4]physics.Vec3
		var lenses [4]float64
		for i := range 4 {
			take := min(max(d.take-2+i, 0), len(d.takes)-1)
			eyes[i], aheads[i], lenses[i] = at(take, d.takes[take].Seconds)
		}
		along, rests := min(d.seconds/d.takes[d.take].Seconds, 1), [2]bool{d.stays(d.take - 1), d.stays(d.take + 1)}
		eye, ahead, degrees = curve(eyes, rests, along), curve(aheads, rests, along), lenses[1]+(lenses[2]-lenses[1])*along
	}
	if ahead.XZ().Len() < 1e-3 {
		ahead.Z = -1e-3 // straight down has no up
	}
	// The player may have stopped anywhere, and just before the lens would fill the picture.
	const gone, whole = 1.9, 2.3 // metres
	opacity := min(max((eye.Dist(d.sim.Hero().Pos.Up(1))-gone)/(whole-gone), 0), 1)
	return camera.View{Eye: eye, Target: eye.Add(ahead.Unit().Scale(6)), FOV: min(max(degrees, 10), 120), Near: 0.1, HeroOpacity: opacity}
}

// curve goes from the second point to the third, at rest at each end that says so.
func curve(p [4]physics.Vec3, rests [2]bool, t float64) physics.Vec3 {
	leaving, arriving := p[1], p[2]
	if !rests[0] {
		leaving = leaving.Add(p[2].Sub(p[0]).Scale(1.0 / 6))
	}
	if !rests[1] {
		arriving = arriving.Sub(p[3].Sub(p[1]).Scale(1.0 / 6))
	}
	a, b, c := p[1].Lerp(leaving, t), leaving.Lerp(arriving, t), arriving.Lerp(p[2], t)
	return a.Lerp(b, t).Lerp(b.Lerp(c, t), t)
}
