package check

import (
	"reflect"
	"regexp"
	"slices"

	"lanternfall/internal/rules/autopilot"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// Blender exports hidden objects unless it is told not to, so the cutter of a
// Boolean modifier arrives as a solid that fills the very opening that it made.

const leaveOutHidden = "tick Include > Visible Objects when exporting"

var cutterName = regexp.MustCompile(`(?i)cut|bool`)

// checkCutters reports cutters, on the way or not. A door fits its doorway
// too, so the name must also say so.
func (r *Report) checkCutters() {
	for i, solid := range r.Level.Solids {
		if !solid.Plain() || !cutterName.MatchString(solid.Name) || r.outOfTime("cutters") {
			continue
		}
		if r.cutFrom(i) >= 0 {
			r.hasCutters = true
			r.warn(solid.Name, solid.Shape.Bounds().Center(), "this looks like a Boolean cutter, and as a solid it fills the opening that it cut", "hide it in Blender, and "+leaveOutHidden)
		}
	}
}

// blameCutters plays the level again without the solids that fill openings. Where
// that gives a route which was lacking, the first of them on it is what is in the way.
// One that fills a whole room leaves the autopilot no ground to see the way by.
func (r *Report) blameCutters(options autopilot.Options) {
	unexplained := func(route autopilot.Result) bool {
		return route.Err != nil && (route.Obstacle == nil || route.Obstacle.Kind != autopilot.Wall)
	}
	if !slices.ContainsFunc(r.Routes, unexplained) {
		return
	}
	var cutters []int
	for i, solid := range r.Level.Solids {
		if r.ctx.Err() == nil && solid.Plain() && solid.Motion == 0 && r.cutFrom(i) >= 0 {
			cutters = append(cutters, i)
		}
	}
	if cutters == nil {
		return
	}
	without := withOpen(r.Level, cutters)
	options.Start = nil
	options.Start, _ = autopilot.Start(r.ctx, without, options) // if time is up, no route is found
	for _, route := range autopilot.Survey(r.ctx, without, options) {
		i := slices.IndexFunc(r.Routes, func(first autopilot.Result) bool { return first.Target == route.Target })
		if route.Err != nil || i < 0 || !unexplained(r.Routes[i]) {
			continue
		}
		if wall := r.firstMet(cutters, options.Start.Clone(), route.Inputs); wall != nil {
			r.Routes[i].Obstacle = wall
		}
	}
}

// withOpen returns a copy of a level in which some solids are gates that wait for nobody. They stay
// in the list, since others name solids by index. A Level holds a lock, so it is copied field by field.
func withOpen(lvl *level.Level, solids []int) *level.Level {
	open := &level.Level{}
	for field, value := range reflect.ValueOf(lvl).Elem().Fields() {
		if field.IsExported() {
			reflect.ValueOf(open).Elem().FieldByIndex(field.Index).Set(value)
		}
	}
	open.Solids = slices.Clone(lvl.Solids)
	for _, i := range solids {
		open.Solids[i].Gate, open.Solids[i].Group = true, "No enemy's group has capitals"
	}
	return open
}

// firstMet plays a run, and returns the first of some solids that the hero passes through, or nil.
func (r *Report) firstMet(solids []int, run *sim.Sim, inputs []player.Input) *autopilot.Obstacle {
	for tick := 0; tick < len(inputs) && r.ctx.Err() == nil; tick++ {
		run.Step(inputs[tick])
		knees := run.HeroBody().Pos.Up(physics.StepHeight)
		for _, i := range solids {
			if r.Level.Solids[i].Shape.Touches(core, knees) {
				return &autopilot.Obstacle{Kind: autopilot.Wall, Index: i, At: knees}
			}
		}
	}
	return nil
}

// cutFrom returns the solid that has an opening of exactly another's shape, or −1.
// Such a one has whole faces that lie on opposite sides of the other.
func (r *Report) cutFrom(cutter int) int {
	const hair = 0.01 // metres
	shape := r.Level.Solids[cutter].Shape
	bounds := shape.Bounds().Grow(hair)
	outside := func(p physics.Vec3) bool {
		return !bounds.Touches(physics.BoundsOf(p)) || !shape.Touches(physics.Capsule{Radius: hair}, p.Up(-hair))
	}
	for i := range r.Level.Solids {
		host := r.Level.Solids[i].Shape
		if i == cutter || !host.Bounds().Touches(bounds) || host.Bounds().Min.Dist(bounds.Min)+host.Bounds().Max.Dist(bounds.Max) < 10*hair {
			continue
		}
		var sides []physics.Vec3 // the ways that those faces look
		for t := range host.Triangles() {
			if slices.ContainsFunc(t[:], outside) {
				continue
			}
			middle, normal := t[0].Add(t[1]).Add(t[2]).Scale(1.0/3), t[1].Sub(t[0]).Cross(t[2].Sub(t[0])).Unit()
			if normal.Dot(middle.Sub(bounds.Center())) < 0 {
				normal = normal.Scale(-1)
			}
			if outside(middle) || !outside(middle.Add(normal.Scale(3*hair))) {
				continue
			}
			if slices.ContainsFunc(sides, func(side physics.Vec3) bool { return side.Dot(normal) < -0.7 }) {
				return i
			}
			if !slices.ContainsFunc(sides, func(side physics.Vec3) bool { return side.Dot(normal) > 0.95 }) {
				sides = append(sides, normal)
			}
		}
	}
	return -1
}
