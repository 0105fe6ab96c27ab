package level

import (
	"slices"

	"lanternfall/combat"
)

// A Kind is what an object is for.
type Kind string

// The kinds. An object with no kind and no mesh does nothing.
const (
	KindSolid      Kind = "solid"
	KindTerrain    Kind = "terrain"
	KindDecor      Kind = "decor"
	KindSpawn      Kind = "spawn"
	KindCheckpoint Kind = "checkpoint"
	KindGoal       Kind = "goal"
	KindEnemy      Kind = "enemy"
	KindPickup     Kind = "pickup"
	KindHazard     Kind = "hazard"
	KindSpring     Kind = "spring"
	KindGate       Kind = "gate"
	KindSign       Kind = "sign"
	KindUpdraft    Kind = "updraft"
)

// kinds has a row for each Kind.
var kinds = []kindRules{
	spawnRules, checkpointRules, goalRules, enemyRules, pickupRules, hazardRules,
	springRules, gateRules, signRules, switchRules, zoneRules, flameRules, updraftRules, speakerRules, portalRules, terrainRules, decorRules, solidRules,
}

// kindRules are all that sets one kind of object apart when a level is read.
type kindRules struct {
	kind       Kind
	properties []string // those that it reads, for the advice on misspelt and misplaced ones

	needsEmpty   bool // a name gives this kind only to an object with no mesh
	point        bool // it acts at its origin, wherever its mesh is
	drawn        bool // a point whose mesh is part of the picture
	box          bool // with no mesh, it fills its empty's cube
	later        bool // it came after the first release, whose levels may have meshes with its name
	spellChecked bool // a mesh's name that nearly gives this kind is taken for a slip

	read  func(b *builder, o *object) // adds it to the level; its mesh is drawn only if this calls addPart
	check func(b *builder, o *object) // if set, looks for mistakes once every object has been read
}

// rules returns a kind's row, which is blank for an object of no kind.
func (k Kind) rules() kindRules {
	if i := slices.Index(allKinds, string(k)); i >= 0 {
		return kinds[i]
	}
	return kindRules{}
}

var (
	allKinds     = mapped(kinds, func(k kindRules) string { return string(k.kind) })
	namedKinds   = slices.DeleteFunc(slices.Clone(allKinds), func(k string) bool { return Kind(k) == KindSolid }) // a solid needs no name
	elementNames = mapped(combat.Elements(), combat.Element.String)

	objectProperties = func() []string {
		all := []string{"kind", "to", "seconds", "spin", "hidden", "sway", "flow", "glow", "substance", "wakes", "when", "moves_when"}
		for _, kind := range kinds {
			all = append(all, kind.properties...)
		}
		return slices.Compact(slices.Sorted(slices.Values(all)))
	}()
)

func mapped[T any](things []T, name func(T) string) (names []string) {
	for _, thing := range things {
		names = append(names, name(thing))
	}
	return names
}
