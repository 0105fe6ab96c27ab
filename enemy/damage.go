package enemy

import (
	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/physics"
)

// strike deals a blow from the hero, which armour may weaken and a shock carries on.
func (t *tick) strike(a *actor, hit combat.Hit) {
	if a.state == Dead || a.state == Dying {
		return
	}
	if a.fightsAsBoss() {
		t.meetBlow(a, hit)
	}
	armour := 0
	if a.species.guard != nil && (a.open == 0 || len(a.species.phases) > 0) { // a boss's guard has the last word
		armour = a.species.guard(a, hit)
	}
	t.turnOnAttacker(a, hit.From)
	if armour >= blocked {
		t.report(a, event.Event{Kind: event.Block, Pos: a.chest()})
		return
	}
	if a.open > 0 {
		hit = t.counter(a, hit)
	}
	hit = t.applyWeakness(a, hit)
	t.takeHit(a, hit, armour)
	if hit.Element.Arcs() {
		t.arc(a, hit)
	}
}

// weakness returns the element that does most against an enemy, or Physical.
func (a *actor) weakness() combat.Element {
	if ward := a.ward(); ward != combat.Physical {
		return ward
	}
	if a.species.weakness != combat.Physical && a.species.weakness != a.Element {
		return a.species.weakness
	}
	return opposites[a.Element]
}

// applyWeakness reports a blow of the element that an enemy fears, and doubles it if all of the species do.
func (t *tick) applyWeakness(a *actor, hit combat.Hit) combat.Hit {
	if t.firstRules || hit.Element == combat.Physical || hit.Element != a.weakness() {
		return hit
	}
	t.report(a, event.Event{Kind: event.Weakness, Pos: a.chest(), Element: hit.Element})
	if hit.Element == a.species.weakness {
		hit.Amount *= 2
	}
	return hit
}

// turnOnAttacker turns an enemy on a hero that it had not noticed.
func (t *tick) turnOnAttacker(a *actor, from physics.Vec3) {
	if a.hostile() && !a.aware {
		t.startChase(a)
		a.lastSeen = from
	}
}

// takeHit is the one way in which an enemy takes a hit, whether from the staff, a batted ball or a hazard.
func (t *tick) takeHit(a *actor, hit combat.Hit, armourPercent int) {
	if a.untouchable() {
		return
	}
	a.leavePost(t.World)
	// Older effects take their turn first, so that a new one starts counting on the next tick.
	if t.runEffects(a); a.state == Dead {
		return
	}
	damage, detail := a.resists.Take(hit, &a.effects), ""
	if armourPercent > 0 {
		damage, detail = max(min(damage, 1), damage*(100-armourPercent)/100), "armour"
		hit.Stagger, hit.Knockback = 0, float64(hit.Knockback/2)
	}
	t.report(a, event.Event{Kind: event.Hit, Pos: a.chest(), Amount: damage, Element: hit.Element, Detail: detail})
	if t.loseHealth(a, damage); a.state == Dead || len(a.species.phases) > 0 {
		return
	}
	if a.effects.Stunned() {
		hit.Stagger = max(hit.Stagger, a.effects.Left(combat.Shock))
	}
	if hit.Knockback > 0 {
		a.skid = hit.Push(a.body.Pos, a.facing).Scale(a.species.knockback)
	}
	if hit.Stagger > 0 {
		a.enter(Stagger, hit.Stagger+1) // counting this tick
		a.route = route{}
	}
}

// loseHealth takes health away, which may end a phase or a life.
func (t *tick) loseHealth(a *actor, damage int) {
	if a.fightsAsBoss() {
		t.wearDown(a, damage)
	} else if a.health -= damage; a.health <= 0 {
		t.kill(a)
	}
}

func (t *tick) kill(a *actor) {
	a.health, a.effects, a.vel = 0, combat.Effects{}, physics.Vec3{}
	a.enter(Dead, 0)
	a.perched = false
	t.dropFlame(a)
	t.report(a, event.Event{Kind: event.Kill, Detail: a.species.name})
}

// arc carries a shock on to the nearest other enemy in sight.
func (t *tick) arc(from *actor, hit combat.Hit) {
	var nearest *actor
	reach := float64(arcRange)
	for i := range t.actors {
		a := &t.actors[i]
		if a != from && a.state != Dead && within(a.body.Pos, from.body.Pos, reach) && t.World.Sees(from.chest(), a.chest()) {
			nearest, reach = a, a.body.Pos.Dist(from.body.Pos)
		}
	}
	if nearest == nil {
		return
	}
	t.report(nearest, event.Event{Kind: event.Arc, Pos: from.chest(), Element: hit.Element})
	t.turnOnAttacker(nearest, hit.From)
	t.takeHit(nearest, combat.Hit{From: from.body.Pos, Amount: hit.Amount * arcPercent / 100, Element: hit.Element}, 0)
}

// takeOngoingHarm does to an enemy what its effects, hazards and falls do, once it has moved.
func (t *tick) takeOngoingHarm(a *actor) {
	a.hazardIn = max(0, a.hazardIn-1)
	if i, touching := t.hazardAt(a.body.Capsule, a.body.Pos); touching && a.hazardIn == 0 {
		hazard := &t.roster.level.Hazards[i]
		a.hazardIn = hazardEvery
		t.takeHit(a, combat.Hit{Source: hazard.Name, From: a.body.Pos, Amount: hazardDamage, Element: hazard.Element}, 0)
	}
	t.runEffects(a)
	a.effectsDone = false
	if a.state != Dead && a.body.Pos.Y < a.fellFrom-deadlyDrop {
		t.kill(a)
	}
}

// runEffects steps an enemy's timed effects, unless that has been done in this tick.
func (t *tick) runEffects(a *actor) {
	if a.effectsDone || a.state == Dead {
		return
	}
	a.effectsDone = true
	if damage := a.effects.Step(); damage > 0 {
		t.report(a, event.Event{Kind: event.Burn, Pos: a.chest(), Amount: damage, Element: combat.Fire})
		t.loseHealth(a, damage)
	}
}
