package plan

import (
	"slices"
	"strings"

	"lanternfall/internal/content/parts"
)

// Advice returns what a part still needs before it does anything, or "". Heard is whether a wire starts at it.
func (p *Part) Advice(heard bool) string {
	switch kind := p.Kind; {
	case kind.Is(parts.Worded) && strings.TrimSpace(p.Text) == "":
		return "This has nothing to say yet. Give it a text."
	case kind.Group != parts.Signals:
	case kind.Is(parts.Sends) && !heard:
		return "This does nothing yet. Wire it to a gate, a platform or a hazard."
	case kind.Is(parts.Opens) && !slices.ContainsFunc(p.Wires, func(w Wire) bool { return !w.Moves }):
		return "With no wire, this gate opens once the level's unwired enemies are beaten. Wire a switch, a key or an enemy to it."
	}
	return ""
}
