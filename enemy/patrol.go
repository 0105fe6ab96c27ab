package enemy

import (
	"math"
	"slices"

	"lanternfall/physics"
)

// Patrols are walked once, at load, and the places kept as a track. From then on
// an enemy at its post only slides along that track, with no physics and no
// search, so a level full of them costs next to nothing.

// A patrolPlanner finds the posts' ground and lays their tracks.
type patrolPlanner struct {
	*roster
	world   *physics.World
	dangers []physics.Bounds // all that a hazard or a moving solid can reach
	claimed map[[2]int][]claim
}

// A claim is a place on a post's track.
type claim struct {
	post *post
	pos  physics.Vec3
}

const claimCell = 3 // metres; more than two of the widest bodies

func (r *roster) planPatrols() {
	s := patrolPlanner{roster: r, world: r.level.World(), claimed: map[[2]int][]claim{}}
	s.world.UseFirstFooting() // every run shares these tracks, and a patrol need not climb stairs
	for i, solid := range r.level.Solids {
		if solid.Motion != 0 || solid.When != 0 {
			s.dangers = append(s.dangers, s.world.Reach(i))
		}
	}
	for i := range r.level.Hazards {
		s.dangers = append(s.dangers, r.hazards.Reach(i))
	}
	for i := range r.posts {
		s.standOnGround(&r.posts[i])
		s.claim(&r.posts[i], r.posts[i].Pos)
	}
	for i := range r.posts {
		p := &r.posts[i]
		p.safePost = p.grounded && s.safeToStand(p, p.Pos, p.ground)
		if p.safePost && p.species.patrols && p.hostile() && !p.Alert {
			s.layTrack(p)
		}
	}
}

// standOnGround stands a post on the ground, since makers place enemies a little above it, or in it.
func (s *patrolPlanner) standOnGround(p *post) {
	const farthest = 8 // metres
	if p.species.hover != nil {
		liftOffFloor(p, s.world)
		return
	}
	body := physics.Body{Capsule: p.species.body, Pos: p.Pos}
	if hit, found := s.world.Ray(p.Pos.Up(body.Height), p.Pos.Up(-farthest)); found && hit.Fraction > 0 && hit.Point.Y <= p.Pos.Y+1 {
		body.Pos.Y = hit.Point.Y
	}
	s.world.Free(&body)
	s.world.Move(&body, physics.Vec3{Y: -0.5})
	if body.Grounded {
		p.Pos, p.grounded, p.ground, p.Motion = body.Pos, true, body.Ground, s.level.Solids[body.Ground].Motion
	}
}

// safeToStand reports whether an enemy can stand at a place without meeting anything, ever.
func (s *patrolPlanner) safeToStand(p *post, pos physics.Vec3, ground int) bool {
	body := p.species.body
	area := physics.BoundsOf(pos, pos.Up(body.Height)).Grow(body.Radius)
	if s.level.Solids[ground].Gate || slices.ContainsFunc(s.dangers, area.Touches) {
		return false
	}
	for _, lantern := range s.level.Checkpoints {
		if within(lantern.Pos, pos, lightRadius+2*lightMargin) {
			return false
		}
	}
	x, z := claimKey(pos)
	for i := range 9 {
		for _, c := range s.claimed[[2]int{x + i%3 - 1, z + i/3 - 1}] {
			if c.post != p && within(c.pos, pos, body.Radius+c.post.species.body.Radius+bodyGap) {
				return false
			}
		}
	}
	return true
}

func claimKey(pos physics.Vec3) (x, z int) {
	return int(math.Floor(pos.X / claimCell)), int(math.Floor(pos.Z / claimCell))
}

func (s *patrolPlanner) claim(p *post, pos physics.Vec3) {
	x, z := claimKey(pos)
	s.claimed[[2]int{x, z}] = append(s.claimed[[2]int{x, z}], claim{p, pos})
}

// layTrack runs a patrol toward the nearest lantern on either side of the post.
// Where there is no room for that, it tries along and across the enemy's facing.
func (s *patrolPlanner) layTrack(p *post) {
	out := s.towardLantern(p, physics.Vec2{}, p.Facing)
	across := p.Facing.Turn(1, 0)
	for _, ways := range [...][2]physics.Vec2{
		{out, s.towardLantern(p, out, out.Scale(-1))}, {p.Facing, p.Facing.Scale(-1)}, {across, across.Scale(-1)},
	} {
		ahead, behind := s.walkOut(p, ways[0]), s.walkOut(p, ways[1])
		if float64(len(ahead)+len(behind))*trackStep < shortestPatrol {
			continue
		}
		slices.Reverse(behind)
		p.track, p.home = slices.Concat(behind, []physics.Vec3{p.Pos}, ahead), len(behind)
		for _, pos := range p.track {
			s.claim(p, pos)
		}
		return
	}
}

// towardLantern returns the way to the nearest lantern that is not to the side of avoid.
func (s *patrolPlanner) towardLantern(p *post, avoid, otherwise physics.Vec2) physics.Vec2 {
	way, least := otherwise, math.Inf(1)
	for _, lantern := range s.level.Checkpoints {
		toward := lantern.Pos.Sub(p.Pos).XZ().Unit()
		if distance := lantern.Pos.Dist(p.Pos); distance < least && toward.Dot(avoid) <= 0 && toward != (physics.Vec2{}) {
			way, least = toward, distance
		}
	}
	return way
}

// walkOut walks straight out from a post, and returns the places passed.
func (s *patrolPlanner) walkOut(p *post, way physics.Vec2) (track []physics.Vec3) {
	body := physics.Body{Capsule: p.species.body, Pos: p.Pos, Grounded: true, Ground: p.ground}
	for float64(len(track))*trackStep < stretchLength {
		contacts := s.world.Move(&body, way.Scale(trackStep).At(0))
		beforeBrink := groundUnder(s.world, body.Pos.Add(way.Scale(body.Radius).At(0)), body.Radius)
		if contacts.Wall || !body.Grounded || !beforeBrink || !s.safeToStand(p, body.Pos, body.Ground) || s.watchesSpawn(p, body.Pos) {
			break
		}
		track = append(track, body.Pos)
	}
	return track
}

// watchesSpawn reports whether an enemy at a place would notice a hero who has not yet moved.
func (s *patrolPlanner) watchesSpawn(p *post, pos physics.Vec3) bool {
	spawn := s.level.Spawn.Pos
	return within(pos, spawn, p.Sight+1) && seesHero(s.world, p.species.body, pos, spawn)
}

// patrol takes an enemy that is at its post one tick along its track.
func (a *actor) patrol() {
	if len(a.track) == 0 {
		return
	}
	last := float64(len(a.track) - 1)
	if a.state == Idle {
		if a.stateTicks < a.stateLength {
			return
		}
		a.backward = a.along >= last
		a.enter(Patrol, 0)
	}
	step := float64(a.species.speed * (strollFraction * physics.TickSeconds / trackStep))
	if a.backward {
		step = -step
	}
	a.along = max(0, min(a.along+step, last))
	i := min(int(a.along), len(a.track)-2)
	pos := a.track[i].Lerp(a.track[i+1], a.along-float64(i))
	a.vel, a.body.Pos = pos.Sub(a.body.Pos).Scale(physics.TicksPerSecond), pos
	if heading := a.vel.XZ().Unit(); heading.Dot(a.facing) < 0.999 {
		a.face(heading)
	}
	if a.along == 0 || a.along == last {
		a.enter(Idle, pauseTicks)
		a.vel = physics.Vec3{}
	}
}
