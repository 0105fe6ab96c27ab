package level

import (
	"maps"
	"math"
	"slices"

	"lanternfall/combat"
	"lanternfall/internal/base/spelling"
	"lanternfall/physics"
)

// An Enemy is a creature at its post.
type Enemy struct {
	Marker
	Facing  physics.Vec2
	Type    string  // one of EnemyTypes
	Health  int     // 0 means its type's own
	Sight   float64 // metres; 0 makes a practice target
	Alert   bool    // chases from the start and never gives up
	Element combat.Element
	Group   string // in lower case
}

// EnemyTypes lists the types of enemy, with the default first. Each has a file in package enemy.
func EnemyTypes() []string {
	return []string{"chaser", "leaper", "spitter", "brute", "warden", "shielder", "flyer", "snuffer", "ram"}
}

var enemyRules = kindRules{
	kind: KindEnemy, needsEmpty: true, point: true, read: readEnemy,
	properties: []string{"type", "group", "health", "sight", "alert", "element"},
}

var enemyTypes = subtypes{key: "type", known: EnemyTypes(), guesses: map[string]string{
	"boss": "warden", "jumper": "leaper", "hopper": "leaper", "archer": "spitter", "shooter": "spitter", "ranged": "spitter",
	"turret": "spitter", "tank": "brute", "ghost": "", "slime": "", "skeleton": "", "zombie": "", "goblin": "",
	"bat": "flyer", "flying": "flyer", "flier": "flyer", "moth": "flyer", "shield": "shielder", "knight": "shielder", "thief": "snuffer",
}}

func readEnemy(b *builder, o *object) {
	enemy := Enemy{
		Marker: o.marker(), Facing: o.facing(),
		Type:   b.subtype(o, enemyTypes),
		Health: int(math.Round(o.number("health", 0, 1, 1_000_000_000))),
		Sight:  o.number("sight", 12, 0, 1_000_000),
		Alert:  o.flag("alert", false),
		Group:  fold(o.text("group")),
	}
	enemy.Element, _ = combat.ParseElement(o.choice("element", elementNames[0], elementNames))
	b.Enemies = append(b.Enemies, enemy)
	b.addPhases(o, enemy.Type)
	if enemy.Group != "" {
		b.groups[enemy.Group] = true
		b.joinGroup(o, enemy.Group)
	}
}

// checkGroup warns of an object that waits for a group with nobody in it.
func checkGroup(b *builder, o *object) {
	if group := fold(o.text("group")); group != "" && !b.groups[group] {
		remedy, known := `give its guards that "group" too`, slices.Sorted(maps.Keys(b.groups))
		if _, near := spelling.Nearest(group, known); near {
			remedy = spelling.Remedy(group, known)
		}
		o.warn(remedy, "no enemy is in its group %.40q, so it is open from the start", group)
	}
}
