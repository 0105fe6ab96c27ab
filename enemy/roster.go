package enemy

import (
	"cmp"
	"slices"
	"sync"

	"lanternfall/combat"
	"lanternfall/enemy/navgrid"
	"lanternfall/level"
	"lanternfall/physics"
)

// A roster is the part of a Crowd that never changes, shared by its clones.
type roster struct {
	level       *level.Level
	posts       []post
	grid        func() *navgrid.Grid
	hazards     *physics.World // nil if there are none
	hazardsMove bool
	thieves     []int   // the enemies that raid lanterns
	widest      float64 // the largest radius of any body
}

// A post is what never changes about one enemy.
type post struct {
	level.Enemy // with Pos on the ground, and Motion that of the ground
	index       int
	species     *species
	size        int // its body's index in the navgrid
	maxHealth   int
	resists     combat.Resistances

	ground   int // the solid under it
	grounded bool
	safePost bool           // nothing but the hero can disturb it here
	track    []physics.Vec3 // of its patrol; empty if it stands guard
	home     int            // where the post is on the track
}

func newRoster(lvl *level.Level) *roster {
	r := &roster{level: lvl, posts: make([]post, len(lvl.Enemies))}
	settings := navgrid.Settings{
		JumpGap: jumpGap, JumpRise: jumpRise, JumpDrop: jumpDrop, LightRadius: lightRadius + lightMargin + 0.2,
		Bodies: []physics.Capsule{speciesNamed("").body}, Around: []physics.Vec3{lvl.Spawn.Pos},
	}
	for i, enemy := range lvl.Enemies {
		p := newPost(lvl, i)
		if p.species.hover != nil {
			r.posts[i], r.widest = p, max(r.widest, p.species.body.Radius)
			continue
		}
		if p.species.steals {
			r.thieves = append(r.thieves, i)
		}
		if p.size = slices.Index(settings.Bodies, p.species.body); p.size < 0 {
			p.size, settings.Bodies = len(settings.Bodies), append(settings.Bodies, p.species.body)
		}
		if p.species.jumps {
			settings.Jumper = p.species.body
		}
		settings.Around = append(settings.Around, enemy.Pos)
		r.posts[i], r.widest = p, max(r.widest, p.species.body.Radius)
	}
	r.gatherHazards()
	r.planPatrols()

	// Nothing needs the grid until an enemy leaves its post.
	r.grid = sync.OnceValue(func() *navgrid.Grid { return navgrid.Bake(lvl, settings) })
	return r
}

func newPost(lvl *level.Level, index int) post {
	p := post{Enemy: lvl.Enemies[index], index: index, species: speciesNamed(lvl.Enemies[index].Type)}
	p.maxHealth, p.Facing = cmp.Or(max(0, p.Health), p.species.health), cmp.Or(p.Facing, physics.Vec2{Z: -1})
	if p.hostile() {
		p.Sight = max(p.Sight, touchRange) // however short-sighted, it knows when it is touched
	}
	p.resists = elementResistances[p.Element]
	for element, resistance := range p.species.resists {
		p.resists[element] = cmp.Or(resistance, p.resists[element])
	}
	return p
}

func (p *post) hostile() bool { return p.Sight > 0 }

// gatherHazards makes a world of the hazards, which finds the one under a body without trying them all.
func (r *roster) gatherHazards() {
	var solids []physics.Solid
	for _, hazard := range r.level.Hazards {
		solids = append(solids, physics.Solid{Shape: hazard.Shape, Motion: hazard.Motion})
		r.hazardsMove = r.hazardsMove || hazard.Motion != 0
	}
	if len(solids) > 0 {
		r.hazards = physics.NewWorld(solids, r.level.Motions)
	}
}
