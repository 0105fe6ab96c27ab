package builder

import (
	"math"

	"lanternfall/internal/content/parts"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/track"
	"lanternfall/internal/shell/store"
	"lanternfall/physics"
)

// A Tryout is a level to play.
type Tryout struct {
	plan.Shared
	From    *sim.Place     // nil for the start
	Script  *replay.Script // to watch; may be nil
	Testing bool           // it is the one being built, so the way out leads back here
}

// tryoutPlace returns the ground in the middle of the view, or else the nearest there is, where the hero has room.
func (b *Builder) tryoutPlace() (physics.Vec3, bool) {
	if ground, found := b.site.cast(b.eye.ray(b.eye.middle()), nil, false); found && b.roomAt(ground) {
		return ground.point, true
	}
	best, least := physics.Vec3{}, math.Inf(1)
	for i, part := range b.plan().Parts {
		f := b.site.geometries[i]
		if len(f.floor) == 0 || part.At.Vec().Dist(b.eye.focus)-f.radius() > least {
			continue
		}
		for _, edge := range f.rim {
			inside := toWorld(part, edge.Sub(edge.XZ().Unit().At(0).Scale(min(1.5, edge.XZ().Len()))))
			if distance := inside.Dist(b.eye.focus); distance < least-0.5 {
				if ground, found := b.site.below(inside.Up(2), nil); found && b.roomAt(ground) {
					best, least = ground.point, distance
				}
			}
		}
	}
	return best, !math.IsInf(least, 1)
}

func (b *Builder) roomAt(ground hit) bool {
	if kind := b.plan().Parts[ground.part].Kind; !ground.flat() || kind.ID == parts.BeaconID || !kind.Is(parts.Footing) && kind.Group != parts.Land {
		return false
	}
	roof, covered := b.site.cast(ray{ground.point.Up(0.3), physics.Vec3{Y: 1}}, nil, false)
	return !covered || roof.distance > 1.8
}

// try plays the level, from the middle of the view or from its start.
func (b *Builder) try(fromHere bool) {
	const atTheStart = 6 // metres
	tryout := Tryout{Shared: plan.Shared{Plan: b.plan()}, Testing: true}
	start := b.plan().Parts[b.plan().Find(parts.StartID)]
	if here, found := b.tryoutPlace(); fromHere && found && here.Dist(start.At.Vec()) > atTheStart {
		_, _, _, ahead := b.eye.axes()
		tryout.From = &sim.Place{Pos: here.Up(0.1).Snap(), Facing: ahead.XZ().Unit()}
	}
	b.stopCheck()
	b.Play(tryout)
}

// Resume comes back from a tryout, looking at where the hero was. The run is the best whole one so far, or nil.
func (b *Builder) Resume(tryout Tryout, hero physics.Vec3, run *track.Track) {
	if run != nil && run.Ticks() <= track.MostBriefTicks && b.plan().Equal(tryout.Plan) {
		b.ghost, b.trail = ghost{store.Faster(b.ghost.of(tryout.Plan), run), tryout.Plan}, run
		b.save()
	}
	if ground, found := b.site.below(hero.Up(1), nil); found && tryout.Script == nil {
		b.eye.focus, b.eye.goal = ground.point, nil
	}
	b.show()
}

// A ghost is the maker's best run, and the level that it was made in.
type ghost struct {
	run *track.Track
	in  plan.Plan
}

// of returns the run, unless the level plays differently from the one that it was made in.
func (g ghost) of(p plan.Plan) *track.Track {
	if g.run == nil || !g.in.SameParts(p) || g.in.MoveSet != p.MoveSet {
		return nil
	}
	return g.run
}
