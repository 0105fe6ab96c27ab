package level

import (
	"fmt"
	"math"

	"lanternfall/internal/base/spelling"
	"lanternfall/physics"
)

const defaultSeconds = 3 // for a platform's trip one way

// readMotions goes parents first, so that a motion's parent always comes before it.
func (b *builder) readMotions() {
	b.Motions = []physics.Motion{{}}
	names, inUse := newNameIndex(b.inScene), b.nodesInUse()
	for _, i := range b.file.Order {
		o := &b.objects[i]
		parent := b.parent(o)
		o.motion, o.reach, o.roll = parent.motion, parent.reach, parent.roll

		motion := physics.Motion{Parent: parent.motion, Pivot: o.origin, Spin: o.number("spin", 0, -3600, 3600)}
		if to := o.text("to"); to != "" {
			seconds := o.number("seconds", defaultSeconds, 0.01, 3600)
			if destination := names.find(to, o); destination != nil {
				destination.isDestination = true
				motion.Travel = destination.origin.Sub(o.origin)
				motion.Ticks = int(math.Round(seconds * physics.TicksPerSecond))
			}
		}
		if inUse[i] {
			motion.Path = b.keyframes(o)
		}
		if motion.Spin != 0 || motion.Ticks > 0 || motion.Path != nil {
			o.motion, o.reach = len(b.Motions), o.reach.Add(motion.Travel)
			b.Motions = append(b.Motions, motion)
			b.drive(o)
		}
		if o.decor {
			if speed := o.number("roll", 0, -3600, 3600); speed != 0 {
				o.roll = Roll{Speed: speed, Pivot: o.origin, Axis: o.node.World.Direction(physics.Vec3{Z: 1}).Unit()}
			}
		}
	}
}

// nameIndex finds the object that a "to" names.
type nameIndex struct {
	exact, folded map[string][]*object
	all           []string
	within        map[heldName][]*object
	suggestions   int // searches of all the names that are still allowed
}

// heldName is a name somewhere under an empty.
type heldName struct {
	holder *properties
	name   string
}

func newNameIndex(objects []*object) *nameIndex {
	index := &nameIndex{exact: map[string][]*object{}, folded: map[string][]*object{}, within: map[heldName][]*object{}, suggestions: 20}
	for _, o := range objects {
		name := o.node.Name
		index.exact[name] = append(index.exact[name], o)
		index.folded[fold(name)] = append(index.folded[fold(name)], o)
		index.all = append(index.all, name)
		for holder := o.above; holder != nil && o.mesh == nil; holder = holder.above {
			index.within[heldName{holder, name}] = append(index.within[heldName{holder, name}], o)
		}
	}
	return index
}

// find reports what is wrong with the name, and returns nil if the mover must stay put.
func (n *nameIndex) find(name string, mover *object) *object {
	matches := n.exact[name]
	if len(matches) == 0 {
		matches = n.folded[fold(name)]
	}
	if len(matches) == 0 {
		remedy := "add an empty of that name where the trip should end"
		if n.suggestions--; n.suggestions >= 0 {
			if nearest, near := spelling.Nearest(name, n.all); near {
				remedy = fmt.Sprintf("did you mean %q?", nearest)
			}
		}
		mover.fail(remedy, `its "to" is %.80q, but no object has that name, so it stays still`, name)
		return nil
	}
	for holder := mover.above; holder != nil && len(matches) > 1; holder = holder.above {
		if own := n.within[heldName{holder, matches[0].node.Name}]; len(own) > 0 {
			matches = own // every instance of a collection has the same names in it
			break
		}
	}
	if len(matches) > 1 {
		mover.warn("rename the others", `its "to" is %.80q, the name of %d objects, so it goes to the first`, name, len(matches))
	}
	if matches[0].origin == mover.origin {
		mover.warn("the trip is from origin to origin, so move one of them", `its "to" is %.80q, which is where it already is`, name)
		return nil
	}
	return matches[0]
}
