package enemy

import (
	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/physics"
)

const (
	openTicks     = 100 // for which a well-timed dodge leaves the attacker open
	counterFactor = 3   // of the damage of the first blow that finds it so
)

// strikeHero aims a blow of an enemy's own body at the hero, if the blow covers
// its feet, and reports whether the blow is spent. A dodge through it opens the enemy to a counter.
func (t *tick) strikeHero(a *actor, hit combat.Hit, covers func(feet physics.Vec3) bool) bool {
	// A dodge is so fast that one begun at the last moment is often clear of the blow by the time it lands.
	if t.HeroDodging && a.state == Attack && a.canBeCountered() && (covers(t.HeroPos) || covers(t.DodgedFrom)) && t.canHurtHero(a.chest()) {
		a.open = openTicks
		a.enter(Recover, max(a.currentMove().Recovery, openTicks))
		t.report(a, event.Event{Kind: event.TimedDodge, Pos: t.HeroPos, Detail: a.currentMove().Name})
		return true
	}
	return covers(t.HeroPos) && t.hurtHero(a, hit, a.chest())
}

// counter strengthens the blow that finds an enemy open, which closes the opening.
func (t *tick) counter(a *actor, hit combat.Hit) combat.Hit {
	a.open = 0
	hit.Amount *= counterFactor
	t.report(a, event.Event{Kind: event.Counter, Pos: a.chest(), Element: hit.Element})
	return hit
}

// Open reports whether a well-timed dodge has left an enemy open to a counter.
func (c *Crowd) Open(i int) bool { return c.actors[i].open > 0 }
