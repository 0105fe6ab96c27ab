package level

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lanternfall/internal/base/spelling"
)

// mistakenProperties maps names that makers guess to the ones they need.
var mistakenProperties = map[string]string{
	"speed": "seconds", "duration": "seconds", "target": "to", "destination": "to", "hp": "health", "message": "text",
}

// reportUnread warns of properties that look meant for the game but did
// nothing. Others are left in peace: add-ons keep their own there.
func (o *object) reportUnread() {
	for _, key := range o.unread() {
		meant, near := spelling.Nearest(key, objectProperties)
		if !near {
			meant, near = mistakenProperties[key]
		}
		switch {
		case key == "seconds":
			o.warn(`add a "to" that names where it goes`, `its "seconds" does nothing without a "to"`)
		case key == meant && o.kind == "":
			o.warn(`give it a "kind", or start its name with one`, "the property %q does nothing on a plain empty", key)
		case key == meant:
			o.warn("delete it, or change the object's kind", "the property %q does nothing on this %s", key, o.kind)
		case slices.Contains(sceneProperties, key):
			o.warn("move it to the scene's custom properties", "the property %q does nothing on an object", key)
		case near:
			o.warn(fmt.Sprintf("did you mean %q?", meant), "there is no property %q", key)
		}
	}
	if o.mesh == nil || len(o.mesh.Properties) == 0 {
		return
	}
	for _, key := range objectProperties {
		if o.mesh.Properties[key] != nil && o.values[key] == nil {
			o.warn("move it to the Object tab", "the property %q is on its mesh data, where it does nothing", key)
		}
	}
}

// reportName warns of a name that nearly gives a kind.
func (b *builder) reportName(o *object) {
	word := o.words[0]
	if o.values["kind"] != nil || o.isDestination || slices.Contains(namedKinds, word) || b.isFixture(o.node) {
		return
	}
	meant, near := spelling.Nearest(word, namedKinds)
	switch {
	case o.kind == "" && len(o.node.Children) == 0:
		// An empty that nothing uses was most likely meant to be something.
		if i := slices.IndexFunc(namedKinds, func(kind string) bool { return strings.HasPrefix(word, kind) }); !near && i >= 0 {
			meant, near = namedKinds[i], true
		}
	case o.kind == KindSolid:
		// Meshes have all sorts of names, so only slips that are no word of their own count.
		near = near && slices.Contains([]string{"hazard", "terrain", "decor", "pickup"}, meant) && word[0] == meant[0] && word != "terrace"
	default:
		near = false
	}
	if near {
		o.warn(fmt.Sprintf("did you mean %q?", meant), "its name starts with %q, which is no kind", word)
	}
}

// checkGroups warns of a gate or goal that waits for nobody.
func (b *builder) checkGroups() {
	groups := map[string]bool{}
	for _, enemy := range b.Enemies {
		if enemy.Group != "" {
			groups[enemy.Group] = true
		}
	}
	known := slices.Sorted(maps.Keys(groups))
	for _, o := range b.inScene {
		if o.kind != KindGate && o.kind != KindGoal || o.kind == KindGate && o.mesh == nil || len(b.Warnings) >= maxWarnings {
			continue
		}
		switch group := fold(o.text("group")); {
		case group == "" && o.kind == KindGate:
			o.warn(`give it and its guards the same "group", and `+exportProperties, "this gate has no group, so it waits for all the enemies that have none")
		case group != "" && !groups[group]:
			remedy := `give its guards that "group" too`
			if _, near := spelling.Nearest(group, known); near {
				remedy = spelling.Remedy(group, known)
			}
			o.warn(remedy, "no enemy is in its group %.40q, so it is open from the start", group)
		}
	}
}

func (b *builder) checkSpawn() {
	var spawns []string
	remedy := `add an empty named "Spawn" where the hero's feet should start`
	for _, o := range b.inScene {
		_, near := spelling.Nearest(o.words[0], []string{string(KindSpawn)})
		switch {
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
