package enemy

import (
	"lanternfall/combat"
	"lanternfall/event"
)

const (
	bounceChainTicks = 100 // from one blow on its head to the next, for them to count as in a row
	bouncesBorne     = 3   // in a row while it is open, before it tosses all the same
)

// exposed reports whether the staff can hurt a boss: when it is stunned, or spent by a move that leaves it open.
func (a *actor) exposed() bool {
	return a.state == Stagger || a.state == Recover && a.currentMove().opens && !a.shrouded()
}

// canBeCountered reports whether a well-timed dodge opens an enemy. It does a boss only in a move that leaves it open anyway.
func (a *actor) canBeCountered() bool {
	return !a.fightsAsBoss() || a.currentMove().opens && !a.shrouded()
}

// shrouded reports whether a boss is wrapped in gloom, which only a flame strips.
func (a *actor) shrouded() bool {
	return a.fightsAsBoss() && a.currentPhase().shrouded && a.state != Stagger && a.state != Dying && a.boss.won == a.phase
}

// ward returns the only element that gets through to an enemy, or Physical if any does.
func (a *actor) ward() combat.Element {
	if a.shrouded() {
		return combat.Fire
	}
	return combat.Physical
}

// bossGuard stops the whole of a blow, unless the boss is open.
func bossGuard(a *actor, _ combat.Hit) (percent int) {
	if a.fightsAsBoss() && !a.exposed() && !a.falling() {
		return blocked
	}
	return 0
}

// meetBlow lets a boss answer a blow of the staff before it lands.
func (t *tick) meetBlow(a *actor, hit combat.Hit) {
	if a.inScene() || !a.boss.awake {
		return
	}
	b, overhead := &a.boss, hit.From.Y > a.chest().Y
	if overhead {
		b.bounces, b.bounceLeft = b.bounces+1, bounceChainTicks
	}
	if struck := a.species.boss.struck; struck != nil {
		struck(t, a, hit)
	}
	b.trodden = b.trodden || overhead && (bossGuard(a, hit) > 0 || b.bounces > bouncesBorne)
}

// untouchable reports whether a boss is proof even against what ignores a guard: a batted ball, an arc or a hazard.
func (a *actor) untouchable() bool { return a.inScene() || a.shrouded() }

// stun opens a boss for so many ticks. The cause is the Opening event's Detail.
func (t *tick) stun(a *actor, ticks int, cause string) {
	a.boss.trodden, a.boss.misses = false, 0
	a.enter(Stagger, ticks)
	t.report(a, event.Event{Kind: event.Opening, Pos: a.chest(), Detail: cause})
}

// healthAt returns a boss's health when the hero has won so many phases.
func (a *actor) healthAt(won int) int {
	phases := int64(len(a.species.phases))
	return int(int64(a.maxHealth) * (phases - int64(won)) / phases)
}

// wearDown takes health from a boss, but never past the end of its phase, so that no blow skips one.
func (t *tick) wearDown(a *actor, damage int) {
	least := a.healthAt(a.phase + 1)
	if a.health = max(least, a.health-damage); a.health > least {
		return
	}
	a.effects, a.aware = combat.Effects{}, true
	a.boss = bossState{won: a.phase + 1, met: true, awake: true, aloft: a.boss.aloft}
	t.removeShots(a)
	if a.health == 0 {
		a.boss.won = len(a.species.phases)
		a.enter(Dying, a.species.boss.dyingTicks)
		t.report(a, event.Event{Kind: event.Yield, Detail: a.species.name})
		return
	}
	a.enter(Rallying, a.species.boss.rallyTicks)
	t.report(a, event.Event{Kind: event.Rally, Amount: a.boss.won, Detail: a.species.name})
}
