package level

import (
	"fmt"

	"lanternfall/internal/base/spelling"
	"lanternfall/physics"
)

// Spawn is where the hero starts.
type Spawn struct {
	Marker
	Facing physics.Vec2
}

var spawnRules = kindRules{kind: KindSpawn, needsEmpty: true, point: true, read: func(b *builder, o *object) {
	b.Spawn = Spawn{Marker: o.marker(), Facing: o.facing()}
}}

func (b *builder) checkSpawn() {
	var spawns []string
	remedy := `add an empty named "Spawn" where the hero's feet should start`
	for _, o := range b.inScene {
		_, near := spelling.Nearest(o.words[0], []string{string(KindSpawn)})
		switch {
		case o.taken:
		case o.kind == KindSpawn:
			spawns = append(spawns, o.owner)
		case near && o.node.Mesh >= 0:
			remedy = fmt.Sprintf(`%q has a mesh, so its name cannot make it one: add an empty named "Spawn"`, o.owner)
		case near && o.kind == "" && o.words[0] != string(KindSpawn):
			remedy = fmt.Sprintf(`did you mean %q to be named "Spawn"?`, o.owner)
		}
	}
	if len(spawns) == 0 {
		b.refuse("", "the level has no spawn", remedy)
	} else if len(spawns) > 1 {
		b.refuse(spawns[1], fmt.Sprintf("the level has %d spawns, and %q is one already", len(spawns), spawns[0]), "keep exactly one spawn")
	}
}
