package enemy

import (
	"math"

	"lanternfall/level"
)

const (
	fightRange  = 14  // metres from the hero within which an enemy is part of the fight
	turnRange   = 6.5 // metres within which it may be given a turn, unless its attack reaches farther
	turnTicks   = 150 // to begin an attack, or lose the turn
	perAttacker = 8   // enemies in a fight for each further attacker
	waitingRing = 4   // metres from the hero at which the others wait
)

// A temper is what a level's Fights mean.
type temper struct {
	attackers int  // at once, in a small crowd
	gap       int  // ticks from the start or the end of one turn to the start of the next
	tells     int  // percent of their usual length
	timid     bool // a touch is harmless but for a lunge, which is begun within the staff's reach
}

var tempers = [...]temper{
	level.GentleFights: {attackers: 1, gap: 60, tells: 175, timid: true},
	level.NormalFights: {attackers: 2, gap: 48, tells: 100},
	level.FierceFights: {attackers: 3, gap: 20, tells: 100},
}

// temper returns the one that an enemy fights with. A boss has no other, and nor had anything under rules 1.
func (t *tick) temper(a *actor) *temper {
	if t.firstRules || len(a.species.phases) > 0 {
		return &tempers[level.NormalFights]
	}
	return &tempers[t.roster.level.Fights]
}

// takesTurns reports whether an enemy is one of a crowd that is fighting the hero. A boss or a thief keeps its own time.
func (t *tick) takesTurns(a *actor) bool {
	return a.aware && a.state != Dead && len(a.species.phases) == 0 && !a.species.steals && within(a.body.Pos, t.HeroPos, fightRange)
}

// shareTurns lets only a few of a crowd attack at once, with a pause between them.
func (t *tick) shareTurns() {
	if t.firstRules {
		return
	}
	var next *actor
	fighters, attacking, ended, best := 0, 0, false, math.Inf(-1)
	for i := range t.actors {
		a := &t.actors[i]
		fights := t.takesTurns(a)
		if fights {
			fighters++
		}
		if a.turn > 0 {
			if a.useTurn(fights); a.turn > 0 {
				attacking++
			} else {
				ended = true
			}
		} else if fights {
			a.waited++
			if claim, wants := t.claim(a); wants && claim > best {
				next, best = a, claim
			}
		}
	}
	temper := &tempers[t.roster.level.Fights]
	attackers, gap := temper.attackers+fighters/perAttacker, temper.gap/(1+fighters/perAttacker)
	if t.turnIn = max(0, t.turnIn-1); ended {
		t.turnIn = gap
	}
	if next != nil && attacking < attackers && (t.turnIn == 0 || fighters == 1) {
		next.turn, next.waited, t.turnIn = turnTicks, 0, gap
	}
	for i := range t.actors {
		a := &t.actors[i]
		a.waits = fighters > 1 && a.turn == 0 && t.takesTurns(a)
	}
}

// useTurn counts a turn down. It ends once the enemy has attacked, but one that is being struck keeps it, so that no other cuts in.
func (a *actor) useTurn(fights bool) {
	switch {
	case a.state == Dead:
		a.turn = 0
	case a.inMove() || a.state == Stagger:
	case a.rest > 0 || !fights:
		a.turn = 0
	default:
		a.turn--
	}
}

// claim rates an enemy for the next turn: by how long it has waited, how near it is, and how well the hero can see it.
func (t *tick) claim(a *actor) (claim float64, wants bool) {
	distance := a.body.Pos.XZ().Dist(t.HeroPos.XZ())
	if a.rest > 0 || !a.sees || distance > max(turnRange, a.species.moves[0].trigger) {
		return 0, false
	}
	const metreTicks, aheadTicks = 15, 150 // of waiting, that each is worth
	ahead := -a.toward(t.HeroPos).Dot(t.HeroFacing)
	return float64(a.waited) - float64(metreTicks*distance) + float64(aheadTicks*ahead), true
}

// awaitTurn prowls round the hero, just out of reach.
func (t *tick) awaitTurn(a *actor) {
	const prowl = 1.1 // metres a second
	toHero := a.toward(t.HeroPos)
	way := toHero.Turn(float64(1-a.index%2*2), 0)
	if within(a.body.Pos, t.HeroPos, waitingRing-0.6) {
		way = toHero.Scale(-1)
	}
	t.walk(a, way.Scale(prowl))
}

// UseFirstRules makes the crowd fight as it does in a recording made under rules 1, all at once.
func (c *Crowd) UseFirstRules() { c.firstRules = true }
