package sim

import (
	"strconv"

	"lanternfall/level"
)

// keys name a level's things in Progress. glTF lets nodes share a name or have
// none, so a name seen before, or an empty one, gets a count: "Ember", "Ember#2".
type keys struct{ checkpoints, pickups, enemies []string }

func keysOf(lvl *level.Level) keys {
	return keys{
		checkpoints: uniqueNames(lvl.Checkpoints, func(m level.Marker) string { return m.Name }),
		pickups:     uniqueNames(lvl.Pickups, func(p level.Pickup) string { return p.Name }),
		enemies:     uniqueNames(lvl.Enemies, func(e level.Enemy) string { return e.Name }),
	}
}

func uniqueNames[T any](things []T, nameOf func(T) string) []string {
	names := make([]string, len(things))
	uses := map[string]int{"": 1}
	for i, thing := range things {
		name := nameOf(thing)
		for uses[name] > 0 {
			uses[name]++
			name += "#" + strconv.Itoa(uses[name])
		}
		names[i], uses[name] = name, 1
	}
	return names
}

// LanternNames returns what Progress calls each of a level's checkpoints.
func LanternNames(lvl *level.Level) []string { return keysOf(lvl).checkpoints }

// RelicNames returns what Progress calls each of a level's relics.
func RelicNames(lvl *level.Level) []string {
	return listed(keysOf(lvl).pickups, func(i int) bool { return lvl.Pickups[i].Type == level.Relic })
}
