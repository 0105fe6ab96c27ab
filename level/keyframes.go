package level

import (
	"slices"

	"lanternfall/physics"
)

// startActions comes before anything reads a node's place, which it may change.
func (b *builder) startActions() {
	var err error
	if b.actions, err = b.file.StartActions(); err != nil {
		b.warn(Warning{Problem: "nothing follows its keyframes", Remedy: err.Error()})
	}
}

// nodesInUse marks the nodes that are or carry something, which leaves out cameras and bare bones.
func (b *builder) nodesInUse() []bool {
	inUse := make([]bool, len(b.objects))
	for _, i := range slices.Backward(b.file.Order) {
		o := &b.objects[i]
		if o.modelOf != nil {
			continue // the speaker plays its clips
		}
		inUse[i] = inUse[i] || o.mesh != nil || o.node.Light != nil && o.node.Light.Type != "directional" || o.kind != "" && o.kind != KindDecor
		if inUse[i] && o.node.Parent >= 0 {
			inUse[o.node.Parent] = true
		}
	}
	return inUse
}

// keyframes returns an object's own path, or nil if it has none.
func (b *builder) keyframes(o *object) physics.Path {
	action, limit := b.actions[o.index], maxAcross
	if action == nil {
		return nil
	}
	if o.backdrop {
		limit = maxBackdrop
	}
	if swept := action.Sweep(physics.BoundsOf(o.origin)); !(widest(swept) <= limit) {
		o.warn("shorten its trip", "its keyframes take it over the limit of %v km across, so it stays still", limit/1000)
		return nil
	}
	if action.Unplayed != "" {
		o.warn("delete the actions that it should not play", "it plays only its first action, and not %q", action.Unplayed)
	}
	return action
}

// swept returns bounds that hold b wherever the keyframes in a motion and its parents take it.
func (b *builder) swept(bounds physics.Bounds, motion int) physics.Bounds {
	for ; motion != 0; motion = b.Motions[motion].Parent {
		if path := b.Motions[motion].Path; path != nil {
			bounds = path.Sweep(bounds)
		}
	}
	return bounds
}
