package level

import (
	"fmt"
	"slices"
	"strings"

	"lanternfall/internal/base/spelling"
)

const (
	exportProperties = "tick Include > Custom Properties when exporting"
	giveKindToMesh   = "give the kind to a mesh, or to an empty that has meshes under it"
)

// mistakenProperties maps names that makers guess to the ones they need.
var mistakenProperties = map[string]string{
	"speed": "seconds", "duration": "seconds", "target": "to", "destination": "to", "hp": "health", "message": "text",
	"if": "when", "requires": "when", "trigger": "when", "move_when": "moves_when", "sends": "signal",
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
		case key == "moves_when":
			o.warn(`give it a "to", a "spin" or keyframes`, `its "moves_when" does nothing, as it has no motion of its own`)
		case key == meant && o.holds():
			o.warn("delete it, or change what is under it", "the property %q does nothing, as nothing under this empty takes it", key)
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
		near = near && (!Kind(meant).rules().later || word[0] == meant[0] && word != "frame") // a bone is no zone
	case o.kind == KindSolid:
		// Meshes have all sorts of names, so only slips that are no word of their own count.
		near = near && Kind(meant).rules().spellChecked && word[0] == meant[0] && word != "terrace"
	default:
		near = false
	}
	if near {
		o.warn(fmt.Sprintf("did you mean %q?", meant), "its name starts with %q, which is no kind", word)
	}
}
