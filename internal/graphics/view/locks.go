package view

import (
	"slices"

	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
	"lanternfall/physics"
)

const (
	lockSight   = 45 // metres
	lockSpacing = 8  // metres within which things that wait for the same share their badges
	mostBadges  = 6
	mostLocks   = 2000
	guideReach  = 7 // metres from which a lock points to what it waits for
)

// A lock is something in the hero's way, or missing from it, that shows what it waits for.
type lock struct {
	level.Listener
	guards []int             // of a gate or a goal that waits only for its group
	edges  [][2]physics.Vec3 // see rim
	quiet  bool              // another lock close by shows the same badges
}

func findLocks(lvl *level.Level) (locks []lock) {
	drawn := map[int]bool{}
	for _, part := range lvl.Parts {
		drawn[part.Solid] = true
	}
	add := func(l lock) {
		if len(locks) < mostLocks && (l.Solid < 0 || drawn[l.Solid] || l.Kind == level.KindGate) {
			l.quiet = l.When != 0 && slices.ContainsFunc(locks, func(other lock) bool {
				return other.Kind == l.Kind && other.Pos.Dist(l.Pos) < lockSpacing && slices.Equal(lvl.Terms(other.When), lvl.Terms(l.When)) &&
					(!other.quiet || l.Kind != level.KindGate)
			})
			locks = append(locks, l)
		}
	}
	for _, l := range lvl.Listeners {
		switch {
		case l.Moves:
			if l.Solid = slices.IndexFunc(lvl.Solids, func(s level.Solid) bool { return s.Motion == l.Motion }); l.Solid >= 0 {
				add(lock{Listener: l})
			}
		case l.Kind == level.KindGoal || l.Kind == level.KindHazard || l.Solid >= 0 && l.Kind != level.KindSwitch ||
			l.Kind == level.KindZone && waitsForFlame(lvl, l.When):
			add(lock{Listener: l})
		}
	}
	guarded := func(l level.Listener, group string) {
		var guards []int
		for i := range lvl.Enemies {
			if lvl.Enemies[i].Group == group {
				guards = append(guards, i)
			}
		}
		add(lock{Listener: l, guards: guards})
	}
	for i, solid := range lvl.Solids {
		if solid.Gate && solid.When == 0 {
			guarded(level.Listener{Marker: level.Marker{Pos: solid.Shape.Bounds().Center(), Motion: solid.Motion}, Kind: level.KindGate, Solid: i}, solid.Group)
		}
	}
	if goal := lvl.Goal; goal != nil && goal.When == 0 && goal.Group != "" {
		guarded(level.Listener{Marker: goal.Marker, Kind: level.KindGoal, Solid: -1}, goal.Group)
	}
	return locks
}

// mustGo reports whether the hero would rather that the lock's condition failed, as for a hazard or a wall.
func (l *lock) mustGo(lvl *level.Level) bool {
	return !l.Moves && (l.Kind == level.KindHazard || l.Solid >= 0 && l.Kind != level.KindGate && lvl.Solids[l.Solid].Wall())
}

func (w *wiring) showLocks(f *frame) {
	for i := range w.locks {
		l := &w.locks[i]
		at, radius := sketch.Above(f.where(&l.Marker), 1.6), float32(2)
		if l.Solid >= 0 {
			solid := &f.level.Solids[l.Solid]
			if at, radius = badgePlace(f, solid), 3; !l.Moves && !solid.Gate && !l.mustGo(f.level) {
				w.showOutline(f, l, solid)
			}
		} else if l.Kind == level.KindGoal {
			at = sketch.Above(at.Add(f.paint.Eye.Sub(at).Unit().Scale(2)), 1) // clear of the beacon's legs
		}
		if l.quiet || !f.paint.Sees(at, radius, lockSight) {
			continue
		}
		if badges, wanted := w.badgesOf(f, l); len(badges) > 0 {
			showBadges(f, at, 1, badges...)
			for _, missing := range wanted {
				showGuide(f, at, missing)
			}
		}
	}
}

// badgesOf returns what a lock waits for, or nothing if it has no more to say, and where the missing things are.
func (w *wiring) badgesOf(f *frame, l *lock) (badges []badge, wanted []sketch.Point) {
	if l.When == 0 {
		if first := slices.IndexFunc(l.guards, func(i int) bool { return !f.After.Beaten[i] }); first >= 0 {
			foes := badge{picture: &foePicture, color: sketch.Gloom.Bright, share: shareAlive(f, l.guards)}
			return []badge{foes}, []sketch.Point{{Pos: sketch.FromSim(f.After.Enemies[l.guards[first]].Pos), Color: foes.color}}
		}
		return nil, nil
	}
	mustGo, ticking := l.mustGo(f.level), false
	for _, term := range f.level.Terms(l.When) {
		index := w.nearestSender(f, term.Signal, f.where(&l.Marker))
		if index < 0 || len(badges) == mostBadges || f.level.Senders[index].Kind == level.KindPhase {
			continue
		}
		b := w.badgeOf(f, index)
		ticking = ticking || b.done && f.level.Senders[index].Timed() && f.level.Senders[index].Kind != level.KindFlame
		if mustBeOff := term.Not != mustGo; mustBeOff && (mustGo || !b.done) {
			continue
		} else if mustBeOff {
			b.done, b.barred = false, true
		} else if !b.done {
			wanted = append(wanted, sketch.Point{Pos: w.placeOf(f, index), Color: b.color})
		}
		badges = append(badges, b)
	}
	if f.After.Holds[l.When] != mustGo && !ticking || l.Kind == level.KindZone && w.sentAt(f, l) {
		return nil, nil
	}
	return badges, wanted
}

// sentAt reports whether the zone that a lock stands for has been set off.
func (w *wiring) sentAt(f *frame, l *lock) bool {
	for i := range f.level.Senders {
		if zone := &f.level.Senders[i]; zone.When == l.When && zone.Name == l.Name {
			return f.After.Senders[i].On()
		}
	}
	return false
}

// nearestSender returns a sender of a signal that is on, or else the nearest to a place, or −1.
func (w *wiring) nearestSender(f *frame, signal int, place vec) int {
	best, least := -1, float32(0)
	for _, i := range f.level.Signals[signal].Senders {
		distance := f.where(&f.level.Senders[i].Marker).DistanceTo(place)
		if f.After.Senders[i].On() {
			distance = -float32(uint32(f.After.Senders[i].Left)) // the longest lasting
		}
		if best < 0 || distance < least {
			best, least = i, distance
		}
	}
	return best
}

// placeOf returns where a sender is, which for a group is at one who is left, or else at the last to fall.
func (w *wiring) placeOf(f *frame, index int) vec {
	sender := &f.level.Senders[index]
	if len(sender.Enemies) == 0 {
		return f.where(&sender.Marker)
	}
	rank := func(i int) int {
		if !f.After.Beaten[i] {
			return -1
		}
		return f.After.Enemies[i].StateTicks
	}
	return sketch.FromSim(f.After.Enemies[slices.MinFunc(sender.Enemies, func(a, b int) int { return rank(a) - rank(b) })].Pos)
}

// badgePlace returns where a solid's badges hang: before a wall, or over the part of a floor that is nearest the hero.
func badgePlace(f *frame, solid *level.Solid) vec {
	const inset, overhead = 2.5, 2.4 // metres
	pose, bounds := f.poses[solid.Motion], solid.Shape.Bounds()
	half := bounds.Max.Sub(bounds.Min).Scale(0.5)
	margin := physics.Vec3{X: min(half.X, inset), Z: min(half.Z, inset)}
	at := physics.Bounds{Min: bounds.Min.Add(margin), Max: bounds.Max.Sub(margin)}.Nearest(pose.Undo(sketch.ToSim(f.heroFeet)))
	if half.Y < 1.1 {
		return sketch.FromSim(pose.Apply(at.XZ().At(bounds.Max.Y + 0.8 + max(0, 0.8-half.Y))))
	}
	at.Y = min(at.Y+overhead, max(bounds.Max.Y-0.8, bounds.Center().Y))
	toEye := pose.Undo(sketch.ToSim(f.paint.Eye)).Sub(at).XZ().Unit()
	return sketch.FromSim(pose.Apply(at.Add(toEye.Scale(min(margin.X, margin.Z) + 0.3).At(0))))
}

// showBadges hangs a row of badges at a place. They grow a little with distance, to stay readable.
func showBadges(f *frame, at vec, size float32, badges ...badge) {
	distance := at.DistanceTo(f.paint.Eye)
	radius := size * (0.4 + 0.016*distance)
	opacity := sketch.Ramp(lockSight, 0.8*lockSight, distance) * sketch.Ramp(2.5, 5, distance)
	for i, b := range badges {
		aside := 2.15 * radius * (float32(i) - float32(len(badges)-1)/2)
		b.draw(f.badges, f.badges.Facing(at.Add(f.badges.Right.Scale(aside)), radius, 0), opacity)
	}
}

// showGuide sends motes from a lock toward what it waits for, while the hero stands before it.
func showGuide(f *frame, from vec, missing sketch.Point) {
	const motes, length = 7, 14 // metres at most
	strength := sketch.Ramp(guideReach, guideReach-2, from.DistanceTo(f.heroFeet))
	to, color := sketch.Above(missing.Pos, 1), missing.Color
	span := from.DistanceTo(to)
	if strength == 0 || span < 3 {
		return
	}
	for i := range motes {
		turns := 0.35*f.seconds + float64(i)/motes
		along := float32(turns - float64(int(turns)))
		at := from.Lerp(to, along*min(1, length/span))
		glow := strength * sketch.Wave(float64(along)/2) * sketch.Ramp(2, 4, at.DistanceTo(f.paint.Eye))
		f.light.Glow(at, 0.3, sketch.Fade(color, 0.7*glow))
		f.paint.Streak(at, at.Add(from.Sub(to).Scale(0.6/span)), 0.09, sketch.Fade(sketch.Mix(color, sketch.White, 0.3), glow))
	}
}

// showOutline traces the top of a floor that is not there, so that the hero can see where it will be.
func (w *wiring) showOutline(f *frame, l *lock, solid *level.Solid) {
	terms := f.level.Terms(l.When)
	bounds, pose := solid.Shape.Bounds(), f.poses[solid.Motion]
	first := slices.IndexFunc(terms, func(t level.Term) bool { return !t.Not })
	if first < 0 || !f.After.Open[l.Solid] || !f.paint.Sees(f.where(&l.Marker), float32(bounds.Min.Dist(bounds.Max)/2), lockSight) {
		return
	}
	color := sketch.Fade(w.colors[terms[first].Signal], 0.8+0.15*sketch.Wave(0.4*f.seconds))
	for _, edge := range l.rim(solid) {
		a, b := sketch.FromSim(pose.Apply(edge[0])), sketch.FromSim(pose.Apply(edge[1]))
		dashes := min(1+int(a.DistanceTo(b)/0.9), 40)
		for i := range dashes {
			from, to := a.Lerp(b, (float32(i)+0.2)/float32(dashes)), a.Lerp(b, (float32(i)+0.8)/float32(dashes))
			f.paint.Line(sketch.Point{Pos: from, Color: color}, sketch.Point{Pos: to, Color: color}, 0.09+0.004*from.DistanceTo(f.paint.Eye))
		}
	}
}

// rim returns the edges of a solid that are not under it, or those of its bounds' top if it has many.
func (l *lock) rim(solid *level.Solid) [][2]physics.Vec3 {
	const mostEdges = 40
	if l.edges != nil {
		return l.edges
	}
	bounds := solid.Shape.Bounds()
	solid.Shape.Edges(func(a, b physics.Vec3) {
		if under := (a.Y+b.Y)/2 < bounds.Min.Y+0.01 && bounds.Max.Y > bounds.Min.Y+0.02; !under && len(l.edges) <= mostEdges && a.XZ().Dist(b.XZ()) > 0.1 {
			l.edges = append(l.edges, [2]physics.Vec3{a, b})
		}
	})
	if len(l.edges) > mostEdges || l.edges == nil {
		a, c := bounds.Min.XZ().At(bounds.Max.Y), bounds.Max
		b, d := physics.Vec3{X: a.X, Y: a.Y, Z: c.Z}, physics.Vec3{X: c.X, Y: a.Y, Z: a.Z}
		l.edges = [][2]physics.Vec3{{a, b}, {b, c}, {c, d}, {d, a}}
	}
	return l.edges
}
