package sim

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"lanternfall/level"
)

// Past is what the hero brings to a run from the rest of the game. Scripts store it.
// A run with none has done every deed, so that a level's maker sees all of it.
type Past struct {
	Finished []string `json:"finished,omitempty"` // levels
	Relics   int      `json:"relics,omitempty"`
	Hearts   int      `json:"hearts,omitempty"` // bought, beyond the usual
}

// did reports whether a signal names a deed that has been done.
func (p *Past) did(deed level.Deed) bool {
	if p == nil || deed.Finished == "" {
		return deed != level.Deed{} && (p == nil || p.Relics >= deed.Relics)
	}
	return slices.ContainsFunc(p.Finished, func(name string) bool { return plainName(name) == plainName(deed.Finished) })
}

// plainName is a level's name without its folder or its extension.
func plainName(name string) string {
	name = path.Base(strings.ToLower(strings.ReplaceAll(name, `\`, "/")))
	return strings.TrimSuffix(strings.TrimSuffix(name, ".glb"), ".gltf")
}

// withHearts adds the hearts that were bought to those of the assists.
func (p *Past) withHearts(assists Assists) Assists {
	const usual, mostBought = 3, 7
	if p != nil && p.Hearts > 0 {
		assists.Hearts = cmp.Or(max(assists.Hearts, 0), usual) + min(p.Hearts, mostBought)
	}
	return assists
}

// SetHearts changes how many hearts have been bought, in the middle of a run that is not being recorded.
func (s *Sim) SetHearts(bought int, assists Assists) {
	if s.past != nil {
		s.past = &Past{Finished: s.past.Finished, Relics: s.past.Relics, Hearts: bought} // copies of the run share the old one
		s.SetAssists(assists)
	}
}
