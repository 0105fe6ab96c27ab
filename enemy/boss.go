package enemy

import (
	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/physics"
)

const (
	wakeAgainTicks = 60  // of an entrance that the hero has seen before
	forgetTicks    = 360 // without sight of the hero, before a boss goes back to its post
	lostFloorDrop  = 6   // metres that a boss falls before it is put back at its post
	lightRoom      = 9   // metres that it keeps from a lantern that shelters the hero
)

// bossRules is what a boss has beside the rest of its species. Its fight is an entrance, then each
// phase with a rally between them, and then its death. It can be hurt only while it is open.
type bossRules struct {
	wakeTicks, rallyTicks, dyingTicks int
	turnTick                          int // of a rally, at which the next phase begins

	// Each of these may be nil.
	always func(t *tick, a *actor)                 // runs on each tick that it is awake
	rally  func(t *tick, a *actor)                 // runs on each tick of a rally
	struck func(t *tick, a *actor, hit combat.Hit) // runs as a blow arrives, before the guard is asked
}

// A phase is one part of a boss fight.
type phase struct {
	name     string  // for the player
	pattern  []int   // moves, in a loop
	speed    float64 // metres a second
	shrouded bool    // nothing hurts it until a flame is brought to it
	flies    bool
}

// bossState is what a boss remembers beside what every enemy does.
type bossState struct {
	won        int  // phases; like met, this outlasts the hero's death
	met        bool // it has made its entrance in full
	awake      bool
	aloft      bool
	trodden    bool // it owes the hero a toss
	bounces    int  // on its head, in a row
	bounceLeft int  // ticks until that count is forgotten
	unseen     int  // ticks
	misses     int  // charges since it was last open
	shied      bool // from the spark that the hero carries
	spark      Spark
}

// A Fight is how the fight with a boss stands.
type Fight struct {
	Asleep    bool // it has yet to make its entrance
	Engaged   bool // it is after the hero
	Guarded   bool // the staff cannot hurt it just now
	Aloft     bool
	Won       int // phases that the hero has won, which death does not undo
	TurnsIn   int // ticks of a rally until the next phase begins
	PhaseName string
	Spark     Spark
}

// fightsAsBoss reports whether an enemy is a boss that fights back. A boss with no sight is a practice target like any other.
func (a *actor) fightsAsBoss() bool { return a.species.boss != nil && a.hostile() }

func (a *actor) currentPhase() *phase { return &a.species.phases[a.phase] }

// inScene reports whether a boss is in its entrance, a rally or its death, where it neither hurts nor is hurt.
func (a *actor) inScene() bool { return a.state == Waking || a.state == Rallying || a.state == Dying }

func (a *actor) fightStatus() Fight {
	if !a.fightsAsBoss() {
		return Fight{}
	}
	turnsIn := 0
	if a.state == Rallying {
		turnsIn = max(0, a.species.boss.turnTick-a.stateTicks)
	}
	return Fight{
		Asleep: !a.boss.awake, Engaged: a.boss.awake && a.aware && a.state != Dead, Guarded: !a.exposed(), Aloft: a.boss.aloft,
		Won: a.boss.won, TurnsIn: turnsIn, PhaseName: a.currentPhase().name, Spark: a.boss.spark,
	}
}

// actAsBoss is a boss's act.
func (t *tick) actAsBoss(a *actor) {
	rules, b := a.species.boss, &a.boss
	if a.aware && !b.awake {
		t.wake(a)
	}
	if b.unseen++; a.sees {
		b.unseen = 0
	}
	if b.bounceLeft = max(0, b.bounceLeft-1); b.bounceLeft == 0 {
		b.bounces = 0
	}
	if b.awake && rules.always != nil {
		rules.always(t, a)
	}
	t.keepOnFloor(a)
	switch {
	case a.inScene():
		t.runScene(a)
	case b.trodden && (a.state == Recover || !a.inMove()):
		b.trodden = false
		t.windUp(a, tossMove)
	case a.inMove():
		t.runMove(a)
	case a.state == Stagger && !a.over():
	default:
		t.chooseAsBoss(a)
	}
	if b.aloft && !a.walked {
		t.hover(a, a.body.Pos, 0)
	}
}

// chooseAsBoss is a tick of a boss that is free to act.
func (t *tick) chooseAsBoss(a *actor) {
	lantern, sheltered := t.lightAround(t.HeroPos, lightRadius)
	a.aware = a.aware && (a.Alert || a.boss.unseen < forgetTicks)
	waits := !a.aware || sheltered || !t.HeroAlive
	switch {
	case waits && a.boss.awake && a.currentPhase().flies:
		a.stayIn(Idle)
		a.face(a.toward(t.HeroPos))
		t.hover(a, t.postOf(a).Up(flightHeight), a.currentPhase().speed)
	case !a.body.Grounded && !a.boss.aloft:
	case !a.aware:
		t.goHome(a)
	case waits:
		a.stayIn(Retreat)
		if sheltered && within(a.body.Pos, lantern, lightRoom) {
			t.backAway(a, lantern, a.currentPhase().speed)
		}
		a.face(a.toward(t.HeroPos))
	default:
		a.species.fight(t, a)
	}
}

// keepOnFloor brings back a boss whose floor has gone, so that the fight is neither lost nor won by it.
func (t *tick) keepOnFloor(a *actor) {
	if a.body.Pos.Y < a.fellFrom-lostFloorDrop && groundUnder(t.World, t.postOf(a), a.body.Radius) {
		a.takePost(t.World)
		a.body.Vel = physics.Vec3{}
	}
}

func (t *tick) wake(a *actor) {
	ticks := a.species.boss.wakeTicks
	if a.boss.met {
		ticks = wakeAgainTicks
	}
	a.boss.awake, a.boss.met = true, true
	a.enter(Waking, ticks)
	t.report(a, event.Event{Kind: event.Wake, Amount: ticks, Detail: a.species.name})
}

// runScene is a tick of an entrance, a rally or a death.
func (t *tick) runScene(a *actor) {
	rules := a.species.boss
	switch {
	case a.state == Dying && a.over():
		t.kill(a)
	case a.state == Dying:
		if a.boss.aloft {
			t.hover(a, t.postOf(a), a.currentPhase().speed)
		}
	case a.over():
		a.enter(Chase, 0)
	default:
		a.face(a.toward(t.HeroPos))
	}
	if a.state != Rallying {
		return
	}
	if rules.rally != nil {
		rules.rally(t, a)
	}
	if a.stateTicks == rules.turnTick {
		a.phase, a.movesMade = a.boss.won, 0
		t.report(a, event.Event{Kind: event.Phase, Amount: a.phase + 1, Detail: a.species.name})
	}
}

// reset heals an enemy and puts it back at its post. A boss keeps the phases that the hero has won, and its death goes on.
func (a *actor) reset() {
	if a.state == Dying {
		return
	}
	kept := a.boss.lasting()
	if *a = newActor(a.post); a.fightsAsBoss() && kept.won < len(a.species.phases) {
		a.boss, a.phase, a.health = kept, kept.won, max(1, a.healthAt(kept.won))
	}
}

// lasting returns what a boss remembers when it is taken away or put back.
func (b bossState) lasting() bossState { return bossState{won: b.won, met: b.met} }

// ResumeFight gives the hero so many phases of a living boss as won, short of the last, as when a saved game is resumed.
func (c *Crowd) ResumeFight(i, won int) {
	if a := &c.actors[i]; a.fightsAsBoss() && a.state != Dead {
		a.boss.won = max(0, min(won, len(a.species.phases)-1))
		a.reset()
	}
}
