package enemy

import (
	"cmp"

	"lanternfall/combat"
	"lanternfall/level"
	"lanternfall/physics"
)

// A species is what all enemies of one type have in common.
type species struct {
	name   string // as levels ask for it
	title  string // a boss's name for the player; empty for the rest
	body   physics.Capsule
	health int

	speed      float64 // metres a second, in a chase
	turning    float64 // fraction of the angle left that it turns each tick
	patrols    bool
	jumps      bool           // along the navgrid's jumps
	persistent bool           // once it has noticed the hero, walls do not make it forget
	touch      bool           // it hurts on contact
	knockback  float64        // fraction of a blow's knockback that moves it
	steals     bool           // it raids lanterns, and does not fear their light
	weakness   combat.Element // deals it double damage
	resists    combat.Resistances
	moves      []move

	// fight runs each tick in which the enemy is after the hero and free to act.
	fight func(t *tick, a *actor)

	// hover, if set, is the whole tick of an enemy that needs no ground, in place of fight. It runs after death too.
	hover func(t *tick, a *actor)

	// guard, if set, returns the percentage of a blow that armour stops. A blow
	// that meets armour does not stagger.
	guard func(a *actor, hit combat.Hit) (percent int)

	// A boss has phases, which share its health equally. No blow staggers it.
	phases []phase
	boss   *bossRules
}

// blocked is the guard that lets nothing through, not even an element's effect.
const blocked = 100

// A move is an attack with a tell.
type move struct {
	combat.Attack // Damage is in hearts, and Reach is the radius of the circle it hurts in

	trigger float64 // metres from the hero within which it is begun
	tracks  int     // ticks of the wind-up in which the enemy still turns after the hero
	ahead   float64 // metres from the feet to the middle of the circle
	height  float64 // metres above the feet up to which it hurts
	dash    float64 // metres a second forward, while active
	upward  bool    // it is meant for a hero overhead
	flies   bool    // a leap comes between the wind-up and the blow
	opens   bool    // a boss can be hurt while it recovers
	rest    int     // ticks after its end before the next move

	// effect, if set, runs on each active tick.
	effect func(t *tick, a *actor)
}

// allSpecies is filled in by each species' own file.
var allSpecies = map[string]*species{}

func register(s species) { allSpecies[s.name] = &s }

// speciesNamed returns a species, or the default one if there is none of that name.
func speciesNamed(name string) *species { return cmp.Or(allSpecies[name], allSpecies[Types()[0]]) }

// Types lists the values that an enemy's type can have.
func Types() []string { return level.EnemyTypes() }
